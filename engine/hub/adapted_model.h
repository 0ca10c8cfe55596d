#pragma once

#include "base/files.h"

namespace truestep {

/// The `model` that a PEFT adapter was trained on. Refuses an adapter that is not plain LoRA.
std::string baseOfAdapter(const fs::path& adapter);
/// A model folder of links to the files of both, below the first of `parents` that has it or can be written.
/// Loading its weights merges the adapter in.
fs::path linkAdaptedModel(const fs::path& adapter, const fs::path& base, const std::vector<fs::path>& parents);

} // namespace truestep
