// That the simulation and the self-check find the faults that they are there for.
#include "contract/checkpoint.h"
#include "tests/gpu/simulation/machine.h"
#include "tests/trainer/harness.h"
#include "trainer/ops/comparison.h"
#include "trainer/ops/cuda/kernels.h"
#include "trainer/ops/cuda_ops.h"
#include "trainer/parallel/backends.h"

#include <ATen/ops/ones.h>
#include <torch/csrc/distributed/c10d/HashStore.hpp>

#include <sys/wait.h>
#include <unistd.h>

namespace truestep::checks {
namespace {

void requireRefused(const std::function<void()>& work, const std::string& words)
{
    std::string error = "no error";
    try {
        work();
    } catch (const std::exception& cause) {
        error = cause.what();
    }
    require(error.find(words) != std::string::npos, "expected \"" + words + "\", and got: " + error);
}

void plant(const std::string& fault)
{
    ::setenv("TRUESTEP_SIMULATED_FAULT", fault.c_str(), 1);
}

const Check mixUpsAreCaught("mixUps", [] {
    const Tensor onHost = at::ones({4, 4});
    const Tensor onDevice = at::ones({4, 4}, device());
    const auto ops = makeCudaOps(device(), allFusedOps());
    requireRefused([&] { onDevice.add(onHost); }, "on the same device");
    requireRefused([&] { onDevice.mm(onDevice.to(at::kHalf)); }, "cuBLAS cannot multiply");
    requireRefused([&] { ops->activate(onDevice, {{onHost[0]}}); }, "and was given Float[4] with strides [1] on cpu");
    require(onDevice.new_empty({3}).isnan().all().item().toBool(), "new memory must hold poison");

    const std::int64_t& waits = simulation::machine().ledger.waits;
    const std::int64_t before = waits;
    upload(onHost, device());
    require(waits == before, "a copy from pinned memory is no wait");
    onHost.to(device(), true);
    require(waits == before + 1, "one from other memory is");

    const pid_t child = ::fork();
    if (child == 0)
        ::_exit(static_cast<int>(*onDevice.const_data_ptr<float>()));
    int status = 0;
    ::waitpid(child, &status, 0);
    require(WIFSIGNALED(status), "the host must not be able to read the device's memory");
});

const Check collectivesAreDeferred("deferredCollectives", [] {
    const auto backend = makeGpuBackend({c10::make_intrusive<c10d::HashStore>(), 0, 1, std::chrono::seconds(60)});
    std::vector values{at::ones({4}, device())};
    const auto work = backend->allreduce(values);
    require(values[0].isnan().all().item().toBool(), "reading before the wait must give no number");
    work->wait();
    requireClose(values[0], at::ones({4}), 0, "after the wait");
    const auto disturbed = backend->allreduce(values);
    values[0].zero_();
    requireRefused([&] { disturbed->wait(); }, "while a collective was using it");
});

// This also shows that the self-check reaches every kernel.
const Check plantedFaultsAreCaught("plantedFaults", [] {
    using enum FusedOp;
    const std::map<std::string, FusedOp> users{{"DropRows", Dropout},
                                               {"SumRows", RowSums},
                                               {"FinishSums", RowSums},
                                               {"ActivateRows", Activation},
                                               {"ActivateRowsBackward", Activation},
                                               {"NormRows", Norm},
                                               {"NormRowsBackward", Norm},
                                               {"RotateHeads", Rotation},
                                               {"RotateHeadsBackward", Rotation},
                                               {"PadHeads", KeyedAttention},
                                               {"UnpadHeads", KeyedAttention},
                                               {"Softmax", KeyedAttention},
                                               {"SumScoreGradients", KeyedAttention},
                                               {"Remember", CachedAttention},
                                               {"AttendChunk", CachedAttention},
                                               {"JoinChunks", CachedAttention},
                                               {"JoinAdapters", Adapters},
                                               {"AddAdapterGradients", Adapters},
                                               {"CrossEntropy", CrossEntropy},
                                               {"SumSquares", GradientNorm},
                                               {"AdamW", AdamW}};
    const auto requireCaught = [&](const std::string& kernel, const char* fault) {
        plant(kernel + ":" + fault);
        const FusedOp op = users.at(kernel);
        require(!differenceFromDefinition(*makeCudaOps(device(), {op}), op, device(), at::kBFloat16).empty(),
                kernel + " passed with a fault: " + fault);
    };
#define TRUESTEP_NAME(Kernel, threads) #Kernel,
    for (const char* kernel : {TRUESTEP_CUDA_KERNELS(TRUESTEP_NAME)})
        requireCaught(kernel, "block");
#undef TRUESTEP_NAME
    for (const char* kernel :
         {"FinishSums", "NormRows", "NormRowsBackward", "AttendChunk", "CrossEntropy", "SumSquares"})
        requireCaught(kernel, "barriers");
});

std::string replacements(const Outcome& outcome)
{
    std::string kernels;
    for (const RunEvent& event : outcome.events) {
        if (event.kind == event_kind::kernelReplaced)
            kernels += event.message.arguments.at(1) + ": " + event.message.arguments.at(3) + "\n";
    }
    return kernels;
}

const Check faultyKernelsAreReplaced("selfCheck", [] {
    const Reference reference("bert", "classification");
    const Json settings{{"dropout", 0.2}, {"adam_epsilon", 1e-2}};
    Job job = reference.job(settings);
    job.settings.devices = "cpu";
    const Outcome expected = train(job);
    job = reference.job(settings);
    job.settings.precision = Precision::Fp32;

    for (const auto& [fault, report] : std::map<std::string, std::string>{
             {"NormRowsBackward:barriers", "norm: it gave wrong results\n"},
             {"Softmax:crash", "keyed_attention: it ended its process: Segmentation fault\n"},
             {"AdamW:address", "adamw: it failed: CUDA_ERROR_ILLEGAL_ADDRESS\n"}}) {
        ::setenv("TRUESTEP_KERNEL_CACHE", scratchFolder().c_str(), 1);
        plant(fault);
        const Outcome outcome = train(job);
        require(outcome.checkedKernels && replacements(outcome).starts_with(report) &&
                    std::ranges::count(replacements(outcome), '\n') == 1,
                fault + " gave: " + replacements(outcome) + outcome.error);
        requireSameTraining(outcome, expected, 1e-4, fault);
    }

    plant("");
    const Outcome again = train(job);
    require(!again.checkedKernels && replacements(again).starts_with("keyed_attention"),
            "the verdicts must be remembered, and told to every run");
    ::setenv("TRUESTEP_SIMULATED_DRIVER", "13010", 1);
    const Outcome updated = train(job);
    require(updated.checkedKernels && replacements(updated).empty(), "another driver must be checked anew");
});

const Check resumingTakesNoMoreRoom("resumeOnFullCard", [] {
    // So that the embedding outweighs all that a pass needs.
    Reference reference("bert", "classification");
    reference.expected["config"]["vocab_size"] = 100'000;
    writeFile(reference.folder / model_file::config, reference.expected["config"].dump());
    Job job = reference.job({{"precision", "fp32"}, {"from_scratch", true}, {"max_steps", 2}, {"save_steps", 1}});
    // The self-check needs more, and its verdicts are the same for a card of the same name.
    train(job);
    // Four planes of 4.8 MB, and half of a fifth.
    ::setenv("TRUESTEP_SIMULATED_GPUS", "Simulated GPU:90:0.0216", 1);
    const Outcome straight = train(job);
    job.checkpoint = Checkpoint::of(straight.folder, 1).folder;
    requireSameWeights(train(job).weights, straight.weights, 0, "resumed " + straight.error);
});

const Check timeGoesToItsPart("deviceTime", [] {
    const Outcome outcome = train(Reference("llama", "causal_lm").job({{"precision", "fp32"}}));
    double passes = 0;
    double update = 0;
    for (const DeviceUse& use : outcome.deviceUses) {
        passes += use.passes;
        update += use.update;
    }
    // The simulated clock counts launches. A step has at least one pass of three layers, and updates five buckets.
    require(passes > 10 * 60 * 1e-5 && update > 10 * 5 * 1e-5 && update < passes / 3,
            c10::str("passes took ", passes, " s, and updates ", update, " s"));
});

} // namespace
} // namespace truestep::checks
