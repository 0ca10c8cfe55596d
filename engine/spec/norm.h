#pragma once

#include <cstdint>

namespace truestep {

struct NormStyle {
    /// LayerNorm subtracts the mean, and RMSNorm does not.
    enum class Kind : std::uint8_t { Layer, RootMeanSquare };

    Kind kind = Kind::Layer;
    double epsilon = 0;
    /// Added to the stored scale. Gemma stores its scales less one.
    double scaleOffset = 0;

    bool centres() const { return kind == Kind::Layer; }
};

} // namespace truestep
