#pragma once

#include "contract/placement.h"

#include <set>

namespace truestep {

/// The `truestep` processes that a launcher started for one run. Each has as many workers as the others.
struct Cluster {
    int processes = 1;
    int index = 0;
    /// Where they meet: on the machine of process 0.
    std::string host;
    int port = 0;
    /// The launcher listens there already. Otherwise rank 0 does.
    bool launcherListens = false;
    /// Those on this machine, which share its cores.
    int localProcesses = 1;
};

struct Training {};
/// Measures the memory and the time that training would take.
struct Measuring {};
/// Saves the model with its adapter merged in.
struct Merging {};
/// Scores the model on the job's `evalCache`, as an evaluation in training does.
struct Evaluating {};
/// Answers each example of the job's `evalCache` with a linear model of the frozen one that has not seen it.
struct CrossChecking {};

/// Answers the examples of the job's `evalCache`.
struct Prediction {
    std::int64_t maxNewTokens = 0;
    bool withLogits = false;
    /// 0 always takes the likeliest token.
    double temperature = 0;
    /// As in transformers: it divides the logit of each token that the text already has, or multiplies a negative one.
    double repetitionPenalty = 1;
    /// Also reports each answer after every token.
    bool streams = false;
};

/// All that a worker needs. Every rank of a machine reads the same file.
struct Job {
    using Work = std::variant<Training, Measuring, Merging, Prediction, Evaluating, CrossChecking>;

    /// Resolved: `devices`, `precision` and `max_length` are never `auto`.
    RunSettings settings;
    fs::path modelFolder;
    /// `stampOfModel` when the engine checked that folder, or empty.
    std::string modelStamp;
    /// A LoRA adapter to put on the model, or empty.
    fs::path adapterFolder;
    /// One to go on from, or empty.
    fs::path checkpoint;
    fs::path trainCache;
    /// Empty when the evaluation examples are held out of `trainCache`.
    fs::path evalCache;
    /// Receives the files named below; the ranks of one machine also meet here.
    fs::path outputFolder;
    /// 0 leaves it to the workers, which derive it from their free memory.
    std::int64_t tokenBudget = 0;
    Cluster cluster;
    Work work;
    /// The fused operators that failed their self-check. Not saved: each worker fills it in for its own card.
    std::set<std::string> replacedKernels;

    static constexpr const char* fileName = "job.json";
    static constexpr const char* meetingFileName = "ranks.meet";
    static constexpr const char* modelFolderName = "model";
    /// The final weights, where `modelFolderName` holds the best.
    static constexpr const char* lastModelFolderName = "last_model";
    static constexpr const char* predictionsFileName = "eval_predictions.jsonl";
    static constexpr const char* bestPredictionsFileName = "best_eval_predictions.jsonl";

    /// Null unless that is its work.
    const Prediction* prediction() const { return std::get_if<Prediction>(&work); }
    /// Whether it needs no gradients.
    bool onlyInfers() const
    {
        return prediction() || std::holds_alternative<Evaluating>(work) || std::holds_alternative<CrossChecking>(work);
    }
    DataSplit openData() const { return truestep::openData(trainCache, evalCache, settings); }
    Placement placement() const { return Placement::of(settings, cluster.processes, tokenBudget); }
    int localRanks() const { return static_cast<int>(deviceList(settings.devices).size()); }
    /// What must be the same on every machine.
    Json sharedPart() const;

    void save(const fs::path& path) const;
    /// Relative paths start at the file's folder, so that a prepared job can be moved.
    static Job load(const fs::path& path);
};

} // namespace truestep
