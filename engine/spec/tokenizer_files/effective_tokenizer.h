#pragma once

#include "spec/tokenizer_files/tokenizer_class.h"

#include <nlohmann/json.hpp>

namespace truestep {

/// A folder's tokenizer as AutoTokenizer puts it together from all its files.
struct EffectiveTokenizer {
    /// A tokenizer.json that needs no other file to give the same ids.
    TokenizerJson json;
    /// tokenizer_config.json, with every special token as plain text.
    TokenizerJson settings;
    TokenizerClass type;

    /// The entry of `added_tokens` that has this `value` for "id" or "content". Null if there is none.
    TokenizerJson addedToken(const char* key, const TokenizerJson& value) const;
};

/// Whether it has tokenizer.json or one of the files that came before it.
bool hasTokenizer(const fs::path& folder);
/// Hands `use` the tokenizer of the folder in which `file` is, or would be, the tokenizer.json. Whatever is malformed
/// in it becomes one error that names the file.
void readTokenizer(const fs::path& file, const std::function<void(EffectiveTokenizer&)>& use);

} // namespace truestep
