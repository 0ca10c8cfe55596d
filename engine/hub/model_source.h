#pragma once

#include "hub/hub_client.h"

namespace truestep {

enum class ModelParts : std::uint8_t {
    ConfigAndTokenizer,
    /// Also makes sure that the weights exist, and does not download them.
    WeightsChecked,
    All
};

/// The local folder for the `model` setting: itself, or its snapshot in the Hub cache, completed by downloading.
/// When the Hub cannot be reached, the cached snapshot serves. For an adapter it is a folder of links, in the cache.
fs::path obtainModel(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress);

} // namespace truestep
