#include "runlog/deletion.h"

namespace truestep {

void deleteRun(const RunLog& log, RunId id)
{
    const RunRecord run = log.run(id);
    const fs::path folder = log.home().runFolder(id);
    const FileLock lock = log.home().lockRun(id);
    if (!lock.held())
        throw badInput(Message::tr("The run \"%1\" is queued or training. Stop it first.").arg(run.settings.name));
    for (const auto& each : log.runs()) {
        const RunRecord& other = *each;
        const bool needsItsBase =
            other.state != run_state::finished || (other.settings.loraRank > 0 && !other.settings.mergeLora);
        const bool waitsToBranch = other.state == run_state::queued && other.settings.parent == std::to_string(id);
        if (waitsToBranch || (needsItsBase && other.settings.model.starts_with(fs::canonical(folder).string() + "/")))
            throw badInput(Message::tr("The run \"%1\" still needs the model of \"%2\". Delete that run first.")
                               .arg(other.settings.name)
                               .arg(run.settings.name));
    }
    log.remove(id);
    fs::remove_all(folder); // It follows no link.
}

} // namespace truestep
