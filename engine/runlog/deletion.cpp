#include "runlog/deletion.h"

namespace truestep {

void requireModelUnneeded(const RunLog& log, const RunRecord& run, bool withCheckpoints)
{
    const std::string folder = fs::weakly_canonical(log.home().runFolder(run.id)).string() + "/";
    for (const auto& other : log.runs()) {
        const RunSettings& settings = other->settings;
        const bool needsItsBase = !other->imported() && (other->state != run_state::finished ||
                                                         (settings.loraRank > 0 && !settings.mergeLora));
        const bool waitsToBranch = other->state == run_state::queued && settings.parent == std::to_string(run.id);
        if ((withCheckpoints && waitsToBranch) || (needsItsBase && settings.model.starts_with(folder)))
            throw badInput(Message::tr("The run \"%1\" still needs the model of \"%2\". Delete that run first.")
                               .arg(settings.name)
                               .arg(run.settings.name));
    }
}

void deleteRun(const RunLog& log, RunId id)
{
    const RunRecord run = log.run(id);
    const FileLock lock = log.home().lockRun(id);
    if (!lock.held())
        throw badInput(Message::tr("The run \"%1\" is queued or training. Stop it first.").arg(run.settings.name));
    requireModelUnneeded(log, run, true);
    log.remove(id);
    fs::remove_all(log.home().runFolder(id)); // It follows no link.
}

} // namespace truestep
