#include "trainer/ops/ops.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/linalg_vector_norm.h>
#include <ATen/ops/native_layer_norm.h>
#include <ATen/ops/ones.h>

#include <cmath>

namespace truestep {
namespace {

Tensor widened(const Tensor& tensor)
{
    return tensor.to(wideType(tensor.scalar_type()));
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

/// Attention within one example.
struct AttentionTerms {
    /// [heads, length, size] each.
    Tensor query, key, value;
    /// [heads, length, length].
    Tensor probabilities;
    /// The same, or a scalar 1 without dropout.
    Tensor factors;
    double scale;

    AttentionTerms(const Tensor& input, const Attention& op, std::int64_t start, std::int64_t length)
    {
        const Tensor parts = input.narrow(0, start, length).view({length, 3, op.heads, -1}).permute({1, 2, 0, 3});
        query = parts[0];
        key = parts[1];
        value = parts[2];
        scale = 1 / std::sqrt(static_cast<double>(query.size(2)));
        const Tensor scores = query.bmm(key.mT()).mul_(scale);
        const auto indices = input.options().dtype(at::kInt);
        const Tensor positions = at::arange(length, indices);
        if (op.causal)
            scores.masked_fill_(positions > positions.unsqueeze(1), -std::numeric_limits<double>::infinity());
        probabilities = scores.softmax(-1);
        factors = at::ones({}, input.options());
        if (op.dropout.rate > 0) {
            const Tensor heads = at::arange(op.heads, indices).view({-1, 1, 1}) * asSigned(dropout_hash::headStride);
            factors = dropoutFactors(op.dropout, op.dropout.rowKeys.narrow(0, start, length), heads + positions,
                                     input.scalar_type());
        }
    }
};

} // namespace

Tensor Ops::multiply(const Tensor& left, const Tensor& right) const
{
    return left.mm(right);
}

void Ops::addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const
{
    if (sum.scalar_type() == left.scalar_type())
        sum.addmm_(left, right);
    else
        sum.add_(left.mm(right));
}

Tensor Ops::dropout(const Tensor& input, const Dropout& dropout) const
{
    if (dropout.rate == 0)
        return input;
    const Tensor elements = at::arange(input.size(1), input.options().dtype(at::kInt));
    return input * dropoutFactors(dropout, dropout.rowKeys, elements, input.scalar_type());
}

Tensor Ops::activate(const Tensor& input, const Weight& bias, Activation activation) const
{
    const Tensor x = input + bias.value;
    switch (activation) {
    case Activation::Relu: return x.relu().to(input.scalar_type());
    case Activation::Tanh: return x.tanh().to(input.scalar_type());
    default: return at::gelu(x, geluForm(activation)).to(input.scalar_type());
    }
}

void Ops::activateBackward(const Tensor& gradient, const Tensor& input, const Weight& bias, Activation activation) const
{
    const Tensor x = input + bias.value;
    Tensor result = widened(gradient);
    switch (activation) {
    case Activation::Relu: result = result * (x > 0); break;
    case Activation::Tanh: result = result * (1 - x.tanh().square()); break;
    default: result = at::gelu_backward(result, x, geluForm(activation));
    }
    bias.gradient.add_(result.sum(0));
    gradient.copy_(result);
}

Stream Ops::addNorm(const Tensor& residual, const Tensor& branch, AddNorm& op) const
{
    op.sum = branch.defined() ? residual + Ops::dropout(branch + op.branchBias.value, op.dropout) : residual;
    const Tensor normed =
        std::get<0>(at::native_layer_norm(op.sum, {op.sum.size(1)}, op.scale.value, op.shift.value, op.epsilon));
    return {op.normsResidual ? normed : op.sum, normed.to(op.narrowType)};
}

AddNormGradients Ops::addNormBackward(const Stream& gradient, const AddNorm& op) const
{
    const auto rowMean = [](const Tensor& values) { return values.mean(1, true); };
    Tensor outer = widened(gradient.normed);
    if (gradient.residual.defined() && op.normsResidual)
        outer = outer + gradient.residual;
    const Tensor centred = op.sum - rowMean(op.sum);
    const Tensor inverseDeviation = (rowMean(centred.square()) + op.epsilon).rsqrt();
    const Tensor standard = centred * inverseDeviation;
    op.scale.gradient.add_((outer * standard).sum(0));
    op.shift.gradient.add_(outer.sum(0));

    const Tensor inner = outer * op.scale.value;
    const Tensor sum = (inner - rowMean(inner) - standard * rowMean(inner * standard)) * inverseDeviation;
    if (gradient.residual.defined() && !op.normsResidual)
        sum.add_(gradient.residual);
    if (!op.branchBias.value.defined())
        return {sum, {}};
    const Tensor branch = Ops::dropout(sum, op.dropout);
    op.branchBias.gradient.add_(branch.sum(0));
    return {sum, branch.to(op.narrowType)};
}

Tensor Ops::attend(const Tensor& input, Attention& op) const
{
    op.saved = {input + op.bias.value};
    Tensor output = at::empty({input.size(0), input.size(1) / 3}, input.options());
    for (std::int64_t example = 0; example < op.layout.examples(); ++example) {
        const std::int64_t start = op.layout.offsets[example];
        const std::int64_t length = op.layout.offsets[example + 1] - start;
        const AttentionTerms terms(op.saved[0], op, start, length);
        const Tensor heads = (terms.probabilities * terms.factors).bmm(terms.value);
        output.narrow(0, start, length).view({length, op.heads, -1}).copy_(heads.transpose(0, 1));
    }
    return output;
}

Tensor Ops::attendBackward(const Tensor& gradient, const Attention& op) const
{
    const Tensor result = at::empty_like(op.saved[0]);
    for (std::int64_t example = 0; example < op.layout.examples(); ++example) {
        const std::int64_t start = op.layout.offsets[example];
        const std::int64_t length = op.layout.offsets[example + 1] - start;
        const AttentionTerms terms(op.saved[0], op, start, length);
        const Tensor outer = widened(gradient.narrow(0, start, length)).view({length, op.heads, -1}).transpose(0, 1);
        const Tensor weighted = outer.bmm(terms.value.mT()) * terms.factors * terms.probabilities;
        const Tensor scores = (weighted - terms.probabilities * weighted.sum(-1, true)) * terms.scale;
        const Tensor parts = result.narrow(0, start, length).view({length, 3, op.heads, -1}).permute({1, 2, 0, 3});
        parts[0].copy_(scores.bmm(terms.key));
        parts[1].copy_(scores.mT().bmm(terms.query));
        parts[2].copy_((terms.probabilities * terms.factors).mT().bmm(outer));
    }
    op.bias.gradient.add_(result.sum(0));
    return result.to(gradient.scalar_type());
}

Scores Ops::crossEntropy(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const
{
    const Tensor logProbabilities = logits.log_softmax(1, wideType(logits.scalar_type()));
    const Tensor columns = labels.unsqueeze(1);
    const Scores scores{-logProbabilities.gather(1, columns).squeeze(1), logits.argmax(1)};
    if (gradientScale) {
        const Tensor minusOnes = -at::ones(columns.sizes(), logProbabilities.options());
        logits.copy_(logProbabilities.exp_().scatter_add_(1, columns, minusOnes).mul_(*gradientScale));
    }
    return scores;
}

double Ops::norm(const Tensor& values) const
{
    return at::linalg_vector_norm(values).item().toDouble();
}

void Ops::adamW(const AdamState& state, const AdamStep& step) const
{
    const auto correction = [&](double beta) { return 1 - std::pow(beta, static_cast<double>(step.update)); };
    const Tensor gradient = state.gradient.mul_(step.clip);
    state.mean.lerp_(gradient, 1 - step.beta1);
    state.variance.mul_(step.beta2).addcmul_(gradient, gradient, 1 - step.beta2);
    const Tensor divisor = state.variance.sqrt().div_(std::sqrt(correction(step.beta2))).add_(step.epsilon);
    state.master.mul_(1 - step.learningRate * step.weightDecay)
        .addcdiv_(state.mean, divisor, -step.learningRate / correction(step.beta1));
    finishUpdate(state);
}

void Ops::finishUpdate(const AdamState& state)
{
    if (state.narrow.defined())
        state.narrow.copy_(state.master);
    state.gradient.zero_();
}

std::unique_ptr<Ops> makeOps(at::Device device, at::ScalarType type)
{
    if (type == at::kDouble)
        return std::make_unique<Ops>();
    if (device.is_cuda())
        return makeCudaOps();
    // MKL leaves AVX-512 unused on AMD's processors. Elsewhere it keeps up, and needs no transposed copies.
    return makeCpuOps(cpuLevel(), cpuLevel() == CpuLevel::Avx512 && __builtin_cpu_is("amd"));
}

} // namespace truestep
