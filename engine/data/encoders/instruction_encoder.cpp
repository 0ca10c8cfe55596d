#include "data/chat/chat_format.h"
#include "data/encoders/row_encoder.h"
#include "data/rows.h"

namespace truestep {

namespace {

/// For chats, where the model has no template.
constexpr const char* plainChatTemplate = "{% for message in messages %}{{ message.role | capitalize }}: "
                                          "{{ message.content }}{{ eos_token if message.role == 'assistant' }}\n"
                                          "{% endfor %}{{ 'Assistant:' if add_generation_prompt }}";
/// For a prompt and a completion, likewise.
constexpr const char* plainPairTemplate =
    "{{ messages[0].content }}{{ '\n' if messages[0].content == messages[0].content.rstrip() }}"
    "{{ messages[1].content ~ eos_token if messages[1] }}";

/// OpenAI's form or ShareGPT's, as templates expect it.
jinja::Value messageOf(Json message, const std::string& column)
{
    static const std::map<std::string, const char*> roles{
        {"human", "user"}, {"gpt", "assistant"}, {"bot", "assistant"}, {"model", "assistant"}};
    if (message.contains("from") && message.contains("value"))
        message = {{"role", message["from"]}, {"content", message["value"]}};
    if (!message.contains("role") || !message["role"].is_string() ||
        !(message.contains("content") || message.contains("tool_calls")))
        throw RowProblem{Message::tr("\"%1\" is not a list of messages. Give each a role and a content").arg(column)};
    const std::string role = QByteArray::fromStdString(message["role"]).trimmed().toLower().toStdString();
    message["role"] = roles.contains(role) ? roles.at(role) : role;

    std::string content;
    for (const Json& part : message["content"].is_array() ? message["content"] : Json::array({message["content"]})) {
        const Json& text = part.contains("text") ? part["text"] : part;
        if (text.is_structured())
            throw RowProblem{Message::tr("a message in \"%1\" holds more than text. Remove the rest").arg(column)};
        content += text.is_string() ? text.get<std::string>() : text.is_null() ? "" : text.dump();
    }
    message["content"] = withUnixLineEnds(content);
    return jinja::Value::fromJson(message);
}

void addMessages(const Json& row, const std::string& column, jinja::List& messages)
{
    const Json& field = fieldIn(row, column);
    // In a table, the list is written out in its cell.
    const Json list = field.is_string() ? parseShallowJson(field.get_ref<const std::string&>()) : field;
    for (const Json& message : list.is_array() && !list.empty() ? list : Json::array({nullptr}))
        messages.push_back(messageOf(message, column));
}

class InstructionEncoder {
public:
    InstructionEncoder(Encoding& encoding, ColumnChooser& columns) : m_encoding(encoding)
    {
        const RunSettings& settings = encoding.request.settings;
        if (settings.promptColumn.empty() || encoding.request.forPrediction)
            m_messages = columns.optional("messages_column", usual::messages());
        if (m_messages.empty())
            choosePair(columns);
        m_system = columns.firstOf({"system", "system_prompt"});

        TokenizerConfig config(encoding.request.modelFolder);
        const Tokenizer& tokenizer = encoding.tokenizer();
        const TokenIds ends = encoding.endTokens();
        if (ends.empty())
            throw badInput(
                Message::tr(
                    "The model names no end token, so it cannot learn to stop. Set eos_token_id in its config.json."),
                "model");
        config.specialTokens.emplace("eos_token", tokenizer.addedContent(ends[0]));
        const bool chats = !m_messages.empty() || !m_system.empty() || !settings.messagesColumn.empty() ||
                           columns.holdsLists(m_prompt);
        const bool ownTemplate = settings.useChatTemplate && !config.chatTemplate.empty();
        try {
            m_format = std::make_shared<ChatFormat>(ownTemplate ? config.chatTemplate
                                                    : chats     ? plainChatTemplate
                                                                : plainPairTemplate,
                                                    config, tokenizer, ends);
        } catch (const jinja::TemplateError& error) {
            throw badInput(Message::tr("The model's chat template cannot be used: %1. Set use_chat_template to false, "
                                       "or choose another model.")
                               .arg(error.what()),
                           "use_chat_template");
        }
        encoding.facts.endTokens = m_format->endTokens();
    }

    std::vector<Encoded> operator()(const Json& row) const
    {
        try {
            Encoded example = encode(chatIn(row));
            example.truncate(m_encoding.maxLength);
            return {example};
        } catch (const jinja::TemplateError& error) {
            throw RowProblem{Message::tr("the chat template refuses the row (%1). Correct it").arg(error.what())};
        }
    }

private:
    void choosePair(ColumnChooser& columns)
    {
        m_prompt = columns.required("prompt_column", usual::prompts());
        if (!m_encoding.request.forPrediction)
            m_completion = columns.required("completion_column", usual::completions());
        // Alpaca's and Dolly's rows split the prompt in two.
        if (m_prompt == columns.firstOf({"instruction"}))
            m_context = columns.firstOf({"input", "context"});
    }

    ChatFormat::Chat chatIn(const Json& row) const
    {
        ChatFormat::Chat chat;
        if (!isBlank(row, "tools") && row["tools"].is_array())
            chat.tools = jinja::Value::fromJson(row["tools"]);
        const auto add = [&](const char* role, const std::string& column, const std::string& more = {}) {
            if (fieldIn(row, column).is_array())
                addMessages(row, column, chat.messages);
            else
                chat.messages.emplace_back(jinja::Dict{{"role", role}, {"content", textIn(row, column) + more}});
        };
        if (!m_system.empty() && m_system != m_prompt && !isBlank(row, m_system))
            add("system", m_system);
        if (!m_messages.empty()) {
            const size_t before = chat.messages.size();
            addMessages(row, m_messages, chat.messages);
            // The chat's own wins.
            if (before > 0 && chat.messages[before].at("role") == "system")
                chat.messages.erase(chat.messages.begin());
            return chat;
        }
        add("user", m_prompt,
            m_context.empty() || m_context == m_completion || isBlank(row, m_context)
                ? ""
                : "\n\n" + textIn(row, m_context));
        chat.firstTrained = chat.messages.size();
        if (!m_completion.empty())
            add("assistant", m_completion);
        return chat;
    }

    Encoded encode(ChatFormat::Chat chat) const
    {
        const auto isAnswer = [](const jinja::Value& message) { return message.at("role") == "assistant"; };
        Encoded example;
        if (m_encoding.request.forPrediction) {
            // A chat that has its last answer already is answered anew.
            if (chat.messages.size() > 1 && isAnswer(chat.messages.back()))
                chat.messages.pop_back();
            example.tokens = m_format->prompt(chat);
        } else if (std::none_of(chat.messages.begin() + 1, chat.messages.end(), isAnswer)) {
            throw RowProblem{Message::tr("the chat has no answer from the assistant to learn from. Add one")};
        } else {
            m_format->encode(chat, example.tokens, example.labels);
        }
        return example;
    }

    Encoding& m_encoding;
    std::string m_messages;
    std::string m_system;
    std::string m_prompt;
    std::string m_context;
    std::string m_completion;
    std::shared_ptr<const ChatFormat> m_format;
};

} // namespace

RowEncoder makeInstructionEncoder(Encoding& encoding, ColumnChooser& columns)
{
    return InstructionEncoder(encoding, columns);
}

} // namespace truestep
