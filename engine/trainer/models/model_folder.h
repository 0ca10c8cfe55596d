#pragma once

#include "core/model_spec.h"
#include "core/random.h"
#include "trainer/models/parameters.h"

namespace truestep {

/// Random weights, each a function of the key, its name and its element.
void drawWeights(const Parameters& parameters, RandomKey key, bool headOnly);

/// Fills in the weights that the folder holds. A missing or unused one is an error, unless it belongs to a head.
/// The weights of the module `skipped` stay as they are.
void loadWeights(const Parameters& parameters, const fs::path& folder, const ModelFamily& family,
                 const std::string& skipped);

/// Writes a Hugging Face folder, whole or not at all. `configChanges` is a JSON merge patch for the base's config.
void saveModel(const Parameters& parameters, const fs::path& baseFolder, const Json& configChanges,
               const fs::path& folder);

} // namespace truestep
