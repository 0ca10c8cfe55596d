#pragma once

namespace truestep {

inline bool cpuHasBf16()
{
    return __builtin_cpu_supports("avx512bf16") != 0;
}

} // namespace truestep
