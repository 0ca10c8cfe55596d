#include "contract/checkpoint.h"
#include "tests/trainer/harness.h"

namespace truestep::checks {
namespace {

/// Eleven rows in batches of four, so the last of each epoch is short.
Json savingEveryStep(const char* precision)
{
    return {{"precision", precision}, {"batch_size", 4}, {"max_steps", 7},  {"eval_steps", 2},
            {"dropout", 0.2},         {"shuffle", true}, {"save_steps", 1}, {"save_total_limit", 0}};
}

Outcome resumed(Job job, const Outcome& earlier, std::int64_t step)
{
    job.checkpoint = Checkpoint::of(earlier.folder, step).folder;
    require(!Checkpoint{job.checkpoint, step}.damage({}), "the checkpoint must be whole");
    return train(job);
}

/// What a run logs after that step.
Outcome after(Outcome outcome, std::int64_t step)
{
    std::erase_if(outcome.steps, [&](const StepRecord& each) { return each.step <= step; });
    std::erase_if(outcome.metrics, [&](const MetricRecord& each) { return each.step <= step; });
    return outcome;
}

void requireExactResume(const Job& job, const Outcome& straight, std::int64_t step, const std::string& what)
{
    const Outcome outcome = resumed(job, straight, step);
    const Outcome expected = after(straight, step);
    require(std::ranges::equal(outcome.steps, expected.steps, {}, &StepRecord::loss, &StepRecord::loss) &&
                outcome.values("eval/loss") == expected.values("eval/loss") &&
                outcome.values("best/step") == expected.values("best/step"),
            what + ": the logs differ. " + outcome.error);
    requireSameWeights(outcome.weights, expected.weights, 0, what);
}

const Check everyStepResumes("resumeEveryStep", [] {
    const Job job = Reference("bert", "classification").job(savingEveryStep("fp32"));
    const Outcome straight = train(job);
    for (std::int64_t step = 1; step < 7; ++step)
        requireExactResume(job, straight, step, "after step " + std::to_string(step));
});

const Check everyPrecisionResumes("resumePrecisions", [] {
    for (const char* precision : {"bf16", "fp16"}) {
        const Job job = Reference("gpt2", "causal_lm").job(placed(savingEveryStep(precision), 2, 1));
        requireExactResume(job, train(job), 3, precision);
    }
});

const Check anyPlacementResumes("resumePlacements", [] {
    for (const auto& [family, rank] : {std::pair{"gpt2", 0}, {"llama", 2}}) {
        const Reference reference(family, "causal_lm");
        Json settings = savingEveryStep("fp64");
        settings["lora_rank"] = rank;
        const Outcome straight = train(reference.job(settings));
        const Outcome onThree = resumed(reference.job(placed(settings, 3, 1)), straight, 2);
        const Outcome piped = resumed(reference.job(placed(settings, 2, 2, "pipeline")), onThree, 4);
        requireSameRun(onThree, after(straight, 2), "on three ranks");
        requireSameRun(piped, after(straight, 4), "then as a pipeline");
        requireSameRun(resumed(reference.job(settings), piped, 5), after(straight, 5), "then alone");
    }
});

const Check theBestIsKept("bestWeights", [] {
    const Outcome outcome = train(Reference("bert", "classification").job(placed(savingEveryStep("fp32"), 2, 2)));
    require(outcome.values("best/step").back() > 0, "there must be a best evaluation");
    for (const double step : outcome.values("best/step")) {
        const WeightSet best = WeightSet::in(WeightSet::bestFolderOf(outcome.folder), std::llround(step));
        require(fs::equivalent(best.folder / "model.safetensors",
                               Checkpoint::of(outcome.folder, best.step).folder / "model.safetensors"),
                "each new best shares its weights with the checkpoint of its step");
    }
    require(fs::equivalent(outcome.folder / "model/model.safetensors",
                           Checkpoint::of(outcome.folder, 7).folder / "model.safetensors"),
            "the model shares its weights with the last step's checkpoint");
});

const Check theClockSaves("clockedCheckpoints", [] {
    const Json settings{{"save_minutes", 1e-9}, {"save_total_limit", 0}, {"eval_steps", 100}};
    const Outcome outcome = train(Reference("bert", "regression").job(placed(settings, 2, 2)));
    require(Checkpoint::allOf(outcome.folder).size() == outcome.steps.size(), "every step was overdue");
});

const Check nonFiniteRowsAreSpared("nonFiniteRow", [] {
    // The square of this target is beyond fp32.
    const Reference reference("bert", "regression");
    Json rows = Reference::file("rows");
    rows[1]["value"] = 1e30;
    const Json settings{{"precision", "fp32"},
                        {"batch_size", 1},
                        {"shuffle", false},
                        {"max_steps", 4},
                        {"lr_scheduler_type", "constant"},
                        {"dropout", 0}};
    const Outcome outcome = train(reference.job(settings, rows));
    require(outcome.steps.at(1).status == step_status::nonFinite, "the step must be marked");
    const auto noted = std::ranges::find(outcome.events, event_kind::nonFinite, &RunEvent::kind);
    require(noted != outcome.events.end() && noted->step == 2 && noted->message.text().ends_with("lines 2."),
            "with its row");

    rows.erase(1);
    Job without = reference.job(settings, rows);
    without.settings.maxSteps = 3;
    requireSameWeights(outcome.weights, train(without).weights, 0, "as if the row were not there");
});

} // namespace
} // namespace truestep::checks
