#pragma once

#include "core/metric_catalog.h"
#include "runlog/run_log.h"
#include "supervisor/active_run.h"

#include <QCoreApplication>

#include <set>

// The words and figures that the window, the command line and the summaries share.
namespace truestep {

/// Call once, right after the application object is made.
void installTranslations();

QString translated(const Message& message);
QString countText(std::int64_t count);
/// Four significant digits, or a dash for NaN.
QString figureText(double value);

/// Sums a run's steps as they arrive.
struct RunTally {
    std::int64_t steps = 0;
    std::int64_t examples = 0;
    std::int64_t tokens = 0;
    double epoch = 0;
    /// Within steps only.
    double trainingSeconds = 0;
    /// With evaluations and saves, but not pauses.
    double elapsedSeconds = 0;
    double lastTime = 0;
    std::set<double> resumeTimes;

    void add(const RunHistory& history);
    double tokensPerSecond() const { return static_cast<double>(tokens) / trainingSeconds; }

    /// At the pace so far, evaluations included. NaN before the first step.
    double secondsLeft(std::int64_t totalSteps) const;
};

class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    /// Labels with their values.
    using Facts = QList<std::pair<QString, QString>>;

    static QString state(const std::string& state);
    static QString duration(double seconds);
    static QString percent(double share);
    static QString metric(const MetricInfo& info, double value);
    /// A row of titles, and a row an evaluation, with the metrics that the run has.
    static QList<QStringList> evaluations(const std::vector<MetricRecord>& metrics);
    static QString localTime(const std::string& isoTime);
    static QString event(const RunEvent& event);
    static QString activity(const Activity& work);
    /// "Epoch 2 of 5 · step 340 of 1,565 · micro-batch 3 of 4", or what else the run is doing.
    static QString position(const RunRecord& run, const RunActivity* now);
    /// How the run went.
    static Facts outcome(const RunRecord& run, const RunHistory& history);

    static QStringList columnTitles();
    /// A row of the table of runs.
    static QStringList columns(const RunRecord& run);
};

} // namespace truestep
