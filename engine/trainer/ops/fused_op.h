#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

namespace truestep {

/// What is checked, and if need be replaced, as one: an operator with its backward pass, or one way to do attention.
enum class FusedOp : std::uint8_t {
    Products,
    RowSums,
    Adapters,
    Dropout,
    Activation,
    Norm,
    Rotation,
    KeyedAttention,
    FlashAttention,
    EfficientAttention,
    CachedAttention,
    CrossEntropy,
    GradientNorm,
    AdamW
};

inline constexpr std::array fusedOpNames{"products",         "row_sums",
                                         "adapters",         "dropout",
                                         "activation",       "norm",
                                         "rotation",         "keyed_attention",
                                         "flash_attention",  "efficient_attention",
                                         "cached_attention", "cross_entropy",
                                         "gradient_norm",    "adamw"};

inline const char* nameOf(FusedOp op)
{
    return fusedOpNames.at(static_cast<size_t>(op));
}

using FusedOps = std::set<FusedOp>;

inline FusedOps allFusedOps()
{
    FusedOps all;
    for (size_t index = 0; index < fusedOpNames.size(); ++index)
        all.insert(static_cast<FusedOp>(index));
    return all;
}

} // namespace truestep
