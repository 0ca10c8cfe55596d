#include "data/encoders/chat_columns.h"

#include "chat/chat_reading.h"
#include "readers/fields.h"

#include <ranges>
#include <span>

namespace truestep {
namespace {

bool hasField(const Json& row, const std::string& column)
{
    return !column.empty() && !isBlank(row, column);
}

/// Nothing unless it is a truth value, or one as a table writes it.
std::optional<bool> truthOf(const Json& value)
{
    const std::string word = usual::folded(value.is_string() ? value.get<std::string>() : value.dump()).toStdString();
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool isListOfTexts(const Json& value)
{
    return value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_string));
}

/// A text, or a list of them as paragraphs.
std::string passageIn(const Json& row, const std::string& column)
{
    if (!row[column].is_array())
        return textIn(row, column);
    std::string text;
    for (const Json& paragraph : row[column])
        text += (text.empty() ? "" : "\n\n") + textIn({{column, paragraph}}, column);
    return text;
}

} // namespace

ChatColumns::ChatColumns(ColumnChooser& columns, const DataRequest& request)
{
    const RunSettings& settings = request.settings;
    if (settings.promptColumn.empty() || request.forPrediction)
        m_messages = columns.optional("messages_column", usual::messages());
    if (m_messages.empty())
        choosePair(columns, request);
    else if (!request.forPrediction)
        m_completion = columns.optional("completion_column", {"chosen"});
    if (const std::string system = columns.firstOf({"system", "system_prompt"});
        std::ranges::count(columns.used(), system) == 0)
        m_system = columns.take({system});
    // A row past the first few may be the first to have these.
    const auto takeOr = [&](const usual::Names& names) {
        if (!columns.firstOf(names).empty())
            return columns.take(names);
        columns.claim(names[0]);
        return names[0];
    };
    m_tools = takeOr({"tools", "functions"});
    if (const std::string documents = columns.firstOf({"documents"});
        columns.holdsLists(documents) && std::ranges::count(columns.used(), documents) == 0)
        m_documents = columns.take({documents});
    m_options = takeOr({"chat_template_kwargs"});
    if (const std::string label = columns.firstOf({"label"});
        label != m_completion && columns.allOf(label, [](const Json& value) { return truthOf(value).has_value(); }))
        m_verdict = columns.take({label});
    m_holdChats = !m_messages.empty() || !m_system.empty() || !m_history.empty() || !settings.messagesColumn.empty() ||
                  columns.allOf(m_prompt, isMessageList);
}

void ChatColumns::choosePair(ColumnChooser& columns, const DataRequest& request)
{
    const usual::Names listed = columns.listedIn(request.settings.promptColumn);
    for (const std::string& column : listed)
        columns.claim(column);
    m_prompt = listed.empty() ? columns.required("prompt_column", usual::prompts()) : listed[0];
    usual::Names completions = usual::completions();
    // Of a pair of preference data, the better answer.
    completions.emplace_back("chosen");
    if (!request.forPrediction)
        m_completion = columns.required("completion_column", completions);
    const auto other = [&](const usual::Names& names) {
        const std::string name = columns.firstOf(names);
        return std::ranges::count(columns.used(), name) > 0 ? "" : columns.take({name});
    };
    m_history = other({"history"});
    m_reasoning = other({"reasoning", "reasoning_content", "thinking"});
    const bool promptsAreChats = columns.allOf(m_prompt, isMessageList);
    if (promptsAreChats && listed.size() > 1)
        throw badInput(
            Message::tr(
                "\"%1\" holds messages, to which no other column can be joined. Name it alone in prompt_column.")
                .arg(m_prompt),
            "prompt_column");
    if (!listed.empty())
        m_after.assign(listed.begin() + 1, listed.end());
    if (promptsAreChats || !listed.empty())
        return;
    // Alpaca's and Dolly's prompts put what they refer to after the instruction, and a question follows its passage.
    const bool instructs = m_prompt == columns.firstOf({"instruction"});
    m_before = {other({"instruction"})};
    (instructs ? m_after : m_before).push_back(other({"context", "passage"}));
    if (columns.allOf(columns.firstOf({"documents"}), isListOfTexts))
        (instructs ? m_after : m_before).push_back(other({"documents"}));
    m_after.insert(m_after.begin(), other({"input"}));
    m_after.push_back(other({"options", "choices"}));
}

bool ChatColumns::isRejected(const Json& row) const
{
    return hasField(row, m_verdict) && truthOf(row[m_verdict]) == false;
}

void ChatColumns::addPair(const Json& row, Chat& chat) const
{
    addHistory(row, m_history, chat);
    const size_t earlier = chat.messages.size();
    const bool promptIsChat = isMessageList(fieldIn(row, m_prompt));
    if (promptIsChat) {
        addMessages(row, m_prompt, chat);
    } else {
        std::string text = passageIn(row, m_prompt);
        for (const std::string& column : m_before | std::views::reverse)
            text.insert(0, hasField(row, column) ? passageIn(row, column) + "\n\n" : "");
        for (const std::string& column : m_after)
            text += hasField(row, column) ? "\n\n" + passageIn(row, column) : "";
        chat.messages.push_back(messageOf("user", text));
    }
    // After a prompt that is text, a text that looks like messages may be the very answer that is wanted.
    addAnswer(row, earlier, promptIsChat, chat);
}

void ChatColumns::addAnswer(const Json& row, size_t promptStart, bool followsMessages, Chat& chat) const
{
    // Answers within a prompt are only that.
    for (ChatMessage& message : std::span(chat.messages).subspan(promptStart))
        message.trained = false;
    if (m_completion.empty())
        return;
    const Json& completion = fieldIn(row, m_completion);
    if (completion.is_object() || (isMessageList(completion) && (completion.is_array() || followsMessages)))
        return addCompletion(row, chat);
    if (completion.is_array() && completion.size() > 1)
        throw RowProblem{Message::tr("\"%1\" holds several answers. Keep the one to learn").arg(m_completion)};
    ChatMessage& answer = chat.messages.emplace_back(messageOf("assistant", passageIn(row, m_completion)));
    if (hasField(row, m_reasoning) && answer.reasoning.empty())
        answer.reasoning = textIn(row, m_reasoning);
}

void ChatColumns::addCompletion(const Json& row, Chat& chat) const
{
    Chat completion;
    addMessages(row, m_completion, completion);
    // Preference data often has the whole chat there, prompt and all.
    const auto isSame = [](const ChatMessage& a, const ChatMessage& b) {
        return a.role == b.role && a.content == b.content;
    };
    const auto repeated = std::ranges::search(completion.messages, std::span(chat.messages).last(1), isSame);
    if (repeated.empty())
        std::ranges::move(completion.messages, std::back_inserter(chat.messages));
    else
        std::move(repeated.end(), completion.messages.end(), std::back_inserter(chat.messages));
}

Chat ChatColumns::chatIn(const Json& row) const
{
    Chat chat{.tools = toolsIn(row, m_tools)};
    if (const Json options = structureIn(row, m_options); options.is_object()) {
        for (const auto& [name, value] : options.items()) {
            if (!value.is_null())
                chat.options[name] = value;
        }
    }
    if (hasField(row, m_documents))
        chat.options["documents"] = row[m_documents];
    if (m_messages.empty()) {
        addPair(row, chat);
    } else {
        addMessages(row, m_messages, chat);
        if (hasField(row, m_completion) && !chat.messages.back().isAnswer())
            addAnswer(row, 0, true, chat);
    }
    // The chat's own wins.
    if (hasField(row, m_system) && chat.messages[0].role != "system")
        chat.messages.insert(chat.messages.begin(), messageOf("system", textIn(row, m_system)));
    linkToolResults(chat);
    return chat;
}

} // namespace truestep
