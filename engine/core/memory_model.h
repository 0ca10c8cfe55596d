#pragma once

#include "core/placement.h"

// Estimates, from a model's shape, of the memory and the disk that a run takes. `placed` settings have their `devices`
// and `precision` resolved.
namespace truestep {

/// The logits would be the largest tensor by far, so a GPU holds only so many at once.
inline constexpr std::int64_t mostLogitsOnGpu = std::int64_t{1} << 28U;
/// The same for attention's scores, where a GPU forms them. One key head's always exist together.
inline constexpr std::int64_t mostScoresAtOnce = std::int64_t{1} << 24U;

enum class MemoryPurpose : std::uint8_t { Training, Prediction };

/// The bytes of the weights, with the gradients, master weights and moments of those that are trained, on the device
/// that has the most.
double mostWeightBytes(const ModelSpec& spec, const RunSettings& placed, const Placement& placement = {});

/// The bytes of a saved model's weights, and of its adapters.
double savedModelBytes(const ModelSpec& spec, const RunSettings& placed);
double savedAdapterBytes(const ModelSpec& spec, const RunSettings& placed);

/// The most tokens in a micro-batch, for a run that has not been measured. `freeBytes` is the least that one of its
/// GPUs has free before the model is loaded. The CPU ignores it, since larger passes make it no faster.
std::int64_t defaultTokenBudget(const ModelSpec& spec, const RunSettings& placed, const Placement& placement,
                                double freeBytes, MemoryPurpose purpose = MemoryPurpose::Training);

} // namespace truestep
