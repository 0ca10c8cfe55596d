#include "contract/users_files.h"

#include "contract/checkpoint.h"
#include "contract/manifest.h"
#include "spec/model_spec.h"

namespace truestep {
namespace {

constexpr const char* keptFolderName = "kept_files";

/// Their checksums by name. Without a manifest, the files that a model has, with null for each.
nlohmann::json savedFilesOf(const WeightSet& weights)
{
    if (const nlohmann::json content = manifest::read(weights.manifest()); !content.is_null())
        return content.at("files");
    nlohmann::json files{{Checkpoint::optimizerName, nullptr}};
    for (const fs::path& folder : {fs::path(), fs::path(model_file::adapterFolder)}) {
        for (const std::string& name : savedModelFilesIn(weights.folder / folder))
            files[folder / name] = nullptr;
    }
    return files;
}

std::vector<fs::path> addedOrEditedIn(const WeightSet& weights)
{
    const nlohmann::json saved = savedFilesOf(weights);
    std::vector<fs::path> names;
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(weights.folder, absent)) {
        if ((entry.is_directory() && !entry.is_symlink()) || entry.path() == weights.manifest())
            continue;
        const fs::path name = entry.path().lexically_relative(weights.folder);
        const auto checksum = saved.find(name.string());
        const bool added = checksum == saved.end();
        const bool writtenSince = !added && !checksum->is_null() && entry.is_regular_file() &&
                                  entry.last_write_time() > fs::last_write_time(weights.manifest());
        if (added || (writtenSince && !manifest::isWhole(weights.folder, name, *checksum, {})))
            names.push_back(name);
    }
    return names;
}

} // namespace

std::optional<RunEvent> rescueUsersFiles(const WeightSet& weights, const fs::path& runFolder)
{
    const std::vector<fs::path> names = addedOrEditedIn(weights);
    if (names.empty())
        return {};
    const fs::path stem = runFolder / keptFolderName / weights.folder.filename();
    fs::path target = stem;
    for (int number = 2; fs::exists(target); ++number)
        target = stem.string() + "-" + std::to_string(number);
    for (const fs::path& name : names) {
        fs::create_directories((target / name).parent_path());
        fs::rename(weights.folder / name, target / name);
    }
    return RunEvent::now(std::max<std::int64_t>(weights.step, 0), event_kind::keptFiles,
                         Message::tr("Files that were added to %1 or edited there have been moved to %2.")
                             .arg(weights.folder.lexically_relative(runFolder).string() + "/")
                             .arg(target.lexically_relative(runFolder).string() + "/"));
}

} // namespace truestep
