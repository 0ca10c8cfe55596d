#include "trainer/models/transformer.h"

#include <ATen/ops/arange.h>

namespace truestep {

namespace {

/// Sums in a fixed order on every device, which `index_add_` on a GPU does not. The `padding` row gets nothing.
void addRows(const Parameter& table, const Tensor& indices, const Tensor& rows, std::int64_t padding)
{
    const Tensor kept = padding < 0 ? rows : rows.masked_fill(indices.eq(padding).unsqueeze(1), 0);
    if (rows.is_cpu())
        table.gradient.index_add_(0, indices, kept);
    else
        table.gradient.index_put_({std::optional(indices)}, kept, true);
}

} // namespace

Transformer::Transformer(const ModelSpec& spec, const LoraSpec& lora, bool sharesEmbedding, const Ops& ops,
                         Parameters& parameters)
    : m_spec(spec), m_ops(ops), m_narrowType(parameters.narrowType())
{
    const Share& share = parameters.share();
    m_begin = std::ranges::lower_bound(share.layerStages, share.stage) - share.layerStages.begin();
    m_end = std::ranges::upper_bound(share.layerStages, share.stage) - share.layerStages.begin();

    const ModelFamily::Names& names = spec.family->names;
    const bool frozen = lora.rank > 0;
    const auto embedding = [&](const char* name, std::int64_t count) {
        const bool tokens = name == names.tokenEmbedding;
        return !name ? nullptr
                     : &parameters.add({.parts = {{std::string(spec.family->prefix) + name + ".weight", count}},
                                        .columns = spec.hidden,
                                        .narrow = tokens && sharesEmbedding,
                                        .frozen = frozen,
                                        .tied = tokens && sharesEmbedding,
                                        .initialDeviation = spec.initialDeviation});
    };
    m_tokens = embedding(names.tokenEmbedding, spec.vocabulary);
    m_positions = embedding(names.positionEmbedding, spec.positions);
    m_tokenTypes = embedding(names.tokenTypeEmbedding, spec.tokenTypes);
    m_normAfterEmbedding = makeNorm(normName(0), {.frozen = frozen}, parameters);
    for (std::int64_t index = 0; index < spec.layers; ++index)
        m_layers.push_back(makeLayer(index, lora, parameters));
}

std::string Transformer::scopeOf(std::int64_t layer) const
{
    return std::string(m_spec.family->prefix) + m_spec.family->names.layer + std::to_string(layer) + ".";
}

std::string Transformer::normName(std::int64_t number) const
{
    const ModelFamily& family = *m_spec.family;
    const std::int64_t inLayers = family.normsFirst ? number : number - 1;
    if (inLayers < 0 || inLayers == 2 * m_spec.layers)
        return std::string(family.prefix) + family.names.outerNorm;
    return scopeOf(inLayers / 2) + (inLayers % 2 == 0 ? family.names.attentionNorm : family.names.feedForwardNorm);
}

Transformer::Norm Transformer::makeNorm(const std::string& name, Parameter like, Parameters& parameters) const
{
    const Parameter* shift =
        m_spec.family->rootMeanSquare ? nullptr : &parameters.addVector(name + ".bias", m_spec.hidden, like);
    like.initialMean = 1;
    return {&parameters.addVector(name + ".weight", m_spec.hidden, like), shift};
}

Transformer::Layer Transformer::makeLayer(std::int64_t index, const LoraSpec& lora, Parameters& parameters) const
{
    const ModelFamily& family = *m_spec.family;
    const ModelFamily::Names& names = family.names;
    const Parameter like{.unit = index + 1, .frozen = lora.rank > 0};
    const auto dense = [&](const std::vector<const char*>& modules, const std::vector<std::int64_t>& outputs,
                           std::int64_t inputs, bool hasBias, double scale = 1) {
        Linear::Description description{scopeOf(index), {}, hasBias, like};
        for (size_t i = 0; i < modules.size(); ++i)
            description.modules.push_back({modules[i], outputs[i]});
        description.like.columns = inputs;
        description.like.narrow = true;
        description.like.transposed = family.transposed;
        description.like.initialDeviation = m_spec.initialDeviation * scale;
        return Linear(description, &lora, m_ops, parameters);
    };
    const auto headScale = [&](const char* name) {
        const Parameter ones{.unit = like.unit, .frozen = like.frozen, .initialMean = 1};
        return name ? &parameters.addVector(scopeOf(index) + name + ".weight", m_spec.headSize, ones) : nullptr;
    };

    const std::int64_t hidden = m_spec.hidden;
    const std::int64_t queries = m_spec.heads * m_spec.headSize;
    const std::int64_t keys = m_spec.keyHeads * m_spec.headSize;
    const double outputScale = family.scalesResidualInit ? 1 / std::sqrt(2.0 * static_cast<double>(m_spec.layers)) : 1;
    return {dense(names.attentionInput,
                  {names.attentionInput.size() == 1 ? m_spec.attentionWidth() : queries, keys, keys}, hidden,
                  m_spec.attentionInputBias),
            dense({names.attentionOutput}, {hidden}, queries, m_spec.attentionOutputBias, outputScale),
            makeNorm(normName(2 * index + 1), like, parameters),
            dense(names.feedForwardInput, {m_spec.intermediate, m_spec.intermediate}, hidden, m_spec.feedForwardBias),
            dense({names.feedForwardOutput}, {hidden}, m_spec.intermediate, m_spec.feedForwardBias, outputScale),
            makeNorm(normName(2 * index + 2), like, parameters),
            headScale(names.queryNorm),
            headScale(names.keyNorm)};
}

Stream Transformer::forward(const MicroBatch& batch, Stream input, Tape* tape, KeyValueCache* cache) const
{
    AddNorm unkept;
    Stream stream = m_begin == 0 ? embed(batch, tape ? tape->afterEmbedding : unkept) : std::move(input);
    for (std::int64_t index = m_begin; index < m_end; ++index) {
        LayerTape layerTape;
        const Stream layerInput = std::exchange(stream, layerForward(batch, index, stream, layerTape, cache));
        if (tape)
            tape->layers.push_back(tape->checkpoints ? LayerTape{.input = layerInput} : std::move(layerTape));
    }
    return stream;
}

Stream Transformer::backward(const MicroBatch& batch, Tape& tape, Stream gradient, const UnitObserver& finished) const
{
    for (std::int64_t index = m_end - 1; index >= m_begin; --index) {
        LayerTape& layerTape = tape.layers.back();
        if (tape.checkpoints)
            layerForward(batch, index, layerTape.input, layerTape, nullptr);
        gradient = layerBackward(batch, index, gradient, layerTape);
        tape.layers.pop_back();
        if (finished)
            finished(index + 1);
    }
    if (m_begin == 0 && !m_tokens->frozen)
        embedBackward(batch, tape.afterEmbedding, gradient);
    return gradient;
}

AddNorm Transformer::addNorm(const Norm& norm, Weight branchBias, Dropout dropout) const
{
    return {.branchBias = std::move(branchBias),
            .dropout = std::move(dropout),
            .scale = weightOf(norm.scale),
            .shift = weightOf(norm.shift),
            .epsilon = m_spec.normEpsilon,
            .normsResidual = !m_spec.family->normsFirst,
            .narrowType = m_narrowType};
}

Dropout Transformer::embeddingDropout(const MicroBatch& batch) const
{
    return batch.dropout(batch.tokenKeys, "embedding", m_spec.dropout.embedding);
}

Stream Transformer::embed(const MicroBatch& batch, AddNorm& norm) const
{
    const Tensor sum = m_tokens->value.index_select(0, batch.tokens).to(wideType(m_narrowType));
    if (m_tokenTypes)
        sum.add_(batch.types.defined() ? m_tokenTypes->value.index_select(0, batch.types) : m_tokenTypes->value[0]);
    if (m_positions)
        sum.add_(m_positions->value.index_select(0, batch.positions));

    norm = addNorm(m_normAfterEmbedding);
    if (m_spec.family->normsFirst)
        return m_ops.addNorm(m_ops.dropout(sum, embeddingDropout(batch)), {}, norm);
    const Tensor dropped = m_ops.dropout(m_ops.addNorm(sum, {}, norm).residual, embeddingDropout(batch));
    return {dropped, dropped.to(m_narrowType)};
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

    addRows(*m_tokens, batch.tokens, sum, m_spec.paddingToken);
    if (m_positions)
        addRows(*m_positions, batch.positions, sum, m_spec.firstPosition() - 1);
    if (batch.types.defined()) {
        // A GPU would add the many rows of one type one after the other.
        const Tensor hasType = at::arange(m_spec.tokenTypes, batch.types.options()).unsqueeze(1).eq(batch.types);
        m_ops.addProduct(m_tokenTypes->gradient, hasType.to(sum.scalar_type()), sum);
    } else if (m_tokenTypes) {
        m_tokenTypes->gradient[0].add_(sum.sum(0));
    }
}

Activate Transformer::activation(const Layer& layer) const
{
    return {layer.feedForwardInput.bias(), m_spec.activation, m_spec.family->gated()};
}

Tensor Transformer::attend(const MicroBatch& batch, std::int64_t index, const Tensor& input, LayerTape& tape,
                           KeyValueCache* cache) const
{
    const Layer& layer = m_layers[index];
    Tensor projected = layer.attentionInput.forward(input, tape.attentionInput);
    tape.attention = {
        .bias = layer.attentionInput.bias(),
        .layout = batch.layout,
        .heads = {m_spec.heads, m_spec.keyHeads, m_spec.headSize},
        .causal = m_spec.family->causal,
        .dropout = batch.dropout(batch.tokenKeys, std::to_string(index) + " attention", m_spec.dropout.attention),
        .window = m_spec.window};
    if (m_spec.family->rotates()) {
        tape.rotation = {.bias = std::exchange(tape.attention.bias, {}),
                         .heads = tape.attention.heads,
                         .cosines = batch.cosines,
                         .sines = batch.sines,
                         .queryScale = weightOf(layer.queryScale),
                         .keyScale = weightOf(layer.keyScale),
                         .epsilon = m_spec.normEpsilon};
        projected = m_ops.rotate(projected, tape.rotation);
    }
    return cache ? cache->attend(index, projected, tape.attention, m_ops) : m_ops.attend(projected, tape.attention);
}

Stream Transformer::layerForward(const MicroBatch& batch, std::int64_t index, Stream stream, LayerTape& tape,
                                 KeyValueCache* cache) const
{
    const Layer& layer = m_layers[index];
    const DropoutRates& rates = m_spec.dropout;
    const std::string site = std::to_string(index);
    Tensor keys = batch.tokenKeys;

    Tensor attended = attend(batch, index, stream.normed, tape, cache);
    if (index == m_spec.layers - 1) {
        // Tokens meet only in attention, so from here on only the rows that predict a target matter.
        attended = attended.index_select(0, batch.targetRows);
        stream.residual = stream.residual.index_select(0, batch.targetRows);
        keys = batch.targetKeys;
    }
    tape.afterAttention = addNorm(layer.normAfterAttention, layer.attentionOutput.bias(),
                                  batch.dropout(keys, site + " attention output", rates.attentionOutput));
    stream = m_ops.addNorm(stream.residual, layer.attentionOutput.forward(attended, tape.attentionOutput),
                           tape.afterAttention);

    tape.expanded = layer.feedForwardInput.forward(stream.normed, tape.feedForwardInput);
    const Tensor activated = m_ops.activate(tape.expanded, activation(layer));
    tape.afterFeedForward = addNorm(layer.normAfterFeedForward, layer.feedForwardOutput.bias(),
                                    batch.dropout(keys, site + " feed-forward", rates.feedForward));
    return m_ops.addNorm(stream.residual, layer.feedForwardOutput.forward(activated, tape.feedForwardOutput),
                         tape.afterFeedForward);
}

Stream Transformer::layerBackward(const MicroBatch& batch, std::int64_t index, const Stream& gradient,
                                  const LayerTape& tape) const
{
    const Layer& layer = m_layers[index];
    const AddNormGradients upper = m_ops.addNormBackward(gradient, tape.afterFeedForward);
    Tensor inner = layer.feedForwardOutput.backward(upper.branch, tape.feedForwardOutput);
    inner = m_ops.activateBackward(inner, tape.expanded, activation(layer));
    inner = layer.feedForwardInput.backward(inner, tape.feedForwardInput);

    auto [residual, branch] = m_ops.addNormBackward({upper.residual, inner}, tape.afterAttention);
    inner = layer.attentionOutput.backward(branch, tape.attentionOutput);
    if (index == m_spec.layers - 1) {
        for (Tensor* rows : {&inner, &residual})
            *rows = rows->new_zeros({batch.tokens.size(0), rows->size(1)}).index_copy_(0, batch.targetRows, *rows);
    }
    inner = m_ops.attendBackward(inner, tape.attention);
    if (m_spec.family->rotates())
        inner = m_ops.rotateBackward(inner, tape.rotation);
    return {residual, layer.attentionInput.backward(inner, tape.attentionInput)};
}

} // namespace truestep
