#include "trainer/ops/cuda_ops.h"

#include "contract/plan.h"
#include "trainer/ops/cuda_attention.h"
#include "trainer/ops/cuda_launch.h"

#include <ATen/Context.h>
#include <ATen/ops/addmm.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/mm.h>
#include <c10/util/accumulate.h>

#include <numeric>

namespace truestep {
namespace {

Tensor emptyWide(at::IntArrayRef shape, const Tensor& like)
{
    return at::empty(shape, like.options().dtype(at::kFloat));
}

/// With the scratch columns that `multiplyToLogits` leaves after each row.
Tensor wholeRows(const Tensor& rows)
{
    return rows.is_contiguous() ? rows : rows.as_strided({rows.size(0), rows.stride(0)}, rows.strides());
}

Tensor scaledProduct(const Tensor& left, const Tensor& right, double scale)
{
    return at::empty({left.size(0), right.size(1)}, left.options()).addmm_(left, right, 0, scale);
}

cuda::AdapterBlocks blocksOf(const Adapters& op, std::int64_t outputs)
{
    cuda::AdapterBlocks blocks{.rank = static_cast<int>(op.ups[0].value.size(1)), .outputs = static_cast<int>(outputs)};
    for (const Adapters::Up& up : op.ups) {
        blocks.firstOutputs[blocks.adapters] = static_cast<int>(up.firstOutput);
        blocks.endOutputs[blocks.adapters++] = static_cast<int>(up.firstOutput + up.value.size(0));
    }
    return blocks;
}

/// The second matrices as the blocks of one, so that one product adds all the adapters.
Tensor joinAdapters(const Adapters& op, std::int64_t outputs)
{
    Tensor joined = at::empty({outputs, op.down.value.size(0)}, op.down.value.options());
    cuda::JoinAdapters kernel{blocksOf(op, outputs)};
    Launch launch(joined, kernel.blocks.rank);
    for (size_t i = 0; i < op.ups.size(); ++i)
        kernel.ups[i] = launch.reads(op.ups[i].value);
    kernel.joined = launch.writes(joined);
    launch.run(launch.overValues(joined.numel()), kernel);
    return joined;
}

void addAdapterGradients(const Adapters& op, const Tensor& joined)
{
    cuda::AddAdapterGradients kernel{blocksOf(op, joined.size(0))};
    Launch launch(joined, kernel.blocks.rank);
    for (size_t i = 0; i < op.ups.size(); ++i)
        kernel.ups[i] = launch.updates<float>(op.ups[i].gradient);
    kernel.joined = launch.reads<float>(joined);
    launch.run(launch.overValues(joined.numel()), kernel);
}

cuda::ActivateRows activationOf(Launch& launch, const Tensor& input, const Activate& op, const Tensor& result)
{
    return {launch.reads(input),
            launch.reads<float>(op.bias.value),
            launch.writes(result),
            input.size(0),
            static_cast<int>(input.size(1) / (op.gated ? 2 : 1)),
            op.kind,
            op.gated};
}

/// The threads that hold one row.
std::int64_t normThreads(std::int64_t width)
{
    return wholeWarps(divideRoundingUp(width / packSizeFor(width), cuda::Norm::packsPerThread));
}

cuda::Norm gpuNormOf(Launch& launch, const AddNorm& op)
{
    return {launch.reads<float>(op.scale.value),
            static_cast<float>(op.style.scaleOffset),
            launch.mask(op.dropout),
            op.sum.size(0),
            static_cast<int>(op.sum.size(1)),
            static_cast<float>(op.style.epsilon),
            op.style.centres()};
}

cuda::RotateHeads rotationOf(Launch& launch, const Tensor& input, const Rotate& op, const Tensor& result)
{
    return {launch.reads(input),
            launch.reads<float>(op.bias.value),
            launch.reads<float>(op.cosines),
            launch.reads<float>(op.sines),
            launch.reads<float>(op.queryScale.value),
            launch.reads<float>(op.keyScale.value),
            launch.writes(result),
            result.size(0),
            headCounts(op.heads),
            static_cast<int>(op.pairs()),
            static_cast<float>(op.style.scaleOffset),
            static_cast<float>(op.style.epsilon)};
}

/// Products go to cuBLAS, most attention to LibTorch's kernels, and all else to those of cuda/.
class CudaOps : public Ops {
public:
    CudaOps(int capability, FusedOps trusted) : m_capability(capability), m_trusted(std::move(trusted))
    {
        // cuBLAS may otherwise add the parts of a long product in 16 bits, and NVIDIA's containers round fp32 to TF32.
        at::globalContext().setAllowTF32CuBLAS(false);
        at::globalContext().setAllowBF16ReductionCuBLAS(false);
        at::globalContext().setAllowFP16ReductionCuBLAS(false);
    }

    Tensor multiplyToLogits(const Tensor& left, const Tensor& right) const override
    {
        // Vocabularies such as GPT-2's and BERT's leave rows unaligned, and cuBLAS's fast kernels need whole 16 bytes.
        constexpr std::int64_t alignment = 8;
        if (!trusts(FusedOp::Products))
            return Ops::multiplyToLogits(left, right);
        const std::int64_t stride = divideRoundingUp(right.size(1), alignment) * alignment;
        Tensor logits = at::empty({left.size(0), stride}, left.options()).narrow(1, 0, right.size(1));
        return at::mm_out(logits, left, right);
    }

    Tensor multiplyBatches(const Tensor& left, const Tensor& right) const override
    {
        return trusts(FusedOp::Products) ? wideProduct(left, right) : Ops::multiplyBatches(left, right);
    }

    void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const override
    {
        if (!trusts(FusedOp::Products) || sum.scalar_type() == left.scalar_type())
            return Ops::addProduct(sum, left, right);
        Tensor result = sum;
        at::addmm_out(result, sum, left, right, at::kFloat);
    }

    void addRowSum(const Weight& weight, const Tensor& rows) const override
    {
        if (!trusts(FusedOp::RowSums) || !weight.gradient.defined())
            return Ops::addRowSum(weight, rows);
        const Tensor input = wholeRows(rows);
        Launch launch(input, input.size(1));
        const LaunchGrid grid = launch.overColumns(input.size(0), input.size(1), true);
        const Tensor partials = emptyWide({grid.rows, input.size(1)}, input);
        launch.run(grid, cuda::SumRows{launch.reads(input), launch.writes<float>(partials), input.size(0),
                                       static_cast<int>(input.size(1))});
        finishSums(partials, {weight.gradient});
    }

    void adapt(const Tensor& output, const Tensor& input, Adapters& op) const override
    {
        if (!joins(op))
            return Ops::adapt(output, input, op);
        op.lowRank = scaledProduct(input, op.down.value.t(), op.scale);
        op.joined = op.ups.size() == 1 ? op.ups[0].value : joinAdapters(op, output.size(1));
        addProduct(op.ups.size() == 1 ? op.ups[0].outputs(output) : output, op.lowRank, op.joined.t());
    }

    void adaptBackward(const Tensor& inputGradient, const Tensor& gradient, const Tensor& input,
                       const Adapters& op) const override
    {
        if (!joins(op))
            return Ops::adaptBackward(inputGradient, gradient, input, op);
        const Tensor outputs = op.ups.size() == 1 ? op.ups[0].outputs(gradient) : gradient;
        if (op.ups.size() == 1)
            addProduct(op.ups[0].gradient, outputs.t(), op.lowRank);
        else
            addAdapterGradients(op, wideProduct(outputs.t(), op.lowRank));
        const Tensor lowRank = scaledProduct(outputs, op.joined, op.scale);
        addProduct(op.down.gradient, lowRank.t(), input);
        addProduct(inputGradient, lowRank, op.down.value);
    }

    Tensor dropout(const Tensor& input, const Dropout& dropout) const override
    {
        if (!trusts(FusedOp::Dropout) || dropout.rate == 0)
            return Ops::dropout(input, dropout);
        Tensor output = at::empty_like(input);
        Launch launch(input, input.size(1));
        launch.run(launch.overColumns(input.size(0), input.size(1)),
                   cuda::DropRows{launch.reads(input), launch.writes(output), launch.mask(dropout), input.size(0),
                                  static_cast<int>(input.size(1))});
        return output;
    }

    Tensor activate(const Tensor& input, const Activate& op) const override
    {
        if (!trusts(FusedOp::Activation))
            return Ops::activate(input, op);
        Tensor output = at::empty({input.size(0), input.size(1) / (op.gated ? 2 : 1)}, input.options());
        Launch launch(input, output.size(1));
        launch.run(launch.overColumns(output.size(0), output.size(1)), activationOf(launch, input, op, output));
        return output;
    }

    Tensor activateBackward(const Tensor& gradient, const Tensor& input, const Activate& op) const override
    {
        if (!trusts(FusedOp::Activation))
            return Ops::activateBackward(gradient, input, op);
        Tensor result = op.gated ? at::empty_like(input) : gradient;
        const bool sums = op.bias.gradient.defined();
        Launch launch(input, gradient.size(1));
        const LaunchGrid grid = launch.overColumns(gradient.size(0), gradient.size(1), sums);
        const Tensor partials = sums ? emptyWide({grid.rows, input.size(1)}, input) : Tensor();
        launch.run(grid, cuda::ActivateRowsBackward{activationOf(launch, input, op, result), launch.reads(gradient),
                                                    launch.writes<float>(partials)});
        if (sums)
            finishSums(partials, {op.bias.gradient});
        return result;
    }

    Stream addNorm(const Tensor& residual, const Tensor& branch, AddNorm& op) const override
    {
        if (!normTakes(residual))
            return Ops::addNorm(residual, branch, op);
        op.hasBranch = branch.defined();
        op.sum = op.hasBranch ? at::empty_like(residual) : residual;
        op.statistics = emptyWide({residual.size(0), 2}, residual);
        const Tensor normed = at::empty_like(residual, op.narrowType);
        const Tensor wideCopy = op.normsResidual && op.narrowType != at::kFloat ? at::empty_like(residual) : Tensor();
        Launch launch(normed, residual.size(1));
        launch.run({residual.size(0), 1, normThreads(residual.size(1))},
                   cuda::NormRows{.norm = gpuNormOf(launch, op),
                                  .residual = launch.reads<float>(residual),
                                  .branch = launch.reads(branch),
                                  .branchBias = launch.reads<float>(op.branchBias.value),
                                  .shift = launch.reads<float>(op.shift.value),
                                  .sum = op.hasBranch ? launch.writes<float>(op.sum) : nullptr,
                                  .normed = launch.writes(normed),
                                  .wideCopy = launch.writes<float>(wideCopy),
                                  .statistics = launch.writes<float>(op.statistics)});
        return op.output(normed, wideCopy);
    }

    AddNormGradients addNormBackward(const Stream& gradient, const AddNorm& op) const override
    {
        if (!normTakes(op.sum))
            return Ops::addNormBackward(gradient, op);
        AddNormGradients result{at::empty_like(op.sum), op.hasBranch ? at::empty_like(gradient.normed) : Tensor()};
        const bool sums =
            op.scale.gradient.defined() || op.shift.gradient.defined() || op.branchBias.gradient.defined();
        LaunchGrid grid{op.sum.size(0), 1, normThreads(op.sum.size(1))};
        // Its registers let the largest GPUs run about so many threads at once.
        if (constexpr std::int64_t residentThreads = 1 << 16; sums)
            grid.columns = std::min(divideRoundingUp(grid.columns, 4), residentThreads / grid.blockThreads);
        const Tensor partials = sums ? emptyWide({grid.columns, 3, op.sum.size(1)}, op.sum) : Tensor();
        Launch launch(gradient.normed, op.sum.size(1));
        const auto* residual = launch.reads<float>(gradient.residual);
        launch.run(grid, cuda::NormRowsBackward{.norm = gpuNormOf(launch, op),
                                                .sum = launch.reads<float>(op.sum),
                                                .statistics = launch.reads<float>(op.statistics),
                                                .normed = launch.reads(gradient.normed),
                                                .alsoOfNormed = op.normsResidual ? residual : nullptr,
                                                .alsoOfSum = op.normsResidual ? nullptr : residual,
                                                .residual = launch.writes<float>(result.residual),
                                                .branch = launch.writes(result.branch),
                                                .partials = launch.writes<float>(partials)});
        if (sums)
            finishSums(partials, {op.scale.gradient, op.shift.gradient, op.branchBias.gradient});
        return result;
    }

    Tensor rotate(const Tensor& input, Rotate& op) const override
    {
        if (!trusts(FusedOp::Rotation))
            return Ops::rotate(input, op);
        op.input = op.queryScale.value.defined() ? input : Tensor();
        Tensor result = op.input.defined() ? at::empty_like(input) : input;
        Launch launch(input, std::gcd(op.heads.size / 2, op.pairs()));
        launch.run(Launch::overRows(input.size(0), op.heads.all() * cuda::RotateHeads::teamThreads, false),
                   rotationOf(launch, input, op, result));
        return result;
    }

    Tensor rotateBackward(const Tensor& gradient, const Rotate& op) const override
    {
        if (!trusts(FusedOp::Rotation))
            return Ops::rotateBackward(gradient, op);
        const Heads& heads = op.heads;
        const bool sums = op.queryScale.gradient.defined();
        const LaunchGrid grid = Launch::overRows(gradient.size(0), heads.all() * cuda::RotateHeads::teamThreads, sums);
        const Tensor queryPartials = sums ? emptyWide({grid.rows * heads.queries, heads.size}, gradient) : Tensor();
        const Tensor keyPartials = sums ? emptyWide({grid.rows * heads.keys, heads.size}, gradient) : Tensor();
        Launch launch(gradient, std::gcd(heads.size / 2, op.pairs()));
        launch.reads(gradient);
        launch.run(grid,
                   cuda::RotateHeadsBackward{rotationOf(launch, op.input, op, gradient),
                                             launch.writes<float>(queryPartials), launch.writes<float>(keyPartials)});
        if (sums) {
            finishSums(queryPartials, {op.queryScale.gradient});
            finishSums(keyPartials, {op.keyScale.gradient});
        }
        addRowSum(op.bias, gradient);
        return gradient;
    }

    Tensor attend(const Tensor& input, Attention& op) const override
    {
        const AttentionWay* way = wayFor(op, input.scalar_type());
        return way ? way->forward(input, op) : Ops::attend(input, op);
    }

    Tensor attendBackward(const Tensor& gradient, const Attention& op) const override
    {
        const AttentionWay* way = wayFor(op, gradient.scalar_type());
        if (!way)
            return Ops::attendBackward(gradient, op);
        Tensor result = way->backward(gradient, op);
        addRowSum(op.bias, result);
        return result;
    }

    void remember(const Tensor& input, const Attention& op, const Cached& cached) const override
    {
        if (!trusts(FusedOp::CachedAttention))
            return Ops::remember(input, op, cached);
        rememberOnGpu(input, op, cached);
    }

    Tensor attendCached(const Tensor& input, const Attention& op, const Cached& cached) const override
    {
        if (!trusts(FusedOp::CachedAttention) || !kernelsAttendCached(op.heads))
            return Ops::attendCached(input, op, cached);
        return attendCachedOnGpu(input, op, cached);
    }

    Scores crossEntropy(const Tensor& logits, const Tensor& labels, double cap,
                        std::optional<double> gradientScale) const override
    {
        if (!trusts(FusedOp::CrossEntropy))
            return Ops::crossEntropy(logits, labels, cap, gradientScale);
        Scores scores{emptyWide(labels.sizes(), labels), at::empty_like(labels)};
        const Tensor rows = wholeRows(logits);
        Launch launch(rows, rows.size(1));
        constexpr std::int64_t fewestPacks = 4;
        const std::int64_t threads = wholeWarps(divideRoundingUp(rows.size(1), fewestPacks * launch.packSize()));
        launch.run({rows.size(0), 1, std::min<std::int64_t>(threads, cuda::CrossEntropy::mostThreads)},
                   cuda::CrossEntropy{.logits = gradientScale || cap > 0 ? launch.updates(rows) : launch.writes(rows),
                                      .labels = launch.reads<cuda::Index>(labels),
                                      .losses = launch.writes<float>(scores.losses),
                                      .predictions = launch.writes<cuda::Index>(scores.predictions),
                                      .width = static_cast<int>(logits.size(1)),
                                      .stride = static_cast<int>(rows.size(1)),
                                      .cap = static_cast<float>(cap),
                                      .gradientScale = static_cast<float>(gradientScale.value_or(0)),
                                      .writesGradient = gradientScale.has_value()});
        return scores;
    }

    Tensor sumOfSquares(std::span<const Tensor> buffers) const override
    {
        if (!trusts(FusedOp::GradientNorm))
            return Ops::sumOfSquares(buffers);
        constexpr std::int64_t mostBlocks = 1024;
        constexpr std::int64_t fewestValues = std::int64_t{16} * cuda::usualThreads;
        std::vector<std::int64_t> blocks;
        for (const Tensor& buffer : buffers)
            blocks.push_back(std::min(divideRoundingUp(buffer.numel(), fewestValues), mostBlocks));
        const Tensor all = at::empty({c10::sum_integers(blocks)}, buffers[0].options().dtype(at::kDouble));
        const auto partials = all.split_with_sizes(blocks);
        for (size_t i = 0; i < buffers.size(); ++i) {
            Launch launch(buffers[i], buffers[i].numel());
            launch.run({blocks[i], 1, cuda::usualThreads},
                       cuda::SumSquares{launch.reads<float>(buffers[i]), launch.writes<double>(partials[i]),
                                        buffers[i].numel()});
        }
        return all.sum();
    }

    void adamW(const AdamState& state, const AdamStep& step) const override
    {
        if (!trusts(FusedOp::AdamW))
            return Ops::adamW(state, step);
        const std::int64_t count = state.master.numel();
        Launch launch(state.narrow.defined() ? state.narrow : state.master, count);
        launch.run(launch.overValues(count),
                   cuda::AdamW{launch.updates<float>(state.master), launch.updates<float>(state.gradient),
                               launch.updates<float>(state.mean), launch.updates<float>(state.variance),
                               launch.writes(state.narrow), count, step.factors()});
    }

private:
    bool trusts(FusedOp op) const { return m_trusted.contains(op); }
    bool joins(const Adapters& op) const
    {
        return trusts(FusedOp::Adapters) && op.ups.size() <= cuda::AdapterBlocks::most;
    }
    bool normTakes(const Tensor& rows) const
    {
        return trusts(FusedOp::Norm) && normThreads(rows.size(1)) <= cuda::Norm::mostThreads;
    }

    /// Null for the definition.
    const AttentionWay* wayFor(const Attention& op, at::ScalarType type) const
    {
        for (const AttentionWay* way : {&flashAttention, &efficientAttention, &keyedAttention}) {
            if (trusts(way->name) && existsOnGpu(way->name, m_capability, type) && way->takes(op))
                return way;
        }
        return nullptr;
    }

    int m_capability;
    FusedOps m_trusted;
};

} // namespace

bool existsOnGpu(FusedOp op, int capability, at::ScalarType type)
{
    constexpr int ampere = 80;
    if (type == at::kDouble || (type == at::kBFloat16 && capability < ampere))
        return false;
    return op != FusedOp::FlashAttention || (type != at::kFloat && capability >= ampere);
}

std::unique_ptr<Ops> makeCudaOps(at::Device device, FusedOps trusted)
{
    return std::make_unique<CudaOps>(describeGpu(device.index()).capability, std::move(trusted));
}

} // namespace truestep
