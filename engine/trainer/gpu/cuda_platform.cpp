// For a LibTorch with CUDA.
#include "trainer/gpu/driver_api.h"
#include "trainer/gpu/platform.h"

#include <ATen/cuda/CUDAConfig.h>
#include <cuda.h>
#include <nvrtc.h>

#include <algorithm>
#include <memory>

namespace truestep {

static_assert(driver_api::capabilityMajor == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR &&
              driver_api::capabilityMinor == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR &&
              sizeof(driver_api::Uuid) == sizeof(CUuuid) && sizeof(driver_api::Result) == sizeof(CUresult) &&
              std::is_same_v<driver_api::Device, CUdevice>);

namespace {

/// The numbers that follow each `prefix` in the flags that LibTorch's kernels were compiled with.
std::vector<int> builtCapabilities(std::string_view prefix)
{
    constexpr std::string_view flags = NVCC_FLAGS_EXTRA;
    std::vector<int> found;
    for (size_t at = flags.find(prefix); at != std::string_view::npos; at = flags.find(prefix, at + 1))
        found.push_back(std::stoi(std::string(flags.substr(at + prefix.size()))));
    return found;
}

void requireSuccess(nvrtcResult result, const std::string& log = {})
{
    if (result != NVRTC_SUCCESS)
        throw std::runtime_error(nvrtcGetErrorString(result) + (log.empty() ? "" : ": " + log));
}

std::string outputOf(nvrtcProgram program, nvrtcResult (*getSize)(nvrtcProgram, size_t*),
                     nvrtcResult (*get)(nvrtcProgram, char*))
{
    size_t size = 0;
    requireSuccess(getSize(program, &size));
    std::string bytes(size, '\0');
    requireSuccess(get(program, bytes.data()));
    return bytes;
}

/// The newest that the compiler knows and this card runs.
int targetFor(int capability)
{
    int count = 0;
    requireSuccess(nvrtcGetNumSupportedArchs(&count));
    std::vector<int> known(count);
    requireSuccess(nvrtcGetSupportedArchs(known.data()));
    std::erase_if(known, [&](int each) { return each > capability; });
    return known.empty() ? capability : std::ranges::max(known);
}

} // namespace

void describeBuild(Hardware& hardware)
{
    hardware.builtForCuda = CUDA_VERSION;
    hardware.machineCode = builtCapabilities("code=sm_");
    hardware.ptx = builtCapabilities("code=compute_");
}

CompiledProgram compileForGpu(const std::vector<SourceFile>& files, std::vector<std::string> options, int capability)
{
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const SourceFile& file : files) {
        names.push_back(file.name);
        texts.push_back(file.text);
    }
    nvrtcProgram program = nullptr;
    requireSuccess(nvrtcCreateProgram(&program, texts[0], names[0], static_cast<int>(files.size() - 1),
                                      texts.data() + 1, names.data() + 1));
    const std::unique_ptr<nvrtcProgram, nvrtcResult (*)(nvrtcProgram*)> owner(&program, nvrtcDestroyProgram);

    // Machine code runs within its major version, and unlike PTX also on a driver that is older than the compiler.
    const int target = targetFor(capability);
    const bool machineCode = target / 10 == capability / 10;
    options.push_back((machineCode ? "--gpu-architecture=sm_" : "--gpu-architecture=compute_") +
                      std::to_string(target));
    std::vector<const char*> arguments(options.size());
    std::ranges::transform(options, arguments.begin(), &std::string::c_str);
    const nvrtcResult result = nvrtcCompileProgram(program, static_cast<int>(arguments.size()), arguments.data());
    std::string log = outputOf(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    log.pop_back(); // The terminating zero.
    requireSuccess(result, log);
    return {machineCode ? outputOf(program, nvrtcGetCUBINSize, nvrtcGetCUBIN)
                        : outputOf(program, nvrtcGetPTXSize, nvrtcGetPTX),
            log};
}

} // namespace truestep
