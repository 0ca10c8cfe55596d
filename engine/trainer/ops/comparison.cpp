#include "trainer/ops/comparison.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>

#include <map>

namespace truestep {
namespace {

/// Between them they reach packs of one and four, one warp and several, and the usual head sizes.
constexpr std::array<std::pair<std::int64_t, std::int64_t>, 7> rowsAndWidths{
    {{1, 5}, {7, 16}, {45, 37}, {181, 64}, {33, 128}, {19, 136}, {22, 256}}};

/// Gives the same random values whatever the types and the device, and collects an operator's results.
struct Bench {
    const Ops& ops;
    at::Device place;
    at::ScalarType narrowType;
    /// Inputs are rounded to this, so that both sides start from equal values.
    at::ScalarType inputType;
    std::int64_t rows;
    std::int64_t width;
    at::Generator generator = at::detail::createCPUGenerator(rows * 1000 + width);
    std::map<std::string, Tensor> results{};

    Tensor drawn(at::IntArrayRef shape) { return at::randn(shape, generator).to(inputType); }
    Tensor narrow(at::IntArrayRef shape) { return drawn(shape).to(narrowType).to(place); }
    Tensor wide(at::IntArrayRef shape) { return drawn(shape).to(wideType(narrowType)).to(place); }
    Weight weight(std::int64_t size) { return {wide({size}), wide({size})}; }
    Dropout dropout(double rate) const { return {at::arange(rows, at::kInt).mul(7919).to(place), 0xfeedbeef, rate}; }

    void keep(const std::string& name, const std::vector<Tensor>& tensors)
    {
        for (size_t index = 0; index < tensors.size(); ++index) {
            if (tensors[index].defined())
                results[c10::str(name, ", result ", index + 1)] = tensors[index];
        }
    }

    void products()
    {
        const Tensor x = narrow({rows, width});
        const Tensor w = narrow({width + 3, width});
        const Tensor y = narrow({rows, width + 3});
        results["forward product"] = ops.multiply(x, w.t());
        results["input product"] = ops.multiply(y, w);
        results["product of logits"] = ops.multiply(ops.multiplyToLogits(x, w.t()), w);
        ops.addProduct(results["weight product"] = wide({width + 3, width}), y.t(), x);
        ops.addProduct(results["aligned weight product"] = wide({width, width}), x.t(), narrow({rows, width}));
        // As an adapter does it, on some columns.
        results["column product"] = narrow({rows, width + 5});
        ops.addProduct(results["column product"].narrow(1, 2, width), y.narrow(1, 1, 3), w.narrow(0, 0, 3));
        const Tensor heads = narrow({rows, 3, width}).transpose(0, 1);
        results["batched product"] = ops.multiplyBatches(heads, narrow({7, 3, width}).transpose(0, 1).mT());
        results["batched product over rows"] = ops.multiplyBatches(narrow({3, rows, 7}).mT(), heads);
        results["product of columns"] = ops.multiply(y.narrow(1, 1, width).t(), x.narrow(1, 1, 3));
    }

    /// The given values, laid out as the logits of a product.
    Tensor asLogits(const Tensor& values)
    {
        return ops.multiplyToLogits(narrow({values.size(0), 1}), narrow({1, values.size(1)})).copy_(values);
    }

    void rowSums()
    {
        for (const bool ofLogits : {false, true}) {
            const Tensor values = narrow({rows, 9 * width});
            const Weight bias = weight(values.size(1));
            ops.addRowSum(bias, ofLogits ? asLogits(values) : values);
            keep(c10::str("row sum ", ofLogits), {bias.gradient});
        }
    }

    /// Three modules, of which the `adapted` have one.
    void adapters(const std::vector<std::int64_t>& adapted)
    {
        const std::int64_t rank = width % 4 == 0 ? 8 : 3;
        const std::array<std::int64_t, 4> starts{0, 2 * width, 3 * width, 4 * width};
        const auto matrix = [&](std::int64_t outputs, std::int64_t inputs) {
            return Weight{narrow({outputs, inputs}).mul(0.25), wide({outputs, inputs})};
        };
        Adapters op{.down = matrix(std::ssize(adapted) * rank, width), .scale = 0.5};
        for (const std::int64_t module : adapted)
            op.ups.push_back({matrix(starts[module + 1] - starts[module], rank), starts[module]});
        const Tensor input = narrow({rows, width});
        std::vector kept{narrow({rows, starts.back()}), narrow({rows, width}), op.down.gradient};
        ops.adapt(kept[0], input, op);
        ops.adaptBackward(kept[1], narrow({rows, starts.back()}), input, op);
        for (const Adapters::Up& up : op.ups)
            kept.push_back(up.gradient);
        keep(c10::str(adapted.size(), " adapters"), kept);
    }

    void activation(Activation kind)
    {
        const bool gated = kind == Activation::Silu || (kind == Activation::Gelu && rows == 7);
        const std::int64_t outputs = width * (rows < 30 ? 5 : 1);
        const Tensor input = narrow({rows, outputs * (gated ? 2 : 1)}).mul(4);
        const Activate op{gated && rows == 45 ? Weight() : weight(input.size(1)), kind, gated};
        keep(c10::str("activation ", static_cast<int>(kind)),
             {ops.activate(input, op), ops.activateBackward(narrow({rows, outputs}), input, op), op.bias.gradient});
    }

    NormStyle normStyle(bool centres) const
    {
        return {centres ? NormStyle::Kind::Layer : NormStyle::Kind::RootMeanSquare, 1e-5, rows % 3 == 1 ? 1.0 : 0.0};
    }

    void norm(bool normsResidual, bool withBranch, bool centres)
    {
        const std::int64_t size = width * (withBranch && rows < 50 ? 7 : 1);
        // As under LoRA.
        const bool frozen = !normsResidual && !centres && rows == 33;
        const auto vector = [&] { return frozen ? Weight{wide({size})} : weight(size); };
        AddNorm op{withBranch && centres ? vector() : Weight(),
                   dropout(0.2),
                   vector(),
                   centres && rows != 45 ? vector() : Weight(),
                   normStyle(centres),
                   normsResidual,
                   narrowType};
        const Tensor residual = wide({rows, size}).add(3);
        const Stream output = ops.addNorm(residual, withBranch ? narrow({rows, size}) : Tensor(), op);
        const AddNormGradients gradients = ops.addNormBackward({wide({rows, size}), narrow({rows, size})}, op);
        keep(c10::str("norm ", normsResidual, withBranch, centres),
             {output.residual, output.normed, gradients.residual, gradients.branch, op.scale.gradient,
              op.shift.gradient, op.branchBias.gradient});
    }

    void rotation(bool biased, bool scaled)
    {
        const Heads heads{rows == 7 ? 36 : 3, rows == 7 ? 2 : 1, width % 2 == 0 ? width : 2 * width};
        const Tensor angles = wide({rows, biased == scaled ? heads.size / 2 : heads.size * 3 / 8});
        const auto scale = [&] { return scaled ? weight(heads.size) : Weight(); };
        Rotate op{biased ? weight(heads.all() * heads.size) : Weight(),
                  heads,
                  angles.cos(),
                  angles.sin(),
                  scale(),
                  scale(),
                  normStyle(false)};
        const Tensor output = ops.rotate(narrow({rows, heads.all() * heads.size}), op);
        const Tensor gradient = ops.rotateBackward(narrow(output.sizes()), op);
        keep(c10::str("rotation ", biased, scaled),
             {output, gradient, op.bias.gradient, op.queryScale.gradient, op.keyScale.gradient});
    }

    /// One token, a quarter of the rows, and the rest. Or a long example and too many short ones to pad to it.
    Attention attentionOf(bool causal, bool grouped, std::int64_t window)
    {
        const Heads heads{grouped ? 4 : 2, 2, width};
        Layout layout{.offsets = {0}};
        std::vector<std::int64_t> ends{1, rows / 4, rows};
        if (constexpr std::int64_t longExample = 141; rows > longExample && (causal || grouped)) {
            ends.clear();
            for (std::int64_t end = longExample; end <= rows; end += 2)
                ends.push_back(end);
        }
        for (const std::int64_t end : ends) {
            layout.longest = std::max(layout.longest, end - layout.offsets.back());
            if (end > layout.offsets.back())
                layout.offsets.push_back(end);
        }
        layout.deviceOffsets = at::tensor(layout.offsets).to(at::kInt).to(place);
        return {
            grouped ? Weight() : weight(heads.all() * width), layout, heads, {causal, window, 0.8 / std::sqrt(width)}};
    }

    /// Runs of one to three distances. Without a table by keys, all tokens share their entries.
    ScoreBias scoreBias(const Attention& op, bool byKeys)
    {
        std::vector<std::int32_t> ofDistance;
        std::vector<std::int32_t> starts;
        for (std::int32_t index = 0; index < 2 * op.layout.longest - 1; ++index) {
            if (index % 6 == 0 || index % 6 == 1 || index % 6 == 3)
                starts.push_back(index);
            ofDistance.push_back(static_cast<std::int32_t>(starts.size()) - 1);
        }
        const std::array shape{op.heads.queries, rows, std::ssize(starts)};
        starts.push_back(static_cast<std::int32_t>(ofDistance.size()));
        const DistanceColumns columns{at::tensor(ofDistance).to(place), at::tensor(starts).to(place)};
        const auto small = [&](at::IntArrayRef sizes) { return wide(sizes).mul(0x1p-6); };
        if (byKeys)
            return {columns, {wide(shape), small(shape)}, {wide(shape), small(shape)}};
        return {columns,
                {wide({shape[0], 1, shape[2]}).expand(shape), small({rows, shape[0], shape[2]}).transpose(0, 1)}};
    }

    /// LibTorch's kernels take only the `plain` cases.
    void attention(bool causal, bool grouped, bool plain)
    {
        Attention op = attentionOf(causal, grouped, grouped && rows != 33 ? 11 : 0);
        if (!plain) {
            op.dropout = dropout(rows == 19 ? 0 : 0.25);
            op.scoring.cap = causal == grouped && rows != 22 ? 1.5 : 0;
            if (!causal && rows != 33)
                op.scoreBias = scoreBias(op, rows != 45);
        }
        const Tensor output = ops.attend(narrow({rows, op.heads.all() * width}), op);
        const Tensor gradient = ops.attendBackward(narrow(output.sizes()), op);
        const auto magnified = [&](const Tensor& table) {
            return table.defined() ? table.div(op.scoring.scale) : table;
        };
        keep(c10::str("attention ", causal, grouped),
             {output, gradient, op.bias.gradient, magnified(op.scoreBias.ofQueries.gradient),
              magnified(op.scoreBias.ofKeys.gradient)});
    }

    /// Remembers the examples, each with a slot to spare, and then attends from a token in that slot.
    void cachedAttention(bool grouped, std::int64_t window)
    {
        Attention op = attentionOf(true, grouped, window);
        op.scoring.cap = grouped ? 1.5 : 0;
        const std::vector<std::int64_t>& offsets = op.layout.offsets;
        std::vector<std::int64_t> slots;
        std::vector<std::int64_t> spareSlots;
        std::vector<std::int64_t> seen;
        for (std::int64_t text = 0; text < op.layout.examples(); ++text) {
            for (std::int64_t token = offsets[text]; token < offsets[text + 1]; ++token)
                slots.push_back(token + text);
            spareSlots.push_back(slots.back() + 1);
            seen.push_back(std::min(offsets[text + 1] - offsets[text] + 1, window));
        }
        const auto onDevice = [&](const auto& list) { return at::tensor(list).to(place); };
        const Tensor heads = narrow({2 * op.heads.keys, spareSlots.back() + 1, width});
        ops.remember(narrow({rows, op.heads.all() * width}), op, {heads, onDevice(slots), onDevice(slots)});
        const Tensor input = narrow({op.layout.examples(), op.heads.all() * width});
        const Cached cached{heads, onDevice(spareSlots), onDevice(seen), std::ranges::max(seen)};
        ops.remember(input, op, cached);
        keep(c10::str("cached attention ", grouped, window), {heads, ops.attendCached(input, op, cached)});
    }

    void loss(bool ofProduct, double cap)
    {
        const std::int64_t classes = rows == 7 ? 17'001 : 9 * width;
        const Tensor values = narrow({rows, classes}).mul(8);
        const Tensor logits = ofProduct ? asLogits(values) : values;
        const Tensor labels = at::arange(rows).mul(13).remainder(classes).to(place);
        const Tensor cappedLogits = values.clone();
        const Scores evaluated = ops.crossEntropy(cappedLogits, labels, cap, {});
        const Scores trained = ops.crossEntropy(logits, labels, cap, 0.5);
        // Predictions are kept small, so that one wrong index cannot hide in the tolerance.
        keep(c10::str("cross entropy ", ofProduct, cap),
             {evaluated.losses, trained.losses, trained.predictions.remainder(7), logits, cappedLogits});
    }

    void update()
    {
        const std::int64_t size = rows * width;
        const AdamState state{wide({size}), wide({size}), wide({size}), wide({size}).abs().add(0.5),
                              inputType == at::kFloat ? Tensor() : narrow({size})};
        // Weights that have never had a gradient, and some that get their first.
        for (const Tensor& buffer : {state.mean, state.variance})
            buffer.slice(0, size / 4).zero_();
        state.gradient.slice(0, size / 2, size - 1).zero_();
        ops.adamW(state, {.update = 3,
                          .learningRate = 0.5,
                          .beta1 = 0.9,
                          .beta2 = 0.95,
                          .epsilon = 1e-2,
                          .weightDecay = 0.4,
                          .clip = 0.7});
        keep("update", {state.master, state.gradient, state.mean, state.variance, state.narrow});
    }

    void runVariant(FusedOp op, bool first, bool second)
    {
        switch (op) {
        case FusedOp::Norm: norm(first, second, false); return norm(first, second, true);
        case FusedOp::Rotation: return rotation(first, second);
        case FusedOp::KeyedAttention: return attention(first, second, false);
        case FusedOp::CachedAttention: return cachedAttention(first, second ? 11 : rows + 1);
        default: return attention(first, second, true);
        }
    }

    void run(FusedOp op)
    {
        switch (op) {
        case FusedOp::Products: return products();
        case FusedOp::RowSums: return rowSums();
        case FusedOp::Adapters:
            for (const auto& adapted : std::vector<std::vector<std::int64_t>>{{1}, {0, 2}, {0, 1, 2}})
                adapters(adapted);
            return;
        case FusedOp::Dropout:
            return keep("dropout", {ops.dropout(wide({rows, 5 * width}), dropout(0.3)),
                                    ops.dropout(narrow({rows, width}), dropout(0.3))});
        case FusedOp::Activation:
            for (const Activation kind :
                 {Activation::Gelu, Activation::GeluTanh, Activation::Relu, Activation::Tanh, Activation::Silu})
                activation(kind);
            return;
        case FusedOp::Norm:
        case FusedOp::Rotation:
        case FusedOp::KeyedAttention:
        case FusedOp::FlashAttention:
        case FusedOp::EfficientAttention:
        case FusedOp::CachedAttention:
            for (int variant = 0; variant < 4; ++variant)
                runVariant(op, variant / 2 == 1, variant % 2 == 1);
            return;
        case FusedOp::CrossEntropy:
            loss(false, 0);
            loss(true, 0);
            return loss(rows % 2 == 0, 6);
        case FusedOp::GradientNorm:
            return keep("gradient norm", {ops.sumOfSquares(std::array{wide({rows * width}), wide({width})})});
        case FusedOp::AdamW: return update();
        }
    }
};

/// Relative to the largest expected value, or absolute if that is below 1.
double toleranceFor(FusedOp op, const Tensor& result, at::ScalarType narrowType)
{
    // The others' wide results are sums of values that were rounded on the way.
    const bool neverRounded = op == FusedOp::RowSums || op == FusedOp::Dropout || op == FusedOp::Activation ||
                              op == FusedOp::Norm || op == FusedOp::CrossEntropy || op == FusedOp::GradientNorm ||
                              op == FusedOp::AdamW || (op == FusedOp::Products && result.is_cuda());
    if (narrowType == at::kFloat || (neverRounded && result.scalar_type() != narrowType))
        return 3e-5;
    return narrowType == at::kHalf ? 4e-3 : 3e-2;
}

} // namespace

std::string differenceFromDefinition(const Ops& ops, FusedOp op, at::Device device, at::ScalarType narrowType)
{
    const Ops definition;
    for (const auto& [rows, width] : rowsAndWidths) {
        Bench expected{definition, at::kCPU, at::kDouble, narrowType, rows, width};
        Bench actual{ops, device, narrowType, narrowType, rows, width};
        expected.run(op);
        actual.run(op);
        for (const auto& [name, wanted] : expected.results) {
            const Tensor& result = actual.results.at(name);
            if (result.sizes() != wanted.sizes())
                return c10::str(name, " has the shape ", result.sizes(), " and not ", wanted.sizes());
            const double error = result.cpu().to(at::kDouble).sub(wanted).abs().max().item().toDouble() /
                                 std::max(1.0, wanted.abs().max().item().toDouble());
            if (!(error <= toleranceFor(op, result, narrowType)))
                return c10::str(name, " is off by ", error, " for ", rows, " x ", width);
        }
    }
    return {};
}

} // namespace truestep
