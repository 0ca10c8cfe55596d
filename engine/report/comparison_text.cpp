#include "report/comparison_text.h"

#include "report/run_text.h"
#include "study/comparison.h"

namespace truestep {

QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress)
{
    std::map<std::string, std::vector<std::string>> namesByRows;
    for (const RunRecord& run : runs) {
        if (const std::string identity = evaluationIdentity(run, home); !identity.empty())
            namesByRows[identity].push_back(run.settings.name);
    }
    if (namesByRows.size() > 1) {
        QStringList groups;
        for (const auto& [identity, names] : namesByRows)
            groups << QString::fromStdString(listText(names));
        return {RunText::tr("These runs were evaluated on different data, so their metrics do not compare: %1.")
                    .arg(groups.join(" | "))};
    }
    if (runs.size() != 2 || namesByRows.empty() || namesByRows.begin()->second.size() != 2)
        return {};
    QStringList lines{
        RunText::tr("From \"%2\" to \"%1\", on the same evaluation rows, with 95% paired bootstrap intervals:")
            .arg(QString::fromStdString(runs[1].settings.name), QString::fromStdString(runs[0].settings.name))};
    try {
        for (const PairedDifference& each : compareEvaluations(runs[0], runs[1], home, progress)) {
            const std::string name = "eval/" + each.metric;
            const auto signedText = [&](double value) { return (value > 0 ? "+" : "") + RunText::metric(name, value); };
            lines << (each.low > 0 || each.high < 0 ? RunText::tr("%1: %2 (%3 to %4), a clear difference.")
                                                    : RunText::tr("%1: %2 (%3 to %4), which may be chance."))
                         .arg(RunText::metricTitle(name), signedText(each.second - each.first), signedText(each.low),
                              signedText(each.high));
        }
    } catch (const Error& error) {
        return {error.what()};
    }
    return lines;
}

} // namespace truestep
