// Against transformers, whose results tests/peer/make_references.py recorded.
#include "tests/trainer/harness.h"
#include "trainer/tasks/task_model.h"

#include <ATen/ops/randn_like.h>

namespace truestep::checks {
namespace {

void requireLossesOf(const Reference& reference, const Outcome& outcome, double tolerance, const std::string& what)
{
    const Json& steps = reference.expected["steps"];
    require(outcome.steps.size() == steps.size(), what + ": steps are missing. " + outcome.error);
    for (size_t i = 0; i < steps.size(); ++i)
        requireClose(outcome.steps[i].loss, steps[i]["loss"], tolerance, c10::str(what, ", loss of step ", i + 1));
    requireClose(outcome.values("eval/loss").front(), reference.expected["first_eval_loss"], tolerance,
                 what + ", first evaluation");
    requireClose(outcome.values("eval/loss").back(), reference.expected["last_eval_loss"], tolerance,
                 what + ", last evaluation");
}

/// transformers' masks differ from ours, so the backward pass under dropout is checked against a finite difference.
void requireGradientUnderDropout(const Reference& reference)
{
    const Job job = reference.job({{"dropout", 0.3}});
    const Dataset data = job.openData().train;
    const TaskModel model(job.settings, job.modelFolder, data.cache->facts().labelNames, device());
    const MicroBatch batch = model.batch(data, {0, 1, 2}, RandomKey(5)).value();
    const Tensor direction = at::randn_like(model.parameters().values());
    // The padding token's embedding gets no gradient.
    if (const auto& table = model.parameters().list().front(); readModelSpec(job.modelFolder).paddingToken == 0)
        direction.narrow(0, 0, table.shape[1]).zero_();
    model.run(batch, 1.0);
    const double slope = model.parameters().gradients().dot(direction).item().toDouble();
    constexpr double distance = 1e-6;
    const auto lossAfter = [&](double move) {
        model.parameters().values().add_(direction, move);
        return model.run(batch, {}).losses.sum().item().toDouble();
    };
    const double above = lossAfter(distance);
    requireClose(slope, (above - lossAfter(-2 * distance)) / (2 * distance), 1e-6 * std::abs(slope) + 1e-6,
                 reference.name + ", gradient under dropout");
}

const Check matchesTransformers("references", [] {
    for (const Reference& reference : Reference::all()) {
        const Outcome outcome = train(reference.job(Json::object()));
        requireLossesOf(reference, outcome, 1e-9, reference.name);
        for (const StepRecord& step : outcome.steps) {
            const Json& expected = reference.expected["steps"][step.step - 1];
            requireClose(step.gradNorm, expected["grad_norm"], 1e-9, reference.name + ", gradient norm");
            requireClose(step.learningRate, expected["learning_rate"], 1e-15, reference.name + ", learning rate");
        }
        requireSameWeights(outcome.weights, readSafetensors(reference.folder / "trained.safetensors"), 1e-9,
                           reference.name);
        requireGradientUnderDropout(reference);
    }
});

const Check lowerPrecisionsFollow("precisions", [] {
    for (const Reference& reference : Reference::all()) {
        requireLossesOf(reference, train(reference.job({{"precision", "fp32"}})), 1e-4, reference.name + " in fp32");
        requireLossesOf(reference, train(reference.job({{"precision", "bf16"}})), 0.1, reference.name + " in bf16");
    }
});

} // namespace
} // namespace truestep::checks
