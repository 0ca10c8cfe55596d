#include "report/comparison_text.h"

#include "jobs/scoring.h"
#include "report/run_text.h"
#include "study/run_examples.h"

namespace truestep {
namespace {

QStringList pairedLines(const std::vector<RunRecord>& runs, const QString& heading,
                        const std::function<fs::path(size_t)>& predictions, const Progress& progress)
{
    try {
        const auto sheet = [&](size_t index) { return sheetOf(runs[index], predictions(index), progress); };
        return QStringList{heading} + differenceLines(compareSheets(runs[0], sheet(0), sheet(1), progress));
    } catch (const Error& error) {
        return {error.what()};
    }
}

QString nameOfRun(const RunRecord& run)
{
    return QString::fromStdString(run.settings.name);
}

QStringList evaluationLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress)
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
    return pairedLines(
        runs,
        RunText::tr("From \"%2\" to \"%1\", on the same evaluation rows, with 95% paired bootstrap intervals:")
            .arg(nameOfRun(runs[1]), nameOfRun(runs[0])),
        [&](size_t index) { return predictionsOf(runs[index], modelIsOfBestEvaluation(runs[index]), home); }, progress);
}

} // namespace

QStringList differenceLines(const std::vector<PairedDifference>& differences)
{
    QStringList lines;
    for (const auto& [metric, first, second, interval] : differences) {
        const std::string name = "eval/" + metric;
        const auto signedText = [&](double value) { return (value > 0 ? "+" : "") + RunText::metric(name, value); };
        lines << (interval.low > 0 || interval.high < 0 ? RunText::tr("%1: %2 (%3 to %4), a clear difference.")
                                                        : RunText::tr("%1: %2 (%3 to %4), which may be chance."))
                     .arg(RunText::metricTitle(name), signedText(second - first), signedText(interval.low),
                          signedText(interval.high));
    }
    return lines;
}

QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress)
{
    QStringList lines = evaluationLines(runs, home, progress);
    if (runs.size() != 2)
        return lines;
    const std::vector<FileScore> seconds = scoresOf(runs[1], home);
    for (const FileScore& first : scoresOf(runs[0], home)) {
        const auto second = std::ranges::find(seconds, first.identity, &FileScore::identity);
        if (second == seconds.end())
            continue;
        const std::string metric = runs[0].headline().logName();
        const auto shown = [&](const FileScore& score) {
            return RunText::metric(metric, score.metrics.contains(metric) ? score.metrics.at(metric) : qQNaN());
        };
        lines += pairedLines(
            runs,
            RunText::tr("From \"%1\" (%2) to \"%3\" (%4), on %5, with 95% paired bootstrap intervals:")
                .arg(nameOfRun(runs[0]), shown(first), nameOfRun(runs[1]), shown(*second),
                     QString::fromStdString(fs::path(first.files).filename())),
            [&](size_t index) { return (index == 0 ? first : *second).predictions; }, progress);
    }
    return lines;
}

} // namespace truestep
