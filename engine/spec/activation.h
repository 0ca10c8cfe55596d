#pragma once

#include <cstdint>

namespace truestep {

enum class Activation : std::uint8_t { Gelu, GeluTanh, Relu, Tanh, Silu };

} // namespace truestep
