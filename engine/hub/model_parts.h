#pragma once

#include "base/files.h"

namespace truestep {

enum class ModelParts : std::uint8_t {
    ConfigAndTokenizer,
    /// Also makes sure that the weights exist, and does not download them.
    WeightsChecked,
    All
};

struct ModelFileSource {
    /// Whether the model has a file. If the second argument is set, it is then in the model's folder.
    std::function<bool(const std::string&, bool)> has;
    std::function<void()> fetchNamedTemplates = [] {};
};

/// Asks `source` for every file of these parts. Returns the first thing that the model lacks, with %1 for its name.
std::optional<Message> gatherParts(const fs::path& folder, ModelParts parts, const ModelFileSource& source);

} // namespace truestep
