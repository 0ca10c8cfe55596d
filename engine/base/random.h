#pragma once

#include <cstdint>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace truestep {

/// A counter-based generator: every value is a pure function of the path that leads to it, as in
/// `RandomKey(seed).with("dropout").with(epoch).with(example)`. Nothing depends on the order of draws.
class RandomKey {
public:
    constexpr explicit RandomKey(std::int64_t seed) : m_bits(scramble(static_cast<std::uint64_t>(seed))) {}

    constexpr RandomKey with(std::int64_t counter) const
    {
        return RandomKey(static_cast<std::int64_t>(m_bits ^ scramble(~static_cast<std::uint64_t>(counter))));
    }

    constexpr RandomKey with(std::string_view name) const
    {
        RandomKey key = *this;
        for (const char letter : name)
            key = key.with(static_cast<unsigned char>(letter));
        return key;
    }

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr std::uint32_t bits32() const { return static_cast<std::uint32_t>(m_bits >> 32U); }
    /// In (0, 1].
    constexpr double uniform() const { return static_cast<double>((m_bits >> 11U) + 1) * 0x1p-53; }

private:
    /// One round of SplitMix64.
    static constexpr std::uint64_t scramble(std::uint64_t x)
    {
        x += 0x9e3779b97f4a7c15;
        x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9;
        x = (x ^ (x >> 27U)) * 0x94d049bb133111eb;
        return x ^ (x >> 31U);
    }

    std::uint64_t m_bits;
};

template <class Number = std::int64_t>
std::vector<Number> countUpTo(std::int64_t count)
{
    std::vector<Number> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

/// The same order on every machine, which `std::shuffle` does not promise.
template <class Number = std::int64_t>
std::vector<Number> permutation(std::int64_t count, RandomKey key)
{
    auto values = countUpTo<Number>(count);
    for (std::int64_t i = count - 1; i > 0; --i)
        std::swap(values[i], values[key.with(i).bits() % (i + 1)]);
    return values;
}

} // namespace truestep
