#pragma once

#include "base/error.h"

#include <variant>

namespace truestep {

namespace step_status {
inline constexpr const char* ok = "ok";
inline constexpr const char* noTargets = "no_targets";
inline constexpr const char* nonFinite = "non_finite";
} // namespace step_status

/// One optimizer step, over all ranks. A value that does not exist is NaN.
struct StepRecord {
    /// A count that another tool's log does not tell.
    static constexpr std::int64_t unknown = -1;

    std::int64_t step = 0;
    double epoch = 0;
    std::int64_t microBatches = 0;
    std::int64_t examples = 0;
    std::int64_t tokens = 0;
    std::int64_t targets = 0;
    double loss = 0;
    double learningRate = 0;
    double gradNorm = 0;
    double wallTime = 0;
    double seconds = 0;
    std::string status;
};

struct MetricRecord {
    std::int64_t step = 0;
    std::string name;
    double value = 0;
};

/// How one rank has fared since its last such report. Every rank sends its own.
struct DeviceUse {
    std::int64_t step = 0;
    std::int64_t rank = 0;
    /// From 0 to 1. For a GPU the engine fills it in.
    double load = 0;
    double memoryBytes = 0;
    double tokensPerSecond = 0;
    /// In seconds.
    double passes = 0;
    double exchange = 0;
    double update = 0;
    double evaluation = 0;
    double saving = 0;
};

/// The micro-batch, from 1, that rank 0 has begun.
struct PassBegun {
    bool evaluating = false;
    std::int64_t step = 0;
    std::int64_t microBatch = 0;
    std::int64_t microBatches = 0;
    std::int64_t examples = 0;
    std::int64_t tokens = 0;
};

/// Rank 0 is alive, and at something long that is no pass.
struct Busy {
    Message what;
};

namespace event_kind {
inline constexpr const char* checkpoint = "checkpoint";
inline constexpr const char* resumed = "resumed";
inline constexpr const char* examplesChanged = "examples_changed";
inline constexpr const char* restored = "restored";
inline constexpr const char* branched = "branched";
inline constexpr const char* damagedCheckpoint = "damaged_checkpoint";
inline constexpr const char* keptFiles = "kept_files";
inline constexpr const char* outOfMemory = "out_of_memory";
inline constexpr const char* nonFinite = "non_finite";
inline constexpr const char* kernelReplaced = "kernel_replaced";
inline constexpr const char* unusedGpu = "unused_gpu";
inline constexpr const char* notScored = "not_scored";
} // namespace event_kind

/// Something that befell a run, for its log.
struct RunEvent {
    std::int64_t step = 0;
    double wallTime = 0;
    std::string kind;
    Message message;

    static RunEvent now(std::int64_t step, const char* kind, Message message);
};

/// In Unix seconds.
double wallTimeNow();

/// The weights are on disk. `complete` is false after a stop.
struct ModelSaved {
    bool complete = false;
};

/// The answer to one example of a predict job.
struct Predicted {
    std::int64_t example = 0;
    /// As `Sample::labels`, or the generated tokens.
    std::vector<double> labels;
    /// Of each of those. Not for regression or generation.
    std::vector<double> probabilities;
    /// Of each target, or of the first generated token. Only on request.
    std::vector<std::vector<double>> logits;
    /// For one class of a text: the next likeliest, with its probability. `CrossChecking` gives the label instead.
    std::pair<std::int64_t, double> rival{-1, 0};
};

/// The answer of a probe job.
struct Measured {
    std::int64_t tokenBudget = 0;
    /// Of the device that needs the most, with that budget.
    double peakBytes = 0;
    double capacityBytes = 0;
    /// Of the whole run. NaN if there was too little memory to try.
    double seconds = 0;
};

struct WorkerFailed {
    Error::Kind kind = Error::Kind::Failure;
    Message message;
    /// It only saw another rank go.
    bool secondHand = false;
};

/// A card as the driver lists it. Its place in the list is the N of `cuda:N`.
struct Gpu {
    std::string name;
    std::string uuid;
    /// The compute capability: 86 for 8.6.
    int capability = 0;
    double memoryBytes = 0;
};

/// The answer to `truestep-worker --hardware`. CUDA versions are written as CUDA does: 12060 for 12.6.
struct Hardware {
    bool cpuBf16 = false;
    /// The version that LibTorch was built for. 0 for a build for the CPU.
    int builtForCuda = 0;
    /// The capabilities that it has machine code for, and those that it has PTX for.
    std::vector<int> machineCode;
    std::vector<int> ptx;
    /// The newest version that the driver runs. 0 if there is no driver.
    int driverCuda = 0;
    /// The name of the error with which the driver refused to start, such as CUDA_ERROR_NO_DEVICE.
    std::string driverError;
    std::vector<Gpu> gpus;
};

/// How one fused operator fared against its definition, on one card and in one precision.
struct KernelChecked {
    std::string kernel;
    std::string precision;
    /// Empty if it passed.
    std::string problem;
};

/// What a worker tells the engine, one JSON line each.
using Event = std::variant<StepRecord, MetricRecord, RunEvent, PassBegun, Busy, ModelSaved, Predicted, Measured,
                           WorkerFailed, Hardware, DeviceUse, KernelChecked>;

std::string encodeEvent(const Event& event);
Event decodeEvent(std::string_view line);

} // namespace truestep
