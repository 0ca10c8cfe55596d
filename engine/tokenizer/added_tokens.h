#pragma once

#include "tokenizer/parts.h"
#include "tokenizer/pattern.h"

#include <array>
#include <unordered_map>

namespace truestep {

/// Tokens that are found in a text as wholes, before it is split into words: the leftmost, and of those the longest.
/// They are kept in a trie, since Gemma 3 has more of them than a regular expression holds.
class AddedTokens {
public:
    /// `entry` is an element of tokenizer.json's `added_tokens`, which is found as `content`.
    void add(std::string_view content, const TokenizerJson& entry);
    /// Appends the tokens' ids, and visits the stretches between them, in order.
    void split(std::string_view text, TokenIds& ids, const Pattern::Visitor& between) const;

private:
    struct Token {
        std::int32_t id = 0;
        size_t size = 0;
        bool singleWord = false;
        bool stripsBefore = false;
        bool stripsAfter = false;
    };

    /// Null if no token starts the text.
    const Token* longestAtStart(std::string_view text) const;
    bool touchesWord(std::string_view text, size_t begin, size_t end) const;

    std::array<bool, 256> m_startsToken{};
    /// From a node and a byte to the next node. The root is 0.
    std::unordered_map<size_t, size_t> m_edges;
    std::unordered_map<size_t, Token> m_tokenAtNode;
    Pattern m_wordCharacter{R"(\w)"};
    Pattern m_space{R"(\s)"};
};

} // namespace truestep
