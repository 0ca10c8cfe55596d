#pragma once

#include "base/files.h"
#include "settings/settings.h"

namespace truestep {

/// The task that a file's first rows are for. In doubt it is classification, whose reader then says what is missing.
/// `decoder` tells the kind of model, if that is known. It blocks.
Chosen chooseTask(const fs::path& file, const RunSettings& settings, std::optional<bool> decoder);

} // namespace truestep
