#include "core/memory_model.h"

#include <algorithm>

namespace truestep {
namespace {

constexpr std::int64_t gibibyte = std::int64_t{1} << 30U;
constexpr std::int64_t leastTokenBudget = 512;

/// Of a number in matrix products.
std::int64_t narrowWidth(const RunSettings& placed)
{
    return placed.precision == "fp64" ? 8 : placed.precision == "fp32" ? 4 : 2;
}

/// Of a number in the residual stream, in gradients and in the optimizer's state.
std::int64_t wideWidth(const RunSettings& placed)
{
    return std::max<std::int64_t>(narrowWidth(placed), 4);
}

/// At most: as if every linear module had one.
std::int64_t layerAdapterWeights(const ModelSpec& spec, const RunSettings& placed)
{
    return placed.loraRank * (6 * spec.hidden + spec.attentionWidth() + spec.feedForwardWidth() + spec.intermediate);
}

/// What one rank holds, in bytes.
class RankMemory {
public:
    RankMemory(const ModelSpec& spec, const RunSettings& placed, const Placement& placement, int stage,
               MemoryPurpose purpose)
        : m_spec(spec), m_settings(placed), m_objective(objectiveOf(placed)), m_narrow(narrowWidth(placed)),
          m_wide(wideWidth(placed)), m_trains(purpose == MemoryPurpose::Training), m_first(stage == 0),
          m_last(stage == placement.stages - 1), m_shards(placement.replicas), m_tapes(placement.stages - stage),
          m_layers(std::ranges::count(placement.layerStages(spec, m_objective), stage))
    {
    }

    std::int64_t weights() const
    {
        const std::int64_t table = m_spec.vocabulary * m_spec.hidden;
        const bool tied = predictsTokens(m_objective) && m_spec.tiesEmbeddings;
        const std::int64_t tables = (m_last && predictsTokens(m_objective)) || (m_first && tied) ? 1 : 0;
        const std::int64_t matrices = m_layers * m_spec.layerWeights() + tables * table;
        // Embeddings that no product reads stay wide.
        const std::int64_t positions = m_spec.family->rotates() ? 0 : m_spec.positions * m_spec.hidden;
        const std::int64_t embeddings = m_first ? positions + (tied ? 0 : table) : 0;

        const bool trainsAll = m_trains && m_settings.loraRank == 0;
        return stateOf(matrices, m_narrow, trainsAll) + stateOf(embeddings, m_wide, trainsAll) +
               stateOf(m_layers * layerAdapterWeights(m_spec, m_settings), m_narrow, m_trains);
    }

    /// At the peak of a pass, beside the weights.
    std::int64_t pass(std::int64_t tokens) const
    {
        // Generation takes in at least twice the budget at once.
        const bool generates = !m_trains && m_objective == Objective::NextToken;
        const std::int64_t cache = 2 * m_spec.layers * m_spec.keyHeads * m_spec.headSize * m_narrow;
        const std::int64_t perToken = keptPerToken() + temporariesPerToken();
        return tokens * (generates ? 2 * (perToken + cache) : perToken) + logits(tokens) + attentionScratch(tokens);
    }

private:
    /// Every rank has all gradients, and its shard of the two moments and of a narrow weight's master.
    std::int64_t stateOf(std::int64_t count, std::int64_t width, bool trained) const
    {
        const std::int64_t sharded = (width < m_wide ? 3 : 2) * m_wide;
        return count * width + (trained ? count * m_wide + count * sharded / m_shards : 0);
    }

    /// A layer's tape: the inputs of its four products, of attention and of the activation, and two sums.
    std::int64_t tapePerToken() const
    {
        const std::int64_t projections = m_spec.attentionWidth() * (m_spec.family->names.queryNorm ? 2 : 1);
        const std::int64_t narrow = 2 * m_spec.hidden + projections + m_spec.heads * m_spec.headSize +
                                    m_spec.feedForwardWidth() + m_spec.intermediate + 7 * m_settings.loraRank;
        return narrow * m_narrow + (2 * m_spec.hidden + m_spec.heads) * m_wide;
    }

    std::int64_t keptPerToken() const
    {
        if (!m_trains)
            return tapePerToken();
        if (m_settings.gradientCheckpointing)
            return m_tapes * m_layers * m_spec.hidden * (m_wide + m_narrow) + tapePerToken();
        return m_tapes * m_layers * tapePerToken();
    }

    /// The streams and gradients that are alive within one layer.
    std::int64_t temporariesPerToken() const
    {
        const std::int64_t widest =
            std::max(m_spec.feedForwardWidth() + m_spec.intermediate, 3 * m_spec.attentionWidth());
        return widest * m_narrow + 4 * m_spec.hidden * (m_wide + m_narrow);
    }

    std::int64_t logits(std::int64_t tokens) const
    {
        return m_last && predictsTokens(m_objective) ? std::min(tokens * m_spec.vocabulary, mostLogitsOnGpu) * m_narrow
                                                     : 0;
    }

    std::int64_t attentionScratch(std::int64_t tokens) const
    {
        // LibTorch's fused kernels never form the scores. Dropout rules them out, and so may a head's size or a window.
        const bool drops = m_trains && m_settings.dropout.value_or(m_spec.dropout.attention) > 0;
        if (drops || m_spec.headSize % 8 != 0 || (m_spec.window > 0 && m_settings.precision != "bf16")) {
            const std::int64_t longest = std::min(tokens, m_settings.maxLength.value_or(m_spec.longest()));
            return 3 * m_wide * std::max(mostScoresAtOnce, m_spec.heads / m_spec.keyHeads * longest * longest);
        }
        // Their backward pass sums the queries' gradients in fp32: in several copies where there are few examples, and
        // with 128 spare rows for each where there are many.
        constexpr std::int64_t copies = 5;
        return m_trains ? copies * tokens * m_spec.heads * m_spec.headSize * m_wide : 0;
    }

    const ModelSpec& m_spec;
    const RunSettings& m_settings;
    Objective m_objective;
    std::int64_t m_narrow;
    std::int64_t m_wide;
    bool m_trains;
    bool m_first;
    bool m_last;
    std::int64_t m_shards;
    /// The micro-batches that a stage has in flight.
    std::int64_t m_tapes;
    std::int64_t m_layers;
};

/// As many tokens as keep the activations that a backward pass needs within a modest amount of memory.
std::int64_t cpuTokenBudget(const ModelSpec& spec, const RunSettings& placed)
{
    const std::int64_t bytesPerToken =
        spec.layers * (7 * spec.hidden + spec.attentionWidth() + spec.feedForwardWidth() + spec.intermediate) *
        narrowWidth(placed);
    // Small passes are slow, so they get half of the gradients' and moments' memory that adapters save, up to a point.
    const std::int64_t saved = placed.loraRank > 0 ? std::min(6 * spec.weights(), gibibyte) : 0;
    return std::clamp<std::int64_t>((gibibyte + saved) / bytesPerToken / 512 * 512, leastTokenBudget, 2048);
}

} // namespace

double mostWeightBytes(const ModelSpec& spec, const RunSettings& placed, const Placement& placement)
{
    std::int64_t most = 0;
    for (int stage = 0; stage < placement.stages; ++stage)
        most = std::max(most, RankMemory(spec, placed, placement, stage, MemoryPurpose::Training).weights());
    return static_cast<double>(most);
}

double savedModelBytes(const ModelSpec& spec, const RunSettings& placed)
{
    return static_cast<double>(wideWidth(placed) * spec.weights());
}

double savedAdapterBytes(const ModelSpec& spec, const RunSettings& placed)
{
    return static_cast<double>(wideWidth(placed) * spec.layers * layerAdapterWeights(spec, placed));
}

std::int64_t defaultTokenBudget(const ModelSpec& spec, const RunSettings& placed, const Placement& placement,
                                double freeBytes, MemoryPurpose purpose)
{
    if (placed.devices.starts_with("cpu"))
        return cpuTokenBudget(spec, placed);

    // The CUDA context and cuBLAS's workspaces, and NCCL's buffers.
    const std::int64_t libraries = gibibyte + (placement.ranks() > 1 ? gibibyte / 2 : 0);
    // Nearly every pass has a new shape, which fragments the allocator's blocks.
    constexpr double usableShare = 0.8;
    const auto fits = [&](std::int64_t tokens) {
        for (int stage = 0; stage < placement.stages; ++stage) {
            const RankMemory rank(spec, placed, placement, stage, purpose);
            const double room = freeBytes - static_cast<double>(libraries + rank.weights());
            if (static_cast<double>(rank.pass(tokens)) > usableShare * room)
                return false;
        }
        return true;
    };
    // Few sizes, so that a small change in free memory seldom changes the micro-batches, and with them the rounding.
    for (const std::int64_t tokens : {32768, 24576, 16384, 12288, 8192, 6144, 4096, 3072, 2048, 1536, 1024, 768}) {
        if (fits(tokens))
            return tokens;
    }
    return leastTokenBudget;
}

} // namespace truestep
