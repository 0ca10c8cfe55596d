#pragma once

#include "base/files.h"

#include <map>

namespace truestep {

/// What transformers keeps beside tokenizer.json.
struct TokenizerConfig {
    /// By keys such as "eos_token".
    std::map<std::string, std::string> specialTokens;
    /// Empty if there is none.
    std::string chatTemplate;
    /// The one named tool_use, for chats that list tools. Likewise.
    std::string toolTemplate;

    explicit TokenizerConfig(const fs::path& modelFolder);
    /// Empty if there is none.
    std::string token(const std::string& key) const;
};

} // namespace truestep
