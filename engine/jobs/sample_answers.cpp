#include "jobs/sample_answers.h"

#include "base/random.h"
#include "data/scratch_folder.h"
#include "jobs/prediction.h"
#include "text/data_files.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

constexpr const char* sampleAnswersFileName = "sample_answers.json";

QStringList scoredWords(const std::string& text)
{
    static const QRegularExpression word(
        R"([\p{Han}\p{Hiragana}\p{Katakana}](?<=\p{L})|(?:(?![\p{Han}\p{Hiragana}\p{Katakana}])[\p{L}\p{M}\p{N}])+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromStdString(text).toLower()))
        words << match.captured();
    return words;
}

std::string tidyAnswer(const std::string& text)
{
    return QString::fromStdString(text).trimmed().toStdString();
}

/// Its last stretch of targets, without the tokens that end it.
TokenIds referenceOf(const Example& example, const TokenIds& ends)
{
    TokenIds tokens;
    for (size_t at = example.prompt().size(); at < example.labels.size() && example.labels[at] != noTarget; ++at) {
        if (std::ranges::count(ends, example.tokens[at]) > 0)
            break;
        tokens.push_back(example.tokens[at]);
    }
    return tokens;
}

} // namespace

double rougeL(const std::string& reference, const std::string& answer)
{
    const QStringList first = scoredWords(reference);
    const QStringList second = scoredWords(answer);
    std::vector<int> longest(second.size() + 1);
    for (const QString& word : first) {
        for (int diagonal = 0, j = 1; j <= second.size(); ++j)
            diagonal =
                std::exchange(longest[j], word == second[j - 1] ? diagonal + 1 : std::max(longest[j], longest[j - 1]));
    }
    return longest.back() > 0 ? 2.0 * longest.back() / static_cast<double>(first.size() + second.size()) : 0;
}

AnswerScores scoreAnswers(const std::vector<SampleAnswer>& samples, std::string SampleAnswer::*answer)
{
    AnswerScores sums;
    for (const SampleAnswer& each : samples) {
        sums.exactMatch += each.*answer == each.reference ? 1 : 0;
        sums.rougeL += rougeL(each.reference, each.*answer);
    }
    const auto count = static_cast<double>(samples.size());
    return {sums.exactMatch / count, sums.rougeL / count};
}

std::vector<MetricRecord> generateSampleAnswers(const WeightsInUse& model, const Job& training, const Home& home,
                                                const Progress& progress)
{
    const std::string device = deviceList(training.settings.devices).at(0);
    const PlacedModel trained(model, false, device, home, progress);
    const auto tokenizer = trained.tokenizerFile();
    if (!tokenizer)
        return {};
    const Detokenizer detokenizer(*tokenizer);
    const Dataset data = training.openData().eval;
    const DataFacts facts{.endTokens = endTokensOf(trained.requestFor({}, training.settings))};

    const ScratchFolder scratch(home.writableCache() / "prompts");
    const fs::path cache = scratch.path() / "prompts.tokens";
    TokenCacheWriter prompts(cache);
    std::vector<SampleAnswer> samples;
    std::int64_t longest = 0;
    for (const std::int64_t index : permutation(data.size(), RandomKey(0).with("sample answers"))) {
        if (std::ssize(samples) == training.settings.evalGenerations)
            break;
        const Example example = data[index];
        const TokenIds reference = referenceOf(example, facts.endTokens);
        if (reference.empty() || example.lost > 0)
            continue;
        prompts.add({.tokens = example.prompt()});
        samples.push_back(
            {shownRowNumber(example.line, example.sheetRow), index, tidyAnswer(detokenizer.decode(reference))});
        longest = std::max(longest, std::ssize(reference));
    }
    if (samples.empty())
        return {};
    prompts.commit(facts);

    std::vector<MetricRecord> metrics;
    const auto answerWith = [&](const PlacedModel& placed, std::string SampleAnswer::*field, std::int64_t step) {
        const Prediction options{.maxNewTokens = std::min<std::int64_t>(longest + longest / 4 + 16, 512)};
        const std::vector<Answer> answers = PredictionJob(placed, cache, options).answers(home, progress);
        for (size_t i = 0; i < samples.size(); ++i)
            samples[i].*field = tidyAnswer(answers.at(i).continuation()->text.value_or(""));
        const AnswerScores scores = scoreAnswers(samples, field);
        metrics.push_back({step, "eval/exact_match", scores.exactMatch});
        metrics.push_back({step, "eval/rouge_l", scores.rougeL});
    };
    answerWith(PlacedModel(model, true, device, home, progress), &SampleAnswer::before, 0);
    answerWith(trained, &SampleAnswer::after, model.set.step);

    Json stored{{"step", model.set.step}};
    for (const auto& [row, example, reference, before, after] : samples)
        stored["answers"].push_back(
            {{"row", row}, {"example", example}, {"reference", reference}, {"before", before}, {"after", after}});
    writeFile(home.runFolder(model.run.id) / sampleAnswersFileName, jsonText(stored, 2));
    return metrics;
}

std::vector<SampleAnswer> sampleAnswersOf(const RunRecord& run, const Home& home)
{
    const fs::path file = home.runFolder(run.id) / sampleAnswersFileName;
    std::vector<SampleAnswer> samples;
    if (!fs::exists(file))
        return samples;
    const Json stored = readJsonFile(file);
    for (const Json& each : stored.at("step") == run.modelStep ? stored.at("answers") : Json())
        samples.push_back(
            {each.at("row"), each.at("example"), each.at("reference"), each.at("before"), each.at("after")});
    return samples;
}

} // namespace truestep
