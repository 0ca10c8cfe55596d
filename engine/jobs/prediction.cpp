#include "jobs/prediction.h"

#include "contract/answer_loops.h"
#include "jobs/unlogged_job.h"
#include "text/data_files.h"

namespace truestep {
namespace {

fs::path tokenizeToPredict(DataRequest request, const Home& home, const Progress& progress)
{
    request.forPrediction = true;
    // A classifier has only ever seen so much of a text. A tagger takes windows of that size. The others must answer
    // all of it.
    if (predictsTokens(objectiveOf(request.settings)))
        request.settings.maxLength = request.spec.longest;
    return prepareData(request, home.writableCache(), progress);
}

/// For the windows of a long document, which come in order.
void appendWindow(Predicted& whole, const Predicted& window)
{
    std::ranges::copy(window.labels, std::back_inserter(whole.labels));
    std::ranges::copy(window.probabilities, std::back_inserter(whole.probabilities));
    std::ranges::copy(window.logits, std::back_inserter(whole.logits));
}

} // namespace

PredictionJob::PredictionJob(const PlacedModel& model, const std::string& files, const RunSettings& given,
                             const Prediction& options, const Home& home, const Progress& progress)
    : PredictionJob(model, tokenizeToPredict(model.requestFor(dataFiles(files), given), home, progress), options)
{
    m_files = dataFiles(files);
    std::ranges::copy(PlacedModel::checkColumns(model.requestFor(m_files, given), m_rows.cache->facts()),
                      std::back_inserter(m_preparation.notices));
}

PredictionJob::PredictionJob(const PlacedModel& model, const fs::path& cache, const Prediction& options)
    : m_preparation(model.plan(cache, options)), m_rows(openWhole(cache))
{
    if (const auto file = model.tokenizerFile(); file && predictsTokens(objectiveOf(m_preparation.job.settings)))
        m_detokenizer.emplace(*file);
}

std::vector<Message> PredictionJob::notices() const
{
    std::vector<Message> all = m_preparation.notices;
    if (const std::int64_t cut = m_rows.cache->facts().truncatedRows; cut > 0)
        all.push_back(Message::tr("Rows cut to the run's %1 tokens: %2")
                          .arg(m_preparation.job.settings.maxLength.value_or(0))
                          .arg(cut));
    return all;
}

void PredictionJob::run(const Home& home, const std::function<void(const Answer&, std::int64_t)>& received,
                        const std::function<bool()>& stopRequested,
                        const std::function<void(const Message&)>& noted) const
{
    std::span<const BlankRow> blanks = m_rows.cache->facts().blankRows;
    const auto passBlanks = [&](std::int64_t examples) {
        for (; !blanks.empty() && blanks.front().after <= examples; blanks = blanks.subspan(1))
            received(placed(blanks.front().place), examples);
    };
    Predicted whole;
    const auto receive = [&](const Event& event) {
        const auto& window = std::get<Predicted>(event);
        passBlanks(window.example);
        if (m_rows[window.example].part == 0)
            whole = window;
        else
            appendWindow(whole, window);
        if (m_rows.endsRow(window.example))
            received(answer(whole), window.example + 1);
    };
    runUnlogged(m_preparation, home, receive, stopRequested, noted);
    if (!stopRequested())
        passBlanks(m_rows.size());
}

std::vector<Answer> PredictionJob::answers(const Home& home, const Progress& progress) const
{
    std::vector<Answer> all;
    const auto keep = [&](const Answer& answer, std::int64_t done) {
        all.push_back(answer);
        if (progress.observer)
            progress.observer({Message::tr("Row %1 of %2").arg(done).arg(m_rows.size())});
    };
    run(home, keep, [&] { return progress.stop.stop_requested(); });
    progress.throwIfCancelled();
    return all;
}

Answer PredictionJob::placed(const SkippedRow& place) const
{
    return {
        .line = place.line, .sheetRow = place.sheetRow, .file = m_files.size() > 1 ? m_files[place.file].string() : ""};
}

Answer::FilledMasks PredictionJob::filledMasks(const Predicted& predicted) const
{
    Answer::FilledMasks masks{.tokens = {predicted.labels.begin(), predicted.labels.end()},
                              .probabilities = predicted.probabilities};
    if (m_detokenizer) {
        auto& texts = masks.texts.emplace();
        for (const std::int32_t token : masks.tokens)
            texts.push_back(m_detokenizer->decode(TokenIds{token}));
    }
    return masks;
}

Answer::Continuation PredictionJob::continuation(const Predicted& predicted) const
{
    Answer::Continuation result{.tokens = {predicted.labels.begin(), predicted.labels.end()}};
    result.stopped = std::ranges::count(m_rows.cache->facts().endTokens, result.tokens.back()) > 0;
    if (result.stopped)
        result.tokens.pop_back();
    result.loops = !result.stopped && endsInLoop(result.tokens);
    if (m_detokenizer)
        result.text = m_detokenizer->decode(result.tokens);
    return result;
}

Answer PredictionJob::answer(const Predicted& predicted) const
{
    const DataFacts& facts = m_rows.cache->facts();
    const Example example = m_rows[predicted.example];
    Answer answer = placed({facts.fileOf(predicted.example), example.line, "", example.sheetRow});
    answer.logits = predicted.logits;
    if (const auto [id, probability] = predicted.rival; id >= 0)
        answer.runnerUp = {facts.labelNames.at(id), probability};
    const auto classAt = [&](size_t target) {
        return Answer::Class{facts.labelNames.at(static_cast<size_t>(predicted.labels.at(target))),
                             predicted.probabilities.at(target)};
    };
    switch (objectiveOf(m_preparation.job.settings)) {
    case Objective::Class: answer.prediction = classAt(0); break;
    case Objective::Classes: {
        auto& classes = answer.prediction.emplace<Answer::Classes>();
        for (size_t id = 0; id < facts.labelNames.size(); ++id) {
            classes.all.push_back({facts.labelNames[id], predicted.probabilities[id]});
            if (predicted.labels[id] > 0)
                classes.chosen.push_back(classes.all.back());
        }
        break;
    }
    case Objective::Value: answer.prediction = predicted.labels.at(0); break;
    case Objective::Tag: {
        auto& tags = answer.prediction.emplace<Answer::Tags>().tags;
        for (size_t target = 0; target < predicted.labels.size(); ++target)
            tags.push_back(classAt(target));
        break;
    }
    case Objective::MaskedToken: answer.prediction = filledMasks(predicted); break;
    case Objective::NextToken: answer.prediction = continuation(predicted); break;
    }
    return answer;
}

} // namespace truestep
