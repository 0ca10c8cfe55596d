#pragma once

#include "trainer/ops/cpu/vector.h"

// The form in which a product reads an operand: strips of columns, each strip one word of depth after another.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

/// What one lane multiplies at a time: a float, or two bf16 that are neighbours along the sum.
using Word = std::uint32_t;

template <class T>
inline constexpr Index perWord = std::is_same_v<T, Bf16> ? 2 : 1;

template <class T>
constexpr Index wordsFor(Index depth)
{
    return (depth + perWord<T> - 1) / perWord<T>;
}

/// A view. One of its strides is 1.
template <class T>
struct Matrix {
    T* data;
    Index rowStride;
    Index columnStride = 1;

    T* row(Index index) const { return data + index * rowStride; }
    Matrix from(Index top, Index left = 0) const { return {row(top) + left * columnStride, rowStride, columnStride}; }
    Matrix transposed() const { return {data, columnStride, rowStride}; }
};

template <class T>
Matrix<T> matrixOf(const Strided& view)
{
    return {static_cast<T*>(view.data), view.rowStride, view.columnStride};
}

/// The lanes past `count` values are 0.
template <class T>
Bits loadWords(const T* source, Index count)
{
    Bits words{};
    __builtin_memcpy(&words, source, count * sizeof(T));
    return words;
}

template <int first, int... lane>
Bits interleaved(Bits a, Bits b, std::integer_sequence<int, lane...> /*lanes*/)
{
    return __builtin_shufflevector(a, b, (first + lane / 2 + lane % 2 * lanes)...);
}

[[gnu::always_inline]] inline void transposeSquare(Bits (&rows)[lanes])
{
#pragma GCC unroll 4
    for (int round = 0; round < laneBits; ++round) {
        Bits next[lanes];
#pragma GCC unroll 8
        for (Index y = 0; y < lanes / 2; ++y) {
            next[2 * y] = interleaved<0>(rows[y], rows[y + lanes / 2], allLanes);
            next[2 * y + 1] = interleaved<lanes / 2>(rows[y], rows[y + lanes / 2], allLanes);
        }
#pragma GCC unroll 16
        for (Index y = 0; y < lanes; ++y)
            rows[y] = next[y];
    }
}

/// A [depth, width] matrix, with zeros up to whole words and whole vectors.
template <class T, Index stripWidth>
class Panels {
public:
    static constexpr Index wordsNeeded(Index depth, Index width)
    {
        return wordsFor<T>(depth) * roundedUp(width, stripWidth);
    }

    [[gnu::noinline, gnu::flatten]] Panels(void* room, Matrix<T> source, Index depth, Index width)
        : m_words(static_cast<Word*>(room)), m_depth(wordsFor<T>(depth))
    {
        if (source.columnStride == 1)
            packRows(source, depth, width);
        else
            packColumns(source.transposed(), depth, width);
    }

    Word* at(Index word, Index column) const
    {
        const Index inStrip = static_cast<std::uint64_t>(column) % stripWidth;
        return m_words + (column - inStrip) * m_depth + word * stripWidth + inStrip;
    }

    /// Without its first rows, which are whole words, and its first columns, which are whole strips.
    Panels from(Index row, Index column) const
    {
        Panels rest = *this;
        rest.m_words = at(row / perWord<T>, column);
        return rest;
    }

private:
    static void put(Word* target, Bits words) { __builtin_memcpy(target, &words, sizeof words); }

    void packRows(Matrix<T> source, Index depth, Index width) const
    {
        const Panels panels = *this;
        forLanes<perWord<T>>({0, depth}, [&](Index k, Index rows) {
            forLanes<stripWidth>({0, width}, [&](Index first, Index columns) {
                Word* target = panels.at(k / perWord<T>, first);
                const Matrix<T> strip = source.from(k, first);
                forLanes({0, columns}, [&](Index x, Index n) {
                    const auto bitsOf = [&](Index row) {
                        return __builtin_bit_cast(Bits, load(strip.row(row) + x, n));
                    };
                    put(target + x, perWord<T> == 1 ? bitsOf(0) : bitsOf(0) >> 16 | (rows > 1 ? bitsOf(1) : Bits{}));
                });
            });
        });
    }

    void packColumns(Matrix<T> columns, Index depth, Index width) const
    {
        const Panels panels = *this;
        for (Index x = 0; x < width; x += lanes) {
            const auto packSquare = [&](Index k, Index count) __attribute__((always_inline))
            {
                Bits square[lanes];
#pragma GCC unroll 16
                for (Index y = 0; y < lanes; ++y)
                    square[y] = x + y < width ? loadWords(columns.row(x + y) + k, count) : Bits{};
                transposeSquare(square);
#pragma GCC unroll 16
                for (Index y = 0; y < lanes; ++y) {
                    if (y < wordsFor<T>(count))
                        put(panels.at(k / perWord<T> + y, x), square[y]);
                }
            };
            forLanes<lanes * perWord<T>>({0, depth}, packSquare);
        }
    }

    Word* m_words;
    Index m_depth;
};

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
