#include "runs/run_inputs.h"

#include "base/content_hash.h"
#include "contract/checkpoint.h"
#include "contract/listed_rows.h"
#include "contract/plan.h"
#include "contract/sampler.h"
#include "data/prepare.h"
#include "jobs/base_model.h"
#include "jobs/placed_model.h"

namespace truestep {
namespace {

/// Of all that reaches the model, however a token cache stores it.
std::string hashOfExamples(const RunInputs& inputs, const RunSettings& settings, const Progress& progress)
{
    const DataSplit data = openData(inputs.trainCache, inputs.evalCache, settings, progress);
    std::string bytes = jsonText({inputs.data.labelNames, data.train.size()});
    const auto append = [&]<class Item>(std::span<const Item> items) {
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    };
    for (const Dataset* side : {&data.train, &data.eval}) {
        const auto add = [&](std::int64_t index) {
            const Example example = (*side)[index];
            TokenIds labels(example.labels.begin(), example.labels.end());
            for (std::int32_t& label : labels)
                label = label == noTarget ? label : side->cache->facts().classId(label);
            labels.insert(labels.end(), {example.secondStart, static_cast<std::int32_t>(example.tokens.size())});
            append(example.tokens);
            append(std::span<const std::int32_t>(labels));
            append(std::span(&example.value, 1));
            if (bytes.size() > size_t{1} << 20U)
                bytes = hashOfBytes(bytes);
        };
        side->scan(add, progress);
    }
    return hashOfBytes(bytes);
}

/// For a run of 0.3.0, which kept no hash: whether its examples are as many as before, and give the steps in its log.
bool agreesWithLog(const RunRecord& run, const RunInputs& inputs, const RunSettings& settings, const Home& home,
                   const Progress& progress)
{
    if (run.facts.trainExamples != inputs.facts.trainExamples || run.facts.evalExamples != inputs.facts.evalExamples)
        return false;
    const Dataset data = openData(inputs.trainCache, inputs.evalCache, settings, progress).train;
    const Plan plan(settings, data.size());
    const Sampler sampler(settings, inputs.spec);
    const ListedRows excluded(settings, "exclude_rows");
    bool agrees = true;
    RunLog(home).history().visitSteps(run.id, 0, [&](const StepRecord& logged) {
        // One epoch has every example.
        if (!agrees || plan.epochOf(logged.step) > 0)
            return;
        progress.throwIfCancelled();
        ExampleList indices = plan.examplesOf(logged.step);
        std::erase_if(indices, [&](std::int64_t index) { return excluded.contains(data, index); });
        std::int64_t tokens = 0;
        std::int64_t targets = 0;
        for (const Sample& sample : sampler(data, indices, 0)) {
            tokens += std::ssize(sample.tokens);
            targets += std::ssize(sample.targets);
        }
        agrees = tokens == logged.tokens && targets == logged.targets;
    });
    return agrees;
}

/// None if it has no checkpoint whose config can be read.
std::vector<std::string> classesOfCheckpoint(const RunRecord& run, const Home& home, const Progress& progress)
{
    for (const Checkpoint& checkpoint : Checkpoint::allOf(home.runFolder(run.id))) {
        if (!hasClasses(objectiveOf(run.settings)) || !checkpoint.damage(progress))
            return classesOfWeights(run, checkpoint.folder);
    }
    return {};
}

/// With the columns that the run chose, and the classes that its head has learnt.
RunInputs continuedInputs(const RunRecord& run, RunSettings settings, const Home& home, const Progress& progress)
{
    for (const Setting& setting : settingsSchema()) {
        if (setting.namesColumn() && setting.text(settings).empty())
            setting.assign(settings, setting.text(run.settings));
    }
    return gatherInputs(settings, home, ModelParts::All, progress,
                        Continuation{classesOfCheckpoint(run, home, progress)});
}

/// A branch takes over its parent's head, whose classes an earlier release may have named or ordered differently.
RunInputs firstInputs(const RunSettings& settings, const Home& home, const Progress& progress)
{
    RunInputs inputs = gatherInputs(settings, home, ModelParts::All, progress);
    if (settings.parent.empty())
        return inputs;
    const RunRecord parent = RunLog(home).find(settings.parent);
    const std::vector<std::string> classes = classesOfCheckpoint(parent, home, progress);
    if (classes.empty() || classes == inputs.data.labelNames)
        return inputs;
    return continuedInputs(parent, settings, home, progress);
}

/// Empty unless a new run would get the very examples that have this hash.
std::optional<RunInputs> inputsWithHash(const std::string& hash, const RunSettings& settings, const Home& home,
                                        const Progress& progress)
{
    try {
        RunInputs inputs = gatherInputs(settings, home, ModelParts::All, progress);
        return hashOfExamples(inputs, settings, progress) == hash ? std::optional(inputs) : std::nullopt;
    } catch (const Error&) {
        return {}; // It may be a row that is newly bad. Anything else is thrown again by the next reading.
    }
}

} // namespace

AttemptInputs inputsOfAttempt(const RunRecord& run, Origin& origin, RunSettings settings, const Home& home,
                              const Progress& progress)
{
    const auto stampOfData = [&] {
        return stampOf(filesNamedBy(settings, "train_file")) + stampOf(filesNamedBy(settings, "eval_file"));
    };
    std::string stamp;
    try {
        stamp = stampOfData();
    } catch (const Error& error) {
        if (!origin.recorded())
            throw;
        throw badInput(Message::tr("%1 A run goes on with the files that it began with. If you have moved one, name "
                                   "its new place: truestep resume %2 --train_file FILE, or --eval_file FILE.")
                           .arg(error.what())
                           .arg(run.id));
    }
    origin.hold("train_hash", hashOfFiles(filesNamedBy(settings, "train_file"), progress),
                Message::tr("The training data, %1,").arg(settings.trainFile));
    origin.hold("eval_hash", hashOfFiles(filesNamedBy(settings, "eval_file"), progress),
                Message::tr("The evaluation data, %1,").arg(settings.evalFile));
    if (const std::string folder = origin.modelFolder(); !folder.empty())
        settings.model = folder;

    const std::string known = origin.fact(Origin::examplesHashKey);
    const auto same = known.empty() ? std::nullopt : inputsWithHash(known, settings, home, progress);
    AttemptInputs result{same                ? *same
                         : origin.recorded() ? continuedInputs(run, settings, home, progress)
                                             : firstInputs(settings, home, progress)};
    const RunInputs& inputs = result.inputs;
    settings = inputs.withTask(settings);
    if (stampOfData() != stamp)
        throw changedWhileRead(inputs.trainFiles[0]);
    holdBaseModel(origin, settings, inputs.modelFolder, progress);
    if (same)
        return result;

    const std::string hash = hashOfExamples(inputs, settings, progress);
    if (origin.recorded() && (known.empty() ? !agreesWithLog(run, inputs, settings, home, progress) : hash != known))
        result.changeOfExamples =
            Message::tr(
                "Truestep now reads other examples from the same files: %1 for training and %2 for "
                "evaluation, where there were %3 and %4. Rows left out as bad: %5. The run goes on with "
                "its settings, which now give %6 steps in all, but its metrics may not compare with the earlier ones.")
                .arg(inputs.facts.trainExamples)
                .arg(inputs.facts.evalExamples)
                .arg(run.facts.trainExamples)
                .arg(run.facts.evalExamples)
                .arg(inputs.facts.skippedRows)
                .arg(Plan(settings, inputs.facts.trainExamples).totalSteps());
    origin.replace("examples", {inputs.facts.trainExamples, inputs.facts.evalExamples});
    origin.replace(Origin::examplesHashKey, hash);
    return result;
}

} // namespace truestep
