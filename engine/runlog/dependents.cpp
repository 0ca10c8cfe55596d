#include "runlog/dependents.h"

#include "contract/plan.h"
#include "runlog/origin.h"
#include "runlog/run_weights.h"

namespace truestep {
namespace {

bool needsItsBase(const RunRecord& run)
{
    return run.state != RunState::Finished || (run.settings.loraRank > 0 && !run.settings.mergeLora);
}

Error stillNeeded(const Dependent& dependent, const RunRecord& run)
{
    return badInput(Message::tr("The run \"%1\" still needs the model of \"%2\". Delete that run first.")
                        .arg(dependent.name)
                        .arg(run.settings.name));
}

} // namespace

std::int64_t latestBranchPoint(const RunSettings& branch, std::int64_t trainExamples)
{
    return branch.parentStep.value_or(Plan(branch, std::max<std::int64_t>(trainExamples, 1)).totalSteps() - 1);
}

std::vector<Dependent> dependentsOf(const RunLog& log, const RunRecord& run)
{
    const fs::path folder = log.home().runFolder(run.id);
    const std::string inAnyHome = Home{"/"}.runFolder(run.id).string() + "/";
    std::vector<Dependent> dependents;
    for (const std::string& model : log.modelFolders()) {
        if (model.find(inAnyHome) == std::string::npos && !isWithin(model, folder))
            continue;
        for (const RunId id : log.runsOfModel(model)) {
            const RunRecord other = log.run(id);
            if (const fs::path base = settingsOfToday(other, log.home()).model;
                id != run.id && needsItsBase(other) && isWithin(base, folder))
                dependents.push_back({other.settings.name, base});
        }
    }
    for (const RunId id : log.unstartedBranchesOf(run.id)) {
        const RunSettings settings = log.run(id).settings;
        const std::vector<WeightSet> checkpoints = RunWeights(run, log.home()).checkpoints();
        const auto start = std::ranges::find_if(checkpoints, [&](const WeightSet& each) {
            return each.step <= latestBranchPoint(settings, run.facts.trainExamples);
        });
        dependents.push_back({settings.name, start == checkpoints.end() ? fs::path() : start->folder});
    }
    return dependents;
}

void requireUnneeded(const RunLog& log, const RunRecord& run)
{
    if (const std::vector<Dependent> dependents = dependentsOf(log, run); !dependents.empty())
        throw stillNeeded(dependents[0], run);
    const std::string folder = log.home().runFolder(run.id).string() + "/";
    for (const RunId id : log.runsMentioning(folder)) {
        const RunSettings other = log.run(id).settings;
        for (const std::string& files : {other.trainFile, other.evalFile}) {
            if (std::error_code ignored; id != run.id && files.starts_with(folder) && fs::exists(files, ignored))
                throw badInput(Message::tr("%1 is the data of the run \"%2\", and would be deleted too. Move it first.")
                                   .arg(files)
                                   .arg(other.name));
        }
    }
}

void requireReplaceable(const RunLog& log, const RunRecord& run, std::int64_t step)
{
    const RunWeights weights(run, log.home());
    std::vector<WeightSet> replaced = weights.published();
    for (const std::vector<WeightSet>& sets : {weights.best(), weights.checkpoints()})
        std::ranges::copy_if(sets, std::back_inserter(replaced), [&](const WeightSet& set) { return set.step > step; });
    for (const Dependent& dependent : dependentsOf(log, run)) {
        if (std::ranges::any_of(replaced, [&](const WeightSet& set) { return dependent.needs(set); }))
            throw stillNeeded(dependent, run);
    }
}

void requireLastingBase(const RunLog& log, const fs::path& folder)
{
    const RunId owner = log.home().runHolding(folder);
    if (!log.has(owner))
        return;
    const RunRecord run = log.run(owner);
    const RunWeights weights(run, log.home());
    // A queued one finds its dependents before it goes on.
    if (run.active() && run.state != RunState::Queued &&
        std::ranges::any_of(weights.published(), [&](const WeightSet& set) { return isWithin(folder, set.folder); }))
        throw badInput(Message::tr("The run \"%1\" is training, and will replace this model. Wait for it, or start "
                                   "from one of its checkpoints.")
                           .arg(run.settings.name),
                       "model");
}

} // namespace truestep
