// The promise: how a step is split never changes the result.
#include "tests/trainer/harness.h"

namespace truestep::checks {
namespace {

void requireSameRun(const Outcome& actual, const Outcome& expected, const std::string& what)
{
    require(actual.steps.size() == expected.steps.size() && actual.metrics.size() == expected.metrics.size(),
            what + ": the logs differ in length. " + actual.error);
    for (size_t i = 0; i < expected.steps.size(); ++i) {
        const StepRecord& step = actual.steps[i];
        require(step.status == expected.steps[i].status && step.targets == expected.steps[i].targets,
                what + ": a step differs");
        if (step.targets > 0)
            requireClose(step.loss, expected.steps[i].loss, 1e-9, what + ", loss");
    }
    for (size_t i = 0; i < expected.metrics.size(); ++i)
        requireClose(actual.metrics[i].value, expected.metrics[i].value, 1e-9, what + ", " + expected.metrics[i].name);
    requireSameWeights(actual.weights, expected.weights, 1e-9, what);
}

/// Of uneven length. After the first, a quarter have no targets.
Json randomRows(const Reference& reference, std::int64_t count, RandomKey key)
{
    Json rows = Json::array();
    for (std::int64_t index = 0; index < count; ++index) {
        const RandomKey row = key.with(index);
        const bool unlabelled = index > 0 && row.with("unlabelled").uniform() < 0.25;
        TokenIds ids(2 + row.with("length").bits() % 15);
        for (std::int64_t i = 0; i < std::ssize(ids); ++i)
            ids[i] = static_cast<std::int32_t>(row.with(i).bits() % 37);
        const Json labels = reference.name.ends_with("causal_lm")
                                ? Json(unlabelled ? TokenIds(ids.size(), noTarget) : ids)
                                : Json(unlabelled ? noTarget : ids[0] % 3);
        rows.push_back({{"input_ids", ids}, {"labels", labels}});
    }
    return rows;
}

Json splitOf(Json settings, int ranks, const Json& microBatchSize)
{
    settings.update({{"devices", devices(ranks)}, {"micro_batch_size", microBatchSize}});
    return settings;
}

const Check namedSplits("splits", [] {
    for (const Reference& reference : Reference::all()) {
        // 17 rows: the last step of an epoch has one example, which leaves two of three ranks with none.
        const Json rows = randomRows(reference, 17, RandomKey(1));
        const Json settings{
            {"batch_size", 8}, {"max_steps", 7}, {"dropout", 0.2}, {"shuffle", true}, {"eval_steps", 2}};
        const Outcome whole = train(reference.job(splitOf(settings, 1, 8), rows));
        require(whole.values("eval/examples").at(0) == 17, "evaluation must count each example once");
        requireSameRun(train(reference.job(splitOf(settings, 1, 2), rows)), whole, reference.name + " as 2x4");
        requireSameRun(train(reference.job(splitOf(settings, 3, "auto"), rows)), whole,
                       reference.name + " on three ranks");

        Json plain = splitOf(settings, 1, 8);
        plain["dropout"] = 0;
        require(std::abs(train(reference.job(plain, rows)).steps[0].loss - whole.steps[0].loss) > 1e-4,
                "dropout must be on");
    }
});

const Check drawnSplits("randomSplits", [] {
    const auto references = Reference::all();
    for (std::int64_t trial = 0; trial < 8; ++trial) {
        const RandomKey key = RandomKey(2).with(trial);
        const auto upTo = [&](const char* what, unsigned most) {
            return static_cast<int>(1 + key.with(what).bits() % most);
        };
        const Reference& reference = references[trial % references.size()];
        const Json rows = randomRows(reference, trial < 2 ? 2 : upTo("rows", 23), key);
        const Json settings{
            {"batch_size", upTo("batch", 9)}, {"max_steps", 6}, {"dropout", 0.1}, {"shuffle", true}, {"seed", trial},
            {"from_scratch", trial % 3 == 0}};
        const Json split = splitOf(settings, trial < 2 ? 3 : upTo("ranks", 3), upTo("micro-batch", 4));
        requireSameRun(train(reference.job(split, rows)), train(reference.job(settings, rows)),
                       reference.name + " " + split.dump());
    }
});

const Check gpuMatchesCpu("againstCpu", [] {
    for (const Reference& reference : Reference::all())
        requireSameRun(train(reference.job({{"dropout", 0.2}})),
                       train(reference.job({{"dropout", 0.2}, {"devices", "cpu"}})), reference.name);
});

const Check stepWithoutTargets("emptySteps", [] {
    const Reference reference("gpt2-causal_lm");
    const Json& rows = reference.expected["rows"];
    const Json empty{{"input_ids", {3, 4, 5}}, {"labels", {3, noTarget, noTarget}}};
    Json settings{{"batch_size", 1}, {"max_steps", 2}, {"lr_scheduler_type", "constant"}};
    const Outcome without = train(reference.job(settings, Json::array({rows[0], rows[1]})));
    settings["max_steps"] = 3;
    const Outcome with = train(reference.job(settings, Json::array({rows[0], empty, rows[1]})));
    require(with.steps.at(1).status == step_status::noTargets && with.steps[1].targets == 0, "the step must be marked");
    requireSameWeights(with.weights, without.weights, 1e-12, "a step without targets");
});

const Check divergenceFails("divergence", [] {
    const Outcome outcome =
        train(Reference("gpt2-causal_lm")
                  .job({{"precision", "fp32"}, {"learning_rate", 1e9}, {"weight_decay", 1e9}, {"max_steps", 50}}));
    require(outcome.error.find("not finite") != std::string::npos, "the run must fail, and say why: " + outcome.error);
    require(outcome.steps.size() < 50 && outcome.steps.back().status == step_status::nonFinite,
            "the step must be marked");
});

} // namespace
} // namespace truestep::checks
