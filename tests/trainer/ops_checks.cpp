// The tuned operators against their plain definitions in fp64, on odd sizes.
#include "tests/trainer/harness.h"
#include "trainer/ops/ops.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>

namespace truestep::checks {
namespace {

/// Gives the same random values whatever the types and the device, and collects an operator's results.
struct Bench {
    const Ops& ops;
    at::Device place;
    at::ScalarType narrowType;
    /// Inputs are rounded to this, so that both sides start from equal values.
    at::ScalarType inputType;
    std::int64_t rows;
    std::int64_t width;
    double attentionDropout;
    at::Generator generator = at::detail::createCPUGenerator(rows * 1000 + width);
    NamedTensors results{};

    Tensor narrow(at::IntArrayRef shape) { return at::randn(shape, generator).to(inputType).to(place, narrowType); }
    Tensor wide(at::IntArrayRef shape) { return narrow(shape).to(wideType(narrowType)); }
    Weight weight(std::int64_t size) { return {wide({size}), wide({size})}; }
    Dropout dropout(double rate) const { return {at::arange(rows, at::kInt).mul(7919).to(place), 0xfeedbeef, rate}; }

    void keep(const std::string& name, const std::vector<Tensor>& tensors)
    {
        for (size_t index = 0; index < tensors.size(); ++index) {
            if (tensors[index].defined())
                results[c10::str(name, " result ", index)] = tensors[index];
        }
    }

    void products()
    {
        const Tensor x = narrow({rows, width});
        const Tensor w = narrow({width + 3, width});
        const Tensor y = narrow({rows, width + 3});
        results["forward product"] = ops.multiply(x, w.t());
        results["input product"] = ops.multiply(y, w);
        ops.addProduct(results["weight product"] = wide({width + 3, width}), y.t(), x);
        // As an adapter does it, on some columns.
        results["column product"] = narrow({rows, width + 5});
        ops.addProduct(results["column product"].narrow(1, 2, width), y.narrow(1, 1, 3), w.narrow(0, 0, 3));
        results["product of columns"] = ops.multiply(y.narrow(1, 1, width).t(), x.narrow(1, 1, 3));
        // Too thick for the thin kernel.
        const Tensor square = narrow({67, 67});
        ops.addProduct(results["thick product"] = ops.multiply(square, square.t()), square.t(), square);
    }

    void activations()
    {
        for (const Activation kind :
             {Activation::Gelu, Activation::GeluTanh, Activation::Relu, Activation::Tanh, Activation::Silu}) {
            const bool gated = kind == Activation::Silu || (kind == Activation::Gelu && rows == 7);
            const std::string name = "activation " + std::to_string(static_cast<int>(kind));
            const Tensor input = narrow({rows, width * (gated ? 2 : 1)}).mul(4);
            const Activate op{gated && rows == 45 ? Weight() : weight(input.size(1)), kind, gated};
            results[name] = ops.activate(input, op);
            results[name + " gradient"] = ops.activateBackward(narrow({rows, width}), input, op);
            keep(name, {op.bias.gradient});
        }

        results["dropout"] = ops.dropout(wide({rows, width}), dropout(0.3));
    }

    void norm(bool normsResidual, bool withBranch, bool centres)
    {
        const std::string name = c10::str("norm ", normsResidual, withBranch, centres);
        AddNorm op{withBranch && centres ? weight(width) : Weight(),
                   dropout(0.2),
                   weight(width),
                   centres ? weight(width) : Weight(),
                   1e-5,
                   normsResidual,
                   narrowType};
        const Tensor residual = wide({rows, width}).add(3);
        const Stream output = ops.addNorm(residual, withBranch ? narrow({rows, width}) : Tensor(), op);
        const AddNormGradients gradients = ops.addNormBackward({wide({rows, width}), narrow({rows, width})}, op);
        keep(name, {output.residual, output.normed, gradients.residual, gradients.branch, op.scale.gradient,
                    op.shift.gradient, op.branchBias.gradient});
    }

    void rotation(bool biased, bool scaled)
    {
        const Heads heads{4, 2, 2 * width};
        const Tensor angles = wide({rows, width});
        const auto scale = [&] { return scaled ? weight(heads.size) : Weight(); };
        Rotate op{biased ? weight(heads.all() * heads.size) : Weight(),
                  heads,
                  angles.cos(),
                  angles.sin(),
                  scale(),
                  scale(),
                  1e-5};
        const Tensor output = ops.rotate(narrow({rows, heads.all() * heads.size}), op);
        const Tensor gradient = ops.rotateBackward(narrow(output.sizes()), op);
        keep(c10::str("rotation ", biased, scaled),
             {output, gradient, op.bias.gradient, op.queryScale.gradient, op.keyScale.gradient});
    }

    void attention(bool causal, bool grouped)
    {
        const Heads heads{grouped ? 6 : 3, grouped ? 2 : 3, width};
        Layout layout{.offsets = {0}};
        for (const std::int64_t end : {std::int64_t{1}, rows / 4, rows}) {
            layout.longest = std::max(layout.longest, end - layout.offsets.back());
            if (end > layout.offsets.back())
                layout.offsets.push_back(end);
        }
        layout.deviceOffsets = at::tensor(layout.offsets).to(place, at::kInt);
        Attention op{grouped ? Weight() : weight(heads.all() * width),
                     layout,
                     heads,
                     causal,
                     dropout(attentionDropout),
                     causal && grouped ? 19 : 0};
        const Tensor output = ops.attend(narrow({rows, heads.all() * width}), op);
        const Tensor gradient = ops.attendBackward(narrow(output.sizes()), op);
        keep(c10::str("attention ", causal, grouped), {output, gradient, op.bias.gradient});
    }

    void loss()
    {
        results["loss gradient"] = narrow({rows, 9 * width}).mul(8);
        const Scores scores =
            ops.crossEntropy(results["loss gradient"], at::arange(rows).mul(13).remainder(9 * width).to(place), 0.5);
        results["losses"] = scores.losses;
        // Kept small, so that one wrong index cannot hide in the tolerance.
        results["predictions"] = scores.predictions.remainder(7);
    }

    void update()
    {
        const std::int64_t size = rows * width;
        const AdamState state{wide({size}), wide({size}), wide({size}), wide({size}).abs().add(0.5),
                              inputType == at::kBFloat16 ? narrow({size}) : Tensor()};
        // Weights that have never had a gradient, and some that get their first.
        for (const Tensor& buffer : {state.mean, state.variance})
            buffer.slice(0, size / 4).zero_();
        state.gradient.slice(0, size / 2, size - 1).zero_();
        results["gradient norm"] = ops.sumOfSquares(state.gradient);
        ops.adamW(state, {.update = 3,
                          .learningRate = 0.5,
                          .beta1 = 0.9,
                          .beta2 = 0.95,
                          .epsilon = 1e-2,
                          .weightDecay = 0.4,
                          .clip = 0.7});
        results.insert({{"weights", state.master},
                        {"cleared", state.gradient},
                        {"mean", state.mean},
                        {"variance", state.variance}});
        if (state.narrow.defined())
            results["narrow weights"] = state.narrow;
    }

    NamedTensors runAll()
    {
        products();
        activations();
        for (const bool variant : {false, true}) {
            for (const bool other : {false, true}) {
                norm(variant, other, false);
                norm(variant, other, true);
                rotation(variant, other);
                attention(variant, other);
            }
        }
        loss();
        update();
        return results;
    }
};

std::map<std::string, std::unique_ptr<Ops>> tunedOps()
{
    std::map<std::string, std::unique_ptr<Ops>> all;
    all["default"] = makeOps(device(), at::kFloat);
    if (device().is_cuda())
        return all;
    all["library"] = makeCpuOps(cpuLevel(), Products::Library);
    for (int level = 0; level <= static_cast<int>(cpuLevel()); ++level)
        all["level " + std::to_string(level)] = makeCpuOps(static_cast<CpuLevel>(level), Products::Own);
    all["plain"] = std::make_unique<Ops>();
    return all;
}

const Check opsMatchDefinitions("ops", [] {
    const Ops plain;
    for (const auto& [opsName, ops] : tunedOps()) {
        for (const auto& [type, tolerance] : {std::pair{at::kFloat, 3e-5}, {at::kBFloat16, 3e-2}}) {
            // Fused attention on a GPU draws masks of its own.
            const double attentionDropout = device().is_cuda() ? 0 : 0.25;
            for (const auto& [rows, width] : {std::pair{1, 5}, {7, 16}, {45, 37}, {131, 64}, {70, 136}}) {
                const NamedTensors expected =
                    Bench{plain, at::kCPU, at::kDouble, type, rows, width, attentionDropout}.runAll();
                for (const auto& [name, actual] :
                     Bench{*ops, device(), type, type, rows, width, attentionDropout}.runAll())
                    requireClose(actual, expected.at(name), tolerance,
                                 c10::str(opsName, " ", type, " ", rows, "x", width, " ", name));
            }
        }
    }
});

const Check dropoutIsFair("dropout", [] {
    constexpr std::int64_t size = 1000;
    const auto ops = makeOps(device(), at::kFloat);
    // Consecutive keys and sites are the hardest case for the hash.
    const auto dropped = [&](std::uint32_t site) {
        return ops->dropout(at::ones({size, size}, device()), {at::arange(size, at::kInt).to(device()), site, 0.1})
            .eq(0)
            .to(at::kDouble);
    };
    const auto share = [](const Tensor& flags) { return flags.mean().item().toDouble(); };
    const Tensor mask = dropped(0);
    // Five standard deviations each.
    requireClose(share(mask), 0.1, 0.0015, "the rate");
    requireClose(share(mask.mul(mask.roll(1, 0))), 0.01, 0.0005, "neighbouring rows");
    requireClose(share(mask.mul(mask.roll(1, 1))), 0.01, 0.0005, "neighbouring columns");
    requireClose(share(mask.mul(dropped(1))), 0.01, 0.0005, "two sites");
});

} // namespace
} // namespace truestep::checks
