#include "trainer/ops/ops.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/silu.h>
#include <ATen/ops/silu_backward.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>

#include <cmath>

namespace truestep {
namespace {

void addSumOfRows(const Weight& weight, const Tensor& rows)
{
    if (weight.gradient.defined())
        weight.gradient.add_(rows.sum(0, false, weight.gradient.scalar_type()));
}

std::int32_t asSigned(std::uint32_t bits)
{
    return static_cast<std::int32_t>(bits);
}

/// ATen shifts signed numbers only, so the copies of the sign bit are masked off.
Tensor shiftedRight(const Tensor& bits, unsigned count)
{
    return bits.bitwise_right_shift(static_cast<int>(count)).bitwise_and_(asSigned(~0U >> count));
}

Tensor hashed(Tensor bits)
{
    bits = bits.bitwise_xor(shiftedRight(bits, 16)).mul_(asSigned(dropout_hash::firstFactor));
    bits.bitwise_xor_(shiftedRight(bits, 15)).mul_(asSigned(dropout_hash::secondFactor));
    return bits.bitwise_xor_(shiftedRight(bits, 16));
}

/// 0 or `keptScale` for [rows] keys and [..., 1, columns] int32 elements -> [..., rows, columns].
Tensor dropoutFactors(const Dropout& dropout, const Tensor& rowKeys, const Tensor& elements, at::ScalarType type)
{
    const Tensor rows = hashed(rowKeys.bitwise_xor(asSigned(dropout.site))).unsqueeze(1);
    const Tensor draws = shiftedRight(hashed(rows + elements * asSigned(dropout_hash::stride)), 8);
    return draws.ge(asSigned(dropout.threshold())).to(type).mul_(dropout.keptScale());
}

const char* geluForm(Activation activation)
{
    return activation == Activation::GeluTanh ? "tanh" : "none";
}

Tensor activated(const Tensor& x, Activation kind)
{
    switch (kind) {
    case Activation::Relu: return x.relu();
    case Activation::Tanh: return x.tanh();
    case Activation::Silu: return at::silu(x);
    default: return at::gelu(x, geluForm(kind));
    }
}

Tensor activatedBackward(const Tensor& gradient, const Tensor& x, Activation kind)
{
    switch (kind) {
    case Activation::Relu: return gradient * (x > 0);
    case Activation::Tanh: return gradient * (1 - x.tanh().square());
    case Activation::Silu: return at::silu_backward(gradient, x);
    default: return at::gelu_backward(gradient, x, geluForm(kind));
    }
}

Tensor lastMean(const Tensor& values)
{
    return values.mean(-1, true);
}

/// A norm along the last dimension, before its scale and shift.
struct Standardised {
    Tensor values;
    Tensor inverseDeviation;
    NormStyle style;

    Standardised(const Tensor& input, const NormStyle& norm)
        : values(norm.centres() ? input - lastMean(input) : input), style(norm)
    {
        inverseDeviation = (lastMean(values.square()) + style.epsilon).rsqrt();
        values = values * inverseDeviation;
    }

    Tensor scaled(const Weight& scale) const { return values * (scale.value + style.scaleOffset); }

    /// From the gradient of `scaled` to that of the input.
    Tensor backward(const Tensor& gradient, const Weight& scale) const
    {
        if (scale.gradient.defined())
            addSumOfRows(scale, (gradient * values).flatten(0, -2));
        const Tensor inner = gradient * (scale.value + style.scaleOffset);
        return ((style.centres() ? inner - lastMean(inner) : inner) - values * lastMean(inner * values)) *
               inverseDeviation;
    }
};

/// A `direction` of -1 turns back.
Tensor turned(const Tensor& heads, const Rotate& op, double direction)
{
    const auto halves = heads.split_with_sizes({op.pairs(), op.pairs(), op.heads.size - 2 * op.pairs()}, 2);
    const Tensor cosines = op.cosines.unsqueeze(1);
    const Tensor sines = op.sines.unsqueeze(1) * direction;
    return at::cat({halves[0] * cosines - halves[1] * sines, halves[1] * cosines + halves[0] * sines, halves[2]}, 2);
}

Tensor capped(const Tensor& scores, double cap)
{
    return cap > 0 ? (scores / cap).tanh() * cap : scores;
}

/// The slope of `capped`, from its result.
Tensor slopeOfCap(const Tensor& result, double cap)
{
    return 1 - (result / cap).square();
}

/// Attention within one example.
struct AttentionTerms {
    /// [heads, length, size] each.
    Tensor query, key, value;
    /// [heads, length, length] each. `columns` are those of the score bias, if there is one.
    Tensor columns, scores, probabilities;
    /// The same, or a scalar 1 without dropout.
    Tensor factors;

    AttentionTerms(const Tensor& input, const Attention& op, std::int64_t start, std::int64_t length)
    {
        const auto parts = splitHeads(input.narrow(0, start, length), op.heads);
        query = parts[0].transpose(0, 1);
        key = parts[1].transpose(0, 1).repeat_interleave(op.heads.group(), 0);
        value = parts[2].transpose(0, 1).repeat_interleave(op.heads.group(), 0);
        const auto indices = input.options().dtype(at::kInt);
        const Tensor positions = at::arange(length, indices);
        const Tensor distances = positions - positions.unsqueeze(1);

        scores = query.bmm(key.mT());
        if (const ScoreBias& bias = op.scoreBias; bias.exists()) {
            const Tensor places = (distances + (op.layout.longest - 1)).flatten();
            columns =
                bias.columns.ofDistance.index_select(0, places).to(at::kLong).view_as(distances).expand_as(scores);
            if (bias.ofQueries.values.defined())
                scores.add_(bias.ofQueries.values.narrow(1, start, length).gather(2, columns));
            if (bias.ofKeys.values.defined())
                scores.add_(bias.ofKeys.values.narrow(1, start, length).gather(2, columns.mT()).mT());
        }
        scores = capped(scores.mul_(op.scoring.scale), op.scoring.cap);
        const Tensor hidden = (distances <= -op.reach()) | (distances >= (op.scoring.causal ? 1 : op.reach()));
        probabilities = scores.masked_fill(hidden, -std::numeric_limits<double>::infinity()).softmax(-1);
        factors = at::ones({}, input.options());
        if (op.dropout.rate > 0) {
            const Tensor heads =
                at::arange(op.heads.queries, indices).view({-1, 1, 1}) * asSigned(dropout_hash::headStride);
            factors = dropoutFactors(op.dropout, op.dropout.rowKeys.narrow(0, start, length), heads + positions,
                                     input.scalar_type());
        }
    }
};

/// [tokens, 3 * query heads], with a key and a value for each query -> [tokens, all heads].
Tensor sumGroups(const Tensor& gradient, const Heads& heads)
{
    if (heads.group() == 1)
        return gradient;
    const Tensor parts = gradient.view({-1, 3, heads.keys, heads.group(), heads.size});
    return at::cat({parts.select(1, 0).flatten(1), parts.slice(1, 1).sum(3).flatten(1)}, 1);
}

} // namespace

Tensor withBias(const Tensor& values, const Weight& bias)
{
    return bias.value.defined() ? values + bias.value : widened(values);
}

at::ScalarType narrowTypeOf(Precision precision)
{
    switch (precision) {
    case Precision::Automatic: break;
    case Precision::Bf16: return at::kBFloat16;
    case Precision::Fp16: return at::kHalf;
    case Precision::Fp32: return at::kFloat;
    case Precision::Fp64: return at::kDouble;
    }
    throw std::logic_error("the precision has not been chosen");
}

BiasTable biasTableOf(const Tensor& table)
{
    return table.defined() ? BiasTable{table.data_ptr<float>(), table.stride(0), table.stride(1)} : BiasTable();
}

Tensor upload(const Tensor& values, at::Device device)
{
    // A copy from pageable memory would wait for the work that is queued.
    return device.is_cpu() ? values : values.pin_memory().to(device, true);
}

Mask Dropout::mask() const
{
    if (rate == 0)
        return {};
    return {static_cast<const std::uint32_t*>(rowKeys.const_data_ptr()), site, threshold(),
            static_cast<float>(keptScale())};
}

double AdamStep::biasCorrection(double beta) const
{
    return 1 - std::pow(beta, static_cast<double>(update));
}

AdamFactors AdamStep::factors() const
{
    return {.clip = static_cast<float>(clip),
            .meanShare = static_cast<float>(1 - beta1),
            .varianceShare = static_cast<float>(1 - beta2),
            .beta2 = static_cast<float>(beta2),
            .decay = static_cast<float>(1 - learningRate * weightDecay),
            .rate = static_cast<float>(learningRate / biasCorrection(beta1)),
            .deviationScale = static_cast<float>(1 / std::sqrt(biasCorrection(beta2))),
            .epsilon = static_cast<float>(epsilon)};
}

Tensor Ops::multiply(const Tensor& left, const Tensor& right) const
{
    return left.mm(right);
}

Tensor Ops::multiplyToLogits(const Tensor& left, const Tensor& right) const
{
    return multiply(left, right);
}

Tensor Ops::multiplyBatches(const Tensor& left, const Tensor& right) const
{
    return widened(left).bmm(widened(right));
}

void Ops::addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const
{
    sum.addmm_(left.to(sum.scalar_type()), right.to(sum.scalar_type()));
}

void Ops::addRowSum(const Weight& weight, const Tensor& rows) const
{
    addSumOfRows(weight, rows);
}

void Ops::adapt(const Tensor& output, const Tensor& input, Adapters& op) const
{
    op.lowRank = multiply(input, op.down.value.t()).mul_(op.scale);
    const auto lowRanks = op.lowRank.chunk(std::ssize(op.ups), 1);
    for (size_t i = 0; i < op.ups.size(); ++i)
        addProduct(op.ups[i].outputs(output), lowRanks[i], op.ups[i].value.t());
}

void Ops::adaptBackward(const Tensor& inputGradient, const Tensor& gradient, const Tensor& input,
                        const Adapters& op) const
{
    auto lowRanks = op.lowRank.chunk(std::ssize(op.ups), 1);
    for (size_t i = 0; i < op.ups.size(); ++i) {
        const Tensor outputs = op.ups[i].outputs(gradient);
        addProduct(op.ups[i].gradient, outputs.t(), lowRanks[i]);
        lowRanks[i] = multiply(outputs, op.ups[i].value);
    }
    const Tensor lowRank = at::cat(lowRanks, 1).mul_(op.scale);
    addProduct(op.down.gradient, lowRank.t(), input);
    addProduct(inputGradient, lowRank, op.down.value);
}

Tensor Ops::dropout(const Tensor& input, const Dropout& dropout) const
{
    if (dropout.rate == 0)
        return input;
    const Tensor elements = at::arange(input.size(1), input.options().dtype(at::kInt));
    const Tensor factors = dropoutFactors(dropout, dropout.rowKeys, elements, wideType(input.scalar_type()));
    return (input * factors).to(input.scalar_type());
}

Tensor Ops::activate(const Tensor& input, const Activate& op) const
{
    const auto parts = withBias(input, op.bias).chunk(op.gated ? 2 : 1, 1);
    const Tensor result = activated(parts[0], op.kind);
    return (op.gated ? result * parts[1] : result).to(input.scalar_type());
}

Tensor Ops::activateBackward(const Tensor& gradient, const Tensor& input, const Activate& op) const
{
    const auto parts = withBias(input, op.bias).chunk(op.gated ? 2 : 1, 1);
    Tensor result = activatedBackward(widened(gradient), parts[0], op.kind);
    if (op.gated)
        result = at::cat({result * parts[1], gradient * activated(parts[0], op.kind)}, 1);
    addSumOfRows(op.bias, result);
    return result.to(input.scalar_type());
}

Stream Ops::addNorm(const Tensor& residual, const Tensor& branch, AddNorm& op) const
{
    op.hasBranch = branch.defined();
    op.sum = op.hasBranch ? residual + Ops::dropout(withBias(branch, op.branchBias), op.dropout) : residual;
    const Tensor normed = withBias(Standardised(op.sum, op.style).scaled(op.scale), op.shift);
    return {op.normsResidual ? normed : op.sum, normed.to(op.narrowType)};
}

AddNormGradients Ops::addNormBackward(const Stream& gradient, const AddNorm& op) const
{
    Tensor outer = widened(gradient.normed);
    if (gradient.residual.defined() && op.normsResidual)
        outer = outer + gradient.residual;
    addSumOfRows(op.shift, outer);
    const Tensor sum = Standardised(op.sum, op.style).backward(outer, op.scale);
    if (gradient.residual.defined() && !op.normsResidual)
        sum.add_(gradient.residual);
    if (!op.hasBranch)
        return {sum, {}};
    const Tensor branch = Ops::dropout(sum, op.dropout);
    addSumOfRows(op.branchBias, branch);
    // A copy, since the next backward pass may overwrite it.
    return {sum, branch.to(op.narrowType, false, true)};
}

Tensor Ops::rotate(const Tensor& input, Rotate& op) const
{
    auto parts = splitHeads(withBias(input, op.bias), op.heads);
    for (const auto& [part, scale] : {std::pair{0, op.queryScale}, {1, op.keyScale}}) {
        if (scale.value.defined()) {
            op.input = input;
            parts[part] = Standardised(parts[part], op.style).scaled(scale);
        }
        parts[part] = turned(parts[part], op, 1);
    }
    return at::cat(parts, 1).flatten(1).to(input.scalar_type());
}

Tensor Ops::rotateBackward(const Tensor& gradient, const Rotate& op) const
{
    auto parts = splitHeads(widened(gradient), op.heads);
    const auto inputs = op.input.defined() ? splitHeads(withBias(op.input, op.bias), op.heads) : std::vector<Tensor>();
    for (const auto& [part, scale] : {std::pair{0, op.queryScale}, {1, op.keyScale}}) {
        parts[part] = turned(parts[part], op, -1);
        if (scale.value.defined())
            parts[part] = Standardised(inputs[part], op.style).backward(parts[part], scale);
    }
    const Tensor result = at::cat(parts, 1).flatten(1);
    addSumOfRows(op.bias, result);
    return result.to(gradient.scalar_type());
}

Tensor Ops::attend(const Tensor& input, Attention& op) const
{
    op.saved = {withBias(input, op.bias)};
    Tensor output = at::empty({input.size(0), op.heads.queries * op.heads.size}, input.options());
    for (std::int64_t example = 0; example < op.layout.examples(); ++example) {
        const std::int64_t start = op.layout.offsets[example];
        const std::int64_t length = op.layout.offsets[example + 1] - start;
        const AttentionTerms terms(op.saved[0], op, start, length);
        const Tensor heads = (terms.probabilities * terms.factors).bmm(terms.value);
        output.narrow(0, start, length).view({length, op.heads.queries, -1}).copy_(heads.transpose(0, 1));
    }
    return output;
}

Tensor Ops::attendBackward(const Tensor& gradient, const Attention& op) const
{
    const Tensor result = at::empty({gradient.size(0), 3 * gradient.size(1)}, op.saved[0].options());
    for (std::int64_t example = 0; example < op.layout.examples(); ++example) {
        const std::int64_t start = op.layout.offsets[example];
        const std::int64_t length = op.layout.offsets[example + 1] - start;
        const AttentionTerms terms(op.saved[0], op, start, length);
        const Tensor outer =
            widened(gradient.narrow(0, start, length)).view({length, op.heads.queries, -1}).transpose(0, 1);
        const Tensor weighted = outer.bmm(terms.value.mT()) * terms.factors * terms.probabilities;
        const Tensor scores = (weighted - terms.probabilities * weighted.sum(-1, true)) * op.scoring.scale;
        if (op.scoring.cap > 0)
            scores.mul_(slopeOfCap(terms.scores, op.scoring.cap));
        if (const Tensor& table = op.scoreBias.ofQueries.gradient; table.defined())
            table.narrow(1, start, length).scatter_add_(2, terms.columns, scores);
        if (const Tensor& table = op.scoreBias.ofKeys.gradient; table.defined())
            table.narrow(1, start, length).scatter_add_(2, terms.columns.mT(), scores.mT());
        const Tensor parts =
            result.narrow(0, start, length).view({length, 3, op.heads.queries, -1}).permute({1, 2, 0, 3});
        parts[0].copy_(scores.bmm(terms.key));
        parts[1].copy_(scores.mT().bmm(terms.query));
        parts[2].copy_((terms.probabilities * terms.factors).mT().bmm(outer));
    }
    const Tensor summed = sumGroups(result, op.heads);
    addSumOfRows(op.bias, summed);
    return summed.to(gradient.scalar_type());
}

void Ops::remember(const Tensor& input, const Attention& op, const Cached& cached) const
{
    const Tensor heads = withBias(input, op.bias).to(input.scalar_type()).view({-1, op.heads.all(), op.heads.size});
    cached.heads.index_copy_(1, cached.slots, heads.slice(1, op.heads.queries).transpose(0, 1));
}

Tensor Ops::attendCached(const Tensor& input, const Attention& op, const Cached& cached) const
{
    const Tensor queries = splitHeads(withBias(input, op.bias), op.heads)[0].unflatten(1, {op.heads.keys, -1});
    const Tensor ends = cached.slots.cpu() + 1;
    const Tensor starts = ends - cached.seen.cpu();
    std::vector<Tensor> outputs;
    for (std::int64_t text = 0; text < input.size(0); ++text) {
        const auto seen =
            widened(cached.heads.slice(1, starts[text].item().toLong(), ends[text].item().toLong())).chunk(2);
        const Tensor scores = capped(queries[text].bmm(seen[0].mT()) * op.scoring.scale, op.scoring.cap);
        outputs.push_back(scores.softmax(-1).bmm(seen[1]));
    }
    return at::stack(outputs).flatten(1).to(input.scalar_type());
}

Scores Ops::crossEntropy(const Tensor& logits, const Tensor& labels, double cap,
                         std::optional<double> gradientScale) const
{
    const Tensor scored = cap > 0 ? capped(widened(logits), cap) : logits;
    const Tensor logProbabilities = scored.log_softmax(1, wideType(logits.scalar_type()));
    const Tensor columns = labels.unsqueeze(1);
    const Scores scores{-logProbabilities.gather(1, columns).squeeze(1), logits.argmax(1)};
    if (gradientScale) {
        const Tensor minusOnes = -at::ones(columns.sizes(), logProbabilities.options());
        const Tensor gradient = logProbabilities.exp_().scatter_add_(1, columns, minusOnes).mul_(*gradientScale);
        logits.copy_(cap > 0 ? gradient.mul_(slopeOfCap(scored, cap)) : gradient);
    } else if (cap > 0) {
        logits.copy_(scored);
    }
    return scores;
}

Tensor Ops::sumOfSquares(std::span<const Tensor> buffers) const
{
    Tensor sum = at::zeros({}, buffers[0].options().dtype(at::kDouble));
    for (const Tensor& buffer : buffers)
        sum.add_(at::linalg_vector_norm(buffer).to(at::kDouble).square());
    return sum;
}

void Ops::adamW(const AdamState& state, const AdamStep& step) const
{
    const Tensor gradient = state.gradient.mul_(step.clip);
    state.mean.lerp_(gradient, 1 - step.beta1);
    state.variance.mul_(step.beta2).addcmul_(gradient, gradient, 1 - step.beta2);
    const Tensor divisor = state.variance.sqrt().div_(std::sqrt(step.biasCorrection(step.beta2))).add_(step.epsilon);
    state.master.mul_(1 - step.learningRate * step.weightDecay)
        .addcdiv_(state.mean, divisor, -step.learningRate / step.biasCorrection(step.beta1));
    if (state.narrow.defined())
        state.narrow.copy_(state.master);
    state.gradient.zero_();
}

} // namespace truestep
