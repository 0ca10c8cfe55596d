#pragma once

#include "core/job.h"
#include "core/protocol.h"
#include "core/random.h"
#include "trainer/models/safetensors.h"

#include <nlohmann/json.hpp>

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

/// A folder of tests/references: a tiny model, rows for it, and what transformers made of them.
struct Reference {
    std::string name;
    fs::path folder;
    Json expected;

    explicit Reference(const std::string& folderName);
    static std::vector<Reference> all();

    /// Trains and evaluates on `rows`, by default the reference's own.
    Job job(const Json& changes, const Json& rows = {}) const;
};

struct Outcome {
    std::vector<StepRecord> steps;
    std::vector<MetricRecord> metrics;
    NamedTensors weights;
    std::string error;

    std::vector<double> values(const std::string& metric) const;
};

/// Through real worker processes.
Outcome train(Job job);
void requireSameWeights(const NamedTensors& actual, const NamedTensors& expected, double tolerance,
                        const std::string& what);

} // namespace truestep::checks
