#pragma once

#include "trainer/ops/cpu/vector.h"

// Products in which one side is short: adapters, a few tokens, generation. A BLAS packs both operands, and there the
// packing of the large one costs more than the product. Here only the small one is packed.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

inline constexpr Index panelWidth = 2 * lanes;
inline constexpr Index productHeight = 6;

inline void packPanels(float* panels, const Strided& right, Index depth, Index width, Range rows)
{
    for (Index first = 0; first < width; first += panelWidth) {
        for (Index k = rows.begin; k < rows.end; ++k) {
            float* target = panels + first * depth + k * panelWidth;
            const float* source = right.data + k * right.rowStride + first * right.columnStride;
            const Index count = smaller(panelWidth, width - first);
            for (Index x = 0; x < panelWidth; ++x)
                target[x] = x < count ? source[x * right.columnStride] : 0;
        }
    }
}

[[gnu::always_inline]] inline void storePart(float* target, Floats sum, Index count, bool adds)
{
    if (count >= lanes)
        store(target, adds ? load(target) + sum : sum);
    else
        store(target, adds ? load(target, count % lanes) + sum : sum, count % lanes);
}

template <Index vectors>
[[gnu::always_inline]] inline void productTile(const ThinProduct& product, Range rows, Index first, Range depth)
{
    // Rows past the last repeat it, and are not stored.
    const float* left[productHeight];
    for (Index y = 0; y < productHeight; ++y)
        left[y] = product.left.data + smaller(rows.begin + y, rows.end - 1) * product.left.rowStride;
    const Index stride = product.left.columnStride;
    const float* right = product.panels + first * product.depth + depth.begin * panelWidth;

    Floats sums[productHeight][vectors]{};
    for (Index at = depth.begin * stride; at != depth.end * stride; at += stride, right += panelWidth) {
        for (Index y = 0; y < productHeight; ++y) {
            for (Index x = 0; x < vectors; ++x)
                sums[y][x] += left[y][at] * load(right + x * lanes);
        }
    }

    const bool adds = product.adds || depth.begin > 0;
    const Index width = product.width - first;
    float* result = product.result + rows.begin * product.resultStride + first;
    const Index resultStride = product.resultStride;
#pragma GCC unroll 6
    for (Index y = 0; y < productHeight; ++y) {
#pragma GCC unroll 2
        for (Index x = 0; x < vectors; ++x) {
            float* target = result + y * resultStride + x * lanes;
            if (rows.begin + y >= rows.end)
                continue;
            storePart(target, sums[y][x], width - x * lanes, adds);
        }
    }
}

inline void thinProduct(const ThinProduct& product, Range rows)
{
    // Down a column each number is on a cache line of its own, so only a few are taken before moving on.
    const Index block = product.left.columnStride == 1 ? product.depth : 32;
    for (Index k = 0; k < product.depth; k += block) {
        const Range depth{k, smaller(k + block, product.depth)};
        for (Index y = rows.begin; y < rows.end; y += productHeight) {
            for (Index first = 0; first < product.width; first += panelWidth) {
                if (product.width - first > lanes)
                    productTile<2>(product, {y, rows.end}, first, depth);
                else
                    productTile<1>(product, {y, rows.end}, first, depth);
            }
        }
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
