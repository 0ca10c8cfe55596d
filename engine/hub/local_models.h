#pragma once

#include "hub/hub_client.h"

namespace truestep {

struct LocalModel {
    std::string id;
    /// Its `model_type`, or empty if Truestep cannot train it.
    std::string family;
};

/// The transformers models in the Hub cache, by id. It blocks.
std::vector<LocalModel> localModels(HubOptions options);

} // namespace truestep
