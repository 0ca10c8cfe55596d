#include "contract/checkpoint.h"

#include "base/content_hash.h"
#include "contract/manifest.h"

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainerState, step, evaluated, updates, nonFiniteInARow, lossScale,
                                   stepsSinceOverflow, score, bestScore, bestStep, evaluationsWithoutGain)

std::string TrainerState::text() const
{
    return nlohmann::json(*this).dump();
}

TrainerState TrainerState::fromText(std::string_view text)
{
    return nlohmann::json::parse(text);
}

Checkpoint Checkpoint::of(const fs::path& runFolder, std::int64_t step)
{
    return {WeightSet::in(folderOf(runFolder), step).folder, step};
}

std::vector<Checkpoint> Checkpoint::allOf(const fs::path& runFolder)
{
    std::vector<Checkpoint> all;
    for (const auto& [folder, step] : WeightSet::allIn(folderOf(runFolder)))
        all.push_back({folder, step});
    return all;
}

void Checkpoint::seal(const fs::path& folder, const TrainerState& state, const Progress& progress)
{
    nlohmann::json content{{"state", state}};
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            content["files"][entry.path().lexically_relative(folder)] = readHashOfFiles({entry}, progress);
    }
    manifest::write(folder / manifestName, content);
}

std::optional<TrainerState> Checkpoint::state() const
{
    const nlohmann::json content = manifest::read(folder / manifestName);
    return content.is_null() ? std::nullopt : std::optional(content.at("state").get<TrainerState>());
}

std::optional<std::string> Checkpoint::damage(const Progress& progress) const
{
    const nlohmann::json content = manifest::read(folder / manifestName);
    if (content.is_null() || content.at("state").at("step") != step)
        return manifestName;
    for (const auto& [name, checksum] : content.at("files").items()) {
        if (!manifest::isWhole(folder, name, checksum, progress))
            return name;
    }
    return {};
}

} // namespace truestep
