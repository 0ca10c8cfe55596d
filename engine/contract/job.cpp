#include "contract/job.h"

#include <nlohmann/json.hpp>

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Cluster, processes, index, host, port, launcherListens, localProcesses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Prediction, maxNewTokens, withLogits, temperature, repetitionPenalty, streams)

Json Job::sharedPart() const
{
    Json json = settingsToJson(settings);
    // Paths may differ between machines. A cache's name is a hash of the data, the config and the tokenizer.
    json.update({{"name", ""},
                 {"model", ""},
                 {"test_file", ""},
                 {"train_file", trainCache.filename().string()},
                 {"eval_file", evalCache.filename().string()},
                 {"devices", {localRanks(), tokenBudget}}});
    return json;
}

void Job::save(const fs::path& path) const
{
    constexpr std::array workNames{"train", "measure", "merge", "predict", "evaluate", "cross_check"};
    Json json{{"settings", settingsToJson(settings)},
              {"model_folder", modelFolder.string()},
              {"model_stamp", modelStamp},
              {"adapter_folder", adapterFolder.string()},
              {"checkpoint", checkpoint.string()},
              {"train_cache", trainCache.string()},
              {"eval_cache", evalCache.string()},
              {"output_folder", outputFolder.string()},
              {"token_budget", tokenBudget},
              {"work", workNames.at(work.index())},
              {"cluster", nlohmann::json(cluster)}};
    if (prediction())
        json["prediction"] = nlohmann::json(*prediction());
    writeFile(path, jsonText(json, 2));
}

Job Job::load(const fs::path& path)
{
    const Json json = readJsonFile(path);
    const auto place = [&](const char* key) {
        const std::string value = json.value(key, "");
        return value.empty() ? fs::path() : path.parent_path() / value;
    };
    Job job{.settings = settingsFromJson(json.at("settings")),
            .modelFolder = place("model_folder"),
            .modelStamp = json.value("model_stamp", ""),
            .adapterFolder = place("adapter_folder"),
            .checkpoint = place("checkpoint"),
            .trainCache = place("train_cache"),
            .evalCache = place("eval_cache"),
            .outputFolder = place("output_folder"),
            .tokenBudget = json.at("token_budget")};
    if (json.contains("cluster"))
        nlohmann::json(json["cluster"]).get_to(job.cluster);
    if (const std::string work = json.value("work", "train"); work == "measure")
        job.work = Measuring();
    else if (work == "merge")
        job.work = Merging();
    else if (work == "evaluate")
        job.work = Evaluating();
    else if (work == "cross_check")
        job.work = CrossChecking();
    else if (work == "predict")
        nlohmann::json(json.at("prediction")).get_to(job.work.emplace<Prediction>());
    return job;
}

} // namespace truestep
