#include "study/trial.h"

#include "data/scratch_folder.h"
#include "jobs/prediction.h"

#include <nlohmann/json.hpp>

namespace truestep {

Answer tryModel(const RunRecord& run, const Trial& trial, const Home& home, const Progress& progress)
{
    WeightsInUse model = useWeights(RunLog(home), run.id, WhichWeights::Model, progress);
    for (const Setting& setting : settingsSchema()) {
        if (setting.namesColumn())
            setting.assign(model.run.settings, "");
    }
    Json row;
    if (infoOf(run.settings.task).chats) {
        for (size_t turn = 0; turn < trial.texts.size(); ++turn)
            row["messages"].push_back({{"role", turn % 2 == 0 ? "user" : "assistant"}, {"content", trial.texts[turn]}});
    } else if (trial.texts.size() > 1) {
        row = {{"text1", trial.texts[0]}, {"text2", trial.texts[1]}};
    } else {
        row["text"] = trial.texts.at(0);
    }
    const ScratchFolder folder(home.writableCache() / "trial");
    const fs::path file = folder.path() / "text.jsonl";
    writeFile(file, jsonText(row) + "\n");

    const Prediction options{.maxNewTokens = 512,
                             .temperature = trial.temperature,
                             .repetitionPenalty = trial.repetitionPenalty,
                             .streams = true};
    const PredictionJob job(PlacedModel(model, trial.untrained, "auto", home, progress), file, defaultSettings(),
                            options, home, progress);
    // It stands in the answer's place until that comes.
    for (const Message& notice : job.notices())
        progress.report({notice});
    Answer answer;
    const auto receive = [&](const Answer& sofar, std::int64_t /*done*/) {
        answer = sofar;
        if (const auto* growing = answer.continuation(); growing && growing->text && progress.observer)
            progress.observer({Message{"%1"}.arg(*growing->text)});
    };
    job.run(home, receive, [&] { return progress.stop.stop_requested(); });
    progress.throwIfCancelled();
    return answer;
}

} // namespace truestep
