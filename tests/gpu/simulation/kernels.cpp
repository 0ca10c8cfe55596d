#include "tests/gpu/simulation/kernels.h"

#include "tests/gpu/simulation/builtins.h"
// The built-in names must come first.
#include "trainer/ops/cuda/program.h"

namespace truestep::simulation {
namespace {

template <class T, class Arguments, int n>
void addEntryPoint(Program& program, const std::string& name, int mostThreads)
{
    const auto entry = [](const void* argument) { cuda::run<T, n>(*static_cast<const Arguments*>(argument)); };
    program[name + std::to_string(n)] = {name, entry, sizeof(Arguments), mostThreads};
}

template <class T>
Program programFor()
{
    using namespace cuda;
    Program program;
#define ADD_KERNEL(Name, threads)                                                                                      \
    addEntryPoint<T, Name, 1>(program, #Name, threads);                                                                \
    addEntryPoint<T, Name, widestPack>(program, #Name, threads);
    TRUESTEP_CUDA_KERNELS(ADD_KERNEL)
#undef ADD_KERNEL
    return program;
}

} // namespace

std::map<std::string, Program>& programs()
{
    static std::map<std::string, Program> all{
        {"float", programFor<float>()}, {"Bf16", programFor<cuda::Bf16>()}, {"Fp16", programFor<cuda::Fp16>()}};
    return all;
}

} // namespace truestep::simulation
