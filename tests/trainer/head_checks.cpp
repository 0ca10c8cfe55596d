// Fitted heads, smoothed labels and class weights.
#include "tests/trainer/harness.h"
#include "trainer/head/linear_model.h"

#include <ATen/Context.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>

#include <future>

namespace truestep::checks {

namespace {

/// As a model that was saved for another task, so that its head starts anew.
Reference withNewHead(const std::string& family, const std::string& caseName)
{
    Reference reference(family, caseName);
    Json config = reference.expected["config"];
    config["architectures"] = {"Other"};
    writeFile(reference.folder / model_file::config, config.dump());
    return reference;
}

const Check automaticChoicesOnAnySplit("fittedHeadSplits", [] {
    const Json rows = randomRows(37, RandomKey(3));
    for (const auto& [family, caseName] : {std::pair{"bert", "classification"},
                                           {"bert", "lora"},
                                           {"distilbert", "regression"},
                                           {"roberta", "multi_label"},
                                           {"modernbert", "classification"},
                                           {"llama", "token_classification"},
                                           {"llama", "classification"}}) {
        const Reference reference = withNewHead(family, caseName);
        Json settings{{"head_init", "fitted"}, {"batch_size", 8},
                      {"max_steps", 3},        {"dropout", 0.1},
                      {"shuffle", true},       {"load_best_model_at_end", caseName == std::string_view("lora")}};
        if (caseName != std::string_view("regression") && caseName != std::string_view("multi_label"))
            settings.update({{"label_smoothing_factor", 0.1}, {"class_weights", "balanced"}});
        const auto start = [&](const Json& changed) {
            return std::async(std::launch::async, train, reference.job(changed, rows));
        };
        auto onThree = start(placed(settings, 3, 2));
        const Outcome whole = start(placed(settings, 1, 8)).get();
        requireSameRun(onThree.get(), whole, reference.name + " on three ranks");
        auto inPipeline = start(placed(settings, 2, 3, "pipeline"));
        settings["head_init"] = "random";
        const double unfitted = start(settings).get().values("eval/loss").front();
        requireSameRun(inPipeline.get(), whole, reference.name + " in a pipeline");
        require(whole.values("eval/loss").front() != unfitted, reference.name + ": the head was not fitted");
    }
});

const Check weightIsRepetition("classWeights", [] {
    const Json rows = randomRows(9, RandomKey(4));
    const Reference reference("bert", "classification");
    const std::string labels = reference.expected["labels"];
    Json repeated = rows;
    for (const Json& row : rows) {
        if (row[labels] == Json::array({1}))
            repeated.insert(repeated.end(), 2, row);
    }
    require(repeated.size() > rows.size(), "no row has the class");
    Json settings{{"batch_size", 100}, {"max_steps", 4}, {"dropout", 0}, {"label_smoothing_factor", 0.2}};
    const Outcome plain = train(reference.job(settings, repeated));
    settings["class_weights"] = "1: 3";
    const Outcome weighted = train(reference.job(placed(settings, 1, 2), rows));
    requireClose(weighted.steps.at(3).loss, plain.steps.at(3).loss, 1e-9, "the loss with a weight of 3");
    requireSameWeights(weighted.weights, plain.weights, 1e-9, "a weight of 3");
});

const Check shapedLossIsPyTorchs("shapedLoss", [] {
    at::manual_seed(0);
    const Tensor logits = at::randn({11, 4}, at::kDouble);
    const Tensor labels = at::randint(4, {11}, at::kLong);
    for (const LossShaping& shaping : {LossShaping{0.1}, LossShaping{0, {1, 5, 0.2, 2}}}) {
        const Tensor weights = shaping.classWeights.empty() ? Tensor() : at::tensor(shaping.classWeights);
        const auto theirs = [&](const Tensor& given) {
            return at::cross_entropy_loss(given, labels, weights, at::Reduction::Sum, -100, shaping.smoothing)
                .item()
                .toDouble();
        };
        const Tensor gradient = logits.clone();
        const Scores scores = makeShapedCrossEntropy(shaping, logits.options())->score(gradient, labels, 1);
        requireClose(scores.losses.sum().item().toDouble(), theirs(logits), 1e-12, "the loss");
        const Tensor step = at::randn({11, 4}, at::kDouble).mul(1e-6);
        requireClose(gradient.mul(step).sum().item().toDouble() * 1e6,
                     (theirs(logits.add(step)) - theirs(logits.sub(step))) * 5e5, 1e-6, "its gradient");
    }
});

const Check linearModelsLearn("linearModels", [] {
    at::manual_seed(0);
    // Columns of very different centres and spreads, as a model's states have.
    const Tensor hidden = at::randn({1200, 8}, at::kDouble);
    const Tensor features = hidden.mul(at::randn({8}, at::kDouble).exp()).add(at::randn({8}, at::kDouble).mul(20));
    const auto predictions = [&](const Tensor& labels, Objective objective, std::int64_t outputs) {
        const LinearFitter fitter(features.slice(0, 0, 1000), labels.slice(0, 0, 1000),
                                  {.objective = objective, .outputs = outputs, .heartbeat = [] {}});
        return fitter.fit()(features.slice(0, 1000));
    };
    const Tensor values = hidden.mv(at::randn({8}, at::kDouble)).mul(300).add(5000);
    requireClose(predictions(values, Objective::Value, 1).squeeze(1), values.slice(0, 1000), 1e-3, "a linear function");

    const Tensor classes = hidden.mm(at::randn({8, 5}, at::kDouble)).argmax(1);
    const Tensor right = predictions(classes, Objective::Class, 5).argmax(1).eq(classes.slice(0, 1000));
    require(right.to(at::kDouble).mean().item().toDouble() > 0.93, "classes that planes separate");

    // Labels that the features say nothing of must not be learnt by heart.
    const Tensor noise = predictions(at::randint(5, {1200}, at::kLong), Objective::Class, 5).softmax(1);
    require(noise.max().item().toDouble() < 0.3, "random labels");
});

} // namespace

} // namespace truestep::checks
