#include "chat/chat_format.h"
#include "data/encoders/chat_columns.h"
#include "data/encoders/row_encoder.h"
#include "text/text_file.h"

namespace truestep {

namespace {

/// For chats, where the model has no template.
constexpr const char* plainChatTemplate = "{% for message in messages %}{{ message.role | capitalize }}: "
                                          "{{ message.content }}{{ eos_token if message.role == 'assistant' }}\n"
                                          "{% endfor %}{{ 'Assistant:' if add_generation_prompt }}";
/// For a prompt and a completion, likewise.
constexpr const char* plainPairTemplate =
    "{% for message in messages %}{{ message.content }}{% if message.role == 'assistant' %}{{ eos_token }}"
    "{% elif message.content == message.content.rstrip() %}{{ '\\n' }}{% endif %}{% endfor %}";

/// Starts a template that Truestep has saved with a model, as the one that it was trained with.
constexpr std::string_view trainedTemplateHeading = "{#- The format that Truestep trained this model with. -#}";

class InstructionEncoder {
public:
    InstructionEncoder(Encoding& encoding, ColumnChooser& columns)
        : m_encoding(encoding), m_columns(columns, encoding.request)
    {
        const DataRequest& request = encoding.request;
        TokenizerConfig config(request.modelFolder);
        const TokenIds ends = encoding.endTokens();
        if (ends.empty())
            throw badInput(
                Message::tr(
                    "The model names no end token, so it cannot learn to stop. Set eos_token_id in its config.json."),
                "model");
        config.specialTokens.emplace("eos_token", encoding.tokenizer().addedContent(ends[0]));
        const auto formatOf = [&](const std::string& source) {
            try {
                return std::make_shared<const ChatFormat>(source, config, encoding.tokenizer(), ends);
            } catch (const jinja::TemplateError& error) {
                throw badInput(
                    Message::tr("The model's chat template cannot be used: %1. Set use_chat_template to false, "
                                "or choose another model.")
                        .arg(error.what()),
                    "use_chat_template");
            }
        };

        const bool ownTemplate = (request.settings.useChatTemplate && !config.chatTemplate.empty()) ||
                                 (request.forPrediction && config.chatTemplate.starts_with(trainedTemplateHeading));
        m_format = formatOf(ownTemplate             ? config.chatTemplate
                            : m_columns.holdChats() ? plainChatTemplate
                                                    : plainPairTemplate);
        // As transformers chooses.
        m_toolFormat = ownTemplate && !config.toolTemplate.empty() ? formatOf(config.toolTemplate) : m_format;
        m_isModelsOwn = m_format->source() == config.chatTemplate;
        encoding.facts.endTokens = m_format->endTokens();
        noteTemplate();
    }

    std::vector<Encoded> operator()(const Json& row)
    {
        if (!m_encoding.request.forPrediction && m_columns.isRejected(row)) {
            m_encoding.noteRow("rejected_answers",
                               Message::tr("Rows whose label marks their answer as bad, and that are left out: %1."));
            return {};
        }
        try {
            Chat chat = m_columns.chatIn(row);
            const ChatFormat& format = chat.tools.is_null() ? *m_format : *m_toolFormat;
            std::vector<Encoded> examples =
                m_encoding.request.forPrediction ? prompt(format, std::move(chat)) : answers(format, chat);
            for (Encoded& example : examples)
                example.truncate(m_encoding.maxLength);
            return examples;
        } catch (const jinja::TemplateError& error) {
            const bool ofSystem = QString(error.what()).contains("system role", Qt::CaseInsensitive);
            const Message message = ofSystem ? Message::tr("the chat template refuses the row (%1). Move its system "
                                                           "text to the start of the first user message")
                                             : Message::tr("the chat template refuses the row (%1). Correct it");
            throw RowProblem{message.arg(error.what())};
        }
    }

private:
    static std::vector<Encoded> prompt(const ChatFormat& format, Chat chat)
    {
        // A chat that has its last answer already is answered anew.
        if (chat.messages.size() > 1 && chat.messages.back().isAnswer())
            chat.messages.pop_back();
        return {{format.prompt(chat)}};
    }

    /// A greeting before the user's first message answers nothing, so it is only part of the prompt.
    static std::vector<size_t> trainedAnswers(const Chat& chat)
    {
        const auto user = std::ranges::find(chat.messages, "user", &ChatMessage::role);
        std::vector<size_t> indices;
        for (size_t index = user == chat.messages.end() ? 1 : user - chat.messages.begin();
             index < chat.messages.size(); ++index) {
            const ChatMessage& message = chat.messages[index];
            if (!message.isAnswer() || !message.trained)
                continue;
            if (stripped(message.content).empty() && message.calls.empty())
                throw RowProblem{Message::tr("an answer is empty. Fill it in")};
            indices.push_back(index);
        }
        if (indices.empty())
            throw RowProblem{Message::tr("the chat has no answer from the assistant to learn from. Add one")};
        return indices;
    }

    std::vector<Encoded> answers(const ChatFormat& format, const Chat& chat)
    {
        const std::vector<size_t> indices = trainedAnswers(chat);
        std::vector<ChatFormat::Example> examples;
        std::vector<Turn> turns;
        for (const size_t index : indices) {
            requireCalls(turns.emplace_back(turnOf(format.layout(), chat, index)), chat.messages[index]);
            format.add(turns.back(), !chat.messages[index].calls.empty(), examples);
        }
        accountForPrompt(format.layout(), chat, indices.back(), turns.back().prompt);
        for (size_t turn = 0; turn < turns.size(); ++turn)
            accountForAnswer(turns[turn], chat.messages[indices[turn]]);
        accountForMessages(chat);
        accountForTokens(chat, examples.back().tokens);

        std::vector<Encoded> encoded;
        encoded.reserve(examples.size());
        for (auto& [tokens, labels] : examples)
            encoded.push_back({std::move(tokens), std::move(labels)});
        return encoded;
    }

    static void requireCalls(const Turn& turn, const ChatMessage& message)
    {
        size_t from = 0;
        for (const ToolCall& call : message.calls) {
            from = turn.answer.find(call.name, from);
            if (from++ == std::string::npos)
                throw RowProblem{
                    &call == message.calls.data()
                        ? Message::tr("the chat template cannot write this tool call. Write it in the answer's text as "
                                      "the model does, or choose another model")
                        : Message::tr(
                              "the chat template cannot write several tool calls in one answer. Give each its own")};
        }
    }

    void noteDropped(const std::string& what) const
    {
        m_encoding.noteRow("dropped_text", Message::tr("Rows with text that the chat template drops or changes: %1."),
                           what);
    }

    void accountForPrompt(const ChatTemplate& layout, const Chat& chat, size_t lastAnswer,
                          const std::string& prompt) const
    {
        for (size_t index = 0; index < lastAnswer; ++index) {
            const ChatMessage& message = chat.messages[index];
            if ((message.isAnswer() && message.trained) || isInPrompt(layout, chat, index, lastAnswer, prompt))
                continue;
            if (message.role == "tool")
                throw RowProblem{
                    Message::tr("the chat template cannot write a tool's result. Choose a model that calls tools")};
            noteDropped(Message::tr("message %1 (%2)").arg(index + 1).arg(message.role).text());
        }
        for (const Json& tool : chat.tools) {
            if (const Json name = tool["function"].value("name", Json());
                name.is_string() && !isWrittenIn(prompt, name.get<std::string>()))
                noteDropped(Message::tr("the tool %1").arg(name.get<std::string>()).text());
        }
        if (chat.options.contains("documents") && m_format->source().find("documents") == std::string::npos)
            noteDropped("documents");
        if (lastAnswer + 1 < chat.messages.size())
            m_encoding.noteRow(
                "unanswered_messages",
                Message::tr("Chats with messages after the last answer that is trained, which teach nothing: %1."));
    }

    void accountForAnswer(const Turn& turn, const ChatMessage& message)
    {
        if (!isWrittenIn(turn.answer, message.content))
            noteDropped(Message::tr("the text of an answer").text());
        if (turn.turnsThinkingOn)
            m_encoding.noteRow(
                "thinking_on",
                Message::tr("Chats with reasoning, which are trained with the template's option %1 on: %2.")
                    .arg(m_format->layout().thinkingOptions().begin().key()));
        const bool thought = m_thinkingMajority > 0;
        m_thinkingMajority += turn.turnsThinkingOn ? 1 : -1;
        if (thought != (m_thinkingMajority > 0))
            noteTemplate();
    }

    /// A template may write any role, so a misspelled "assistant" would pass for a part of the prompt.
    void accountForMessages(const Chat& chat) const
    {
        constexpr std::array<std::string_view, 5> roles{"system", "developer", "user", "assistant", "tool"};
        for (const ChatMessage& message : chat.messages) {
            if (std::ranges::count(roles, message.role) == 0)
                m_encoding.noteRow("unusual_roles",
                                   Message::tr("Chats with a message of an unusual role, which is not trained: %1."),
                                   message.role);
            if (message.role == "user" && stripped(message.content).empty())
                m_encoding.noteRow("empty_messages", Message::tr("Chats in which a message of the user is empty: %1."));
        }
    }

    void accountForTokens(const Chat& chat, const TokenIds& tokens) const
    {
        const Tokenizer& tokenizer = m_encoding.tokenizer();
        for (const ChatMessage& message : chat.messages) {
            if (const auto special = tokenizer.firstSpecialIn(message.content))
                m_encoding.noteRow("special_tokens",
                                   Message::tr("Rows with text that the tokenizer turns into a special token: %1."),
                                   tokenizer.addedContent(*special));
        }
        for (const char* name : {"<unk>", "[UNK]"}) {
            if (const auto unknown = tokenizer.addedToken(name); unknown && std::ranges::count(tokens, *unknown) > 0)
                m_encoding.noteRow("unknown_tokens",
                                   Message::tr("Rows with characters that the tokenizer does not know: %1."));
        }
    }

    /// The saved model is to get by default the prompt that most of its answers were trained after.
    void noteTemplate() const
    {
        std::string defaults;
        if (m_thinkingMajority > 0)
            defaults = QString("{%- if %1 is undefined %}{%- set %1 = true %}{%- endif %}")
                           .arg(m_format->layout().thinkingOptions().begin().key().c_str())
                           .toStdString();
        m_encoding.facts.chatTemplate = m_isModelsOwn && defaults.empty()
                                            ? ""
                                            : std::string(trainedTemplateHeading) + defaults + m_format->source();
    }

    Encoding& m_encoding;
    ChatColumns m_columns;
    std::shared_ptr<const ChatFormat> m_format;
    /// For rows that list tools.
    std::shared_ptr<const ChatFormat> m_toolFormat;
    bool m_isModelsOwn = false;
    /// The answers so far that had thinking turned on, less the others.
    std::int64_t m_thinkingMajority = 0;
};

} // namespace

RowEncoder makeInstructionEncoder(Encoding& encoding, ColumnChooser& columns)
{
    return InstructionEncoder(encoding, columns);
}

} // namespace truestep
