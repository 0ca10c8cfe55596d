// The promise: how a step is split never changes the result.
#include "tests/trainer/harness.h"

#include <future>

namespace truestep::checks {

namespace {

/// Masks are drawn, for the task that has them.
constexpr std::int32_t maskToken = 4;

const Check namedSplits("splits", [] {
    // 17 rows: the last step of an epoch has one example, which leaves two of three ranks with none.
    const Json rows = randomRows(17, RandomKey(1));
    const Json settings{{"batch_size", 8}, {"max_steps", 7},         {"dropout", 0.2},     {"shuffle", true},
                        {"eval_steps", 4}, {"mlm_probability", 0.4}, {"lora_dropout", 0.3}};
    for (const Reference& reference : Reference::sample()) {
        const auto start = [&](const Json& changed) {
            return std::async(std::launch::async, train, reference.job(changed, rows, maskToken));
        };
        auto accumulated = start(placed(settings, 1, 2));
        const Outcome whole = start(placed(settings, 1, 8)).get();
        requireSameRun(accumulated.get(), whole, reference.name + " as 2x4");
        auto onThree = start(placed(settings, 3, "auto"));
        requireSameRun(start(placed(settings, 2, 3)).get(), whole, reference.name + " on two ranks");
        requireSameRun(start(placed(settings, 2, 2, "pipeline")).get(), whole, reference.name + " in a pipeline");
        requireSameRun(onThree.get(), whole, reference.name + " on three ranks");
    }
});

const Check drawnSplits("randomSplits", [] {
    const auto references = Reference::all();
    for (std::int64_t trial = 0; trial < 16; ++trial) {
        const RandomKey key = RandomKey(2).with(trial);
        const auto upTo = [&](const char* what, size_t most) {
            return static_cast<int>(1 + key.with(what).bits() % most);
        };
        const Reference& reference = references[upTo("reference", references.size()) - 1];
        const Json rows = randomRows(upTo("rows", 23), key);
        const Json settings{{"batch_size", upTo("batch", 9)},
                            {"max_steps", 6},
                            {"dropout", 0.1},
                            {"lora_dropout", 0.2},
                            {"shuffle", true},
                            {"seed", trial},
                            {"mlm_probability", 0.9},
                            {"from_scratch", trial % 3 == 0 && reference.adapter.empty()}};
        Json split =
            placed(settings, 1 + upTo("ranks", 2), trial % 4 == 3 ? Json("auto") : Json(upTo("micro-batch", 4)),
                   trial % 2 == 0 ? "data" : "pipeline");
        split["gradient_checkpointing"] = upTo("checkpointing", 2) == 1;
        requireSameRun(train(reference.job(split, rows, maskToken)), train(reference.job(settings, rows, maskToken)),
                       reference.name + " " + split.dump());
    }
});

// Here the weights that a rank computes with are not those that it updates.
const Check splitsInBf16("narrowSplits", [] {
    const Reference reference("llama", "causal_lm");
    const Json settings{{"precision", "bf16"}};
    const Outcome whole = train(reference.job(settings));
    for (const char* parallelism : {"data", "pipeline"}) {
        const Outcome split = train(reference.job(placed(settings, 3, 1, parallelism)));
        requireClose(split.steps.at(9).loss, whole.steps.at(9).loss, 0.03, parallelism);
        const at::Tensor& table = split.weights.at("model.embed_tokens.weight");
        requireClose(table, whole.weights.at("model.embed_tokens.weight"), 0.03, parallelism);
        require(table.ne(table.to(at::kBFloat16)).to(at::kDouble).mean().item().toDouble() > 0.99,
                "saved weights must be unrounded");
    }
});

const Check randomnessIsOn("dropoutAndMasks", [] {
    const Json still{{"learning_rate", 0}, {"lr_scheduler_type", "constant"}, {"batch_size", 11}, {"max_steps", 2}};
    for (const auto& [reference, rates] : {std::pair{Reference("qwen3", "causal_lm"), Json{{"dropout", 0.2}}},
                                           {Reference("llama", "lora"), Json{{"lora_dropout", 0.2}}},
                                           {Reference("bert", "masked_lm"), Json::object()}}) {
        Json settings = still;
        settings.update(rates);
        const Outcome outcome = train(reference.job(settings, {}, maskToken));
        require(std::abs(outcome.steps.at(0).loss - outcome.steps.at(1).loss) > 1e-4,
                reference.name + ": each epoch must draw anew");
        require(outcome.values("eval/loss").front() == outcome.values("eval/loss").back(),
                reference.name + ": evaluation must not");
    }
});

const Check divergenceFails("divergence", [] {
    const Outcome outcome =
        train(Reference("gpt2", "causal_lm")
                  .job({{"precision", "fp32"}, {"learning_rate", 1e9}, {"weight_decay", 1e9}, {"max_steps", 50}}));
    require(outcome.error.find("not finite") != std::string::npos, "the run must fail, and say why: " + outcome.error);
    require(outcome.steps.size() < 50 && outcome.steps.back().status == step_status::nonFinite,
            "the step must be marked");
});

} // namespace

} // namespace truestep::checks
