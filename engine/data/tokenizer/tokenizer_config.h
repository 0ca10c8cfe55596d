#pragma once

#include "core/files.h"

#include <map>

namespace truestep {

/// What transformers keeps beside tokenizer.json.
struct TokenizerConfig {
    /// By keys such as "eos_token".
    std::map<std::string, std::string> specialTokens;
    /// Empty if there is none.
    std::string chatTemplate;

    explicit TokenizerConfig(const fs::path& modelFolder);
    /// Empty if there is none.
    std::string token(const std::string& key) const;
};

} // namespace truestep
