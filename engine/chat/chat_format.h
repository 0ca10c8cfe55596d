#pragma once

#include "chat/turns.h"
#include "tokenizer/tokenizer.h"
#include "tokenizer/tokenizer_config.h"

namespace truestep {

/// A template with its tokenizer: turns answers into tokens and targets. Its calls throw `jinja::TemplateError`.
class ChatFormat {
public:
    struct Example {
        TokenIds tokens;
        TokenIds labels;
    };

    /// `modelEnds` are the tokens at which the model's configs say that a text ends.
    ChatFormat(const std::string& source, const TokenizerConfig& config, const Tokenizer& tokenizer,
               TokenIds modelEnds);

    /// The given one, with the tokenizer's start token in front if it lacked that.
    const std::string& source() const { return m_source; }
    const ChatTemplate& layout() const { return m_layout; }
    /// The one that ends an answer comes first.
    const TokenIds& endTokens() const { return m_ends; }

    /// Up to where the model is to answer.
    TokenIds prompt(const Chat& chat) const;
    /// Makes the answer a target, up to and with the token that ends it. It joins the last example if its prompt starts
    /// with that, and else begins one of its own: many templates rewrite a turn once another follows.
    void add(const Turn& turn, bool callsTools, std::vector<Example>& examples) const;

private:
    TokenIds tokenize(std::string_view text) const;
    bool isEnd(std::int32_t id) const { return std::ranges::count(m_ends, id) > 0; }
    /// The tokens after the last `mark`, when the answer is the last message and when a message of this role follows.
    std::pair<TokenIds, TokenIds> tails(const ChatMessage& answer, const std::string& mark, const char* nextRole) const;
    void learnEnds();
    /// How many of an answer's tokens the model writes. 0 if none of them ends it.
    size_t lengthToEnd(std::span<const std::int32_t> answer) const;

    const Tokenizer& m_tokenizer;
    std::string m_source;
    ChatTemplate m_layout;
    TokenIds m_ends;
    /// For a template that ends a tool call with no token of `m_ends`.
    std::int32_t m_endOfCalls = 0;
    std::int32_t m_lineEnd = -1;
};

} // namespace truestep
