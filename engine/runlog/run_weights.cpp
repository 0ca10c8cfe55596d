#include "runlog/run_weights.h"

#include "contract/checkpoint.h"
#include "contract/job.h"
#include "spec/model_spec.h"
#include "tasks/metric_catalog.h"

#include <cmath>

namespace truestep {
namespace {

constexpr std::int64_t unknownStep = -1;

/// The end of the file of trained weights, which every step changes. Empty if there is none.
std::string endOfWeights(const fs::path& folder)
{
    for (const fs::path& file : {folder / model_file::adapterFolder / model_file::adapterWeights,
                                 folder / model_file::adapterWeights, folder / model_file::weights}) {
        if (!fs::exists(file))
            continue;
        const MappedFile mapped(file);
        return std::string(
            mapped.bytes().substr(mapped.bytes().size() - std::min<size_t>(mapped.bytes().size(), 1 << 18)));
    }
    return {};
}

Error noSuchWeights(const RunRecord& run, const RunWeights& weights, WhichWeights which)
{
    if (run.state == RunState::Finished && !run.imported() && !weights.find(WhichWeights::Last))
        return badInput(
            Message::tr(
                "The weights of the run \"%1\" are gone from its folder. Put them back, or train the run again.")
                .arg(run.settings.name));
    if (which != WhichWeights::Best || !weights.find(WhichWeights::Last))
        return badInput(Message::tr("The run \"%1\" has no saved model. Choose one that has finished or was stopped.")
                            .arg(run.settings.name));
    if (weights.bestStep() == 0)
        return badInput(
            Message::tr("The run \"%1\" has not been evaluated after any step of its own. Export its last model.")
                .arg(run.settings.name));
    return badInput(
        Message::tr(
            "The run \"%1\" does not have the weights of its best evaluation, at step %2. Export its last model.")
            .arg(run.settings.name)
            .arg(weights.bestStep()));
}

} // namespace

RunWeights::RunWeights(const RunRecord& run, const Home& home)
    : m_bestStep(run.latest(bestStepMetric) > 0 ? std::llround(run.latest(bestStepMetric)) : 0),
      m_loggedSteps(run.lastStep), m_modelIsBest(run.settings.loadBestModelAtEnd), m_active(run.active()),
      m_best(WeightSet::allIn(WeightSet::bestFolderOf(home.runFolder(run.id)))),
      m_checkpoints(WeightSet::allIn(Checkpoint::folderOf(home.runFolder(run.id))))
{
    for (const char* name : {Job::modelFolderName, Job::lastModelFolderName}) {
        const fs::path folder = home.runFolder(run.id) / name;
        if (const auto sealed = WeightSet::at(folder))
            m_published.push_back(*sealed);
        else if (fs::exists(folder))
            m_published.push_back({folder, stepOfUnsealed(folder, run)});
    }
    // A run that was restored without a backup has no steps, and may not know its best.
    if (run.state != RunState::Finished)
        return;
    m_loggedSteps = std::max(run.lastStep, run.totalSteps);
    if (m_modelIsBest && m_bestStep == 0 && m_published.size() == 2)
        m_bestStep = m_published[0].step;
}

// 0.3.0 did not note it. It saved a checkpoint with every model but the final one.
std::int64_t RunWeights::stepOfUnsealed(const fs::path& folder, const RunRecord& run) const
{
    const bool holdsBest = m_modelIsBest && m_bestStep > 0 && folder.filename() == Job::modelFolderName;
    if (run.state == RunState::Finished)
        return holdsBest ? m_bestStep : run.lastStep > 0 ? run.lastStep : run.totalSteps;
    const std::string end = endOfWeights(folder);
    for (const WeightSet& checkpoint : m_checkpoints) {
        if (endOfWeights(checkpoint.folder) == end)
            return checkpoint.step;
    }
    const bool savedAtItsEnd = run.state == RunState::Paused || run.state == RunState::Stopped;
    return !savedAtItsEnd || !m_checkpoints.empty() ? unknownStep : holdsBest ? m_bestStep : run.lastStep;
}

std::vector<WeightSet> RunWeights::all() const
{
    std::vector<WeightSet> sets = m_best;
    sets.insert(sets.end(), m_checkpoints.begin(), m_checkpoints.end());
    // A run that trains may replace these at any moment.
    sets.insert(m_active ? sets.end() : sets.begin(), m_published.begin(), m_published.end());
    return sets;
}

std::vector<WeightSet> RunWeights::atStep(std::int64_t step) const
{
    std::vector<WeightSet> sets = all();
    std::erase_if(sets, [&](const WeightSet& set) { return set.step != step; });
    return sets;
}

std::vector<WeightSet> RunWeights::copiesOf(WhichWeights which) const
{
    std::vector<WeightSet> best = m_bestStep > 0 ? atStep(m_bestStep) : std::vector<WeightSet>();
    if (which == WhichWeights::Best || (which == WhichWeights::Model && m_modelIsBest && !best.empty()))
        return best;
    const std::vector<WeightSet> sets = all();
    // The log may have been cut back to an earlier checkpoint. Weights from beyond its end serve only as a last resort.
    const auto newest = std::ranges::max_element(sets, {}, [&](const WeightSet& set) {
        return std::pair(set.step <= m_loggedSteps && set.step != unknownStep, set.step);
    });
    return newest == sets.end() ? sets : atStep(newest->step);
}

std::optional<WeightSet> RunWeights::find(WhichWeights which) const
{
    const std::vector<WeightSet> copies = copiesOf(which);
    return copies.empty() ? std::nullopt : std::optional(copies[0]);
}

RunRecord withPresentModel(RunRecord run, const Home& home)
{
    if (run.active() || run.imported())
        return run;
    const std::vector<WeightSet> copies = RunWeights(run, home).copiesOf(WhichWeights::Model);
    // Checking a checkpoint would read all of it.
    const auto whole = std::ranges::find_if(copies, [](const WeightSet& set) {
        return set.manifest().filename() == Checkpoint::manifestName || !set.damage({});
    });
    run.modelDir = whole == copies.end() ? "" : whole->folder.string();
    run.modelStep = whole == copies.end() ? unknownStep : whole->step;
    return run;
}

void requireOutsideWeights(const fs::path& path, const Home& home)
{
    const RunId id = home.runHolding(fs::absolute(path));
    const fs::path folder = home.runFolder(id);
    const std::array managed{folder / Job::modelFolderName, folder / Job::lastModelFolderName,
                             WeightSet::bestFolderOf(folder), Checkpoint::folderOf(folder)};
    if (id > 0 &&
        std::ranges::any_of(managed, [&](const fs::path& each) { return isWithin(fs::absolute(path), each); }))
        throw badInput(
            Message::tr("%1 is among a run's weights, where Truestep replaces and removes files. Choose another place.")
                .arg(path.string()));
}

WeightsInUse useWeights(const RunLog& log, RunId id, WhichWeights which, const Progress& progress)
{
    // A run that trains may prune a set between its being listed and its being leased.
    constexpr int mostTries = 5;
    for (int tries = 1;; ++tries) {
        const RunRecord run = log.run(id);
        run.requireKnownSettings();
        const RunWeights weights(run, log.home());
        std::optional<Error> damaged;
        for (const WeightSet& set : weights.copiesOf(which)) {
            FileLock lease(set.manifest(), FileLock::Kind::Shared);
            const std::optional<std::string> file = set.damage(progress);
            if (!file && fs::exists(set.folder))
                return {run, set, std::move(lease)};
            damaged =
                failure(Message::tr("The weights of step %1 are not as they were saved: %2 has changed. Restore it, "
                                    "or train the run again.")
                            .arg(set.step)
                            .arg((set.folder / file.value_or("")).string()));
        }
        if (!run.active() || tries == mostTries)
            throw damaged.value_or(noSuchWeights(run, weights, which));
    }
}

} // namespace truestep
