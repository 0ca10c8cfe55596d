// Cases that hang or mislead where loss and evaluation are averaged rank by rank.
#include "tests/trainer/harness.h"
#include "tests/trainer/in_process.h"

#include <sys/resource.h>

namespace truestep::checks {

namespace {

Json firstRows(std::ptrdiff_t count, std::ptrdiff_t skipped = 0)
{
    const Json rows = Reference::file("rows");
    return Json::array_t(rows.begin() + skipped, rows.begin() + skipped + count);
}

Json rowWithoutTargets()
{
    return {{"input_ids", {3, 4, 5}}, {"tokens", {3, noTarget, noTarget}}};
}

void requireSameAsOneRank(const Reference& reference, const Json& rows, const Json& split)
{
    Json whole = split;
    whole.update({{"devices", devices(1)}, {"micro_batch_size", rows.size()}});
    requireSameRun(train(reference.job(split, rows)), train(reference.job(whole, rows)), split.dump());
}

const Check unevenLastBatches("unevenLastBatches", [] {
    // Of 11 rows in fours, two ranks end on micro-batches of 2 and 1.
    const Reference reference("bert", "masked_lm");
    requireClose(train(reference.job(placed({{"max_steps", 1}}, 2, 4))).values("eval/loss").at(0),
                 reference.expected["first_evaluation"]["loss"], 1e-9, "the evaluation loss");
});

const Check primeRows("primeRows", [] {
    const Outcome outcome =
        train(Reference("distilbert", "classification").job(placed({{"max_steps", 3}, {"shuffle", true}}, 3, 2)));
    require(outcome.steps.at(0).examples + outcome.steps.at(1).examples + outcome.steps.at(2).examples == 11,
            "an epoch has 11 examples");
    require(outcome.values("eval/examples").at(0) == 11 && outcome.evaluated.size() == 11, "so has an evaluation");
    for (size_t i = 0; i < 11; ++i)
        require(outcome.evaluated[i]["line"] == i + 1 && outcome.evaluated[i]["label"] == std::to_string(i % 3),
                "each row comes once, in order");
});

const Check fewerRowsThanRanks("fewerRowsThanRanks", [] {
    for (const char* parallelism : {"data", "pipeline"})
        requireSameAsOneRank(Reference("roberta", "regression"), firstRows(2),
                             placed(Json::object(), 3, 1, parallelism));
});

const Check rankWithoutTargets("rankWithoutTargets", [] {
    requireSameAsOneRank(Reference("gpt2", "causal_lm"), Json::array({firstRows(1)[0], rowWithoutTargets()}),
                         placed(Json::object(), 2, 1));
});

const Check microBatchWithoutTargets("microBatchWithoutTargets", [] {
    const Json rows = Json::array({firstRows(1)[0], rowWithoutTargets(), firstRows(2)[1]});
    for (const int ranks : {1, 2})
        requireSameAsOneRank(Reference("llama", "causal_lm"), rows, placed(Json::object(), ranks, 1, "pipeline"));
});

const Check stepWithoutTargets("stepWithoutTargets", [] {
    const Reference reference("gpt2", "causal_lm");
    Json rows = firstRows(2);
    Json settings{{"batch_size", 1}, {"max_steps", 2}, {"lr_scheduler_type", "constant"}};
    const Outcome without = train(reference.job(settings, rows));
    settings["max_steps"] = 3;
    rows.insert(rows.begin() + 1, rowWithoutTargets());
    for (const char* parallelism : {"data", "pipeline"}) {
        const Outcome with = train(reference.job(placed(settings, 2, 1, parallelism), rows));
        require(with.steps.at(1).status == step_status::noTargets && with.steps[1].targets == 0,
                "the step must be marked");
        requireSameWeights(with.weights, without.weights, 1e-9, parallelism);
    }
});

const Check raggedSequences("raggedSequences", [] {
    const Reference reference("bert", "token_classification");
    const Outputs outputs = InProcess(reference.job(), device()).pass();
    require(outputs.predictions.sizes() == outputs.labels.sizes() && outputs.logits.size(0) == outputs.labels.size(0),
            "a metric must get a prediction and a row of logits for each label");
    const Outcome outcome = train(reference.job(placed(Json::object(), 3, 2)));
    requireClose(outcome.values("eval/entity_f1").back(), reference.expected["last_evaluation"]["entity_f1"], 1e-12,
                 "entity F1");
    const Json rows = Reference::file("rows");
    for (size_t i = 0; i < rows.size(); ++i) {
        const size_t targets = rows[i]["tags"].size() - std::ranges::count(rows[i]["tags"].get<TokenIds>(), noTarget);
        require(outcome.evaluated.at(i)["label"].size() == targets &&
                    outcome.evaluated[i]["prediction"].size() == targets,
                "an example must keep its own targets");
    }
});

const Check shortLastStep("shortLastStep", [] {
    const Reference reference("mistral", "causal_lm");
    const Json still{{"learning_rate", 0}, {"lr_scheduler_type", "constant"}, {"batch_size", 8}, {"max_steps", 2}};
    const StepRecord last = train(reference.job(placed(still, 2, 2))).steps.at(1);
    Json alone = still;
    alone["batch_size"] = 3;
    const StepRecord full = train(reference.job(alone, firstRows(3, 8))).steps.at(0);
    requireClose(last.loss, full.loss, 1e-12, "the loss");
    requireClose(last.gradNorm, full.gradNorm, 1e-12, "the gradient norm");
});

const Check intervalsCountSteps("intervalsCountSteps", [] {
    const Reference reference("qwen2", "classification");
    const Outcome outcome = train(reference.job(placed({{"eval_steps", 4}}, 2, 1)));
    std::vector<std::int64_t> evaluated;
    for (const MetricRecord& metric : outcome.metrics)
        evaluated.insert(evaluated.end(), metric.name == "eval/loss" ? 1 : 0, metric.step);
    require(evaluated == std::vector<std::int64_t>{0, 4, 8, 10} && outcome.steps.at(0).microBatches == 4,
            "evaluations must follow steps");
    for (const StepRecord& step : outcome.steps)
        requireClose(step.learningRate, reference.expected["steps"][step.step - 1][2], 1e-15, "the learning rate");
});

const Check neighboursUnchanged("neighboursUnchanged", [] {
    const Json rows = firstRows(3);
    Json edited = rows;
    edited[1]["input_ids"] = TokenIds{9, 8, 7, 6, 5, 4};
    for (const Reference& reference : Reference::all()) {
        if (reference.expected["labels"] != "class")
            continue;
        for (const auto& [precision, tolerance] : {std::pair{"fp64", 1e-13}, {"fp32", 1e-5}}) {
            const auto logitsOf = [&, precision = precision](const Json& of) {
                return InProcess(reference.job({{"precision", precision}, {"dropout", 0.1}}, of), device())
                    .pass(RandomKey(1))
                    .logits;
            };
            const Tensor before = logitsOf(rows);
            const Tensor after = logitsOf(edited);
            requireClose(after.slice(0, 0, 3, 2), before.slice(0, 0, 3, 2), tolerance, reference.name);
            require(!after[1].allclose(before[1]), reference.name + ": the edit must matter");
        }
    }
});

const Check tiedWeights("tiedWeights", [] {
    for (const char* family : {"gpt2", "llama"}) {
        for (const char* caseName : {"causal_lm", "lora"}) {
            const Reference reference(family, caseName);
            const Outcome saved = train(reference.job(placed({{"merge_lora", true}}, 2, 2, "pipeline")));
            require(saved.weights.size() == reference.expected["weights"].size() &&
                        !saved.weights.contains("lm_head.weight"),
                    reference.name + ": a tied weight is saved once");
            Job again = reference.job({{"lora_rank", 0}, {"max_steps", 1}});
            again.modelFolder = saved.folder / Job::modelFolderName;
            again.adapterFolder.clear();
            requireClose(train(again).values("eval/loss").at(0), reference.expected["last_evaluation"]["loss"], 1e-9,
                         reference.name);
        }
    }
});

const Check earlyStopping("earlyStopping", [] {
    // Evaluated against other classes than it learns, the model soon gets worse.
    const Reference reference("bert", "classification");
    Json rows = Reference::file("rows");
    for (Json& row : rows)
        row["class"][0] = (row["class"][0].get<int>() + 1) % 3;
    const Json settings{
        {"max_steps", 60}, {"eval_steps", 2}, {"early_stopping_patience", 3}, {"load_best_model_at_end", true}};
    Job job = reference.job(placed(settings, 2, 2));
    job.evalCache = reference.job(settings, rows).evalCache;
    const Outcome outcome = train(job);
    const std::vector<double> losses = outcome.values("eval/loss");
    const auto best = std::min_element(losses.begin() + 1, losses.end());
    require(losses.end() - best == 4 && outcome.steps.size() < 60, "the run must end three evaluations after its best");
    require(outcome.values("best/step").back() == 2.0 * static_cast<double>(best - losses.begin()),
            "the best step must be logged");

    double kept = 0;
    for (const Json& row : readJsonLines(outcome.folder / Job::bestPredictionsFileName))
        kept += row["loss"].get<double>() / 11;
    requireClose(kept, *best, 1e-12, "the best evaluation's examples");
    for (const auto& [folder, loss] :
         {std::pair{Job::modelFolderName, *best}, {Job::lastModelFolderName, losses.back()}}) {
        job.modelFolder = outcome.folder / folder;
        job.settings.maxSteps = 1;
        requireClose(train(job).values("eval/loss").at(0), loss, 1e-12, folder);
    }
});

const Check evaluationMemory("evaluationMemory", [] {
    stopForkingWorkers();
    const Reference reference("gpt2", "causal_lm");
    // The peak of all workers so far, in MB.
    const auto peakAfter = [&](const Job& job) {
        require(train(job).error.empty(), "the run must finish");
        rusage usage{};
        ::getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_maxrss) / 1024;
    };
    Job job = reference.job({{"precision", "fp32"}, {"max_steps", 1}});
    job.tokenBudget = 512;
    const auto withRows = [&](int count) {
        TokenCacheWriter writer(job.evalCache = scratchFolder() / "rows.tokens");
        for (const TokenIds tokens(12, 7); writer.size() < count;)
            writer.add({tokens});
        writer.commit({});
        return job;
    };
    // Both are written first, since a worker's peak starts from this process's.
    const Job many = withRows(80'000);
    const double few = peakAfter(withRows(800));
    // The mapped cache takes 7 MB. The targets' numbers would take 35, and their logits 130.
    requireClose(peakAfter(many), few, 15, "the peak at 100 times the rows");
});

} // namespace

} // namespace truestep::checks
