#pragma once

#include "data/tokenizer/parts.h"
#include "data/tokenizer/pattern.h"

#include <map>
#include <optional>

namespace truestep {

/// What tokenizer.json describes, giving the ids that the tokenizers library gives. One thread at a time.
class Tokenizer {
public:
    /// Refuses a tokenizer with ids that a model of this `vocabulary` lacks.
    Tokenizer(const fs::path& file, std::int64_t vocabulary);

    /// With the special tokens around it.
    TokenIds encode(std::string_view text) const;
    /// Without them. A text that `continues` another gets no space put before it.
    void append(std::string_view text, TokenIds& ids, bool continues = false) const;
    std::ptrdiff_t suffixLength() const { return std::ssize(m_suffix); }

private:
    /// Tokens that are found in the text as wholes, before it is split into words.
    struct AddedTokens {
        std::map<std::string, std::int32_t, std::less<>> ids;
        std::optional<Pattern> pattern;

        void split(std::string_view text, TokenIds& output, const Pattern::Visitor& between) const;
    };

    void read(const TokenizerJson& json, std::int64_t vocabulary);
    void readPreTokenizer(const TokenizerJson& entry);
    void readPostProcessor(const TokenizerJson& entry);
    AddedTokens readAddedTokens(const TokenizerJson& entries, bool normalized) const;
    void appendWords(std::string_view text, TokenIds& ids) const;

    AddedTokens m_rawTokens;
    Normalizer m_normalize;
    AddedTokens m_normalizedTokens;
    std::optional<Pattern> m_words;
    bool m_byteLevel = false;
    bool m_addsPrefixSpace = false;
    SubwordModel m_model;
    TokenIds m_prefix;
    TokenIds m_suffix;
};

} // namespace truestep
