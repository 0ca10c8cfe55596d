#include "trainer/models/transformer.h"

namespace truestep {
namespace {

/// Sums in a fixed order on every device, which `index_add_` on a GPU does not.
void addRows(const Tensor& table, const Tensor& indices, const Tensor& rows)
{
    if (table.is_cpu())
        table.index_add_(0, indices, rows);
    else
        table.index_put_({std::optional(indices)}, rows, true);
}

} // namespace

Transformer::Transformer(ModelSpec spec, const Ops& ops, Parameters& parameters) : m_spec(std::move(spec)), m_ops(ops)
{
    const ModelFamily& family = *m_spec.family;
    const ModelFamily::Names& names = family.names;
    const std::string prefix = family.prefix;
    const std::int64_t hidden = m_spec.hidden;
    const double deviation = m_spec.initialDeviation;
    const auto layerPrefix = [&](std::int64_t index) { return prefix + names.layer + std::to_string(index) + "."; };

    const auto embedding = [&](const char* name, std::int64_t count) {
        return &parameters.add(
            {.names = {prefix + name + ".weight"}, .shape = {count, hidden}, .initialDeviation = deviation});
    };
    const auto norm = [&](const std::string& name) {
        return Module{&parameters.add({.names = {name + ".weight"}, .shape = {hidden}, .initialMean = 1}),
                      &parameters.add({.names = {name + ".bias"}, .shape = {hidden}})};
    };
    const auto dense = [&](const std::string& scope, const std::vector<const char*>& parts, std::int64_t out,
                           std::int64_t in, double scale = 1) {
        Parameter weight{.shape = {out, in}, .transposed = family.transposed, .initialDeviation = deviation * scale};
        Parameter bias{.shape = {out}};
        for (const char* part : parts) {
            weight.names.push_back(scope + part + ".weight");
            bias.names.push_back(scope + part + ".bias");
        }
        return Module{&parameters.add(weight), &parameters.add(bias)};
    };

    m_tokens = embedding(names.tokenEmbedding, m_spec.vocabulary);
    m_positions = embedding(names.positionEmbedding, m_spec.positions);
    if (names.tokenTypeEmbedding)
        m_tokenTypes = embedding(names.tokenTypeEmbedding, m_spec.tokenTypes);

    std::vector<Module> norms; // In the order in which they run.
    for (std::int64_t index = 0; index < m_spec.layers; ++index) {
        norms.push_back(norm(layerPrefix(index) + names.attentionNorm));
        norms.push_back(norm(layerPrefix(index) + names.feedForwardNorm));
    }
    norms.insert(family.normsFirst ? norms.end() : norms.begin(), norm(prefix + names.outerNorm));
    m_normAfterEmbedding = norms[0];

    const double outputScale = family.scalesResidualInit ? 1 / std::sqrt(2.0 * static_cast<double>(m_spec.layers)) : 1;
    for (std::int64_t index = 0; index < m_spec.layers; ++index) {
        const std::string scope = layerPrefix(index);
        m_layers.push_back({dense(scope, names.attentionInput, 3 * hidden, hidden),
                            dense(scope, {names.attentionOutput}, hidden, hidden, outputScale), norms[2 * index + 1],
                            dense(scope, {names.feedForwardInput}, m_spec.intermediate, hidden),
                            dense(scope, {names.feedForwardOutput}, hidden, m_spec.intermediate, outputScale),
                            norms[2 * index + 2]});
    }
}

Tensor Transformer::forward(const MicroBatch& batch, Tape* tape) const
{
    AddNorm unkept;
    Stream stream = embed(batch, tape ? tape->afterEmbedding : unkept);
    for (std::int64_t index = 0; index < m_spec.layers; ++index) {
        LayerTape layerTape;
        stream = layerForward(batch, index, stream, layerTape);
        if (tape)
            tape->layers.push_back(std::move(layerTape));
    }
    return stream.normed;
}

void Transformer::backward(const MicroBatch& batch, Tape& tape, const Tensor& gradient) const
{
    Stream stream{.normed = gradient};
    for (; !tape.layers.empty(); tape.layers.pop_back())
        stream = layerBackward(batch, std::ssize(tape.layers) - 1, stream, tape.layers.back());
    embedBackward(batch, tape.afterEmbedding, stream);
}

AddNorm Transformer::addNorm(const Module& norm, const Parameter* branchBias, Dropout dropout) const
{
    return {.branchBias = branchBias ? Weight{branchBias->value, branchBias->gradient} : Weight(),
            .dropout = std::move(dropout),
            .scale = {norm.weight->value, norm.weight->gradient},
            .shift = {norm.bias->value, norm.bias->gradient},
            .epsilon = m_spec.normEpsilon,
            .normsResidual = !m_spec.family->normsFirst,
            .narrowType = m_tokens->narrow.scalar_type()};
}

Dropout Transformer::embeddingDropout(const MicroBatch& batch) const
{
    return MicroBatch::dropout(batch.tokenKeys, "embedding", m_spec.dropout.embedding);
}

Stream Transformer::embed(const MicroBatch& batch, AddNorm& norm) const
{
    const Tensor sum = m_tokens->value.index_select(0, batch.tokens);
    if (m_tokenTypes)
        sum.add_(m_tokenTypes->value[0]);
    sum.add_(m_positions->value.index_select(0, batch.positions));
    norm = addNorm(m_normAfterEmbedding, nullptr, {});
    if (m_spec.family->normsFirst)
        return m_ops.addNorm(m_ops.dropout(sum, embeddingDropout(batch)), {}, norm);
    const Tensor dropped = m_ops.dropout(m_ops.addNorm(sum, {}, norm).residual, embeddingDropout(batch));
    return {dropped, dropped.to(norm.narrowType)};
}

void Transformer::embedBackward(const MicroBatch& batch, const AddNorm& norm, Stream gradient) const
{
    if (!m_spec.family->normsFirst) {
        const Tensor dropped = m_ops.dropout(gradient.residual.add(gradient.normed), embeddingDropout(batch));
        gradient = {dropped, gradient.normed.zero_()};
    }
    Tensor sum = m_ops.addNormBackward(gradient, norm).residual;
    if (m_spec.family->normsFirst)
        sum = m_ops.dropout(sum, embeddingDropout(batch));
    addRows(m_positions->gradient, batch.positions, sum);
    if (m_tokenTypes)
        m_tokenTypes->gradient[0].add_(sum.sum(0));
    if (m_spec.paddingToken >= 0)
        sum.masked_fill_(batch.tokens.eq(m_spec.paddingToken).unsqueeze(1), 0);
    addRows(m_tokens->gradient, batch.tokens, sum);
}

Stream Transformer::layerForward(const MicroBatch& batch, std::int64_t index, Stream stream, LayerTape& tape) const
{
    const Layer& layer = m_layers[index];
    const DropoutRates& rates = m_spec.dropout;
    const std::string site = std::to_string(index);
    Tensor keys = batch.tokenKeys;

    tape.input = stream.normed;
    tape.attention = {.bias = {layer.attentionInput.bias->value, layer.attentionInput.bias->gradient},
                      .layout = batch.layout,
                      .heads = m_spec.heads,
                      .causal = m_spec.family->causal,
                      .dropout = MicroBatch::dropout(keys, site + " attention", rates.attention)};
    tape.attended = m_ops.attend(linear(layer.attentionInput, tape.input), tape.attention);
    if (index == m_spec.layers - 1) {
        // Tokens meet only in attention, so from here on only the rows that predict a target matter.
        tape.attended = tape.attended.index_select(0, batch.targetRows);
        stream.residual = stream.residual.index_select(0, batch.targetRows);
        keys = batch.targetKeys;
    }
    tape.afterAttention = addNorm(layer.normAfterAttention, layer.attentionOutput.bias,
                                  MicroBatch::dropout(keys, site + " attention output", rates.attentionOutput));
    stream = m_ops.addNorm(stream.residual, linear(layer.attentionOutput, tape.attended), tape.afterAttention);

    tape.feedForwardInput = stream.normed;
    tape.expanded = linear(layer.feedForwardInput, tape.feedForwardInput);
    tape.activated = m_ops.activate(tape.expanded, *layer.feedForwardInput.bias, m_spec.activation);
    tape.afterFeedForward = addNorm(layer.normAfterFeedForward, layer.feedForwardOutput.bias,
                                    MicroBatch::dropout(keys, site + " feed-forward", rates.feedForward));
    return m_ops.addNorm(stream.residual, linear(layer.feedForwardOutput, tape.activated), tape.afterFeedForward);
}

Stream Transformer::layerBackward(const MicroBatch& batch, std::int64_t index, const Stream& gradient,
                                  const LayerTape& tape) const
{
    const Layer& layer = m_layers[index];
    const AddNormGradients upper = m_ops.addNormBackward(gradient, tape.afterFeedForward);
    const Tensor expanded = linearBackward(layer.feedForwardOutput, tape.activated, upper.branch);
    m_ops.activateBackward(expanded, tape.expanded, *layer.feedForwardInput.bias, m_spec.activation);
    const Tensor middle = linearBackward(layer.feedForwardInput, tape.feedForwardInput, expanded);

    auto [residual, branch] = m_ops.addNormBackward({upper.residual, middle}, tape.afterAttention);
    Tensor attended = linearBackward(layer.attentionOutput, tape.attended, branch);
    if (index == m_spec.layers - 1) {
        for (Tensor* rows : {&attended, &residual})
            *rows = rows->new_zeros(tape.input.sizes()).index_copy_(0, batch.targetRows, *rows);
    }
    return {residual, linearBackward(layer.attentionInput, tape.input, m_ops.attendBackward(attended, tape.attention))};
}

// The bias is left to the fused operator that comes next.
Tensor Transformer::linear(const Module& module, const Tensor& input) const
{
    return m_ops.multiply(input, module.weight->narrow.t());
}

Tensor Transformer::linearBackward(const Module& module, const Tensor& input, const Tensor& gradient) const
{
    m_ops.addProduct(module.weight->gradient, gradient.t(), input);
    return m_ops.multiply(gradient, module.weight->narrow);
}

} // namespace truestep
