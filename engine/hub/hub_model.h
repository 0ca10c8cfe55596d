#pragma once

#include "hub/hub_options.h"
#include "hub/model_parts.h"

#include "base/progress.h"

namespace truestep {

/// The snapshot of a Hub id: the latest one, completed by downloading, or else the cached one if that is fit to serve.
fs::path obtainSnapshot(const std::string& model, ModelParts parts, const HubOptions& options,
                        const Progress& progress);

} // namespace truestep
