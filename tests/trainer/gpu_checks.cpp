// What only a GPU, real or simulated, has to show.
#include "spec/memory_model.h"
#include "tests/trainer/harness.h"
#include "trainer/hardware.h"
#include "trainer/memory.h"
#include "trainer/ops/cuda/kernels.h"
#include "trainer/ops/cuda_program.h"
#include "trainer/ops/fastest_ops.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>

#include <future>

namespace truestep::checks {
namespace {

/// With so large an epsilon, AdamW does not magnify the rounding of small gradients.
Json withDropoutIn(const char* precision)
{
    return {
        {"precision", precision}, {"dropout", 0.2}, {"lora_dropout", 0.2}, {"adam_epsilon", 1e-2}, {"max_steps", 6}};
}

Outcome exactlyOnCpu(const Reference& reference)
{
    Json settings = withDropoutIn("fp64");
    settings["devices"] = "cpu";
    return train(reference.job(settings));
}

const Check gpuMatchesCpu("againstCpu", [] {
    for (const Reference& reference : Reference::all()) {
        auto defined = std::async(std::launch::async, train, reference.job(withDropoutIn("fp64")));
        auto fused = std::async(std::launch::async, train, reference.job(withDropoutIn("fp32")));
        const Outcome expected = exactlyOnCpu(reference);
        requireSameRun(defined.get(), expected, reference.name);
        requireSameTraining(fused.get(), expected, 1e-4, reference.name + " in fp32");
    }
});

// The other splits run in fp64, and so through the definitions.
const Check fusedKernelsKeepThePromise("fusedSplits", [] {
    for (const Reference& reference :
         {Reference("bert", "masked_lm"), Reference("qwen3", "lora"), Reference("modernbert", "classification"),
          Reference("deberta-v2_convolution", "lora")}) {
        const Outcome expected = exactlyOnCpu(reference);
        for (const auto& [ranks, parallelism] : {std::pair{3, "data"}, {2, "pipeline"}})
            requireSameTraining(train(reference.job(placed(withDropoutIn("fp32"), ranks, 1, parallelism))), expected,
                                1e-4, c10::str(reference.name, " with ", parallelism));
    }
});

// Too many scores to exist at once, which the self-check's sizes never have.
const Check longExamplesGoInSlices("longAttention", [] {
    constexpr std::int64_t length = 1190;
    const Heads heads{6, 3, 8};
    require(2 * heads.queries * length * length > mostScoresAtOnce, "the examples must be long enough");
    const Tensor input = at::randn({2 * length - 3, heads.all() * heads.size});
    const Tensor gradient = at::randn({input.size(0), heads.queries * heads.size});
    const auto resultsOn = [&](at::Device place) {
        const std::vector<std::int64_t> offsets{0, length, input.size(0)};
        Attention op{.layout = {offsets, at::tensor(offsets).to(place, at::kInt), length},
                     .heads = heads,
                     .scoring = {.causal = true, .window = 700, .scale = 0.35},
                     .dropout = {at::arange(input.size(0), at::kInt).to(place), 5, 0.1}};
        const auto ops = makeOps(place, at::kFloat);
        return std::array{ops->attend(input.to(place), op), ops->attendBackward(gradient.to(place), op)};
    };
    const auto expected = resultsOn(at::kCPU);
    const auto actual = resultsOn(device());
    requireClose(actual[0], expected[0], 3e-5, "the output");
    requireClose(actual[1], expected[1], 3e-5, "the gradient");
});

const Check workersChooseTheBudget("budgetFromMemory", [] {
    Job job = Reference("gpt2", "causal_lm").job(placed({{"batch_size", 11}, {"max_steps", 1}}, 2, "auto"));
    job.tokenBudget = 0;
    require(train(job).steps.at(0).microBatches == 2, "each rank has room for all its examples at once");
});

const Check memoryErrorsAreKnown("outOfMemoryWords", [] {
    for (const char* text :
         {"CUDA out of memory. Tried to allocate 2.00 GiB", "CUDA_ERROR_OUT_OF_MEMORY",
          "ncclUnhandledCudaError: Call to CUDA function failed.\nLast error:\nFailed to CUDA calloc "
          "10485760 bytes"})
        require(isOutOfMemory(std::runtime_error(text)), text);
    require(!isOutOfMemory(std::runtime_error("CUDA error: an illegal memory access was encountered")),
            "a fault is no lack of memory");
});

void requireCompiles(const std::vector<int>& capabilities)
{
#define TRUESTEP_NAME(Kernel, threads) #Kernel,
    const std::vector<std::string> kernels{TRUESTEP_CUDA_KERNELS(TRUESTEP_NAME)};
#undef TRUESTEP_NAME
    require(!capabilities.empty(), "the build names no architecture");
    for (const int capability : capabilities) {
        std::map<at::ScalarType, std::future<CompiledProgram>> programs;
        for (const at::ScalarType type : {at::kFloat, at::kBFloat16, at::kHalf}) {
            if (existsOnGpu(FusedOp::Norm, capability, type))
                programs[type] = std::async(std::launch::async, compileKernels, type, capability);
        }
        for (auto& [type, program] : programs) {
            const std::string log = program.get().log;
            for (const std::string& kernel : kernels) {
                for (const int packSize : {1, cuda::widestPack}) {
                    const size_t start = log.find(c10::str("Function properties for ", kernel, packSize, "\n"));
                    const std::string what = c10::str(kernel, packSize, " in ", type, " for sm_", capability, ": ");
                    require(start != std::string::npos, what + "not compiled");
                    const std::string figures = log.substr(start, log.find("loads", start) - start);
                    require(figures.ends_with(" 0 bytes spill stores, 0 bytes spill "), what + figures);
                }
            }
        }
    }
}

const Check kernelsCompile("compiles", [] {
    // Ada runs LibTorch's code for 8.6, but gets its own of ours.
    std::vector<int> capabilities = findHardware().machineCode;
    capabilities.push_back(89);
    requireCompiles(capabilities);
});

// The cards of PyTorch's build for CUDA 12.6.
const Check kernelsCompileForOlderCards("compilesWithCuda12", [] {
    requireCompiles({50, 61, 70, 75, 80, 86, 89, 90});
});

} // namespace
} // namespace truestep::checks
