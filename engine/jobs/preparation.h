#pragma once

#include "contract/devices.h"
#include "contract/job.h"
#include "hub/model_source.h"
#include "jobs/launcher.h"
#include "runlog/run_log.h"
#include "spec/model_spec.h"

namespace truestep {

/// The model and the tokenized data of a run.
struct RunInputs {
    /// Set if the settings left it open.
    std::optional<Chosen> task;
    fs::path modelFolder;
    /// For `Job::modelStamp`.
    std::string modelStamp;
    ModelSpec spec;
    std::optional<std::int64_t> maxLength;
    std::vector<fs::path> trainFiles;
    std::vector<fs::path> evalFiles;
    fs::path trainCache;
    fs::path evalCache;
    fs::path testCache;
    DataFacts data;
    RunFacts facts;

    /// With the task that was chosen, if it was.
    RunSettings withTask(RunSettings settings) const;
};

/// What a run holds on to when its files are read by a later release.
struct Continuation {
    /// Those of its checkpoint, if it has any.
    std::vector<std::string> classes;
};

/// Downloads and tokenizes what is not cached. It blocks. For a `continuation`, bad rows are left out.
RunInputs gatherInputs(RunSettings settings, const Home& home, ModelParts parts, const Progress& progress,
                       const std::optional<Continuation>& continuation = {});
/// Those of a setting such as `train_file`. None if it is not set.
std::vector<fs::path> filesNamedBy(const RunSettings& settings, const char* key);

/// Settles `devices` and `precision`.
RunSettings placedOn(const Devices& devices, RunSettings settings, const Launcher& launcher = {});

struct Preparation {
    /// Without its output folder.
    Job job;
    RunFacts facts;
    /// For the settings that were left at `auto`.
    std::vector<Chosen> chosen;
    /// Of the GPUs that it uses.
    std::vector<std::string> gpuIds;
    /// The names of those, or of the processor.
    std::string hardware;
    /// Why it does not use a GPU that the user may expect it to.
    std::vector<Message> notices;
    /// What training takes on one device, before any pass.
    double weightBytes = 0;
    /// Of its GPUs, the one with the least memory free.
    std::optional<GpuCard> fullestCard;

    bool weightsFit() const { return !fullestCard || weightBytes <= fullestCard->freeBytes; }
};

/// Quick, and touches no file.
Preparation planRun(const RunSettings& settings, const RunInputs& inputs, const Devices& devices,
                    const Launcher& launcher = {}, const Job::Work& work = {});
/// All of the above. It blocks.
Preparation prepareRun(const RunSettings& settings, const Home& home, ModelParts parts, const Launcher& launcher,
                       const Progress& progress);

/// `parseSettings`, with paths made absolute. It may block to count the devices.
RunSettings resolveTexts(const SettingTexts& texts, const Launcher& launcher = {});

} // namespace truestep
