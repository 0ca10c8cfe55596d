// The tuned operators against their plain definitions in fp64, on odd sizes.
#include "tests/trainer/harness.h"
#include "trainer/gpu/driver.h"
#include "trainer/ops/comparison.h"
#include "trainer/ops/fastest_ops.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/ones.h>

namespace truestep::checks {
namespace {

void requireAsDefined(const Ops& ops, FusedOp op, at::ScalarType type, const std::string& what)
{
    const std::string difference = differenceFromDefinition(ops, op, device(), type);
    require(difference.empty(), c10::str(what, " in ", type, ": ", difference));
}

void compareCpuOps()
{
    std::map<std::string, std::unique_ptr<Ops>> all;
    all["library"] = makeCpuOps(cpuLevel(), Products::Library);
    for (int level = 0; level <= static_cast<int>(cpuLevel()); ++level)
        all["level " + std::to_string(level)] = makeCpuOps(static_cast<CpuLevel>(level), Products::Own);
    all["plain"] = std::make_unique<Ops>();
    FusedOps compared = allFusedOps();
    // The CPU has one way to do attention.
    compared.erase(FusedOp::FlashAttention);
    compared.erase(FusedOp::EfficientAttention);
    for (const auto& [name, ops] : all) {
        for (const FusedOp op : compared) {
            for (const at::ScalarType type : {at::kFloat, at::kBFloat16})
                requireAsDefined(*ops, op, type, name);
        }
    }
}

/// Each as the self-check isolates it, and with none, as after a self-check that all have failed.
void compareCudaOps()
{
    const int capability = describeGpu(device().index()).capability;
    for (const FusedOp op : allFusedOps()) {
        for (const at::ScalarType type : {at::kFloat, at::kBFloat16, at::kHalf}) {
            if (existsOnGpu(op, capability, type))
                requireAsDefined(*makeCudaOps(device(), {op, FusedOp::Products}), op, type, nameOf(op));
        }
        requireAsDefined(*makeCudaOps(device(), {}), op, at::kHalf, "the definition");
    }
}

const Check opsMatchDefinitions("ops", [] {
    if (device().is_cuda())
        return compareCudaOps();
    compareCpuOps();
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
