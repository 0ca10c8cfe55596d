#pragma once

#include "trainer/head/state_reader.h"

namespace truestep {

bool fitsHead(const RunSettings& settings, const TaskModel& model);

/// Sets a new head's weights to those that suit the frozen body, on as many of the `examples` as it needs. The model
/// keeps its layers, so transformers loads it as any other. Every rank calls it. False if a stop cut it short.
bool fitHead(const StateReader& reader, const Dataset& data, std::span<const std::int64_t> examples,
             const LossShaping& shaping);

} // namespace truestep
