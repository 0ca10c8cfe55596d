#include "chat/chat_reading.h"

#include "chat/value.h"
#include "readers/fields.h"
#include "readers/rows.h"
#include "text/python_literal.h"

#include <deque>

namespace truestep {
namespace {

/// A table's cell holds JSON, or what Python prints.
Json parsedIfText(const Json& value)
{
    if (!value.is_string())
        return value;
    const auto& text = value.get_ref<const std::string&>();
    Json parsed = parseShallowJson(text);
    if (parsed.is_discarded())
        return parsePythonLiteral(QString::fromStdString(text), WholeNumbers::AsNumbers).value_or(parsed);
    return parsed;
}

/// Removes it from the message. Null if none of the keys is there.
Json takeField(Json& message, std::initializer_list<const char*> keys)
{
    Json first;
    for (const char* key : keys) {
        if (first.is_null() || (first.is_string() && first.get_ref<const std::string&>().empty()))
            first = message.value(key, Json());
        message.erase(key);
    }
    return first;
}

std::string scalarText(const Json& value)
{
    return value.is_string() ? withUnixLineEnds(value.get<std::string>()) : value.is_null() ? "" : value.dump();
}

std::string usualRole(const std::string& written)
{
    static const std::map<std::string, const char*> roles{{"human", "user"},
                                                          {"prompter", "user"},
                                                          {"gpt", "assistant"},
                                                          {"chatgpt", "assistant"},
                                                          {"bot", "assistant"},
                                                          {"model", "assistant"},
                                                          {"ai", "assistant"},
                                                          {"observation", "tool"},
                                                          {"function", "tool"},
                                                          {"tool_response", "tool"},
                                                          {"function_response", "tool"},
                                                          {"ipython", "tool"},
                                                          {"tool_call", "function_call"}};
    const std::string role = QByteArray::fromStdString(written).trimmed().toLower().toStdString();
    return roles.contains(role) ? roles.at(role) : role;
}

/// One call or a list of them, as values or as JSON text.
std::vector<ToolCall> callsIn(const Json& field, const std::string& column)
{
    const Json given = parsedIfText(field);
    std::vector<ToolCall> calls;
    for (const Json& call : given.is_array() || given.is_null() ? given : Json::array({given})) {
        const Json function = call.contains("function") ? call["function"] : call;
        if (!function.contains("name") || !function["name"].is_string())
            throw RowProblem{Message::tr("a tool call in \"%1\" has no name, or is not JSON. Correct it").arg(column)};
        const Json written = function.value("arguments", function.value("parameters", Json()));
        const Json arguments = scalarText(written).empty() ? Json::object() : parsedIfText(written);
        if (!arguments.is_object())
            throw RowProblem{Message::tr("the arguments of the call to %1 are not a JSON object. Correct them")
                                 .arg(function["name"].get<std::string>())};
        calls.push_back({scalarText(call.value("id", Json())), function["name"], arguments});
    }
    return calls;
}

struct Content {
    std::string text;
    std::string reasoning;
    std::vector<ToolCall> calls;
};

/// A text, or a list of parts as OpenAI, Anthropic or LLaMA-Factory writes them.
Content readContent(const Json& given, const std::string& column)
{
    Content content;
    for (Json part : given.is_array() ? given : Json::array({given})) {
        const bool isPart = part.is_object();
        const std::string type = isPart ? scalarText(part.value("type", Json())) : "";
        const bool thinks = type == "reasoning" || (part.contains("thinking") && part["thinking"].is_string());
        const Json written = isPart ? takeField(part, {"thinking", "text", "value"}) : part;
        if (type == "tool_call" && !written.is_null())
            std::ranges::move(callsIn(written, column), std::back_inserter(content.calls));
        else if (written.is_structured() || (isPart && written.is_null()) ||
                 !(thinks || type.empty() || type.ends_with("text")))
            throw RowProblem{Message::tr("a message in \"%1\" holds more than text. Remove the rest").arg(column)};
        else
            (thinks ? content.reasoning : content.text) += scalarText(written);
    }
    return content;
}

bool isTextPart(const Json& part)
{
    return part.contains("type") && part["type"] == "text" && (part.contains("text") || part.contains("value"));
}

bool isTrained(const Json& weight)
{
    if (weight.is_null() || weight == 1 || weight == true)
        return true;
    if (weight == 0 || weight == false)
        return false;
    throw RowProblem{Message::tr("a message has the weight %1. Give 0 or 1").arg(weight.dump())};
}

ChatMessage readMessage(Json fields, const std::string& column)
{
    const bool hasBody = std::ranges::any_of(std::array{"content", "value", "tool_calls", "function_call"},
                                             [&](const char* key) { return fields.contains(key); });
    const Json role = hasBody ? takeField(fields, {"role", "from"}) : Json();
    if (!role.is_string())
        throw RowProblem{Message::tr("\"%1\" is not a list of messages. Give each a role and a content").arg(column)};
    const std::string usual = usualRole(role);
    Json content = takeField(fields, {"content", "value", "refusal"});
    // A tool may answer with any JSON.
    if (usual == "tool" && content.is_structured() &&
        !(content.is_array() && std::all_of(content.begin(), content.end(), isTextPart)))
        content = jinja::Value::fromJson(content).json({});

    const bool isCall = usual == "function_call";
    Content read = isCall && content.is_structured() ? Content{content.dump()} : readContent(content, column);
    ChatMessage message = messageOf(isCall ? "assistant" : usual, std::move(read.text));
    const std::string reasoning = scalarText(takeField(fields, {"reasoning_content", "reasoning", "thinking"}));
    if (message.reasoning.empty())
        message.reasoning = stripped(reasoning + read.reasoning);
    message.calls = std::move(read.calls);
    const Json calls =
        isCall ? Json(std::exchange(message.content, {})) : takeField(fields, {"tool_calls", "function_call"});
    if (isCall || !scalarText(calls).empty())
        message.calls = callsIn(calls, column);
    message.trained = isTrained(takeField(fields, {"weight", "loss_weight", "train", "training"}));
    // A table gives every message every field that any has, and templates ask which there are.
    for (const auto& [key, value] : fields.items()) {
        if (!value.is_null())
            message.otherFields[key] = value;
    }
    return message;
}

} // namespace

ChatMessage messageOf(const std::string& role, std::string text)
{
    ChatMessage message{.role = role};
    const size_t end = text.find(thinkingEnd);
    if (message.isAnswer() && stripped(text).starts_with(thinkingStart) && end != std::string::npos) {
        const size_t start = text.find(thinkingStart) + thinkingStart.size();
        const size_t rest = std::min(text.find_first_not_of(" \n", end + thinkingEnd.size()), text.size());
        message.reasoning = stripped(std::string_view(text).substr(start, end - start));
        message.taggedReasoning = text.substr(0, rest);
        text.erase(0, rest);
    }
    message.content = std::move(text);
    return message;
}

bool isMessageList(const Json& value)
{
    if (!value.is_string())
        return value.is_array() && (value.empty() || !value[0].is_string());
    if (!value.get_ref<const std::string&>().starts_with('['))
        return false;
    const auto isMessage = [](const Json& item) {
        return (item.contains("role") && item.contains("content")) || (item.contains("from") && item.contains("value"));
    };
    const Json list = parsedIfText(value);
    return list.is_array() && !list.empty() && isMessage(list[0]);
}

Json structureIn(const Json& row, const std::string& column)
{
    if (column.empty() || isBlank(row, column))
        return {};
    Json value = parsedIfText(row[column]);
    if (!value.is_structured() && !value.is_null())
        throw RowProblem{Message::tr("\"%1\" is not JSON. Correct it").arg(column)};
    return value;
}

void addMessages(const Json& row, const std::string& column, Chat& chat)
{
    const Json list = parsedIfText(fieldIn(row, column));
    for (const Json& message : list.is_array() && !list.empty() ? list : Json::array({list}))
        chat.messages.push_back(readMessage(message, column));
}

void addHistory(const Json& row, const std::string& column, Chat& chat)
{
    for (const Json& turn : structureIn(row, column)) {
        if (turn.is_object()) {
            chat.messages.push_back(readMessage(turn, column));
            continue;
        }
        if (!turn.is_array() || turn.size() != 2 || !turn[0].is_string() || !turn[1].is_string())
            throw RowProblem{
                Message::tr("\"%1\" is not a list of pairs of a prompt and an answer. Correct it").arg(column)};
        chat.messages.push_back(messageOf("user", scalarText(turn[0])));
        chat.messages.push_back(messageOf("assistant", scalarText(turn[1])));
    }
}

Json toolsIn(const Json& row, const std::string& column)
{
    const Json given = structureIn(row, column);
    Json tools;
    for (const Json& each : given.is_object() ? Json::array({given}) : given) {
        const Json tool = parsedIfText(each);
        if (!tool.is_object())
            throw RowProblem{Message::tr("\"%1\" is not a list of tools. Give each as a JSON object").arg(column)};
        tools.push_back(tool.contains("function") ? tool : Json{{"type", "function"}, {"function", tool}});
    }
    return tools;
}

std::string numberedCallId(size_t number)
{
    return QString("call%1").arg(number, 5, 10, QChar('0')).toStdString();
}

void linkToolResults(Chat& chat)
{
    std::deque<ToolCall> unanswered;
    size_t calls = 0;
    for (ChatMessage& message : chat.messages) {
        if (message.isAnswer())
            unanswered.clear();
        for (ToolCall& call : message.calls) {
            ++calls;
            call.id = call.id.empty() ? numberedCallId(calls) : call.id;
            unanswered.push_back(call);
        }
        if (message.role != "tool" || unanswered.empty())
            continue;
        auto call =
            std::ranges::find(unanswered, scalarText(message.otherFields.value("tool_call_id", Json())), &ToolCall::id);
        call = call == unanswered.end() ? unanswered.begin() : call;
        message.otherFields.emplace("tool_call_id", call->id);
        message.otherFields.emplace("name", call->name);
        unanswered.erase(call);
    }
}

} // namespace truestep
