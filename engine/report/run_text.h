#pragma once

#include "runlog/run_log.h"
#include "runs/active_run.h"
#include "tasks/metric_catalog.h"

#include <QCoreApplication>

#include <set>

// The words and figures that the window, the command line and the summaries share.
namespace truestep {

QString translated(const Message& message);
QString withoutControlCharacters(const QString& text);
QString countText(std::int64_t count);
/// The same, or a dash for NaN.
QString sumText(double count);
/// Four significant digits, or a dash for NaN.
QString figureText(double value);
/// Quoted, if a shell would not take it as one word.
QString shellWord(const std::string& text);

class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    /// Labels with their values.
    using Facts = QList<std::pair<QString, QString>>;

    static QString state(RunState state);
    static QString duration(double seconds);
    static QString percent(double share);
    /// For a curve's or a metric's name.
    static QString metricTitle(const std::string& name);
    static QString metric(const std::string& name, double value);
    static QString axisTitle(XAxis axis);
    static QString steps(const RunRecord& run);
    static QString localTime(const std::string& isoTime);
    static QString event(const RunEvent& event);
    static QString activity(const Activity& work);
    /// "Epoch 2 of 5 · step 340 of 1,565 · micro-batch 3 of 4", or what else the run is doing.
    static QString position(const RunRecord& run, const RunActivity* now);
    /// How the run went.
    static Facts outcome(const RunRecord& run, const RunHistory& history, const RunTally& tally);
    /// The step of the run's model, and its score there.
    static QString modelWeights(const RunRecord& run, const RunHistory& history);
    static QString offerToFree(double bytes);
};

/// A row for each evaluation, with the metrics that the run has. It refers to the curves.
class EvaluationTable {
public:
    explicit EvaluationTable(const RunCurves& curves);

    QStringList titles() const;
    size_t rowCount() const { return m_longest.empty() ? 0 : m_curves.stepsOf(m_longest).size(); }
    QStringList row(size_t index) const;

private:
    const RunCurves& m_curves;
    std::vector<std::string> m_names;
    std::string m_longest;
};

} // namespace truestep
