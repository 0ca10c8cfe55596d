#include "runs/attempt.h"

#include "contract/journal.h"
#include "contract/users_files.h"
#include "jobs/branch.h"
#include "jobs/device_probe.h"
#include "jobs/measurement.h"
#include "runlog/dependents.h"
#include "runlog/retention.h"
#include "runlog/run_weights.h"
#include "runs/run_inputs.h"

#include <QThread>
#include <nlohmann/json.hpp>

#include <future>

namespace truestep {
namespace {

RunSettings settingsOfAttempt(const Origin& origin, const RunRecord& run, const PlacementChange& change)
{
    RunSettings settings = origin.settings();
    settings.precision = run.settings.precision;
    for (const Setting& setting : settingsSchema()) {
        if (setting.bearsOn(Aspect::Placement))
            setting.assign(settings, setting.text(run.settings));
    }
    for (const auto& [key, text] : change.texts)
        findSetting(key).assign(settings, text);
    if (!change.freeDevice.empty())
        settings.devices = change.freeDevice;
    return settings;
}

/// That of the run's last attempt, where it still serves: the same micro-batches give the same rounding.
std::int64_t keptTokenBudget(const RunRecord& run, const Preparation& planned)
{
    const Job& job = planned.job;
    const bool placedAlike = job.settings.devices == run.settings.devices &&
                             job.settings.parallelism == run.settings.parallelism && job.cluster.processes == 1;
    // The same name may now stand for a smaller card, or for one that another program uses too.
    const bool fits = planned.gpuIds.empty() || 2 * run.facts.tokenBudget <= 3 * job.tokenBudget;
    return placedAlike && fits ? run.facts.tokenBudget : 0;
}

} // namespace

Attempt prepareAttempt(const RunRecord& run, const PlacementChange& change, const Home& home, const Launcher& launcher,
                       const Progress& progress)
{
    auto probed = std::async(std::launch::async, probeDevices);
    run.requireKnownSettings();
    Origin origin(run, home);
    if (!origin.recorded() && run.lastStep > 0)
        throw badInput(
            Message::tr("%1 is missing, so the run cannot go on. Restore it, or start a new run from its model.")
                .arg(Origin::pathIn(home.runFolder(run.id)).string()));
    const RunSettings settings = settingsOfAttempt(origin, run, change);
    const RunLog log(home);
    if (settings.model.starts_with('/'))
        requireLastingBase(log, settings.model);
    const std::string recorded = origin.recorded() ? origin.text() : "";
    origin.relocateData(settings);
    const auto [inputs, changeOfExamples] = inputsOfAttempt(run, origin, settings, home, progress);

    const Devices devices = probed.get();
    Attempt attempt{planRun(settings, inputs, devices, launcher), inputs.spec};
    attempt.preparation.notices = noticesOfAttempt(run, change.texts, home, devices);
    attempt.first = !origin.recorded();
    attempt.changeOfExamples = changeOfExamples;
    if (attempt.first) {
        origin.note("hardware", attempt.preparation.hardware);
        origin.settle(attempt.preparation.job.settings);
    }
    if (origin.text() != recorded)
        attempt.origin = origin.text();
    if (attempt.first && !settings.parent.empty())
        seedBranch(run, origin, log, progress);
    Job& job = attempt.preparation.job;
    job.outputFolder = home.runFolder(run.id);
    adoptMeasuredBudget(attempt.preparation, home);
    if (const std::int64_t kept =
            change.tokenBudget > 0 ? change.tokenBudget : keptTokenBudget(run, attempt.preparation);
        kept > 0)
        job.tokenBudget = attempt.preparation.facts.tokenBudget = kept;

    for (const Checkpoint& checkpoint : Checkpoint::allOf(job.outputFolder)) {
        if (const auto damage = checkpoint.damage(progress)) {
            attempt.damaged.emplace_back(checkpoint, *damage);
            continue;
        }
        job.checkpoint = checkpoint.folder;
        attempt.state = checkpoint.state().value();
        break;
    }
    requireReplaceable(log, run, attempt.state.step);
    return attempt;
}

std::vector<Message> noticesOfAttempt(const RunRecord& run, const SettingTexts& placement, const Home& home,
                                      const Devices& devices)
{
    if (std::ranges::count(placement, "devices", &SettingTexts::value_type::first) > 0)
        return devices.notices(parseSettings(placement, {}).devices, run.settings.precision);
    // The log has the devices that the last attempt took, and the origin those that the user asked for.
    const std::string asked = Origin(run, home).settings().devices;
    const bool hasGpu = !devices.usableGpus().empty();
    if (deviceKindOf(run.settings.devices) == DeviceKind::Cuda && !hasGpu)
        return {}; // It does not fall back, but is refused with the cause.
    if (deviceList(asked).empty() && deviceKindOf(run.settings.devices) == DeviceKind::Cpu && hasGpu)
        return {Message::tr("The run stays on the CPU, where it was. To move it to a GPU: truestep resume %1 --devices "
                            "auto")
                    .arg(run.id)};
    return devices.notices(asked, Origin(run, home).settings().precision);
}

void beginAttempt(const RunLog& log, RunId id, const Attempt& attempt)
{
    const Job& job = attempt.preparation.job;
    const RunFacts& facts = attempt.preparation.facts;
    log.setPrepared(id, job.settings, facts, Plan(job.settings, facts.trainExamples).totalSteps());
    if (attempt.first) {
        writeFile(Origin::pathIn(job.outputFolder), attempt.origin);
        if (!job.settings.parent.empty())
            inheritHistory(log, log.run(id), attempt.state);
        log.sync();
        log.backUp(id);
        return;
    }

    log.logJournal(id);
    const std::int64_t step = attempt.state.step;
    RunHistory news;
    for (const auto& [checkpoint, file] : attempt.damaged)
        news.events.push_back(
            RunEvent::now(checkpoint.step, event_kind::damagedCheckpoint,
                          Message::tr("The checkpoint of step %1 is damaged in %2, and was set aside.")
                              .arg(checkpoint.step)
                              .arg(file)));
    const Message where = step > 0 ? Message::tr("Goes on after step %2, on %1.")
                                   : Message::tr("Starts from the beginning, on %1, for want of a checkpoint.");
    news.events.push_back(RunEvent::now(step, event_kind::resumed, where.arg(job.settings.devices).arg(step)));
    if (attempt.changeOfExamples)
        news.events.push_back(RunEvent::now(step, event_kind::examplesChanged, *attempt.changeOfExamples));
    log.history().rewind(id, step, attempt.state.evaluated);
    log.history().append(id, news);
    log.sync();
    log.backUp(id);

    if (!attempt.origin.empty())
        writeFile(Origin::pathIn(job.outputFolder), attempt.origin);
    fs::remove(Journal::pathIn(job.outputFolder));
    for (const auto& [checkpoint, file] : attempt.damaged) {
        const fs::path aside = checkpoint.folder.string() + ".damaged";
        rescueUsersFiles({aside}, job.outputFolder);
        fs::remove_all(aside);
        fs::rename(checkpoint.folder, aside);
    }
    keepAsBest(log.home(), id, Checkpoint::of(job.outputFolder, attempt.state.bestStep).weights());
    // With no checkpoint, the run starts again, and its next pause would replace the only weights that it has.
    if (const auto model = RunWeights(log.run(id), log.home()).find(WhichWeights::Model);
        step == 0 && model && model->step > 0)
        keepAsBest(log.home(), id, *model);
    tidyRun(log, log.run(id));
}

FileLock claimRun(const RunLog& log, RunId id, const Progress& progress)
{
    // Others take these locks for a moment too, just to look.
    constexpr int sureAfter = 10;
    for (int timesDriven = 0;; QThread::msleep(50)) {
        FileLock lock = log.home().lockRun(id);
        const RunRecord run = log.run(id);
        if (run.imported())
            throw badInput(Message::tr("The run \"%1\" is another tool's, so only that tool can go on with it.")
                               .arg(run.settings.name));
        if (run.state == RunState::Finished)
            throw badInput(Message::tr("The run \"%1\" has finished. To train further, branch from it with more "
                                       "epochs: truestep train --parent %2 --num_train_epochs N")
                               .arg(run.settings.name)
                               .arg(id));
        if (lock.held()) {
            requireReplaceable(log, run, run.lastStep);
            return lock;
        }
        const bool driven = run.state == RunState::Queued || (run.active() && !log.home().lockEngineOf(id).held());
        timesDriven = driven && !log.requestedEnd(id) ? timesDriven + 1 : 0;
        if (timesDriven == sureAfter)
            throw badInput(Message::tr("The run \"%1\" is queued or training already.").arg(run.settings.name));
        progress.report({Message::tr("Waiting for the run's workers to save and end")});
    }
}

void requireResumableWith(const SettingTexts& texts)
{
    std::vector<std::string> allowed;
    for (const Setting& setting : settingsSchema()) {
        if (setting.bearsOn(Aspect::Placement) || setting.path == Setting::Path::DataFiles)
            allowed.emplace_back(setting.key);
    }
    for (const auto& [key, text] : texts) {
        if (std::ranges::count(allowed, key) == 0)
            throw badInput(Message::tr("A run goes on as it began, so %1 cannot change: only %2 can. For other "
                                       "settings, branch a new run from it: truestep train --parent RUN.")
                               .arg(key)
                               .arg(listText(allowed)),
                           key);
    }
    parseSettings(texts, {});
}

} // namespace truestep
