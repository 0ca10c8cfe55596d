#include "supervisor/study/trial.h"

#include "supervisor/prediction.h"
#include "supervisor/unlogged_job.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace truestep {

Json tryModel(const RunRecord& run, const Trial& trial, const Home& home, const Progress& progress)
{
    RunRecord asked = run;
    for (const Setting& setting : settingsSchema()) {
        if (setting.namesColumn())
            setting.assign(asked.settings, "");
    }
    Json row;
    if (run.settings.task == task::instruction) {
        for (size_t turn = 0; turn < trial.texts.size(); ++turn)
            row["messages"].push_back({{"role", turn % 2 == 0 ? "user" : "assistant"}, {"content", trial.texts[turn]}});
    } else if (trial.texts.size() > 1) {
        row = {{"text1", trial.texts[0]}, {"text2", trial.texts[1]}};
    } else {
        row["text"] = trial.texts.at(0);
    }
    const QTemporaryDir folder;
    const fs::path file = folder.filePath("text.jsonl").toStdString();
    writeFile(file, jsonText(row) + "\n");

    const Prediction options{.maxNewTokens = 512,
                             .temperature = trial.temperature,
                             .repetitionPenalty = trial.repetitionPenalty,
                             .streams = true};
    const PredictionJob job(asked, trial.untrained ? fs::path() : latestWeights(run, home), file, options,
                            defaultSettings(), home, progress);
    // It stands in the answer's place until that comes.
    for (const Message& notice : job.preparation().notices)
        progress.report({notice});
    Json answer;
    WindowJoiner windows(job.rows());
    const auto receive = [&](const Event& event) {
        const auto whole = windows.add(std::get<Predicted>(event));
        if (!whole)
            return;
        answer = job.answer(*whole);
        if (answer["prediction"].is_string() && answer.contains("stopped") && progress.observer)
            progress.observer({Message{"%1"}.arg(answer["prediction"].get<std::string>())});
    };
    runUnlogged(job.preparation(), home, receive, [&] { return progress.stop.stop_requested(); });
    progress.throwIfCancelled();
    return answer;
}

} // namespace truestep
