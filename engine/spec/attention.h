#pragma once

#include <cstdint>

namespace truestep {

/// A row holds the heads' queries, then the keys, then the values.
struct Heads {
    std::int64_t queries = 0;
    /// As many as values. Each serves `group()` neighbouring queries.
    std::int64_t keys = 0;
    std::int64_t size = 0;

    std::int64_t group() const { return queries / keys; }
    std::int64_t all() const { return queries + 2 * keys; }
    std::int64_t queryWidth() const { return queries * size; }
    std::int64_t keyWidth() const { return keys * size; }
    std::int64_t width() const { return all() * size; }
};

/// Which keys a query sees, and what it scores them: `scale * (query . key + bias)`, and then the cap.
struct Scoring {
    bool causal = false;
    /// If above 0, a query sees only the keys that are fewer positions away than this.
    std::int64_t window = 0;
    double scale = 1;
    /// If above 0, a score `x` becomes `cap * tanh(x / cap)`.
    double cap = 0;
};

} // namespace truestep
