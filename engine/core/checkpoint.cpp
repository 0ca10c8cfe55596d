#include "core/checkpoint.h"

#include "core/random.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainerState, step, evaluated, updates, nonFiniteInARow, lossScale,
                                   stepsSinceOverflow, score, bestScore, bestStep, evaluationsWithoutGain)

namespace {

constexpr std::string_view checkpointPrefix = "step-";

fs::path checkpointsIn(const fs::path& runFolder)
{
    return runFolder / "checkpoints";
}

/// Part of the format. Each 8 bytes go through `RandomKey`'s mixer, which is one to one, in one of four chains.
std::string checksumOf(std::istream&& bytes, const Progress& progress)
{
    std::array chains{RandomKey(0), RandomKey(1), RandomKey(2), RandomKey(3)};
    std::vector<std::int64_t> words(1 << 15);
    std::int64_t size = 0;
    while (bytes) {
        std::ranges::fill(words, 0);
        size += bytes.read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 8).gcount();
        for (std::int64_t word = 0; 8 * word < bytes.gcount(); word += 4) {
            for (size_t chain = 0; chain < chains.size(); ++chain)
                chains[chain] = RandomKey(static_cast<std::int64_t>(chains[chain].bits()) ^ words[word + chain]);
        }
        progress.report({Message::tr("Checking a checkpoint")});
    }
    RandomKey all(size);
    for (const RandomKey chain : chains)
        all = all.with(static_cast<std::int64_t>(chain.bits()));
    return std::to_string(all.bits());
}

std::string checksumOfManifest(nlohmann::json manifest)
{
    manifest.erase("checksum");
    return checksumOf(std::istringstream(manifest.dump()), {});
}

/// Null if it is damaged.
nlohmann::json manifestOf(const Checkpoint& checkpoint)
{
    auto manifest = nlohmann::json::parse(std::ifstream(checkpoint.folder / Checkpoint::manifestName), nullptr, false);
    if (!manifest.contains("checksum") || manifest["checksum"] != checksumOfManifest(manifest))
        return nullptr;
    if (manifest["format_version"] > Checkpoint::formatVersion)
        throw badInput(
            Message::tr("The checkpoint %1 was written by a newer Truestep. Update Truestep to go on from it.")
                .arg(checkpoint.folder.string()));
    return manifest;
}

} // namespace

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
    return {checkpointsIn(runFolder) / (std::string(checkpointPrefix) + std::to_string(step)), step};
}

std::vector<Checkpoint> Checkpoint::allOf(const fs::path& runFolder)
{
    std::vector<Checkpoint> all;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(checkpointsIn(runFolder), absent)) {
        const std::string name = entry.path().filename();
        std::int64_t step = 0;
        std::from_chars(name.data() + std::min(name.size(), checkpointPrefix.size()), name.data() + name.size(), step);
        if (Checkpoint checkpoint = of(runFolder, step); checkpoint.folder == entry.path())
            all.push_back(std::move(checkpoint));
    }
    std::ranges::sort(all, std::greater(), &Checkpoint::step);
    return all;
}

void Checkpoint::seal(const fs::path& folder, const TrainerState& state, const Progress& progress)
{
    nlohmann::json manifest{{"format_version", formatVersion}, {"state", state}};
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            manifest["files"][entry.path().lexically_relative(folder)] =
                checksumOf(std::ifstream(entry.path(), std::ios::binary), progress);
    }
    manifest["checksum"] = checksumOfManifest(manifest);
    writeFile(folder / manifestName, manifest.dump(2) + "\n");
}

void Checkpoint::prune(const fs::path& runFolder, std::int64_t kept)
{
    const std::vector<Checkpoint> all = allOf(runFolder);
    if (kept == 0 || std::ssize(all) <= kept)
        return;
    const auto scoreOf = [](const Checkpoint& checkpoint) { return checkpoint.state().value_or(TrainerState()).score; };
    const auto best =
        std::ranges::max_element(all, {}, [&](const Checkpoint& each) { return std::pair(scoreOf(each), -each.step); });
    for (auto old = all.begin() + kept; old != all.end(); ++old) {
        if (old != best || scoreOf(*best) == TrainerState::noScore)
            StagedFolder::discard(old->folder);
    }
}

std::optional<TrainerState> Checkpoint::state() const
{
    const nlohmann::json manifest = manifestOf(*this);
    return manifest.is_null() ? std::nullopt : std::optional(manifest.at("state").get<TrainerState>());
}

std::optional<std::string> Checkpoint::damage(const Progress& progress) const
{
    const nlohmann::json manifest = manifestOf(*this);
    if (manifest.is_null() || manifest.at("state").at("step") != step)
        return manifestName;
    for (const auto& [name, checksum] : manifest.at("files").items()) {
        if (name.find('/') != std::string::npos ||
            checksum != checksumOf(std::ifstream(folder / name, std::ios::binary), progress))
            return name;
    }
    return {};
}

} // namespace truestep
