#pragma once

#include "contract/protocol.h"
#include "tests/trainer/references.h"

namespace truestep::checks {

/// Makes `worker_checks NAME DEVICE` run the function.
struct Check {
    Check(const char* name, void (*run)());
};

void require(bool condition, const std::string& what);
/// Also fails for NaN.
void requireClose(double actual, double expected, double tolerance, const std::string& what);
/// The tolerance is relative to the largest expected value, or absolute if that is below 1.
void requireClose(const at::Tensor& actual, const at::Tensor& expected, double tolerance, const std::string& what);

/// The device under test.
at::Device device();
/// The `devices` setting for so many ranks of it. With fewer GPUs than ranks, ranks share them.
std::string devices(int ranks);
/// New and empty. It is removed when the check passes.
fs::path scratchFolder();

/// The settings, on so many ranks.
Json placed(Json settings, int ranks, const Json& microBatchSize, const char* parallelism = "data");
Json readJsonLines(const fs::path& path);

struct Outcome {
    std::vector<StepRecord> steps;
    std::vector<MetricRecord> metrics;
    std::vector<RunEvent> events;
    std::vector<Predicted> predictions;
    std::vector<DeviceUse> deviceUses;
    std::int64_t trainingPasses = 0;
    bool checkedKernels = false;
    fs::path folder;
    /// Of the saved model or adapter.
    NamedTensors weights;
    /// The lines of the last evaluation's file.
    Json evaluated;
    std::string error;

    std::vector<double> values(const std::string& metric) const;
};

/// Through real worker processes. On the CPU they are forks of one that has loaded LibTorch.
Outcome train(Job job);
/// From here on, each worker is a new child of this process, whose use of memory can be read.
void stopForkingWorkers();
/// To 1e-9.
void requireSameRun(const Outcome& actual, const Outcome& expected, const std::string& what);
/// Only the losses and the weights, which rounding cannot flip as it can a prediction.
void requireSameTraining(const Outcome& actual, const Outcome& expected, double tolerance, const std::string& what);
void requireSameWeights(const NamedTensors& actual, const NamedTensors& expected, double tolerance,
                        const std::string& what);

} // namespace truestep::checks
