#include "core/placement.h"

#include <algorithm>
#include <numeric>

namespace truestep {

Placement Placement::of(const RunSettings& settings, std::int64_t processes, std::int64_t tokenBudget)
{
    const auto ranks = static_cast<int>(std::max<std::int64_t>(std::ssize(deviceList(settings.devices)), 1) *
                                        std::max<std::int64_t>(processes, 1));
    return {settings.pipelined() ? 1 : ranks, settings.pipelined() ? ranks : 1, settings.microBatchSize, tokenBudget};
}

std::vector<std::vector<ExampleList>> Placement::split(const Dataset& data, ExampleList examples) const
{
    const auto length = [&](std::int64_t example) { return std::ssize(data[example].tokens); };
    std::ranges::sort(examples, {}, [&](std::int64_t example) { return std::pair(-length(example), example); });

    std::int64_t budget = tokenBudget;
    if (stages > 1) {
        // A pipeline idles unless there are more micro-batches than stages.
        std::int64_t tokens = 0;
        for (const std::int64_t example : examples)
            tokens += length(example);
        budget = std::min(budget, divideRoundingUp(tokens, 2 * std::int64_t{stages}));
    }

    struct Load {
        std::int64_t examples = 0;
        std::int64_t tokens = 0;
        std::int64_t openTokens = 0;
    };
    // With a size, no replica may need more passes than an even deal would give it.
    const std::int64_t most = divideRoundingUp(std::ssize(examples), microBatchSize ? replicas : 1);
    std::vector<Load> loads(replicas);
    std::vector<std::vector<ExampleList>> result(replicas);
    for (const std::int64_t example : examples) {
        const auto load = std::ranges::min_element(
            loads, {}, [&](const Load& each) { return std::pair(each.examples == most, each.tokens); });
        auto& microBatches = result[load - loads.begin()];
        if (microBatches.empty() || (microBatchSize ? std::ssize(microBatches.back()) == *microBatchSize
                                                    : load->openTokens + length(example) > budget)) {
            microBatches.emplace_back();
            load->openTokens = 0;
        }
        microBatches.back().push_back(example);
        *load = {load->examples + 1, load->tokens + length(example), load->openTokens + length(example)};
    }
    return result;
}

std::vector<int> Placement::layerStages(const ModelSpec& spec, Objective objective) const
{
    if (stages > spec.layers)
        throw badInput(Message::tr("A pipeline over %1 devices needs as many layers, and the model has %2. Use fewer "
                                   "devices, or set parallelism to data.")
                           .arg(stages)
                           .arg(spec.layers),
                       "parallelism");
    std::vector<std::int64_t> weights(stages, spec.layerWeights());
    weights.front() += spec.vocabulary * spec.hidden;
    weights.back() += predictsTokens(objective) ? spec.vocabulary * spec.hidden : 0;
    std::vector<int> result(stages);
    std::iota(result.begin(), result.end(), 0);
    while (std::ssize(result) < spec.layers) {
        const auto lightest = std::ranges::min_element(weights);
        *lightest += spec.layerWeights();
        result.push_back(static_cast<int>(lightest - weights.begin()));
    }
    std::ranges::sort(result);
    return result;
}

} // namespace truestep
