// Counts what one steady step, or one generated token, asks of the simulated device, and holds that to a budget.
#include "spec/memory_model.h"
#include "tests/gpu/simulation/machine.h"
#include "trainer/hardware.h"
#include "trainer/predictor.h"
#include "trainer/trainer.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>

using namespace truestep;
using simulation::Ledger;

namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

struct Workload {
    const char* name;
    Json config;
    Json settings;
    /// Of the examples of one step, or of the prompts.
    std::vector<int> lengths;
    bool generates;
    /// Launches, waits and gigabytes.
    std::array<double, 3> budget;
};

std::vector<Workload> workloads()
{
    const Json distilBert{{"model_type", "distilbert"}};
    const Json qwen{{"model_type", "qwen2"},     {"vocab_size", 151'936},      {"hidden_size", 1536},
                    {"intermediate_size", 8960}, {"num_hidden_layers", 28},    {"num_attention_heads", 12},
                    {"num_key_value_heads", 2},  {"tie_word_embeddings", true}};
    const Json text{{"task", "causal_lm"}};
    // 400 tokens.
    std::vector<int> sentences{38, 24, 20, 18, 18, 17, 16, 15};
    sentences.insert(sentences.end(), 18, 11);
    sentences.insert(sentences.end(), 6, 6);
    return {{"classify", distilBert, {{"task", "classification"}}, sentences, false, {300, 1, unlimited}},
            {"adapt_1.5b",
             qwen,
             {{"task", "causal_lm"}, {"lora_rank", 16}},
             {290, 240, 210, 190, 170, 160, 140, 120},
             false,
             {1500, 1, 15}},
            {"generate_1", qwen, text, {40}, true, {500, 1, unlimited}},
            {"generate_32", qwen, text, sentences, true, {500, 1, unlimited}}};
}

/// The body's weights, all zero, in a file of holes. Drawing them would take minutes.
void writeZeroWeights(const Job& job)
{
    Json header;
    std::int64_t bytes = 0;
    for (const WeightSpec& weight : readModelSpec(job.modelFolder).network(Objective::Class).weights) {
        for (const WeightSpec::Part& part : weight.parts) {
            if (weight.origin != WeightSpec::Origin::Body)
                continue;
            const std::vector<std::int64_t> shape = weight.storedShape(part);
            const std::int64_t start = std::exchange(bytes, bytes + 2 * c10::multiply_integers(shape));
            header[part.name] = {{"dtype", "BF16"}, {"shape", shape}, {"data_offsets", {start, bytes}}};
        }
    }
    std::string text = header.dump();
    text.resize(divideRoundingUp(std::ssize(text), 8) * 8, ' ');
    const fs::path file = job.modelFolder / model_file::weights;
    writeFile(file, std::string(std::bit_cast<std::array<char, 8>>(text.size()).data(), 8) + text);
    fs::resize_file(file, 8 + text.size() + bytes);
}

Job jobFor(const Workload& workload, const fs::path& folder)
{
    Json settings{{"devices", "cuda:0"}, {"precision", "bf16"}, {"batch_size", workload.lengths.size()},
                  {"max_steps", 100},    {"eval_steps", 100},   {"eval_fraction", 0}};
    settings.update(workload.settings);
    Job job{.settings = settingsFromJson(settings), .modelFolder = folder, .outputFolder = folder};
    fs::create_directories(folder);
    writeFile(folder / model_file::config, workload.config.dump());
    writeZeroWeights(job);

    const bool classifies = objectiveOf(job.settings) == Objective::Class;
    TokenCacheWriter writer(folder / "rows.tokens");
    for (const int length : workload.lengths) {
        const TokenIds tokens = countUpTo<std::int32_t>(length);
        const TokenIds labels = classifies ? TokenIds{length % 2} : tokens;
        writer.add({tokens, labels, 0, 0, writer.size() + 1});
    }
    writer.commit({.labelNames = classifies ? std::vector<std::string>{"0", "1"} : std::vector<std::string>()});
    (workload.generates ? job.evalCache : job.trainCache) = folder / "rows.tokens";
    if (workload.generates)
        job.work = Prediction{.maxNewTokens = 8, .repetitionPenalty = 1.1, .streams = true};
    job.tokenBudget = MemoryModel(readModelSpec(folder), job.settings, job.placement())
                          .defaultTokenBudget(simulation::machine().cards.at(0).memoryBytes,
                                              workload.generates ? MemoryPurpose::Prediction : MemoryPurpose::Training);
    return job;
}

/// The ledger after each step, or after each token of the first text, up to the third.
std::vector<Ledger> ledgersOf(const Job& job)
{
    struct Enough {};
    std::vector<Ledger> ledgers;
    const auto report = [&](const Event& event) {
        const auto* answer = std::get_if<Predicted>(&event);
        if (std::holds_alternative<StepRecord>(event) || (answer && answer->example == 0))
            ledgers.push_back(simulation::machine().ledger);
        if (const auto* step = std::get_if<StepRecord>(&event); step && step->status != step_status::ok)
            throw std::runtime_error("a step made no update");
        if (ledgers.size() == 3)
            throw Enough(); // NOLINT(bugprone-std-exception-baseclass): it must pass the trainer's own handlers.
    };
    const WorkerHooks hooks{report, [] { return false; }};
    const Group group(job, 0, claimDevice(job.settings, 0));
    try {
        if (job.prediction())
            Predictor(job, group.device(), hooks).run();
        else
            Trainer(job, group, hooks).run();
    } catch (const Enough&) {
        return ledgers;
    }
    throw std::runtime_error("the job ended too soon");
}

/// False if a budget is exceeded.
bool countAll(const fs::path& folder, bool asJson)
{
    constexpr std::array names{"launches", "waits", "elementwise_gb"};
    Json all;
    bool withinBudget = true;
    for (const Workload& workload : workloads()) {
        const std::vector<Ledger> ledgers = ledgersOf(jobFor(workload, folder / workload.name));
        const Json counts{ledgers[2].launches - ledgers[1].launches, ledgers[2].waits - ledgers[1].waits,
                          std::round((ledgers[2].elementwiseBytes - ledgers[1].elementwiseBytes) / 1e6) / 1e3};
        for (size_t index = 0; index < names.size(); ++index) {
            all[workload.name][names[index]] = counts[index];
            if (counts[index].get<double>() > workload.budget[index]) {
                std::cerr << workload.name << " is over its budget of " << workload.budget[index] << ' ' << names[index]
                          << '\n';
                withinBudget = false;
            }
        }
        if (!asJson)
            std::cout << std::left << std::setw(13) << workload.name << "launches " << counts[0].dump() << ", waits "
                      << counts[1].dump() << ", " << counts[2].dump() << " GB outside the products\n";
    }
    if (all["generate_32"]["launches"] != all["generate_1"]["launches"]) {
        std::cerr << "more texts must take no more launches\n";
        withinBudget = false;
    }
    if (asJson)
        std::cout << all.dump(2) << '\n';
    return withinBudget;
}

} // namespace

int main(int argc, char** argv)
{
    const bool asJson = argc == 2 && argv[1] == std::string_view("--json");
    if (argc > 1 && !asJson) {
        std::cerr << "usage: tests/gpu/simulate [--json]\n";
        return 2;
    }
    try {
        const fs::path folder = fs::temp_directory_path() / ("truestep-count-" + std::to_string(::getpid()));
        const c10::InferenceMode noAutograd;
        simulation::machine().countsOnly = true;
        const bool withinBudget = countAll(folder, asJson);
        fs::remove_all(folder);
        return withinBudget ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
