#pragma once

#include "runlog/records.h"

#include <QString>

#include <span>
#include <unordered_map>

// Other tools' logs, in and out.
namespace truestep {

/// Gathers one run's scalars, in the order in which they were written.
class ForeignLog {
public:
    /// What a series of a log is to us.
    struct Series {
        /// Null for a metric.
        double StepRecord::*column = nullptr;
        std::string metric{};
    };

    /// Gives the number by which `add` knows it.
    size_t declare(Series series);
    /// The same for a tag or a column, which may also be named as Lightning's users name the loss and the rate.
    size_t declareTag(const std::string& tag);
    /// A value replaces an earlier one of its step, as after a restart. Without a step, it belongs to the last one.
    void add(size_t series, std::optional<std::int64_t> step, double value, double wallTime = std::nan(""));
    bool empty() const { return m_points.empty(); }
    RunHistory history() const;

    SettingTexts settings;
    /// 0 if it is not known.
    std::int64_t totalSteps = 0;
    /// Whether the log says that its job has ended.
    bool ended = false;

private:
    struct Point {
        std::int64_t step;
        std::uint32_t order;
        std::uint32_t series;
        double value;
        double wallTime;
    };

    void addStep(std::span<const Point> points, RunHistory& history) const;

    std::vector<Series> m_series;
    std::vector<Point> m_points;
    /// The first of Lightning's rates. Each event file declares it again.
    std::string m_rateTag;
    bool m_hasPlainLoss = false;
};

/// For the names that Trainer and TensorBoard's users give: "loss", "train/loss", "lr", "eval_loss" and so on.
ForeignLog::Series seriesNamed(const std::string& name);
/// "Train Loss" gives "train_loss".
QString foldedTag(const std::string& tag);
/// Also "nan" and "inf". A number too large for a double is infinite. Nothing for other text.
std::optional<double> loggedNumber(std::string_view text);
/// Nothing unless it is a whole number from 0 that a double holds exactly.
std::optional<std::int64_t> loggedStep(std::optional<double> number);

inline constexpr const char* trainerStateName = "trainer_state.json";
void readTrainerState(const fs::path& file, ForeignLog& log);
std::string trainerStateOf(const RunRecord& run, const RunHistory& history);

bool isEventFile(const fs::path& file);
/// It ends at a record that is torn or damaged.
void readEventFile(const fs::path& file, ForeignLog& log);
std::string eventFileOf(const RunRecord& run, const RunHistory& history);

void readLightningMetrics(const fs::path& file, ForeignLog& log);

} // namespace truestep
