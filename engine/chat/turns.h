#pragma once

#include "chat/chat_template.h"

namespace truestep {

/// One answer as a model meets it in use. Training on anything else would teach it another task.
struct Turn {
    /// The messages before it, and the generation prompt.
    std::string prompt;
    /// What the model is to write from there. The template's own text may go on past the token that ends it.
    std::string answer;
    /// The prompt took options to let the model think.
    bool turnsThinkingOn = false;
};

/// For the assistant's message at `index`. Throws `jinja::TemplateError`.
Turn turnOf(const ChatTemplate& layout, const Chat& chat, size_t index);

/// Whether the text stands in the rendering, as it is or within JSON. Templates trim it.
bool isWrittenIn(std::string_view rendering, std::string_view text);
/// The same for the message at `index` and the prompt for the answer at `answer`, however short the message is.
bool isInPrompt(const ChatTemplate& layout, const Chat& chat, size_t index, size_t answer, const std::string& prompt);

} // namespace truestep
