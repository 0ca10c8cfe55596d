#include "jobs/branch.h"

#include "contract/example_losses.h"
#include "runlog/dependents.h"

namespace truestep {

RunSettings settingsToRepeat(const RunRecord& run, const Home& home)
{
    RunSettings settings = Origin(run, home).settings();
    settings.name.clear();
    return settings;
}

RunSettings settingsToBranch(const RunRecord& parent, const Home& home, std::optional<std::int64_t> step)
{
    RunSettings settings = settingsToRepeat(parent, home);
    settings.parent = std::to_string(parent.id);
    settings.parentStep = step;
    return settings;
}

RunSettings withCheckedParent(RunSettings settings, const RunLog& log)
{
    if (settings.parent.empty())
        return settings;
    const RunRecord parent = blaming("parent", [&] { return log.find(settings.parent); });
    const Origin origin(parent, log.home());
    if (!origin.recorded())
        throw badInput(
            Message::tr("The run \"%1\" has no checkpoints to branch from. Choose another.").arg(parent.settings.name),
            "parent");
    const RunSettings theirs = origin.settings();
    settings.model = log.home().spelledInHome(settings.model);
    for (const Setting& setting : settingsSchema()) {
        if (settings.automatic.contains(setting.key))
            setting.assign(settings, setting.text(theirs));
        // As the parent was given it, or as it then chose it.
        const bool same = setting.value(settings) == setting.value(theirs) ||
                          setting.value(settings) == setting.value(parent.settings);
        if (setting.bearsOn(Aspect::Checkpoints) && setting.appliesTo(theirs.task) && !same)
            throw badInput(Message::tr("A branch must keep its parent's %1, which is %2. To change it, clear parent.")
                               .arg(setting.key)
                               .arg(setting.text(setting.text(theirs).empty() ? parent.settings : theirs)),
                           setting.key)
                .offering({setting.key, setting.text(theirs)});
    }
    settings.parent = std::to_string(parent.id);
    return settings;
}

void seedBranch(const RunRecord& branch, const Origin& origin, const RunLog& log, const Progress& progress)
{
    const Home& home = log.home();
    const RunRecord parent = log.find(branch.settings.parent);
    const Origin theirs(parent, home);
    for (const char* key : {"train_hash", "eval_hash", "model_hash"}) {
        if (origin.fact(key) != theirs.fact(key))
            throw badInput(Message::tr("The data or the model changed since \"%1\" started, so its checkpoints do not "
                                       "fit. Restore that, or clear parent.")
                               .arg(parent.settings.name));
    }
    for (const Checkpoint& checkpoint : Checkpoint::allOf(home.runFolder(parent.id))) {
        if (checkpoint.step > latestBranchPoint(branch.settings, parent.facts.trainExamples))
            continue;
        const FileLock lease(checkpoint.weights().manifest(), FileLock::Kind::Shared);
        if (checkpoint.damage(progress))
            continue;
        const StagedFolder staged(Checkpoint::of(home.runFolder(branch.id), checkpoint.step).folder);
        checkpoint.weights().linkInto(staged.path());
        linkOrCopy(checkpoint.folder / Checkpoint::optimizerName, staged.path() / Checkpoint::optimizerName);
        const TrainerState state = checkpoint.state().value();
        Checkpoint::seal(staged.path(),
                         {.step = state.step,
                          .evaluated = state.evaluated,
                          .updates = state.updates,
                          .lossScale = state.lossScale,
                          .stepsSinceOverflow = state.stepsSinceOverflow},
                         progress);
        staged.commit();
        std::error_code absent;
        fs::copy_file(ExampleLosses::pathIn(home.runFolder(parent.id)),
                      ExampleLosses::pathIn(home.runFolder(branch.id)), fs::copy_options::overwrite_existing, absent);
        return;
    }
}

void inheritHistory(const RunLog& log, const RunRecord& branch, const TrainerState& state)
{
    const RunRecord parent = log.find(branch.settings.parent);
    const Message where = state.step > 0
                              ? Message::tr("Branches from \"%1\" after step %2.")
                              : Message::tr("Starts from the beginning, since \"%1\" has no checkpoint to go on from.");
    log.atOnce([&] {
        log.history().inherit(branch.id, parent.id, state.step, state.evaluated);
        log.history().append(branch.id, {.events = {RunEvent::now(state.step, event_kind::branched,
                                                                  where.arg(parent.settings.name).arg(state.step))}});
    });
}

} // namespace truestep
