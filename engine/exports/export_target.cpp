#include "exports/export_target.h"

#include "base/content_hash.h"
#include "interchange/import.h"
#include "runlog/origin.h"
#include "runlog/run_weights.h"
#include "text/data_files.h"

namespace truestep {
namespace {

bool namesFile(const std::string& setting, const fs::path& file)
{
    // One by one, since another of them may be gone.
    return !setting.empty() && std::ranges::any_of(listedPaths(setting), [&](const std::string& listed) {
        try {
            return std::ranges::any_of(dataFiles(listed),
                                       [&](const fs::path& each) { return fs::equivalent(each, file); });
        } catch (const Error&) {
            return false;
        }
    });
}

bool isInputOf(const RunRecord& run, const fs::path& file, bool isExport, const Home& home)
{
    if (run.imported())
        return isWithin(file, run.source) && (!fs::is_directory(run.source) || holdsForeignRuns(file, {}));
    const RunSettings settings = settingsOfToday(run, home);
    return namesFile(settings.trainFile, file) || namesFile(settings.evalFile, file) ||
           namesFile(settings.testFile, file) ||
           (!isExport && settings.model.starts_with('/') && isWithin(file, settings.model));
}

} // namespace

void requireSafeTarget(const RunLog& log, const fs::path& path, bool force)
{
    if (!fs::exists(path))
        return requireOutsideWeights(path, log.home());
    const auto refuse = [&](const Message& message) { return badInput(message.arg(path.string())); };
    if (!fs::is_regular_file(path))
        throw refuse(Message::tr("%1 is not a file. Choose another name."));
    const Home& home = log.home();
    const bool isExport = log.isExport(hashOfFiles({path}, {}));
    for (const auto& run : log.runs({}, RunLog::Sizes::Unmeasured)) {
        if (isInputOf(*run, path, isExport, home))
            throw badInput(
                Message::tr("%1 is an input of the run \"%2\", so an export never replaces it. Choose another name.")
                    .arg(path.string())
                    .arg(run->settings.name));
    }
    const auto holdsIt = [&](const fs::path& folder) { return isWithin(path, folder); };
    if (!isExport && std::ranges::any_of(std::array{home.runs(), home.cache(), home.example(), home.log()}, holdsIt))
        throw refuse(
            Message::tr("%1 is one of Truestep's own files, so an export never replaces it. Choose another name."));
    if (!isExport && !force && !fs::is_empty(path))
        throw refuse(Message::tr("%1 exists, and is not an earlier export as Truestep wrote it. Choose another name, "
                                 "or add --force to replace it."));
}

void noteExported(const RunLog& log, const fs::path& path)
{
    try {
        log.rememberExport(hashOfFiles({path}, {}));
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the export is written, and will only need --force.
    }
}

} // namespace truestep
