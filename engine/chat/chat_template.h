#pragma once

#include "chat/chat.h"
#include "chat/template.h"

#include <map>
#include <span>

namespace truestep {

/// A model's template, fed in the form that it understands. Templates differ in that, and mostly drop in silence what
/// they do not, so each is first tried on chats of marked text. Its calls throw `jinja::TemplateError`.
class ChatTemplate {
public:
    /// What stands around an answer's reasoning.
    struct ReasoningFrame {
        std::string open = std::string(thinkingStart) + "\n";
        std::string close = "\n" + std::string(thinkingEnd) + "\n\n";
    };

    ChatTemplate(const std::string& source, const std::map<std::string, std::string>& specialTokens);

    /// The first `count` messages, as transformers' `apply_chat_template` gives them.
    std::string render(const Chat& chat, size_t count, bool withGenerationPrompt) const;
    /// Empty if the template refuses them.
    std::string tryRender(const Chat& chat, size_t count, bool withGenerationPrompt) const;

    const ReasoningFrame& reasoningFrame() const { return m_frame; }
    /// The options that let the model think first, where by default it does not. Empty otherwise.
    const Json& thinkingOptions() const { return m_thinkingOptions; }

    /// Text that no template or file holds, by which to find a message in a rendering.
    static std::string mark(std::string_view name) { return "Zq7" + std::string(name) + "7qZ"; }
    /// A question, then `answer`.
    static Chat probe(const ChatMessage& answer);
    /// An answer that only calls the probe's tool.
    static ChatMessage probeCall();

private:
    /// How the template wants its messages.
    struct Form {
        bool contentInParts = false;
        bool hasDeveloper = true;
        bool reasoningInField = false;
        bool argumentsAsText = false;
        bool nullBesideCalls = false;
        bool shortCallIds = false;
    };

    jinja::Value valueOf(const ChatMessage& message, std::map<std::string, std::string>& callIds) const;
    bool writes(const Chat& chat, const std::string& text) const;
    void learnCalls();
    void learnReasoning();

    jinja::Template m_template;
    jinja::Dict m_specialTokens;
    Form m_form;
    ReasoningFrame m_frame;
    Json m_thinkingOptions = Json::object();
};

} // namespace truestep
