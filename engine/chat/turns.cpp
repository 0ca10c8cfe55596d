#include "chat/turns.h"

#include "text/characters.h"
#include "text/text_file.h"

#include <algorithm>

namespace truestep {
namespace {

/// What follows the last `mark`.
std::string textAfter(const std::string& rendering, const std::string& mark)
{
    const size_t at = rendering.rfind(mark);
    if (at == std::string::npos)
        throw jinja::TemplateError("it does not write the message before an answer");
    return rendering.substr(at + mark.size());
}

/// For a template that writes the earlier messages or the answer's heading differently once there is an answer. Both
/// renderings are followed from the end of the message before, which is marked, to where they part.
std::string answerByMark(const ChatTemplate& layout, Chat chat, size_t index)
{
    const std::string mark = ChatTemplate::mark("before");
    chat.messages[index - 1].content += mark;
    const std::string heading = textAfter(layout.render(chat, index, true), mark);
    const std::string turn = textAfter(layout.render(chat, index + 1, false), mark);
    size_t shared = std::ranges::mismatch(heading, turn).in1 - heading.begin();
    // <think> and </think> start alike, as do many characters.
    const size_t bracket = std::string_view(heading).substr(0, shared).find_last_of("<>");
    if (shared < heading.size() && bracket != std::string::npos && heading[bracket] == '<')
        shared = bracket;
    while (shared > 0 && shared < turn.size() && continuesCharacter(turn[shared]))
        --shared;
    return turn.substr(shared);
}

bool opensThinking(std::string_view prompt)
{
    return stripped(prompt).ends_with(thinkingStart);
}

/// For a template that keeps no reasoning, since it was written for earlier turns only.
void restoreReasoning(Turn& turn, const ChatTemplate& layout, const ChatMessage& message)
{
    const auto& [open, close] = layout.reasoningFrame();
    std::string block = open + message.reasoning + close;
    if (!message.taggedReasoning.empty() && open.starts_with(thinkingStart))
        block = message.taggedReasoning.substr(message.taggedReasoning.find(thinkingStart));
    if (opensThinking(turn.prompt) && block.starts_with(thinkingStart))
        block.erase(0, turn.prompt.ends_with('\n') ? block.find_first_not_of('\n', thinkingStart.size())
                                                   : thinkingStart.size());

    // In its place the template may have left an empty block, or the end of one.
    if (const size_t end = turn.answer.find(thinkingEnd); end != std::string::npos) {
        if (const std::string before = stripped(std::string_view(turn.answer).substr(0, end));
            before.empty() || before == thinkingStart)
            turn.answer.erase(0, end + thinkingEnd.size());
    }
    turn.answer.erase(0, turn.answer.find_first_not_of('\n'));
    turn.answer.insert(0, block);
}

/// Whether the answer came out with its reasoning, which may be as short as a word of the content.
bool keepsReasoning(const ChatTemplate& layout, Chat chat, size_t index)
{
    const std::string mark = ChatTemplate::mark("reasoning");
    chat.messages[index].reasoning = mark;
    chat.messages[index].taggedReasoning.clear();
    return layout.render(chat, index + 1, false).find(mark) != std::string::npos;
}

Turn turnAsRendered(const ChatTemplate& layout, const Chat& chat, size_t index)
{
    Turn turn{layout.render(chat, index, true)};
    const std::string whole = layout.render(chat, index + 1, false);
    turn.answer = whole.starts_with(turn.prompt) ? whole.substr(turn.prompt.size()) : answerByMark(layout, chat, index);

    const ChatMessage& message = chat.messages[index];
    if (!message.reasoning.empty() && !keepsReasoning(layout, chat, index))
        restoreReasoning(turn, layout, message);
    // An answer must not be left inside the thinking that its prompt has begun.
    else if (opensThinking(turn.prompt) && turn.answer.find(thinkingEnd) == std::string::npos)
        turn.answer.insert(0, layout.reasoningFrame().close);
    // Nor does it end that thinking only to begin again, as it would if the template took its reasoning for text.
    else if (const std::string restart = std::string(thinkingEnd).append(thinkingStart);
             opensThinking(turn.prompt) && turn.answer.starts_with(restart))
        turn.answer.erase(0, restart.size());
    return turn;
}

} // namespace

Turn turnOf(const ChatTemplate& layout, const Chat& chat, size_t index)
{
    const Json& thinking = layout.thinkingOptions();
    if (chat.messages[index].reasoning.empty() || thinking.empty() || chat.options.contains(thinking.begin().key()))
        return turnAsRendered(layout, chat, index);
    Chat thinkingChat = chat;
    thinkingChat.options.update(thinking);
    Turn turn = turnAsRendered(layout, thinkingChat, index);
    turn.turnsThinkingOn = true;
    return turn;
}

bool isWrittenIn(std::string_view rendering, std::string_view text)
{
    const std::string core = stripped(text);
    if (rendering.find(core) != std::string_view::npos)
        return true;
    const std::string quoted = jinja::Value(core).json({});
    return rendering.find(std::string_view(quoted).substr(1, quoted.size() - 2)) != std::string_view::npos;
}

bool isInPrompt(const ChatTemplate& layout, const Chat& chat, size_t index, size_t answer, const std::string& prompt)
{
    // A longer text does not stand there by chance.
    constexpr size_t shortText = 24;
    const std::string& content = chat.messages[index].content;
    if (const bool written = isWrittenIn(prompt, content); !written || content.empty() || content.size() > shortText)
        return written;
    Chat marked = chat;
    marked.messages[index].content = ChatTemplate::mark("message");
    return layout.render(marked, answer, true).find(marked.messages[index].content) != std::string::npos;
}

} // namespace truestep
