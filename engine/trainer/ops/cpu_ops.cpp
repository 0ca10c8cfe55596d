#include "trainer/ops/cpu_ops.h"

#include "base/cpu.h"
#include "trainer/ops/cpu_product.h"
#include "trainer/ops/cpu_threads.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/zeros.h>

#include <ATen/Version.h>
#include <cmath>

namespace truestep {
namespace {

using cpu::Range;

template <class Element = float>
Element* dataOf(const Tensor& tensor)
{
    if (!tensor.defined())
        return nullptr;
    TORCH_INTERNAL_ASSERT(tensor.is_contiguous());
    return static_cast<Element*>(tensor.data_ptr());
}

/// Calls `work(range, sums)` on the rows of a [rows, width] shape, where `sums` holds a zeroed row for each gradient,
/// and adds those to them.
template <class Work>
void inPartsSumming(at::IntArrayRef shape, const std::vector<Tensor>& gradients, const Work& work)
{
    const Tensor sums = at::zeros({summedParts(), std::ssize(gradients), shape[1]});
    inFixedParts(shape[0], [&](Range range, std::int64_t part) { work(range, dataOf(sums) + part * sums.stride(0)); });
    const Tensor total = sums.sum(0);
    for (std::int64_t i = 0; i < std::ssize(gradients); ++i) {
        if (gradients[i].defined())
            gradients[i].add_(total[i]);
    }
}

class CpuOps : public Ops {
public:
    CpuOps(const cpu::KernelSet& kernels, Products products, bool generates)
        : m_kernels(kernels), m_products(products), m_generates(generates)
    {
    }

    Tensor multiply(const Tensor& left, const Tensor& right) const override
    {
        // Not in training: these sums run in another order, so a token's result would depend on its pass.
        if (m_generates && areFewRows(m_kernels, left, right))
            return multiplyFewOnCpu(m_kernels, left, right);
        if (libraryMultiplies(left, right))
            return Ops::multiply(left, right);
        Tensor result = at::empty({left.size(0), right.size(1)}, left.options());
        multiplyOnCpu(m_kernels, result, left, right, false);
        return result;
    }

    Tensor multiplyBatches(const Tensor& left, const Tensor& right) const override
    {
        Tensor result = at::empty({left.size(0), left.size(1), right.size(2)});
        for (std::int64_t index = 0; index < left.size(0); ++index)
            multiplyOnCpu(m_kernels, result[index], left[index], right[index], false);
        return result;
    }

    void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const override
    {
        if (!libraryMultiplies(left, right))
            return multiplyOnCpu(m_kernels, sum, left, right, true);
        if (sum.scalar_type() == left.scalar_type() || !sum.is_contiguous())
            return Ops::addProduct(sum, left, right);
        const Tensor product = multiply(left, right);
        inParts(sum.numel(),
                [&](Range range, auto) { kernels(product).accumulate(dataOf(sum), dataOf<void>(product), range); });
    }

    void addRowSum(const Weight& weight, const Tensor& values) const override
    {
        if (weight.gradient.defined())
            inPartsSumming(values.sizes(), {weight.gradient}, [&](Range rows, float* sums) {
                kernels(values).sumRows(sums, dataOf<void>(values), values.size(1), rows);
            });
    }

    Tensor dropout(const Tensor& input, const Dropout& dropout) const override
    {
        if (dropout.rate == 0)
            return input;
        Tensor output = at::empty_like(input);
        inParts(input.size(0), [&](Range rows, auto) {
            kernels(input).dropout(dataOf<void>(output), dataOf<void>(input), dropout.mask(), input.size(1), rows);
        });
        return output;
    }

    Tensor activate(const Tensor& input, const Activate& op) const override
    {
        Tensor output = at::empty({input.size(0), input.size(1) / (op.gated ? 2 : 1)}, input.options());
        const cpu::Activate arguments{dataOf<void>(input),
                                      dataOf(op.bias.value),
                                      nullptr,
                                      dataOf<void>(output),
                                      output.size(1),
                                      op.kind,
                                      op.gated};
        inParts(input.size(0), [&](Range rows, auto) { kernels(input).activate(arguments, rows); });
        return output;
    }

    Tensor activateBackward(const Tensor& gradient, const Tensor& input, const Activate& op) const override
    {
        Tensor result = op.gated ? at::empty_like(input) : gradient;
        const cpu::Activate arguments{dataOf<void>(input),
                                      dataOf(op.bias.value),
                                      dataOf<void>(gradient),
                                      dataOf<void>(result),
                                      gradient.size(1),
                                      op.kind,
                                      op.gated};
        inPartsSumming(input.sizes(), {op.bias.gradient},
                       [&](Range rows, float* sums) { kernels(input).activateBackward(arguments, rows, sums); });
        return result;
    }

    Stream addNorm(const Tensor& residual, const Tensor& branch, AddNorm& op) const override
    {
        op.hasBranch = branch.defined();
        op.sum = branch.defined() ? at::empty_like(residual) : residual;
        const Tensor normed = at::empty(residual.sizes(), op.narrowType);
        const Tensor wideCopy = op.normsResidual && op.narrowType != at::kFloat ? at::empty_like(residual) : Tensor();
        const cpu::AddNormForward arguments{dataOf(residual),       dataOf<void>(branch), dataOf(op.branchBias.value),
                                            dataOf(op.shift.value), dataOf<void>(normed), dataOf(wideCopy)};
        inParts(residual.size(0), [&](Range rows, auto) { kernels(normed).addNorm(normOf(op), arguments, rows); });
        return op.output(normed, wideCopy);
    }

    AddNormGradients addNormBackward(const Stream& gradient, const AddNorm& op) const override
    {
        AddNormGradients result{at::empty_like(op.sum), op.hasBranch ? at::empty_like(gradient.normed) : Tensor()};
        const float* residual = dataOf(gradient.residual);
        const cpu::AddNormBackward arguments{dataOf<void>(gradient.normed), op.normsResidual ? residual : nullptr,
                                             op.normsResidual ? nullptr : residual, dataOf(result.residual),
                                             dataOf<void>(result.branch)};
        inPartsSumming(op.sum.sizes(), {op.scale.gradient, op.shift.gradient, op.branchBias.gradient},
                       [&](Range rows, float* sums) {
                           kernels(gradient.normed).addNormBackward(normOf(op), arguments, rows, sums);
                       });
        return result;
    }

    Tensor rotate(const Tensor& input, Rotate& op) const override
    {
        op.input = op.queryScale.value.defined() ? input : Tensor();
        Tensor result = op.input.defined() ? at::empty_like(input) : input;
        const cpu::Turn arguments = turnOf(input, op, result);
        inParts(input.size(0), [&](Range rows, auto) { kernels(input).turn(arguments, rows); });
        return result;
    }

    Tensor rotateBackward(const Tensor& gradient, const Rotate& op) const override
    {
        const cpu::Turn arguments = turnOf(op.input, op, gradient);
        inPartsSumming({gradient.size(0), op.heads.size}, {op.queryScale.gradient, op.keyScale.gradient, {}},
                       [&](Range rows, float* sums) { kernels(gradient).turnBackward(arguments, rows, sums); });
        addRowSum(op.bias, gradient);
        return gradient;
    }

    Tensor attend(const Tensor& input, Attention& op) const override
    {
        op.saved = {input};
        Tensor output = at::empty({input.size(0), op.heads.queries * op.heads.size}, input.options());
        forEachHead(op, kernels(input).attend, output, {});
        return output;
    }

    Tensor attendBackward(const Tensor& gradient, const Attention& op) const override
    {
        Tensor result = at::empty({gradient.size(0), 3 * gradient.size(1)}, gradient.options());
        forEachHead(op, kernels(result).attendBackward, result, gradient);
        if (const Heads& heads = op.heads; heads.group() > 1) {
            const Tensor each =
                std::exchange(result, at::empty({gradient.size(0), heads.all() * heads.size}, gradient.options()));
            const cpu::Groups groups{dataOf<void>(each), dataOf<void>(result), heads.keys, heads.group(), heads.size};
            inParts(each.size(0), [&](Range rows, auto) { kernels(each).sumGroups(groups, rows); });
        }
        addRowSum(op.bias, result);
        return result;
    }

    void remember(const Tensor& input, const Attention& op, const Cached& cached) const override
    {
        inParts(input.size(0), [&](Range rows, auto) { kernels(input).remember(cacheOf(input, op, cached), rows); });
    }

    Tensor attendCached(const Tensor& input, const Attention& op, const Cached& cached) const override
    {
        Tensor output = at::empty({input.size(0), op.heads.queries * op.heads.size}, input.options());
        const Tensor scratch = at::empty({at::get_num_threads(), op.heads.size + cached.mostSeen});
        const cpu::Cache cache = cacheOf(input, op, cached);
        inSmallParts(input.size(0) * op.heads.queries, op.heads.queries, [&](Range items, std::int64_t thread) {
            kernels(input).attendCached(cache, items, dataOf<void>(output),
                                        dataOf(scratch) + thread * scratch.stride(0));
        });
        return output;
    }

    Scores crossEntropy(const Tensor& logits, const Tensor& labels, double cap,
                        std::optional<double> gradientScale) const override
    {
        Scores scores{at::empty(labels.sizes()), at::empty_like(labels)};
        const cpu::CrossEntropy arguments{dataOf<void>(logits),
                                          dataOf<std::int64_t>(labels),
                                          dataOf(scores.losses),
                                          dataOf<std::int64_t>(scores.predictions),
                                          logits.size(1),
                                          static_cast<float>(cap),
                                          gradientScale.has_value(),
                                          static_cast<float>(gradientScale.value_or(0))};
        inParts(logits.size(0), [&](Range rows, auto) { kernels(logits).crossEntropy(arguments, rows); });
        return scores;
    }

    Tensor sumOfSquares(std::span<const Tensor> buffers) const override
    {
        std::vector<double> sums(summedParts());
        for (const Tensor& buffer : buffers)
            inFixedParts(buffer.numel(), [&](Range range, std::int64_t part) {
                sums[part] += m_kernels.sumSquares(dataOf(buffer), range);
            });
        return at::scalar_tensor(std::accumulate(sums.begin(), sums.end(), 0.0), at::kDouble);
    }

    void adamW(const AdamState& state, const AdamStep& step) const override
    {
        const cpu::Adam arguments{dataOf(state.master), dataOf(state.gradient), dataOf(state.mean),
                                  dataOf(state.variance), dataOf<void>(state.narrow)};
        inParts(state.master.numel(), [&](Range range, auto) { m_kernels.adamW(arguments, step.factors(), range); });
    }

private:
    const cpu::Kernels& kernels(const Tensor& narrow) const { return kernelsFor(m_kernels, narrow); }

    /// A library packs both operands, which costs more than the product if one is thin, as an adapter is. Its bf16 is
    /// very slow without the instructions.
    bool libraryMultiplies(const Tensor& left, const Tensor& right) const
    {
        constexpr std::int64_t thin = 48;
        if (m_products == Products::Own)
            return false;
        return left.scalar_type() == at::kFloat ? std::min({left.size(0), left.size(1), right.size(1)}) > thin
                                                : m_kernels.multipliesBf16;
    }

    static cpu::Turn turnOf(const Tensor& input, const Rotate& op, const Tensor& result)
    {
        return {dataOf<void>(input),
                dataOf<void>(result),
                dataOf(op.bias.value),
                dataOf(op.cosines),
                dataOf(op.sines),
                dataOf(op.queryScale.value),
                dataOf(op.keyScale.value),
                static_cast<float>(op.style.scaleOffset),
                static_cast<float>(op.style.epsilon),
                op.heads.queries,
                op.heads.keys,
                op.heads.size,
                op.pairs()};
    }

    static cpu::Norm normOf(const AddNorm& op)
    {
        return {dataOf(op.sum),    dataOf(op.scale.value), static_cast<float>(op.style.scaleOffset),
                op.dropout.mask(), op.sum.size(1),         static_cast<float>(op.style.epsilon),
                op.style.centres()};
    }

    static cpu::Cache cacheOf(const Tensor& input, const Attention& op, const Cached& cached)
    {
        return {dataOf<void>(input),
                dataOf(op.bias.value),
                dataOf<void>(cached.heads),
                dataOf<std::int64_t>(cached.slots),
                dataOf<std::int64_t>(cached.seen),
                cached.heads.size(1),
                op.heads.queries,
                op.heads.keys,
                op.heads.size,
                static_cast<float>(op.scoring.scale),
                static_cast<float>(op.scoring.cap)};
    }

    void forEachHead(const Attention& op, void (*kernel)(const cpu::Head&), const Tensor& result,
                     const Tensor& gradient) const
    {
        const std::int64_t heads = op.heads.queries;
        const Tensor scratch =
            at::empty({at::get_num_threads(), m_kernels.attentionScratch(op.layout.longest, op.heads.size)});
        const ScoreBias& bias = op.scoreBias;
        const cpu::Head common{
            .input = dataOf<void>(op.saved[0]),
            .bias = dataOf(op.bias.value),
            .gradient = dataOf<void>(gradient),
            .result = dataOf<void>(result),
            .mask = op.dropout.mask(),
            .heads = heads,
            .keyHeads = op.heads.keys,
            .size = op.heads.size,
            .causal = op.scoring.causal,
            .window = op.reach(),
            .scale = static_cast<float>(op.scoring.scale),
            .cap = static_cast<float>(op.scoring.cap),
            .columns = bias.exists() ? dataOf<std::int32_t>(bias.columns.ofDistance) + op.layout.longest - 1 : nullptr,
            .ofQueries = biasTableOf(bias.ofQueries.values),
            .ofKeys = biasTableOf(bias.ofKeys.values),
            .queryGradients = biasTableOf(bias.ofQueries.gradient),
            .keyGradients = biasTableOf(bias.ofKeys.gradient)};
        inSmallParts(op.layout.examples() * heads, heads, [&](Range items, std::int64_t thread) {
            cpu::Head head = common;
            head.scratch = dataOf(scratch) + thread * scratch.stride(0);
            for (std::int64_t i = items.begin; i < items.end; ++i) {
                head.start = op.layout.offsets[i / heads];
                head.length = op.layout.offsets[i / heads + 1] - head.start;
                head.index = i % heads;
                kernel(head);
            }
        });
    }

    const cpu::KernelSet& m_kernels;
    Products m_products;
    bool m_generates;
};

} // namespace

CpuLevel cpuLevel()
{
    // So that ATEN_CPU_CAPABILITY holds these kernels back together with LibTorch's.
    const std::string level = at::get_cpu_capability();
    if (level == "AVX512")
        return cpuHasBf16() ? CpuLevel::Avx512Bf16 : CpuLevel::Avx512;
    return level == "AVX2" ? CpuLevel::Avx2 : CpuLevel::Portable;
}

std::unique_ptr<Ops> makeCpuOps(CpuLevel level, Products products, bool generates)
{
    const std::array sets{&cpu::Portable::kernelSet, &cpu::Avx2::kernelSet, &cpu::Avx512::kernelSet,
                          &cpu::Avx512Bf16::kernelSet};
    return std::make_unique<CpuOps>(*sets.at(static_cast<size_t>(level)), products, generates);
}

} // namespace truestep
