#pragma once

#include "trainer/ops/cpu/panels.h"

// Matrix products. The right side is packed a block at a time, and the left is read in place unless it is transposed.
// Sums are fp32 and run in one order, whatever the number of rows or threads.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

/// A tile's sums fill three quarters of the vector registers.
inline constexpr Index tileVectors = lanes == 16 ? 4 : 2;
inline constexpr Index tileHeight = 6;
inline constexpr Index panelWidth = tileVectors * lanes;
/// Rows of a transposed left side that are packed at once: whole tiles, and whole vectors.
inline constexpr Index bandHeight = 48;
/// Of a block, in words. Deeper ones pass over the result less often, but are narrower, so that the left side is read
/// more often: that costs more where it is packed.
inline constexpr Index bandDepth = 256;
inline constexpr Index blockDepth = 768;

template <class T>
using RightPanels = Panels<T, panelWidth>;

/// What values of type T are multiplied as.
template <class T>
using Operand = std::conditional_t<hasBf16, T, float>;

template <class T>
[[gnu::always_inline]] inline Floats plusProducts(Floats sum, Bits left, Bits right)
{
#ifdef __AVX512BF16__
    if constexpr (perWord<T> == 2)
        return _mm512_dpbf16_ps(sum, __builtin_bit_cast(__m512bh, left), __builtin_bit_cast(__m512bh, right));
#endif
    return sum + __builtin_bit_cast(Floats, left) * __builtin_bit_cast(Floats, right);
}

/// [height, depth] x [depth, width].
struct Extent {
    Index height;
    Index width;
    Index depth;
};

/// `left` has a word in each column. The last tile of a row or a column may have a smaller `extent` than it could.
template <Index height, Index vectors, class T, class Result>
[[gnu::noinline]] void multiplyTile(const Matrix<Result>& result, const Matrix<T>& left, const Word* right,
                                    const Extent& extent, bool adds)
{
    // Rows past the last repeat it, and are not stored.
    const T* rows[height];
#pragma GCC unroll 12
    for (Index y = 0; y < height; ++y) {
        const Index row = smaller(y, extent.height - 1);
        rows[y] = left.row(row);
        for (Index x = 0; x < vectors; x += perWord<Result>)
            __builtin_prefetch(result.row(row) + x * lanes, 1);
    }

    Floats sums[height][vectors]{};
    const auto addWord = [&](Index at, Index count) __attribute__((always_inline))
    {
#pragma GCC unroll 12
        for (Index y = 0; y < height; ++y) {
            Word word = 0;
            __builtin_memcpy(&word, rows[y] + at, count * sizeof(T));
#pragma GCC unroll 4
            for (Index x = 0; x < vectors; ++x)
                sums[y][x] = plusProducts<T>(sums[y][x], word + Bits{}, loadWords(right + x * lanes, lanes));
        }
    };
    const Index stride = left.columnStride;
    const Index end = extent.depth / perWord<T> * stride;
    for (Index at = 0; at != end; at += stride, right += panelWidth)
        addWord(at, perWord<T>);
    if (extent.depth % perWord<T> != 0)
        addWord(end, 1);

    const Matrix<Result> target = result;
    const auto write = [&](Index y, Index x, Floats sum, Index n) {
        store(target.row(y) + x, adds ? load(target.row(y) + x, n) + sum : sum, n);
    };
    const bool whole = extent.height >= height && extent.width >= vectors * lanes;
    Floats rest[height][vectors];
#pragma GCC unroll 12
    for (Index y = 0; y < height; ++y) {
#pragma GCC unroll 4
        for (Index x = 0; x < vectors; ++x) {
            if (whole)
                write(y, x * lanes, sums[y][x], lanes);
            else
                rest[y][x] = sums[y][x];
        }
    }
    for (Index y = 0; !whole && y < smaller(height, extent.height); ++y)
        forLanes({0, smaller(vectors * lanes, extent.width)},
                 [&](Index x, Index n) { write(y, x, rest[y][x / lanes], n); });
}

/// Two tiles' height of one panel, with as few `vectors` as its width needs.
template <Index vectors = tileVectors, class T, class Result>
void multiplyStrip(Matrix<Result> result, Matrix<T> left, const Word* right, Extent extent, bool adds)
{
    if constexpr (vectors > 1) {
        if (extent.width <= (vectors - 1) * lanes)
            return multiplyStrip<vectors - 1>(result, left, right, extent, adds);
    }
    // Fewer than twelve sums would wait for each other.
    constexpr Index height = vectors == 1 ? 2 * tileHeight : tileHeight;
    for (Index y = 0; y < smaller(2 * tileHeight, extent.height); y += height)
        multiplyTile<height, vectors>(result.from(y), left.from(y), right,
                                      {extent.height - y, extent.width, extent.depth}, adds);
}

/// `right` may be deeper and wider than `extent`. A transposed `left` has at most `bandDepth` words.
template <class T, class Result>
[[gnu::noinline, gnu::flatten]] void multiplyPacked(Matrix<Result> result, Matrix<T> left, const RightPanels<T>& right,
                                                    Extent extent, bool adds)
{
    alignas(Bits) T room[bandHeight * bandDepth * perWord<T>];
    for (Index top = 0; top < extent.height; top += bandHeight) {
        const Index height = smaller(bandHeight, extent.height - top);
        Matrix<T> band{left.row(top), left.rowStride, perWord<T>};
        if (left.columnStride != 1) {
            Panels<T, bandHeight>(room, left.from(top).transposed(), extent.depth, height);
            band = {room, perWord<T>, bandHeight * perWord<T>};
        }
        for (Index y = 0; y < height; y += 2 * tileHeight) {
            for (Index x = 0; x < extent.width; x += panelWidth)
                multiplyStrip(result.from(top + y, x), band.from(y), right.at(0, x),
                              {height - y, extent.width - x, extent.depth}, adds);
        }
    }
}

/// The size of the fewest near-equal pieces of `total` that are whole `unit`s and, if possible, at most `most`.
constexpr Index pieceSize(Index total, Index most, Index unit)
{
    const Index units = roundedUp(total, unit) / unit;
    const Index mostUnits = most > unit ? most / unit : 1;
    const Index pieces = roundedUp(units, mostUnits) / mostUnits;
    return roundedUp(units, pieces) / pieces * unit;
}

template <class T, class Result>
void multiplyBlocks(const Product& product, Range rows, Range columns, void* room)
{
    const auto result = matrixOf<Result>(product.result);
    const auto left = matrixOf<T>(product.left);
    const auto right = matrixOf<T>(product.right);
    const Index deepest = smaller(left.columnStride == 1 ? blockDepth : bandDepth, product.blockWords / panelWidth);
    // A narrow result is rounded once, so its sums cannot be taken in pieces.
    const Index depth =
        perWord<Result> == 2 ? product.depth : pieceSize(product.depth, deepest * perWord<T>, lanes * perWord<T>);
    const Index width = pieceSize(columns.end - columns.begin, product.blockWords / wordsFor<T>(depth), panelWidth);
    for (Index k = 0; k < product.depth; k += depth) {
        for (Index x = columns.begin; x < columns.end; x += width) {
            const Extent block{rows.end - rows.begin, smaller(width, columns.end - x),
                               smaller(depth, product.depth - k)};
            multiplyPacked(result.from(rows.begin, x), left.from(rows.begin, k),
                           RightPanels<T>(room, right.from(k, x), block.depth, block.width), block,
                           product.adds || k > 0);
        }
    }
}

template <class T>
void multiply(const Product& product, Range rows, Range columns, void* room)
{
    if (product.wideResult)
        multiplyBlocks<Operand<T>, float>(product, rows, columns, room);
    else
        multiplyBlocks<Operand<T>, T>(product, rows, columns, room);
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
