#pragma once

#include "runlog/history_log.h"

#include <array>

namespace truestep {

enum class XAxis : std::uint8_t { Step, Epoch, Examples, Tokens, Time };

/// The sums of a run's steps, up to one. Those that its log does not tell are NaN. Blocks store its bytes.
struct RunTally {
    std::int64_t lastStep = -1;
    std::int64_t steps = 0;
    double epoch = 0;
    double examples = 0;
    double tokens = 0;
    /// Within steps only.
    double trainingSeconds = 0;
    /// With evaluations and saves, but not pauses.
    double elapsedSeconds = 0;
    double lastTime = 0;

    double tokensPerSecond() const { return tokens / trainingSeconds; }
    /// At the pace so far, evaluations included. NaN before the first step.
    double secondsLeft(std::int64_t totalSteps) const
    {
        return elapsedSeconds / static_cast<double>(lastStep) * static_cast<double>(totalSteps - lastStep);
    }
};

/// Consecutive logged steps, as the columns that charts need.
struct StepBlock {
    enum Value : std::uint8_t { Loss, LearningRate, GradNorm, Speed, ValueCount };

    /// For each `XAxis`. That of steps is empty if they are those up to `reached.lastStep`, with none left out.
    std::array<std::vector<double>, 5> positions;
    /// NaN is missing, and infinity is a number that was not finite.
    std::array<std::vector<float>, ValueCount> values;
    RunTally reached;
};

/// For a chart, where infinity stands for all that is not finite, and sums must not overflow.
float plottedValue(double value);

/// Reading a long run row by row takes seconds, so its steps are also kept in blocks of columns.
class StepBlocks {
public:
    explicit StepBlocks(Database database) : m_database(std::move(database)) {}

    /// Visits all that follows `after`. Stored blocks have positions only for steps and for the `axis`.
    void read(RunId run, const RunTally& after, XAxis axis, const std::function<void(const StepBlock&)>& visit) const;
    RunTally tally(RunId run) const;
    /// Stores the steps that are in no block, if they would fill one, or with `all` in any case.
    void pack(RunId run, bool all = false) const;

private:
    RunTally packedTally(RunId run) const;
    void readRows(RunId run, const RunTally& after, const std::function<void(const StepBlock&)>& visit) const;

    Database m_database;
};

} // namespace truestep
