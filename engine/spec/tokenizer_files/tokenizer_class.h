#pragma once

#include "spec/tokenizer_files/vocabularies.h"

#include <map>

namespace truestep {

/// A tokenizer class of transformers. It takes only the vocabulary from a folder's files, and builds the other stages
/// from its settings.
struct TokenizerClass {
    enum class Kind : std::uint8_t { Generic, Bert, Roberta, XlmRoberta, Mpnet, Deberta, Gpt2, Qwen2, Llama, Gemma };

    Kind kind = Kind::Generic;
    /// As both transformers 4 and 5 know it.
    std::string name = "PreTrainedTokenizerFast";
    /// Its special tokens, by keys such as "eos_token", unless the settings name others.
    std::map<std::string, std::string> tokens;

    /// The generic class, which keeps tokenizer.json as it is, for a name that is not known.
    static TokenizerClass named(std::string name);

    /// Whether that tokenizer.json has the kind of vocabulary that the class is for.
    bool fits(const TokenizerJson& tokenizer) const;
    /// Sets the normalizer, the pre-tokenizer and the decoder.
    void buildStages(TokenizerJson& tokenizer, const TokenizerJson& settings) const;
};

/// The first stage of that type in a tokenizer.json's `stage`, or in the sequence that it is. Null if there is none.
TokenizerJson tokenizerStage(const TokenizerJson& tokenizer, const char* stage, const char* type);
/// Whether `add_prefix_space` puts one space before a text, and does nothing else.
bool canAddFirstSpace(const TokenizerJson& tokenizer);
/// A setting that is absent or null has its `initial` value.
bool tokenizerSwitch(const TokenizerJson& settings, const char* key, bool initial);

} // namespace truestep
