#pragma once

#include "tokenizer/added_tokens.h"
#include "tokenizer/pre_tokenizer.h"

#include <map>
#include <set>

namespace truestep {

/// A model's tokenizer, giving the ids that AutoTokenizer gives. One thread at a time.
class Tokenizer {
public:
    /// The special tokens around one text, or around two.
    struct Frame {
        TokenIds before;
        TokenIds between;
        TokenIds after;
        /// How many tokens of `between` are of type 0. Empty if the second text is of that type too.
        std::optional<size_t> firstTypeShare;

        size_t size() const { return before.size() + between.size() + after.size(); }
    };

    /// `file` is the tokenizer.json of a folder, which may have older files instead.
    /// An added token that a model of this `vocabulary` lacks stays text, as Gemma 3 1B's token for images must. Any
    /// other id that the model lacks is refused.
    Tokenizer(const fs::path& file, std::int64_t vocabulary);

    /// With the special tokens around it.
    TokenIds encode(std::string_view text) const;
    /// Without them. A text that `continues` another gets no space put before it.
    void append(std::string_view text, TokenIds& ids, bool continues = false) const;
    /// One word of a text that is already split, as it would be tokenized after a space. The first, with no `ids`
    /// before it, gets that space only if a saved tokenizer can be told to add it. Never nothing, if the vocabulary has
    /// an unknown token.
    void appendWord(const std::string& word, TokenIds& ids) const;

    const Frame& frame(bool ofPair = false) const { return ofPair ? m_pair : m_single; }
    std::optional<std::int32_t> addedToken(const std::string& content) const;
    /// Empty if it is no added token.
    std::string addedContent(std::int32_t id) const;
    std::optional<std::int32_t> firstSpecialIn(std::string_view text) const;
    bool isSpecial(std::int32_t id) const { return m_specialIds.contains(id); }

private:
    void read(const TokenizerJson& json, std::int64_t vocabulary);
    void readPostProcessor(const TokenizerJson& entry);
    void addToken(const TokenizerJson& entry);

    AddedTokens m_rawTokens;
    Normalizer m_normalize;
    Normalizer m_normalizeContinuing;
    AddedTokens m_normalizedTokens;
    PreTokenizer m_words;
    bool m_spacesFirstWord = false;
    SubwordModel m_model;
    Frame m_single;
    Frame m_pair{.firstTypeShare = 0};
    std::map<std::string, std::int32_t> m_addedIds;
    std::set<std::int32_t> m_specialIds;
};

} // namespace truestep
