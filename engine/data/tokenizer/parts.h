#pragma once

#include "core/error.h"
#include "core/token_cache.h"

#include <nlohmann/json.hpp>

// The stages of a tokenizer, each made from its entry in tokenizer.json. All text is valid UTF-8.
namespace truestep {

/// Not `Json`: keeping a vocabulary's order would make reading it quadratic.
using TokenizerJson = nlohmann::json;

using Normalizer = std::function<std::string(std::string_view)>;
Normalizer makeNormalizer(const TokenizerJson& entry);

/// Appends one word's ids.
using SubwordModel = std::function<void(std::string_view word, TokenIds& ids)>;
/// With `byteLevel`, the vocabulary spells bytes in GPT-2's alphabet.
SubwordModel makeSubwordModel(const TokenizerJson& entry, bool byteLevel);

inline Error unsupportedTokenizerPart(std::string_view part)
{
    return badInput(Message::tr("The model's tokenizer.json uses %1, which is not supported. Choose a model with a "
                                "WordPiece or byte-level BPE tokenizer.")
                        .arg(part),
                    "model");
}

std::string utf8Of(char32_t character);

} // namespace truestep
