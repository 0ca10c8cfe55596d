#pragma once

#include "jobs/sample_answers.h"
#include "study/score_sheet.h"

namespace truestep {

/// How a model did on some rows.
struct Assessment {
    struct Baseline {
        enum class Kind : std::uint8_t { CommonestClass, FrozenModel, BeforeTraining };

        Kind kind;
        double value;
    };

    const MetricInfo* metric = nullptr;
    double value = 0;
    Interval interval;
    std::int64_t rows = 0;
    std::vector<Baseline> baselines;
    std::vector<ScoreSheet::ClassScore> classes;
    std::vector<ScoreSheet::Confusion> confusions;
    std::vector<ScoreSheet::Threshold> thresholds;
};

/// Something that speaks against a run's model.
struct Concern {
    /// For programs, such as "overfitted".
    std::string kind;
    Message message;
    /// What to change for the next run. Empty if no setting would help.
    SettingTexts fix{};
};

struct Verdict {
    /// Empty if the run's model has not been evaluated.
    std::optional<Assessment> assessment;
    std::vector<Concern> concerns;
    std::vector<SampleAnswer> samples;
};

// Both block.
/// From one of the run's files of predictions.
Assessment assess(const RunRecord& run, const fs::path& predictions, const Progress& progress);
/// On the run's own evaluation rows. The run has ended.
Verdict verdictOf(const RunRecord& run, const RunLog& log, const Progress& progress);

/// The change that makes a run so many times as long.
SettingTexts lengthScaledBy(const RunSettings& settings, double factor);
/// `metrics` are all of the run's.
std::vector<Concern> concernsAbout(const RunRecord& run, const Assessment& assessment,
                                   const std::vector<MetricRecord>& metrics);

} // namespace truestep
