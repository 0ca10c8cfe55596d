#include "spec/memory_model.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace truestep {
namespace {

constexpr double gibibyte = 1U << 30U;
constexpr std::int64_t leastTokenBudget = 512;

} // namespace

MemoryModel::MemoryModel(const ModelSpec& spec, const RunSettings& placed, Ranks ranks)
    : m_settings(placed), m_ranks(ranks), m_network(spec.network(placed)),
      m_narrow(truestep::bytesOf(placed.precision)), m_wide(std::max(m_narrow, 4.0)), m_layerStages(balanceStages())
{
    m_distanceRows =
        static_cast<double>(std::set(m_network.rowsByDistance.begin(), m_network.rowsByDistance.end()).size());
    for (const Unit& unit : m_network.units) {
        m_units.push_back(bytesOf(unit));
        for (const Operation& each : unit.operations) {
            if (const auto* attention = std::get_if<operation::Attend>(&each.kind)) {
                m_attentions.push_back(each);
                m_cachedPerToken += 2 * attention->heads.keyWidth();
            }
        }
    }
}

double MemoryModel::bytesOf(const ValueSpec& value) const
{
    return value.rows == RowKind::Distances ? 0 : static_cast<double>(value.width) * (value.wide ? m_wide : m_narrow);
}

MemoryModel::UnitBytes MemoryModel::bytesOf(const Unit& unit) const
{
    const auto bytes = [this](ValueId value) { return bytesOf(m_network.values[value]); };
    UnitBytes result;
    for (const ValueId input : unit.inputs)
        result.state += bytes(input);
    std::set<ValueId> kept;
    double widest = 0;
    for (const Operation& each : unit.operations) {
        if (const auto* product = std::get_if<operation::Project>(&each.kind)) {
            if (product->down != noId)
                result.tape += static_cast<double>(m_network.weights[product->down].shape()[0]) * m_narrow;
            if (product->down != noId || !m_network.weights[product->matrix].frozen)
                kept.insert(each.inputs[0]);
        } else if (std::holds_alternative<operation::Activate>(each.kind)) {
            kept.insert(each.inputs[0]);
            widest = std::max(widest, bytes(each.inputs[0]) + bytes(each.outputs[0]));
        } else if (std::holds_alternative<operation::AddNorm>(each.kind)) {
            result.tape += bytes(each.outputs[0]);
        } else if (const auto* rotation = std::get_if<operation::Rotate>(&each.kind)) {
            result.tape += rotation->queryScale == noId ? 0 : bytes(each.inputs[0]);
        } else if (const auto* attention = std::get_if<operation::Attend>(&each.kind)) {
            kept.insert({each.inputs[0], each.outputs[0]});
            result.tape += static_cast<double>(attention->heads.queries) * m_wide;
            widest = std::max(widest, 3 * bytes(each.inputs[0]));
        }
    }
    for (const ValueId value : kept)
        result.tape += bytes(value);
    // The state and its gradient, before and after an operation.
    result.temporaries = widest + 4 * result.state;
    return result;
}

double MemoryModel::weightCount(const std::function<bool(const WeightSpec&)>& counts) const
{
    double count = 0;
    for (const WeightSpec& weight : m_network.weights)
        count += counts(weight) ? static_cast<double>(weight.size()) : 0;
    return count;
}

std::vector<int> MemoryModel::balanceStages() const
{
    const std::int64_t layers = m_network.layers();
    if (m_ranks.stages > layers)
        throw badInput(Message::tr("A pipeline over %1 devices needs as many layers, and the model has %2. Use fewer "
                                   "devices, or set parallelism to data.")
                           .arg(m_ranks.stages)
                           .arg(layers),
                       "parallelism");
    const double layer = weightCount([](const WeightSpec& weight) { return weight.unit == 1; });
    std::vector<double> loads(m_ranks.stages, layer);
    loads.front() += weightCount([](const WeightSpec& weight) { return weight.unit == 0; });
    loads.back() += weightCount([&](const WeightSpec& weight) { return weight.unit > layers || weight.tied; });
    std::vector<int> stages(m_ranks.stages);
    std::iota(stages.begin(), stages.end(), 0);
    while (std::ssize(stages) < layers) {
        const auto lightest = std::ranges::min_element(loads);
        *lightest += layer;
        stages.push_back(static_cast<int>(lightest - loads.begin()));
    }
    std::ranges::sort(stages);
    return stages;
}

double MemoryModel::weightBytes(const Share& share, bool trains) const
{
    double bytes = 0;
    for (const WeightSpec& weight : m_network.weights) {
        if (!share.holds(weight))
            continue;
        const double width = weight.narrow ? m_narrow : m_wide;
        // Every rank has all gradients, and its shard of the two moments and of a narrow weight's master.
        const double state = m_wide + (width < m_wide ? 3 : 2) * m_wide / share.shards;
        bytes += static_cast<double>(weight.size()) * (width + (trains && !weight.frozen ? state : 0));
    }
    return bytes;
}

double MemoryModel::mostWeightBytes() const
{
    double most = 0;
    for (int stage = 0; stage < m_ranks.stages; ++stage)
        most = std::max(most, weightBytes(shareOf(stage), true));
    return most;
}

double MemoryModel::savedModelBytes() const
{
    return m_wide * weightCount([](const WeightSpec& weight) { return weight.origin != WeightSpec::Origin::Adapter; });
}

double MemoryModel::savedTrainedBytes() const
{
    return m_wide * weightCount([](const WeightSpec& weight) { return !weight.frozen; });
}

double MemoryModel::attentionScratch(const Operation& attention, bool trains, double tokens) const
{
    const auto& [bias, layer, heads, scoring, dropout, relative] = std::get<operation::Attend>(attention.kind);
    const bool hasScoreBias = attention.inputs.size() > 1;
    const bool drops = trains && m_settings.dropout.value_or(dropout.rate) > 0;
    // LibTorch's fused kernels never form the scores, but take only the plain cases.
    if (!drops && !hasScoreBias && scoring.cap == 0 && heads.size % 8 == 0 &&
        (scoring.window == 0 || m_settings.precision == Precision::Bf16)) {
        // Their backward pass sums the queries' gradients in fp32: in several copies where there are few examples, and
        // with 128 spare rows for each where there are many.
        constexpr double copies = 5;
        return trains ? copies * tokens * static_cast<double>(heads.queryWidth()) * m_wide : 0;
    }
    const double longest =
        std::min(tokens, static_cast<double>(m_settings.maxLength.value_or(m_network.positions.longest)));
    const double scores = std::max<double>(mostScoresAtOnce, static_cast<double>(heads.group()) * longest * longest);
    // A table by queries and one by keys, each with its gradient.
    const double tables = 4 * tokens * static_cast<double>(heads.queries) * std::min(m_distanceRows, 2 * longest);
    return (3 * scores + tables) * m_wide;
}

double MemoryModel::passBytes(const Share& share, bool trains, double tokens) const
{
    double kept = 0;
    UnitBytes largest;
    for (std::int64_t unit = 0; unit < std::ssize(m_units); ++unit) {
        if (share.stageOf(unit) != share.stage)
            continue;
        kept += m_settings.gradientCheckpointing ? m_units[unit].state : m_units[unit].tape;
        largest.tape = std::max(largest.tape, m_units[unit].tape);
        largest.temporaries = std::max(largest.temporaries, m_units[unit].temporaries);
    }
    const int inFlight = trains ? m_ranks.stages - share.stage : 0;
    const bool keepsTapes = trains && !m_settings.gradientCheckpointing;
    double perToken = inFlight * kept + (keepsTapes ? 0 : largest.tape) + largest.temporaries;
    // Generation takes in at least twice the budget at once.
    if (!trains && objectiveOf(m_settings) == Objective::NextToken)
        perToken = 2 * (perToken + static_cast<double>(m_cachedPerToken) * m_narrow);

    const auto classes = static_cast<double>(m_network.weights[m_network.logits.matrix].shape()[0]);
    const double logits = share.stage == share.lastStage() ? std::min<double>(tokens * classes, mostLogitsOnGpu) : 0;
    double scratch = 0;
    for (const Operation& attention : m_attentions)
        scratch = std::max(scratch, attentionScratch(attention, trains, tokens));
    return tokens * perToken + logits * m_narrow + scratch;
}

std::int64_t MemoryModel::cpuTokenBudget() const
{
    double perToken = 0;
    for (const UnitBytes& unit : m_units)
        perToken += unit.tape;
    // Small passes are slow, so they get half of the gradients' and moments' memory that adapters save, up to a point.
    const double saved = std::min(6 * weightCount([](const WeightSpec& weight) { return weight.frozen; }), gibibyte);
    const auto fitting = static_cast<std::int64_t>((gibibyte + saved) / perToken);
    return std::clamp<std::int64_t>(fitting / 512 * 512, leastTokenBudget, 2048);
}

std::int64_t MemoryModel::defaultTokenBudget(double freeBytes, MemoryPurpose purpose) const
{
    if (deviceKindOf(m_settings.devices) == DeviceKind::Cpu)
        return cpuTokenBudget();

    // The CUDA context and cuBLAS's workspaces, and NCCL's buffers.
    const double libraries = gibibyte + (m_ranks.ranks() > 1 ? gibibyte / 2 : 0);
    // Nearly every pass has a new shape, which fragments the allocator's blocks.
    constexpr double usableShare = 0.8;
    const bool trains = purpose == MemoryPurpose::Training;
    const auto fits = [&](int tokens) {
        for (int stage = 0; stage < m_ranks.stages; ++stage) {
            const Share share = shareOf(stage);
            if (passBytes(share, trains, tokens) > usableShare * (freeBytes - libraries - weightBytes(share, trains)))
                return false;
        }
        return true;
    };
    // Few sizes, so that a small change in free memory seldom changes the micro-batches, and with them the rounding.
    for (const int tokens : {32768, 24576, 16384, 12288, 8192, 6144, 4096, 3072, 2048, 1536, 1024, 768}) {
        if (fits(tokens))
            return tokens;
    }
    return leastTokenBudget;
}

std::int64_t MemoryModel::generationBudget(std::int64_t tokenBudget) const
{
    // Generating reads all the weights for each token, so the more texts share that the better, up to the cache's size.
    constexpr std::int64_t mostCached = std::int64_t{1} << 27U;
    return std::clamp(mostCached / m_cachedPerToken, 2 * tokenBudget, 16 * tokenBudget);
}

} // namespace truestep
