// Against transformers and its companions, whose results tests/peer/make_references.py recorded.
#include "tests/trainer/harness.h"
#include "tests/trainer/in_process.h"
#include "trainer/evaluation/metric.h"

#include <ATen/ops/randn_like.h>
#include <ATen/ops/tensor.h>

namespace truestep::checks {

namespace {

const Check matchesTransformers("references", [] {
    for (const Reference& reference : Reference::all())
        requireMatchInFp64(reference);
});

// transformers' masks differ from ours, so the backward pass under dropout is checked against a finite difference.
const Check gradientUnderDropout("dropoutGradients", [] {
    for (const Reference& reference : Reference::all()) {
        const InProcess model(reference.job({{"dropout", 0.3}, {"lora_dropout", 0.4}}), device());
        model.pass(RandomKey(5), 1.0);
        double slope = 0;
        std::vector<Tensor> directions;
        const bool tiesPadding = reference.name.ends_with("_lm") && model.network().positions.paddingToken >= 0;
        for (const Bucket& bucket : model.parameters().buckets()) {
            // The padding token's embedding is denied a part of its gradient, so the tables hold still.
            const Tensor& direction =
                directions.emplace_back(at::randn_like(bucket.values).mul_(bucket.gradients.ne(0)));
            direction.mul_(bucket.unit > 0 || !bucket.decays || !tiesPadding);
            slope += bucket.gradients.dot(direction).item().toDouble();
        }
        constexpr double distance = 1e-7;
        const auto lossAfter = [&](double move) {
            for (size_t i = 0; i < directions.size(); ++i)
                model.parameters().buckets()[i].values.add_(directions[i], move);
            return model.pass(RandomKey(5)).losses.sum().item().toDouble();
        };
        const double above = lossAfter(distance);
        requireClose(slope, (above - lossAfter(-2 * distance)) / (2 * distance), 1e-6 * std::abs(slope) + 1e-5,
                     reference.name);
    }
});

/// At the references' own rate, the steps of some tiny models magnify any rounding. At a tenth of it they do not, so
/// the tolerance can be a small part of what the model learns.
void requireSameFallInBf16(const Reference& reference)
{
    Json settings{{"learning_rate", 1e-3}, {"min_learning_rate", 0}};
    const Outcome exact = train(reference.job(settings));
    settings["precision"] = "bf16";
    const Outcome rounded = train(reference.job(settings));
    require(rounded.steps.size() == exact.steps.size(), reference.name + " in bf16: " + rounded.error);

    const auto fallOf = [](const Outcome& outcome) {
        return outcome.values("eval/loss").front() - outcome.values("eval/loss").back();
    };
    const double tolerance = 0.1 * fallOf(exact);
    requireClose(fallOf(rounded), fallOf(exact), tolerance, reference.name + " in bf16, the evaluation loss's fall");
    double meanError = 0;
    for (size_t i = 0; i < exact.steps.size(); ++i)
        meanError += std::abs(rounded.steps[i].loss - exact.steps[i].loss) / static_cast<double>(exact.steps.size());
    requireClose(meanError, 0, tolerance, reference.name + " in bf16, the mean error of a step's loss");
}

const Check lowerPrecisionsFollow("precisions", [] {
    for (const Reference& reference : Reference::sample()) {
        requireLossesOf(reference, train(reference.job({{"precision", "fp32"}})), 1e-4, reference.name + " in fp32");
        requireSameFallInBf16(reference);
    }
});

const Check overflowRedoesTheStep("lossScaling", [] {
    const Reference reference("llama", "regression");
    for (const Json& placement :
         {Json::object(), {{"devices", devices(2)}}, {{"devices", devices(2)}, {"parallelism", "pipeline"}}}) {
        Json settings{{"precision", "fp16"}, {"micro_batch_size", 4}};
        settings.update(placement);
        const Outcome outcome = train(reference.job(settings));
        require(outcome.trainingPasses > std::ssize(outcome.steps), "the first scale must overflow");
        require(std::ranges::count(outcome.steps, step_status::ok, &StepRecord::status) == 10,
                "no step may be skipped");
        requireLossesOf(reference, outcome, 0.02, "fp16 " + placement.dump());
        requireClose(outcome.steps[0].gradNorm, reference.expected["steps"][0][1], 0.1, "the norm must be unscaled");
    }
});

const Check generatesAsTransformers("generation", [] {
    for (const Reference& reference : Reference::all()) {
        if (!reference.expected.contains("generated"))
            continue;
        Job job = reference.job();
        job.work = Prediction{.maxNewTokens = 8};
        Json generated;
        for (const Predicted& answer : train(job).predictions)
            generated.push_back(answer.labels);
        require(generated == reference.expected["generated"], reference.name + " generated " + generated.dump());
    }
});

const Check repetitionsArePenalized("repetition", [] {
    const Reference reference("llama", "causal_lm");
    Job job = reference.job(Json::object(), Reference::file("rows"));
    for (const double penalty : {0.01, 100.0}) {
        job.work = Prediction{.maxNewTokens = 1, .withLogits = true, .repetitionPenalty = penalty};
        const Dataset rows = openWhole(job.evalCache);
        for (const Predicted& answer : train(job).predictions) {
            std::vector<double> logits = answer.logits.at(0);
            for (const std::int32_t token : rows[answer.example].tokens)
                logits[token] = answer.logits[0][token] * (logits[token] < 0 ? penalty : 1 / penalty);
            require(answer.labels.at(0) == static_cast<double>(std::ranges::max_element(logits) - logits.begin()),
                    "each token of the prompt is penalized once");
        }
    }
});

const Check samplingFollowsTheLogits("sampling", [] {
    Job job = Reference("llama", "causal_lm").job(Json::object(), Json(4000, Reference::file("rows")[0]));
    job.tokenBudget = 512;
    job.work = Prediction{.maxNewTokens = 1, .withLogits = true, .temperature = 0.5};
    const std::vector<Predicted> answers = train(job).predictions;
    const Tensor expected = at::tensor(answers.at(0).logits[0]).div(0.5).softmax(0);
    const Tensor shares = expected.new_zeros(expected.sizes());
    for (const Predicted& answer : answers)
        shares[static_cast<std::int64_t>(answer.labels[0])].add_(1.0 / 4000);
    require(expected.max().item().toDouble() < 0.9, "there must be a choice");
    // At least four standard deviations.
    requireClose(shares, expected, 0.032, "each token's share");
});

const Check metricsMatchTheirLibraries("metrics", [] {
    for (const Json& each : Reference::file("metrics")) {
        const bool several = each["kind"] == "classes";
        const auto tensorOf = [&](const Json& values) {
            const Tensor flat = at::tensor((several ? values[0] : values).get<std::vector<double>>());
            return several ? flat.unsqueeze(0) : flat;
        };
        const std::vector<std::string> classes = each["classes"];
        for (const auto& [name, expected] : each["expected"].items()) {
            const auto metric = makeMetric(name, several ? Objective::Classes : Objective::Class, classes);
            for (size_t i = 0; i < each["labels"].size(); ++i) {
                const Tensor labels = tensorOf(each["labels"][i]);
                const Tensor predictions = tensorOf(each["predictions"][i]);
                const Tensor reduced = metric->reduce({{}, predictions.sub(labels).square(), predictions, labels});
                metric->add(reduced.to(at::kDouble).reshape({labels.size(0), -1}));
                metric->endRow();
            }
            requireClose(metric->value(), expected, 1e-12, each["kind"].dump() + " " + name);
        }
    }
});

} // namespace

} // namespace truestep::checks
