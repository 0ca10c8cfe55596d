#pragma once

#include <cpuid.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

namespace truestep {

inline bool cpuHasBf16()
{
    return __builtin_cpu_supports("avx512bf16") != 0;
}

/// MKL and oneDNN are tuned for Intel's processors.
inline bool librariesMultiplyFastest()
{
    return __builtin_cpu_is("intel") != 0;
}

/// In place of their own threads. Those libraries keep to OpenMP's, and changing threads for every other operator costs
/// over a tenth. A user may also have bound OpenMP's threads to cores, and with them the one that would start ours.
inline bool kernelsRunOnOpenMp()
{
    const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
    static const bool bound =
        std::ranges::any_of(std::array{"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"}, isSet);
    return librariesMultiplyFastest() || bound;
}

inline std::string processorName()
{
    std::array<unsigned, 13> words{};
    for (size_t part = 0; part < 3; ++part)
        __get_cpuid(0x80000002 + part, &words[4 * part], &words[4 * part + 1], &words[4 * part + 2],
                    &words[4 * part + 3]);
    const std::string name = reinterpret_cast<const char*>(words.data());
    return name.substr(0, name.find_last_not_of(' ') + 1);
}

} // namespace truestep
