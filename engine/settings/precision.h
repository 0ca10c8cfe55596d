#pragma once

#include "base/enum_names.h"

#include <cstdint>

namespace truestep {

enum class Precision : std::uint8_t { Automatic, Bf16, Fp16, Fp32, Fp64 };

inline constexpr EnumNames<Precision, 5> precisionNames{{"auto", "bf16", "fp16", "fp32", "fp64"}};

inline const char* nameOf(Precision precision)
{
    return precisionNames.of(precision);
}

/// Of one number, in a precision that has been chosen.
constexpr int bytesOf(Precision precision)
{
    switch (precision) {
    case Precision::Bf16:
    case Precision::Fp16: return 2;
    case Precision::Automatic:
    case Precision::Fp32: break;
    case Precision::Fp64: return 8;
    }
    return 4;
}

} // namespace truestep
