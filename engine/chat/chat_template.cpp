#include "chat/chat_template.h"

#include "chat/chat_reading.h"

#include <algorithm>

namespace truestep {

ChatTemplate::ChatTemplate(const std::string& source, const std::map<std::string, std::string>& specialTokens)
    : m_template(source), m_specialTokens(specialTokens.begin(), specialTokens.end())
{
    // Templates for pictures take only lists of parts.
    const Chat plain = probe({"assistant", mark("answer")});
    m_form.contentInParts = !writes(plain, mark("answer"));
    if (!writes(plain, mark("answer"))) {
        m_form.contentInParts = false;
        render(plain, 2, false); // For its own error, if it has one.
        throw jinja::TemplateError("it does not write the assistant's answer");
    }

    // One that prints any role's name would print this one too, which its model has never seen.
    Chat instructed = plain;
    instructed.messages.insert(instructed.messages.begin(), {"developer", mark("developer")});
    m_form.hasDeveloper = source.find("developer") != std::string::npos && writes(instructed, mark("developer"));
    learnCalls();
    learnReasoning();
}

Chat ChatTemplate::probe(const ChatMessage& answer)
{
    Chat chat{{{"user", mark("question")}, answer}};
    if (!answer.calls.empty()) {
        const Json parameters{{"type", "object"},
                              {"properties", {{"key", {{"type", "string"}, {"description", "A key."}}}}}};
        const Json function{{"name", answer.calls[0].name}, {"description", "A tool."}, {"parameters", parameters}};
        chat.tools = Json::array({{{"type", "function"}, {"function", function}}});
    }
    return chat;
}

ChatMessage ChatTemplate::probeCall()
{
    return {.role = "assistant", .calls = {{"call_as_long_as_those_of_OpenAI", "tool", {{"key", mark("argument")}}}}};
}

bool ChatTemplate::writes(const Chat& chat, const std::string& text) const
{
    return tryRender(chat, chat.messages.size(), false).find(text) != std::string::npos;
}

void ChatTemplate::learnCalls()
{
    // The first form in which the argument comes out, and not as Python prints a dict.
    const Chat chat = probe(probeCall());
    const Form usual = m_form;
    for (unsigned choices = 0; choices < 8; ++choices) {
        m_form.argumentsAsText = (choices & 1U) != 0;
        m_form.nullBesideCalls = (choices & 2U) != 0;
        m_form.shortCallIds = (choices & 4U) != 0;
        if (writes(chat, mark("argument")) && !writes(chat, "{'key': "))
            return;
    }
    m_form = usual;
}

void ChatTemplate::learnReasoning()
{
    Chat answered = probe({"assistant", mark("answer"), mark("reasoning")});
    const std::string usualPrompt = tryRender(answered, 1, true);
    for (const char* option : {"enable_thinking", "thinking"}) {
        answered.options = {{option, true}};
        if (const std::string prompt = tryRender(answered, 1, true); !prompt.empty() && prompt != usualPrompt) {
            m_thinkingOptions = answered.options;
            break;
        }
    }
    answered.options = m_thinkingOptions;
    m_form.reasoningInField = true;
    if (writes(answered, mark("reasoning")))
        return;

    // Some write it only before a call, and so show how their model frames it.
    Chat calling = probe(probeCall());
    calling.options = m_thinkingOptions;
    const std::string without = tryRender(calling, 2, false);
    calling.messages[1].reasoning = mark("reasoning");
    const std::string with = tryRender(calling, 2, false);
    const size_t at = with.find(mark("reasoning"));
    m_form.reasoningInField = at != std::string::npos;
    const size_t start = tryRender(calling, 1, true).size();
    if (!m_form.reasoningInField || start > at || without.size() < start || !with.ends_with(without.substr(start)))
        return;
    const size_t after = at + mark("reasoning").size();
    m_frame = {with.substr(start, at - start), with.substr(after, with.size() - (without.size() - start) - after)};
}

jinja::Value ChatTemplate::valueOf(const ChatMessage& message, std::map<std::string, std::string>& callIds) const
{
    const auto idFor = [&](const std::string& id) {
        const bool fits = !m_form.shortCallIds || id.size() == numberedCallId(0).size();
        return fits ? id : callIds.emplace(id, numberedCallId(callIds.size() + 1)).first->second;
    };
    std::string text = message.content;
    if (!m_form.reasoningInField)
        text.insert(0, message.taggedReasoning.empty() && !message.reasoning.empty()
                           ? m_frame.open + message.reasoning + m_frame.close
                           : message.taggedReasoning);
    jinja::Value content =
        m_form.contentInParts ? jinja::Value(jinja::List{jinja::Dict{{"type", "text"}, {"text", text}}}) : text;
    if (m_form.nullBesideCalls && !message.calls.empty())
        content = nullptr;

    jinja::Dict fields{{"role", message.role == "developer" && !m_form.hasDeveloper ? "system" : message.role},
                       {"content", content}};
    for (const auto& [key, value] : message.otherFields.items())
        fields.emplace_back(key,
                            key == "tool_call_id" && value.is_string() ? idFor(value) : jinja::Value::fromJson(value));
    if (m_form.reasoningInField && !message.reasoning.empty()) {
        for (const char* key : {"reasoning_content", "reasoning", "thinking"})
            fields.emplace_back(key, message.reasoning);
    }
    jinja::List calls;
    for (const auto& [id, name, given] : message.calls) {
        const jinja::Value arguments = jinja::Value::fromJson(given);
        const jinja::Dict function{{"name", name},
                                   {"arguments", m_form.argumentsAsText ? arguments.json({}) : arguments}};
        calls.emplace_back(jinja::Dict{{"id", idFor(id)}, {"type", "function"}, {"function", function}});
    }
    if (!calls.empty())
        fields.emplace_back("tool_calls", calls);
    return fields;
}

std::string ChatTemplate::render(const Chat& chat, size_t count, bool withGenerationPrompt) const
{
    std::map<std::string, std::string> callIds;
    jinja::List messages;
    for (const ChatMessage& message : std::span(chat.messages).first(count))
        messages.push_back(valueOf(message, callIds));
    jinja::Dict variables = m_specialTokens;
    variables.emplace_back("documents", nullptr);
    for (const auto& [name, value] : chat.options.items())
        setIn(variables, name, jinja::Value::fromJson(value));
    setIn(variables, "messages", std::move(messages));
    setIn(variables, "tools", jinja::Value::fromJson(chat.tools));
    setIn(variables, "add_generation_prompt", withGenerationPrompt);
    return m_template.render(std::move(variables));
}

std::string ChatTemplate::tryRender(const Chat& chat, size_t count, bool withGenerationPrompt) const
{
    try {
        return render(chat, count, withGenerationPrompt);
    } catch (const jinja::TemplateError&) {
        return {};
    }
}

} // namespace truestep
