// A product of our own, since it adds bf16 products straight to fp32 gradients, reads transposed operands, and needs no
// setup for a new number of tokens. On Zen 5, MKL has less than half its fp32 speed.
#include "trainer/ops/cpu_product.h"

#include "contract/plan.h"
#include "trainer/ops/cpu_threads.h"

#include <ATen/ops/empty.h>

#include <unistd.h>

namespace truestep {
namespace {

using cpu::Index;

/// Half of a core's second-level cache, in 4-byte words. The other half is for what streams past.
Index blockWords()
{
    static const Index words = std::clamp<Index>(::sysconf(_SC_LEVEL2_CACHE_SIZE), 1 << 18, 1 << 20) / 8;
    return words;
}

cpu::Strided stridedOf(const Tensor& matrix)
{
    return {matrix.data_ptr(), matrix.stride(0), matrix.stride(1)};
}

Tensor withUnitStride(const Tensor& matrix)
{
    return matrix.stride(0) == 1 || matrix.stride(1) == 1 ? matrix : matrix.clone(at::MemoryFormat::Contiguous);
}

/// How a result is cut into one rectangle a thread.
struct Grid {
    Index rowParts = 1;
    Index height = 0;
    Index width = 0;
};

Grid evenGrid(Index height, Index width, Index panelWidth)
{
    // To fetch and pack a row or a column takes about as long as multiplying it with this many others.
    constexpr Index fetchCost = 24;
    constexpr Index rowUnit = 12;
    const auto cost = [](const Grid& grid) { return (grid.height + fetchCost) * (grid.width + fetchCost); };
    const Index threads = at::get_num_threads();
    Grid best{1, height, width};
    for (Index rowParts = 1; rowParts <= threads; ++rowParts) {
        const Grid grid{rowParts, divideRoundingUp(height, rowParts * rowUnit) * rowUnit,
                        std::min(width, divideRoundingUp(width, threads / rowParts * panelWidth) * panelWidth)};
        if (cost(grid) < cost(best))
            best = grid;
    }
    return best;
}

} // namespace

void multiplyOnCpu(const cpu::KernelSet& kernels, const Tensor& result, const Tensor& left, const Tensor& right,
                   bool adds)
{
    const bool bf16 = left.scalar_type() == at::kBFloat16;
    const bool wideResult = result.scalar_type() == at::kFloat;
    const Index depth = left.size(1);
    const Index words = divideRoundingUp(depth, bf16 ? 2 : 1);
    if (result.numel() == 0 || depth == 0) {
        if (!adds)
            result.zero_();
        return;
    }
    // Without the instructions it does as they would: exact products, sums in fp32, and one rounding. ATen's own
    // emulation is over ten times slower.
    if (bf16 && !kernels.multipliesBf16)
        return multiplyOnCpu(kernels, result, left.to(at::kFloat), right.to(at::kFloat), adds);
    if (result.stride(1) != 1 ||
        (!wideResult && (!bf16 || left.stride(1) != 1 || words * kernels.panelWidth > blockWords()))) {
        const Tensor wide = at::empty(result.sizes());
        multiplyOnCpu(kernels, wide, left, right, false);
        result.copy_(adds ? wide.add_(result) : wide);
        return;
    }

    const std::array operands{withUnitStride(left), withUnitStride(right)};
    const cpu::Product product{
        stridedOf(result), stridedOf(operands[0]), stridedOf(operands[1]), depth, blockWords(), wideResult, adds};
    const Tensor room = at::empty({at::get_num_threads(), blockWords()});
    const Grid grid = evenGrid(result.size(0), result.size(1), kernels.panelWidth);
    // In pieces, so that a fast core can take some from a slow one. Narrower ones would read the left side too often.
    constexpr Index narrowest = 192;
    const Index wanted = std::clamp<Index>(grid.width / narrowest, 1, 4);
    const Index pieceWidth = divideRoundingUp(grid.width, wanted * kernels.panelWidth) * kernels.panelWidth;
    const Index pieces = divideRoundingUp(grid.width, pieceWidth);
    runTasks(at::get_num_threads() * pieces, [&](Index task, Index thread) {
        const Index part = task / pieces;
        const Index top = part % grid.rowParts * grid.height;
        const Index partStart = part / grid.rowParts * grid.width;
        const Index first = partStart + task % pieces * pieceWidth;
        const Index end = std::min({first + pieceWidth, partStart + grid.width, result.size(1)});
        if (top < result.size(0) && first < end)
            kernelsFor(kernels, left)
                .multiply(product, {top, std::min(top + grid.height, result.size(0))}, {first, end},
                          room.mutable_data_ptr<float>() + thread * blockWords());
    });
}

bool areFewRows(const cpu::KernelSet& kernels, const Tensor& left, const Tensor& right)
{
    constexpr Index few = 16;
    return left.size(0) <= few && left.stride(1) == 1 && right.stride(0) == 1 &&
           (left.scalar_type() == at::kFloat || kernels.multipliesBf16);
}

Tensor multiplyFewOnCpu(const cpu::KernelSet& kernels, const Tensor& left, const Tensor& right)
{
    Tensor result = at::empty({left.size(0), right.size(1)}, left.options());
    const cpu::Product product{stridedOf(result), stridedOf(left), stridedOf(right), left.size(1)};
    inParts(result.size(1), [&](cpu::Range columns, auto) {
        kernelsFor(kernels, left).multiplyFew(product, {0, result.size(0)}, columns);
    });
    return result;
}

} // namespace truestep
