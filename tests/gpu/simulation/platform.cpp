// In place of engine/trainer/gpu/cuda_platform.cpp.
#include "trainer/gpu/platform.h"

#include <stdexcept>

namespace truestep {

/// As PyTorch's wheel.
void describeBuild(Hardware& hardware)
{
    hardware.builtForCuda = 13000;
    hardware.machineCode = {75, 80, 86, 90, 100, 120};
}

/// The stand-in for the driver holds the kernels already, and needs only to be told the narrow type.
// NOLINTNEXTLINE(performance-unnecessary-value-param): other platforms add to the options.
CompiledProgram compileForGpu(const std::vector<SourceFile>&, std::vector<std::string> options, int)
{
    constexpr std::string_view flag = "-DTRUESTEP_NARROW=";
    for (const std::string& option : options) {
        if (option.starts_with(flag))
            return {option.substr(flag.size())};
    }
    throw std::logic_error("no narrow type was chosen");
}

} // namespace truestep
