// Whole models at the head sizes and lengths that reach the fused attention kernels.
#include "spec/model_spec.h"
#include "tests/trainer/harness.h"
#include "tests/trainer/in_process.h"

#include <future>

namespace truestep::checks {

namespace {

/// How far rounding may take a model from the one in fp64. In 16 bits that is about three times the most that it does
/// on a CPU, and in fp32, where the order of a sum matters more, about ten times.
struct Rounding {
    const char* precision;
    double firstLoss;
    double laterLoss;
    /// The rest are relative.
    double gradientNorm;
    double logits;
    double oneGradient;
};

constexpr std::array roundings{
    Rounding{"fp32", 3e-6, 5e-6, 3e-6, 1e-5, 2e-4},
    Rounding{"bf16", 0.01, 0.04, 0.012, 0.05, 0.15},
    Rounding{"fp16", 0.001, 0.005, 0.003, 0.006, 0.02},
};

std::string nameOf(const Reference& reference, const Rounding& rounding)
{
    return reference.name + " in " + rounding.precision;
}

/// One for each of `roundings`. The workers run side by side, since most of their time goes to starting.
std::vector<Outcome> trainInEachPrecision(const Reference& reference, Json settings)
{
    std::vector<std::future<Outcome>> runs;
    for (const Rounding& rounding : roundings) {
        settings["precision"] = rounding.precision;
        runs.push_back(std::async(std::launch::async, train, reference.job(settings)));
    }
    std::vector<Outcome> outcomes;
    outcomes.reserve(runs.size());
    for (std::future<Outcome>& run : runs)
        outcomes.push_back(run.get());
    return outcomes;
}

void requireFirstStep(const Outcome& outcome, const StepRecord& expected, const Rounding& rounding,
                      const std::string& what)
{
    require(!outcome.steps.empty(), what + ": " + outcome.error);
    const StepRecord& step = outcome.steps[0];
    requireClose(step.loss, expected.loss, rounding.firstLoss, what + ", first loss");
    requireClose(step.gradNorm, expected.gradNorm, rounding.gradientNorm * expected.gradNorm,
                 what + ", first gradient norm");
}

double normOf(const Tensor& tensor)
{
    return tensor.norm().item().toDouble();
}

/// Each by the norm of its own error, so that a large tensor cannot hide a small one that is wrong.
void requireEachClose(const NamedTensors& actual, const NamedTensors& expected, double tolerance,
                      const std::string& what)
{
    double largest = 0;
    for (const auto& [name, tensor] : expected)
        largest = std::max(largest, normOf(tensor));
    require(largest > 0 && actual.size() == expected.size(), what + ": tensors are missing");
    for (const auto& [name, tensor] : expected) {
        // The gradient of a key's bias is zero but for rounding.
        const double size = std::max(normOf(tensor), 0.01 * largest);
        const double error = normOf(actual.at(name).to(at::kCPU, at::kDouble).sub(tensor));
        requireClose(error / size, 0, tolerance, c10::str(what, ", relative error for ", name));
    }
}

NamedTensors weightChanges(const Reference& reference, const Outcome& outcome)
{
    const NamedTensors before = readTensors(reference.adapter.empty() ? reference.folder / model_file::weights
                                                                      : reference.adapter / model_file::adapterWeights);
    NamedTensors changes;
    for (const auto& [name, after] : outcome.weights)
        changes[name] = after.to(at::kDouble).sub(before.at(name));
    return changes;
}

const Check largeHeadsMatchTransformers("largeHeadReferences", [] {
    for (const Reference& reference : Reference::withLargeHeads())
        requireMatchInFp64(reference);
});

const Check largeHeadsFollowInLowerPrecisions("largeHeadPrecisions", [] {
    for (const Reference& reference : Reference::withLargeHeads()) {
        const Json& first = reference.expected["steps"][0];
        const std::vector<Outcome> outcomes = trainInEachPrecision(reference, Json::object());
        for (size_t i = 0; i < roundings.size(); ++i) {
            const std::string what = nameOf(reference, roundings[i]);
            requireFirstStep(outcomes[i], {.loss = first[0], .gradNorm = first[1]}, roundings[i], what);
            requireLossesOf(reference, outcomes[i], roundings[i].laterLoss, what);
        }
    }
});

// A mean loss and a norm average most errors away, and these do not.
const Check largeHeadsHaveTheSameGradients("largeHeadGradients", [] {
    for (const Reference& reference : Reference::withLargeHeads()) {
        const InProcess exact(reference.job({{"devices", "cpu"}}), at::kCPU);
        const Tensor logits = exact.pass().logits;
        exact.pass({}, 1.0);
        for (const Rounding& rounding : roundings) {
            const std::string what = nameOf(reference, rounding);
            const InProcess model(reference.job({{"precision", rounding.precision}}), device());
            requireEachClose({{"logits", model.pass().logits}}, {{"logits", logits}}, rounding.logits, what);
            model.pass({}, 1.0);
            requireEachClose(model.named(&Weight::gradient), exact.named(&Weight::gradient), rounding.oneGradient,
                             what + ", gradients");
        }
    }
});

const Check largeHeadsDropTheSameValues("largeHeadDropout", [] {
    // One step on all rows. With so large an epsilon, a weight's change is nearly proportional to its gradient.
    const Json oneStep{{"max_steps", 1},     {"batch_size", 6},     {"warmup_steps", 0}, {"weight_decay", 0},
                       {"adam_epsilon", 10}, {"learning_rate", 10}, {"dropout", 0.2}};
    Json onCpu = oneStep;
    onCpu["devices"] = "cpu";
    Json checkpointed = oneStep;
    checkpointed["gradient_checkpointing"] = true;
    for (const Reference& reference : Reference::withLargeHeads()) {
        const Outcome exact = train(reference.job(onCpu));
        require(!exact.steps.empty(), reference.name + ": " + exact.error);
        const std::vector<Outcome> outcomes = trainInEachPrecision(reference, checkpointed);
        for (size_t i = 0; i < roundings.size(); ++i) {
            const std::string what = nameOf(reference, roundings[i]);
            requireFirstStep(outcomes[i], exact.steps[0], roundings[i], what);
            requireEachClose(weightChanges(reference, outcomes[i]), weightChanges(reference, exact),
                             roundings[i].oneGradient, what + ", changes of weights");
        }
    }
});

const Check largeHeadsGenerateAsTransformers("largeHeadGeneration", [] {
    for (const Reference& reference : Reference::withLargeHeads()) {
        if (!reference.expected.contains("generated"))
            continue;
        Job job = reference.job({{"precision", "fp32"}});
        job.work = Prediction{.maxNewTokens = 8};
        Json generated;
        for (const Predicted& answer : train(job).predictions)
            generated.push_back(answer.labels);
        require(generated == reference.expected["generated"], reference.name + " generated " + generated.dump());
    }
});

} // namespace

} // namespace truestep::checks
