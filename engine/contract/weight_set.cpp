#include "contract/weight_set.h"

#include "base/content_hash.h"
#include "contract/checkpoint.h"
#include "contract/manifest.h"

#include <charconv>

namespace truestep {
namespace {

constexpr std::string_view stepPrefix = "step-";

bool holdsWeights(const fs::path& file)
{
    return file.extension() == ".safetensors" && file.filename() != Checkpoint::optimizerName;
}

} // namespace

std::vector<WeightSet> WeightSet::allIn(const fs::path& parent)
{
    std::vector<WeightSet> all;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(parent, absent)) {
        const std::string name = entry.path().filename();
        std::int64_t step = 0;
        std::from_chars(name.data() + std::min(name.size(), stepPrefix.size()), name.data() + name.size(), step);
        if (WeightSet set = in(parent, step); set.folder == entry.path())
            all.push_back(std::move(set));
    }
    std::ranges::sort(all, std::greater(), &WeightSet::step);
    return all;
}

WeightSet WeightSet::in(const fs::path& parent, std::int64_t step)
{
    return {parent / (std::string(stepPrefix) + std::to_string(step)), step};
}

std::optional<WeightSet> WeightSet::at(const fs::path& folder)
{
    const nlohmann::json content = manifest::read(folder / manifestName);
    return content.is_null() ? std::nullopt : std::optional(WeightSet{folder, content.at("step")});
}

void WeightSet::seal(const fs::path& folder, std::int64_t step, const Progress& progress)
{
    nlohmann::json content{{"step", step}};
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file())
            continue;
        const std::string name = entry.path().lexically_relative(folder);
        content["stamps"][name] = stampOf({entry});
        content["files"][name] = readHashOfFiles({entry}, progress);
    }
    manifest::write(folder / manifestName, content);
}

fs::path WeightSet::manifest() const
{
    return folder / (fs::exists(folder / Checkpoint::manifestName) ? Checkpoint::manifestName : manifestName);
}

std::optional<std::string> WeightSet::damage(const Progress& progress) const
{
    // The model of a run of 0.3.0 has none.
    if (!fs::exists(manifest()))
        return {};
    const nlohmann::json content = manifest::read(manifest());
    if (content.is_null())
        return manifest().filename();
    const nlohmann::json stamps = content.value("stamps", nlohmann::json::object());
    for (const auto& [name, checksum] : content.at("files").items()) {
        if (name != Checkpoint::optimizerName && stamps.value(name, "") != stampOf({folder / name}) &&
            !manifest::isWhole(folder, name, checksum, progress))
            return name;
    }
    return {};
}

void WeightSet::linkInto(const fs::path& target) const
{
    fs::create_directories(target);
    const fs::path ownManifest = manifest();
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path path = target / entry.path().lexically_relative(folder);
        if (entry.is_directory())
            fs::create_directory(path);
        else if (holdsWeights(entry))
            linkOrCopy(entry, path);
        else if (entry.path() != ownManifest && entry.path().filename() != Checkpoint::optimizerName)
            writeFile(path, MappedFile(entry).bytes());
    }
}

void WeightSet::duplicateAs(const fs::path& target, const Progress& progress) const
{
    const StagedFolder staged(target);
    linkInto(staged.path());
    seal(staged.path(), step, progress);
    staged.commit();
}

} // namespace truestep
