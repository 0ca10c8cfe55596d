#include "data/chat/chat_format.h"

namespace truestep {

namespace {

size_t sharedStart(const TokenIds& a, const TokenIds& b)
{
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

} // namespace

ChatFormat::ChatFormat(const std::string& source, const TokenizerConfig& config, const Tokenizer& tokenizer,
                       TokenIds modelEnds)
    : m_template(source), m_specialTokens(config.specialTokens.begin(), config.specialTokens.end()),
      m_tokenizer(tokenizer), m_ends(std::move(modelEnds))
{
    // What ends an answer is the first special token that the template puts after one.
    const std::string answer = "Probe";
    const auto message = [](const char* role, const std::string& content) {
        return jinja::Dict{{"role", role}, {"content", content}};
    };
    const std::string text = render({{message("user", "?"), message("assistant", answer)}}, 2, false);
    TokenIds after;
    tokenizer.append(text.substr(std::min(text.rfind(answer), text.size())), after);
    if (const auto end = std::ranges::find_if(after, [&](std::int32_t id) { return tokenizer.isSpecial(id); });
        end != after.end()) {
        std::erase(m_ends, *end);
        m_ends.insert(m_ends.begin(), *end);
    }
}

std::string ChatFormat::render(const Chat& chat, size_t count, bool withGenerationPrompt) const
{
    jinja::Dict variables{
        {"messages", jinja::List(chat.messages.begin(), chat.messages.begin() + static_cast<std::ptrdiff_t>(count))},
        {"tools", chat.tools},
        {"documents", nullptr},
        {"add_generation_prompt", withGenerationPrompt}};
    variables.insert(variables.end(), m_specialTokens.begin(), m_specialTokens.end());
    return m_template.render(std::move(variables));
}

TokenIds ChatFormat::tokenize(const std::string& text) const
{
    TokenIds tokens;
    m_tokenizer.append(text, tokens);
    if (const TokenIds& start = m_tokenizer.frame().before; sharedStart(start, tokens) < start.size())
        tokens.insert(tokens.begin(), start.begin(), start.end());
    return tokens;
}

TokenIds ChatFormat::prompt(const Chat& chat) const
{
    return tokenize(render(chat, chat.messages.size(), true));
}

// An answer starts where the chat departs from the prompt for that answer. No template need mark it.
void ChatFormat::encode(const Chat& chat, TokenIds& tokens, TokenIds& labels) const
{
    const size_t count = chat.messages.size();
    tokens = tokenize(render(chat, count, false));
    labels.assign(tokens.size(), noTarget);
    for (size_t i = chat.firstTrained; i < count; ++i) {
        if (chat.messages[i].at("role") != "assistant")
            continue;
        const size_t start = sharedStart(tokens, tokenize(render(chat, i, true)));
        const size_t end = answerEnd(tokens, start, i + 1 == count ? tokens : tokenize(render(chat, i + 1, false)));
        for (size_t position = start; position < end; ++position)
            labels[position] = tokens[position];
        if (i + 1 == count && std::ranges::count(m_ends, tokens[end - 1]) == 0) {
            tokens.push_back(m_ends.at(0));
            labels.push_back(m_ends[0]);
        }
    }
}

size_t ChatFormat::answerEnd(const TokenIds& tokens, size_t start, const TokenIds& throughAnswer) const
{
    const auto isEnd = [&](std::int32_t id) { return std::ranges::count(m_ends, id) > 0; };
    // Some templates write an answer differently once more follows, so the shorter chat does not always bound it.
    const bool bounds = sharedStart(tokens, throughAnswer) == throughAnswer.size();
    const size_t limit = bounds ? throughAnswer.size() : tokens.size();
    for (size_t position = start; position < limit; ++position) {
        if (isEnd(tokens[position]))
            return position + 1;
    }
    if (!bounds || start >= limit)
        throw jinja::TemplateError("the end of an answer cannot be found");
    return limit;
}

} // namespace truestep
