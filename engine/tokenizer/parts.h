#pragma once

#include "base/error.h"
#include "contract/token_cache.h"
#include "spec/tokenizer_files/effective_tokenizer.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

// The stages of a tokenizer, each made from its entry in tokenizer.json. All text is valid UTF-8.
namespace truestep {

using Normalizer = std::function<std::string(std::string_view)>;
/// For text that `continues` other text, it puts nothing in front.
Normalizer makeNormalizer(const TokenizerJson& entry, bool continues);
/// SentencePiece's table of replacements.
Normalizer makeCharacterMap(const std::string& base64);
/// The `Replace` step of a normalizer or a decoder.
Normalizer makeReplacer(const TokenizerJson& entry);

/// Appends one word's ids.
using SubwordModel = std::function<void(std::string_view word, TokenIds& ids)>;
/// With `byteLevel`, the vocabulary spells bytes in GPT-2's alphabet.
SubwordModel makeSubwordModel(const TokenizerJson& entry, bool byteLevel);
SubwordModel makeBytePairModel(const TokenizerJson& entry, bool byteLevel);

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name.
};

template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

TextMap<std::int32_t> readVocabulary(const TokenizerJson& model);
/// How GPT-2's alphabet spells each byte.
const std::array<std::string, 256>& byteAlphabet();
/// "<0x0A>": how a vocabulary that falls back to bytes spells one.
std::string fallbackSpelling(unsigned char byte);

inline Error unsupportedTokenizerPart(std::string_view part)
{
    return badInput(
        Message::tr("The model's tokenizer.json uses %1, which is not supported. Choose another model.").arg(part),
        "model");
}

std::string utf8Of(char32_t character);

} // namespace truestep
