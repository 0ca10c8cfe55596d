// For a LibTorch without CUDA.
#include "trainer/gpu/platform.h"
#include "trainer/parallel/backends.h"

namespace truestep {

void describeBuild(Hardware& hardware)
{
    hardware.builtForCuda = 0;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other platforms add to the options.
CompiledProgram compileForGpu(const std::vector<SourceFile>&, std::vector<std::string>, int)
{
    throw std::logic_error("this worker was built without CUDA");
}

c10::intrusive_ptr<c10d::Backend> makeGpuBackend(const Meeting&)
{
    throw std::logic_error("this worker was built without NCCL");
}

} // namespace truestep
