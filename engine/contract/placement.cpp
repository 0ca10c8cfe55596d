#include "contract/placement.h"

#include <algorithm>

namespace truestep {

Placement Placement::of(const RunSettings& settings, std::int64_t processes, std::int64_t tokenBudget)
{
    const auto ranks = static_cast<int>(std::max<std::int64_t>(std::ssize(deviceList(settings.devices)), 1) *
                                        std::max<std::int64_t>(processes, 1));
    return {settings.pipelined() ? Ranks{.stages = ranks} : Ranks{.replicas = ranks}, settings.microBatchSize,
            tokenBudget};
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

} // namespace truestep
