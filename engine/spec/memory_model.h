#pragma once

#include "spec/model_spec.h"

namespace truestep {

/// The logits would be the largest tensor by far, so a GPU holds only so many at once.
inline constexpr std::int64_t mostLogitsOnGpu = std::int64_t{1} << 28U;
/// The same for attention's scores, where a GPU forms them. One key head's always exist together.
inline constexpr std::int64_t mostScoresAtOnce = std::int64_t{1} << 24U;

enum class MemoryPurpose : std::uint8_t { Training, Prediction };

/// How the ranks of a run divide its work.
struct Ranks {
    /// The ranks that each hold the whole model and take a part of the examples.
    int replicas = 1;
    /// The ranks that each hold some layers and see every example. This or `replicas` is 1.
    int stages = 1;

    int ranks() const { return replicas * stages; }
};

/// The memory and the disk that a run takes, in bytes, counted from its network.
class MemoryModel {
public:
    /// `placed` settings have their `devices` and `precision` resolved. Throws if there are more stages than layers.
    MemoryModel(const ModelSpec& spec, const RunSettings& placed, Ranks ranks = {});

    /// The stage of each layer. Stages get about as many weights each, and at least one layer.
    const std::vector<int>& layerStages() const { return m_layerStages; }
    /// Of the weights, with the gradients, master weights and moments of those that are trained, on the device that has
    /// the most.
    double mostWeightBytes() const;
    /// Of a whole saved model, and of the weights that are trained.
    double savedModelBytes() const;
    double savedTrainedBytes() const;

    /// The most tokens in a micro-batch, for a run that has not been measured. `freeBytes` is the least that one of its
    /// GPUs has free before the model is loaded. The CPU ignores it, since larger passes make it no faster.
    std::int64_t defaultTokenBudget(double freeBytes, MemoryPurpose purpose = MemoryPurpose::Training) const;
    /// The most tokens, of prompts and answers, to generate with at once.
    std::int64_t generationBudget(std::int64_t tokenBudget) const;

private:
    /// For each token of a pass.
    struct UnitBytes {
        /// The state that it starts from.
        double state = 0;
        /// What its backward pass needs.
        double tape = 0;
        /// The most that is alive beside that.
        double temporaries = 0;
    };

    double bytesOf(const ValueSpec& value) const;
    UnitBytes bytesOf(const Unit& unit) const;
    double weightCount(const std::function<bool(const WeightSpec&)>& counts) const;
    std::vector<int> balanceStages() const;
    Share shareOf(int stage) const { return {m_layerStages, stage, 0, m_ranks.replicas}; }
    double weightBytes(const Share& share, bool trains) const;
    /// At the peak of a pass, beside the weights.
    double passBytes(const Share& share, bool trains, double tokens) const;
    double attentionScratch(const Operation& attention, bool trains, double tokens) const;
    std::int64_t cpuTokenBudget() const;

    RunSettings m_settings;
    Ranks m_ranks;
    Network m_network;
    /// Of a number in matrix products, and of one in the residual stream, in gradients and in the optimizer's state.
    double m_narrow;
    double m_wide;
    std::vector<int> m_layerStages;
    std::vector<UnitBytes> m_units;
    /// Each layer's.
    std::vector<Operation> m_attentions;
    /// Of the table of relative positions, if there is one.
    double m_distanceRows = 0;
    /// The keys and values of all layers.
    std::int64_t m_cachedPerToken = 0;
};

} // namespace truestep
