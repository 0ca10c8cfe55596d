#pragma once

#include "data/chat/template.h"
#include "data/tokenizer/tokenizer.h"
#include "data/tokenizer/tokenizer_config.h"

namespace truestep {

/// Lays chats out as a model expects them, and finds the answers' tokens. Its calls throw `jinja::TemplateError`.
class ChatFormat {
public:
    struct Chat {
        jinja::List messages;
        jinja::Value tools = nullptr;
        /// Answers before this message are part of the prompt.
        size_t firstTrained = 1;
    };

    /// `source` is the template. `modelEnds` are the tokens at which the model's config says that a text ends.
    ChatFormat(const std::string& source, const TokenizerConfig& config, const Tokenizer& tokenizer,
               TokenIds modelEnds);

    /// The first `count` messages, as transformers' `apply_chat_template` gives them.
    std::string render(const Chat& chat, size_t count, bool withGenerationPrompt) const;
    /// Up to where the model is to answer.
    TokenIds prompt(const Chat& chat) const;
    /// Every assistant message is labelled, up to and with the token that ends it.
    void encode(const Chat& chat, TokenIds& tokens, TokenIds& labels) const;
    /// The one that ends an answer comes first.
    const TokenIds& endTokens() const { return m_ends; }

private:
    /// With one start token, if the tokenizer has the habit.
    TokenIds tokenize(const std::string& text) const;
    size_t answerEnd(const TokenIds& tokens, size_t start, const TokenIds& throughAnswer) const;

    jinja::Template m_template;
    jinja::Dict m_specialTokens;
    const Tokenizer& m_tokenizer;
    TokenIds m_ends;
};

} // namespace truestep
