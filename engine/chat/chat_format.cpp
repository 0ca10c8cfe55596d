#include "chat/chat_format.h"

namespace truestep {
namespace {

size_t sharedStart(const TokenIds& a, const TokenIds& b)
{
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

/// transformers adds no special token to a chat, so the template itself must write it.
std::string withStartToken(const std::string& source, const TokenizerConfig& config, const Tokenizer& tokenizer)
{
    const TokenIds& start = tokenizer.frame().before;
    TokenIds tokens;
    tokenizer.append(ChatTemplate(source, config.specialTokens).render(ChatTemplate::probe({"assistant"}), 1, true),
                     tokens);
    std::string text;
    for (const std::int32_t id : sharedStart(start, tokens) < start.size() ? start : TokenIds())
        text += tokenizer.addedContent(id);
    return text.empty() ? source : "{{- " + jinja::Value(text).json({}) + " }}" + source;
}

} // namespace

ChatFormat::ChatFormat(const std::string& source, const TokenizerConfig& config, const Tokenizer& tokenizer,
                       TokenIds modelEnds)
    : m_tokenizer(tokenizer), m_source(withStartToken(source, config, tokenizer)),
      m_layout(m_source, config.specialTokens), m_ends(std::move(modelEnds))
{
    learnEnds();
    if (const TokenIds line = tokenize("\n"); !line.empty())
        m_lineEnd = line.back();
}

TokenIds ChatFormat::tokenize(std::string_view text) const
{
    TokenIds tokens;
    m_tokenizer.append(text, tokens);
    // A prompt may have been written with the start token that the template writes too.
    if (tokens.size() > 1 && tokens[0] == tokens[1] && m_tokenizer.frame().before == TokenIds{tokens[0]})
        tokens.erase(tokens.begin());
    return tokens;
}

std::pair<TokenIds, TokenIds> ChatFormat::tails(const ChatMessage& answer, const std::string& mark,
                                                const char* nextRole) const
{
    Chat chat = ChatTemplate::probe(answer);
    chat.messages.push_back({nextRole, "?"});
    if (!answer.calls.empty())
        chat.messages.back().otherFields = {{"tool_call_id", answer.calls[0].id}, {"name", answer.calls[0].name}};
    const auto after = [&](const std::string& text) {
        TokenIds tokens;
        if (const size_t at = text.rfind(mark); at != std::string::npos)
            m_tokenizer.append(text.substr(at + mark.size()), tokens, true);
        return tokens;
    };
    return {after(m_layout.tryRender(chat, 2, false)), after(m_layout.tryRender(chat, 3, true))};
}

void ChatFormat::learnEnds()
{
    const auto knownEnd = [&](const TokenIds& tokens, size_t count) -> std::optional<std::int32_t> {
        const auto among = std::span(tokens).first(count);
        const auto found = std::ranges::find_if(among, [&](std::int32_t id) { return isEnd(id); });
        return found == among.end() ? std::nullopt : std::optional(*found);
    };
    // A known end within the answer's own turn. Else the first special token after it, at which a base model has yet to
    // learn to stop. Else a known end that opens the next turn.
    const std::string mark = ChatTemplate::mark("answer");
    const auto [last, followed] = tails({"assistant", mark}, mark, "user");
    const auto special =
        std::ranges::find_if(last, [&](std::int32_t id) { return m_tokenizer.isSpecial(id) || isEnd(id); });
    const std::int32_t end =
        knownEnd(last, sharedStart(last, followed))
            .value_or(special != last.end() ? *special : knownEnd(followed, followed.size()).value_or(m_ends.at(0)));
    std::erase(m_ends, end);
    m_ends.insert(m_ends.begin(), end);

    const TokenIds afterCall = tails(ChatTemplate::probeCall(), ChatTemplate::mark("argument"), "tool").second;
    m_endOfCalls = knownEnd(afterCall, afterCall.size()).value_or(end);
}

TokenIds ChatFormat::prompt(const Chat& chat) const
{
    return tokenize(m_layout.render(chat, chat.messages.size(), true));
}

size_t ChatFormat::lengthToEnd(std::span<const std::int32_t> answer) const
{
    // From the back, since the text may quote an end token. Of two in a row, the model stops at the first.
    size_t length = 0;
    for (size_t count = answer.size(); count > 0; --count) {
        if (isEnd(answer[count - 1]))
            length = count;
        else if (length > 0 && answer[count - 1] != m_lineEnd)
            break;
    }
    return length;
}

void ChatFormat::add(const Turn& turn, bool callsTools, std::vector<Example>& examples) const
{
    const TokenIds before = tokenize(turn.prompt);
    // In use the prompt is tokenized alone, so no token may span both.
    TokenIds tokens = tokenize(turn.prompt + turn.answer);
    if (sharedStart(before, tokens) < before.size()) {
        tokens = before;
        m_tokenizer.append(turn.answer, tokens, true);
    }
    if (const size_t length = lengthToEnd(std::span(tokens).subspan(before.size())); length > 0)
        tokens.resize(before.size() + length);
    else
        tokens.push_back(callsTools ? m_endOfCalls : m_ends[0]);

    if (examples.empty() || sharedStart(examples.back().tokens, before) < examples.back().tokens.size())
        examples.emplace_back();
    Example& example = examples.back();
    example.labels.resize(before.size(), noTarget);
    example.labels.insert(example.labels.end(), tokens.begin() + std::ssize(before), tokens.end());
    example.tokens = std::move(tokens);
}

} // namespace truestep
