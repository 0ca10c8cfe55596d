#include "core/job.h"

#include <nlohmann/json.hpp>

namespace truestep {

Placement Job::placement() const
{
    return {static_cast<int>(deviceList(settings.devices).size()), settings.microBatchSize, tokenBudget};
}

void Job::save(const fs::path& path) const
{
    const Json json{{"settings", settingsToJson(settings)},   {"model_folder", modelFolder.string()},
                    {"train_cache", trainCache.string()},     {"eval_cache", evalCache.string()},
                    {"output_folder", outputFolder.string()}, {"token_budget", tokenBudget}};
    writeFile(path, jsonText(json, 2));
}

Job Job::load(const fs::path& path)
{
    const Json json = readJsonFile(path);
    const auto place = [&](const char* key) {
        const std::string value = json.at(key);
        return value.empty() ? fs::path() : path.parent_path() / value;
    };
    return {settingsFromJson(json.at("settings")),
            place("model_folder"),
            place("train_cache"),
            place("eval_cache"),
            place("output_folder"),
            json.at("token_budget")};
}

} // namespace truestep
