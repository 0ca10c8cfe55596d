#include "preflight/inspection.h"

#include "data/columns.h"
#include "data/task_choice.h"
#include "jobs/branch.h"
#include "runlog/dependents.h"
#include "runlog/run_weights.h"

namespace truestep {

std::vector<Finding> Inspection::findings(const Preparation& preparation, std::int64_t runsOfSweep) const
{
    std::vector<Finding> all = findingsOfDevices(preparation);
    std::ranges::copy(survey.findings, std::back_inserter(all));
    std::ranges::copy(findingsOfPlan(preparation, inputs.spec, freeBytes, runsOfSweep), std::back_inserter(all));
    const RunSettings& settings = preparation.job.settings;
    const std::int64_t latest = latestBranchPoint(settings, preparation.facts.trainExamples);
    if (!settings.parent.empty() && latest > 0 && (!firstBranchPoint || *firstBranchPoint > latest))
        all.push_back(
            {"branch_from_start",
             Message::tr("The parent has no checkpoint up to step %1, so the branch trains from the beginning.")
                 .arg(latest)});
    return all;
}

FilePreview previewFiles(RunSettings settings)
{
    FilePreview preview{.files = filesNamedBy(settings, "train_file")};
    if (settings.automatic.contains("task"))
        findSetting("task").assign(
            settings, blaming("train_file", [&] { return chooseTask(preview.files[0], settings, {}); }).value);
    preview.task = settings.task;
    constexpr size_t shownRows = 200;
    preview.rows = blaming("train_file", [&] { return firstRows(preview.files[0], settings, shownRows); });
    std::vector<Json> fields;
    for (const Row& row : preview.rows) {
        if (!row.problem)
            fields.push_back(row.fields);
    }
    preview.columns = columnsOf(fields);
    for (const auto& files :
         {preview.files, filesNamedBy(settings, "eval_file"), filesNamedBy(settings, "test_file")}) {
        for (const fs::path& file : files)
            preview.stamp +=
                jsonText({file.string(), fs::file_size(file), fs::last_write_time(file).time_since_epoch().count()});
    }
    return preview;
}

Inspection inspect(RunSettings settings, const Home& home, ModelParts parts, const Progress& progress)
{
    Inspection inspection{.inputs = gatherInputs(settings, home, parts, progress)};
    settings = inspection.inputs.withTask(settings);
    inspection.examples = std::make_shared<Examples>(settings, inspection.inputs, progress);
    inspection.survey = surveyExamples(*inspection.examples, settings, inspection.inputs, progress);
    inspection.freeBytes = static_cast<double>(fs::space(home.root).available);
    if (!settings.parent.empty()) {
        const RunWeights parent(blaming("parent", [&] { return RunLog(home).find(settings.parent); }), home);
        if (!parent.checkpoints().empty())
            inspection.firstBranchPoint = parent.checkpoints().back().step;
    }
    return inspection;
}

Inspection inspectLeniently(const RunSettings& settings, const Home& home, ModelParts parts, const Progress& progress)
{
    try {
        return inspect(settings, home, parts, progress);
    } catch (const Error& error) {
        if (!error.fix() || error.fix()->key != "skip_bad_rows")
            throw;
        RunSettings skipping = settings;
        skipping.skipBadRows = true;
        try {
            Inspection inspection = inspect(skipping, home, parts, progress);
            inspection.badRow = error;
            return inspection;
        } catch (const Error&) {
            throw Error(error); // With no good rows left, the first bad one says more.
        }
    }
}

} // namespace truestep
