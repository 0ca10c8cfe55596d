#pragma once

#include "trainer/ops/cpu/product.h"

// A few tokens through a weight matrix. Packing that would cost more than the product, so each result is the dot
// product of two rows as they lie. Its sum runs in another order than a packed product's.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

inline constexpr Index dotsHeight = lanes == 16 ? 4 : 2;
inline constexpr Index dotsWidth = 4;

template <Index height, class T>
void dotsTile(Matrix<T> result, Matrix<T> left, Matrix<T> columns, Extent extent)
{
    if constexpr (height > 1) {
        if (extent.height < height)
            return dotsTile<height - 1>(result, left, columns, extent);
    }
    Floats sums[height][dotsWidth]{};
    const auto add = [&](Index k, Index count) __attribute__((always_inline))
    {
#pragma GCC unroll 4
        for (Index x = 0; x < dotsWidth; ++x) {
            // Columns past the last repeat it, and are not stored.
            const T* column = columns.row(smaller(x, extent.width - 1)) + k;
            __builtin_prefetch(column + dotsWidth * columns.rowStride);
#pragma GCC unroll 4
            for (Index y = 0; y < height; ++y)
                sums[y][x] = plusProducts<T>(sums[y][x], loadWords(left.row(y) + k, count), loadWords(column, count));
        }
    };
    forLanes<lanes * perWord<T>>({0, extent.depth}, add);
    for (Index y = 0; y < height; ++y) {
        Floats totals{};
        for (Index x = 0; x < dotsWidth; ++x)
            totals[x] = sumOf(sums[y][x]);
        if (extent.width >= dotsWidth)
            store(result.row(y), totals, dotsWidth);
        else
            store(result.row(y), totals, extent.width % dotsWidth);
    }
}

template <class T>
void multiplyFew(const Product& product, Range rows, Range columns)
{
    const auto result = matrixOf<Operand<T>>(product.result);
    const auto left = matrixOf<Operand<T>>(product.left);
    const auto right = matrixOf<Operand<T>>(product.right).transposed();
    for (Index x = columns.begin; x < columns.end; x += dotsWidth) {
        for (Index y = rows.begin; y < rows.end; y += dotsHeight)
            dotsTile<dotsHeight>(result.from(y, x), left.from(y), right.from(x),
                                 {rows.end - y, columns.end - x, product.depth});
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
