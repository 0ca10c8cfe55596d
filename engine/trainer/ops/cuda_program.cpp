#include "trainer/ops/cuda_program.h"

#include "trainer/gpu/driver.h"
#include "trainer/gpu/kernel_cache.h"

#include <c10/util/StringUtil.h>

#include <map>

namespace truestep {
namespace {

/// NVRTC has no standard library.
constexpr const char* integerTypes = "namespace std { using uint8_t = unsigned char; using uint16_t = unsigned short; "
                                     "using int32_t = int; using uint32_t = unsigned; using int64_t = long; }";

void* loadedProgram(c10::Device device, at::ScalarType narrowType)
{
    static std::map<std::pair<int, at::ScalarType>, void*> modules;
    void*& module = modules[{device.index(), narrowType}];
    if (!module) {
        const int capability = describeGpu(device.index()).capability;
        const KernelCacheEntry entry(c10::str("program ", narrowType, " ", capability));
        module = loadModule(device.index(), entry.obtain([&] { return compileKernels(narrowType, capability).image; }));
    }
    return module;
}

} // namespace

CompiledProgram compileKernels(at::ScalarType narrowType, int capability)
{
    const std::vector<SourceFile> files{
        {"truestep.cu", "#include \"trainer/ops/cuda/program.h\"\n"},
        {"cstdint", integerTypes},
#include "trainer/ops/cuda_sources.inc"
    };
    const std::string narrow = narrowType == at::kBFloat16 ? "Bf16" : narrowType == at::kHalf ? "Fp16" : "float";
    return compileForGpu(files,
                         {"-DTRUESTEP_NARROW=" + narrow, "--std=c++17", "--device-as-default-execution-space",
                          // Within two units in the last place, and with denormal numbers as zero, as on the CPU.
                          "--prec-div=false", "--prec-sqrt=false", "--ftz=true",
                          // GCC's attributes mean nothing to it.
                          "--diag-suppress=1097", "--ptxas-options=--verbose"},
                         capability);
}

void* kernelFor(c10::Device device, at::ScalarType narrowType, const char* name, int packSize)
{
    // Names are literals, so their addresses tell them apart.
    static std::map<std::tuple<const char*, int, int, at::ScalarType>, void*> kernels;
    void*& kernel = kernels[{name, packSize, device.index(), narrowType}];
    if (!kernel)
        kernel = findKernel(loadedProgram(device, narrowType), name + std::to_string(packSize));
    return kernel;
}

} // namespace truestep
