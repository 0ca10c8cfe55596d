#pragma once

#include "base/files.h"

namespace truestep {

/// Not `Json`: keeping a vocabulary's order would make reading it quadratic.
using TokenizerJson = nlohmann::json;

// The files that came before tokenizer.json, each as the part of a tokenizer.json that it holds. All throw
// `MalformedBytes` or a JSON exception.

/// vocab.txt.
TokenizerJson wordPieceVocabulary(std::string_view lines);
/// vocab.json and merges.txt.
TokenizerJson bytePairVocabulary(TokenizerJson ids, std::string_view merges);
/// How a SentencePiece model becomes a vocabulary. With fairseq's order the ids are XLM-RoBERTa's: its four special
/// tokens come first, and <mask> last.
enum class PieceModel : std::uint8_t { BytePairs, Unigram, UnigramInFairseqOrder };
TokenizerJson sentencePieceVocabulary(std::string_view model, PieceModel kind);

/// A token that is found in the text as a whole.
TokenizerJson addedTokenEntry(const std::string& content, bool special);

} // namespace truestep
