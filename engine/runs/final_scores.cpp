#include "runs/final_scores.h"

#include "jobs/sample_answers.h"
#include "jobs/scoring.h"

namespace truestep {
namespace {

bool generatesSamples(const RunSettings& settings)
{
    return infoOf(settings.task).chats && settings.evalGenerations > 0;
}

std::vector<MetricRecord> testMetrics(const WeightsInUse& model, const Job& job, const RunLog& log,
                                      const Progress& progress)
{
    RunSettings given = defaultSettings();
    given.devices = deviceList(job.settings.devices).at(0);
    for (const char* key : {"sheet", "header", "encoding", "skip_bad_rows"})
        findSetting(key).assign(given, findSetting(key).text(job.settings));
    std::vector<MetricRecord> metrics;
    for (const auto& [name, value] : scoreFiles(model, job.settings.testFile, given, log, progress).metrics)
        metrics.push_back({model.set.step, std::string(testMetricPrefix) + name.substr(name.find('/') + 1), value});
    return metrics;
}

} // namespace

bool hasFinalScores(const RunSettings& settings)
{
    return !settings.testFile.empty() || generatesSamples(settings);
}

RunHistory finalScores(RunId id, const Job& job, const Home& home, const Progress& progress)
{
    const RunLog log(home);
    RunHistory news;
    const auto attempt = [&](const Message& failed, const auto& measure) {
        try {
            std::ranges::copy(measure(useWeights(log, id, WhichWeights::Model, progress)),
                              std::back_inserter(news.metrics));
        } catch (const Error& error) {
            news.add(RunEvent::now(log.run(id).lastStep, event_kind::notScored, failed.arg(error.what())));
        }
    };
    if (generatesSamples(job.settings))
        attempt(Message::tr("No sample answers were generated. %1"),
                [&](const WeightsInUse& model) { return generateSampleAnswers(model, job, home, progress); });
    if (!job.settings.testFile.empty())
        attempt(Message::tr("The test file was not scored. %1"),
                [&](const WeightsInUse& model) { return testMetrics(model, job, log, progress); });
    std::ranges::sort(news.metrics, {}, &MetricRecord::step);
    return news;
}

} // namespace truestep
