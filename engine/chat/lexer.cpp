#include "chat/lexer.h"

#include "text/text_file.h"
#include "tokenizer/parts.h"

#include <charconv>

namespace truestep::jinja {

namespace {

using Kind = Token::Kind;

class Lexer {
public:
    explicit Lexer(std::string_view source) : m_source(source), m_rest(source) {}

    std::vector<Token> run()
    {
        while (readText()) {
            const char kind = m_rest[1];
            m_rest.remove_prefix(m_rest.substr(2, 1).find_first_of("-+") == 0 ? 3 : 2);
            if (kind == '#')
                skipComment();
            else
                readTag(kind == '{');
        }
        m_tokens.push_back({Kind::End, "the end"});
        return std::move(m_tokens);
    }

private:
    std::string_view advance(size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool skip(std::string_view text) { return m_rest.starts_with(text) && !advance(text.size()).empty(); }
    void skipSpaces() { advance(m_rest.find_first_not_of(" \t\n\v\f")); }

    /// False if no tag follows.
    bool readText()
    {
        size_t end = m_rest.find('{');
        while (end != std::string_view::npos && m_rest.substr(end + 1, 1).find_first_of("{%#") != 0)
            end = m_rest.find('{', end + 1);
        const bool startsLine =
            m_rest.size() == m_source.size() || m_source[m_source.size() - m_rest.size() - 1] == '\n';
        std::string text(advance(end));
        const std::string_view sign = m_rest.size() > 2 ? m_rest.substr(2, 1) : "";
        const size_t lineStart = text.rfind('\n') + 1;
        if (sign == "-")
            text = callMethod("rstrip", text, {}).text();
        else if (!m_rest.empty() && m_rest[1] != '{' && sign != "+" && (lineStart > 0 || startsLine) &&
                 text.find_first_not_of(" \t", lineStart) == std::string::npos)
            text.resize(lineStart);
        if (!text.empty())
            m_tokens.push_back({Kind::Text, text});
        return !m_rest.empty();
    }

    /// Passes the end of a tag, if that comes next.
    bool skipEnd(const std::string& end)
    {
        if (skip("-" + end))
            skipSpaces();
        else if (skip(end))
            std::ignore = end != "}}" && skip("\n");
        else
            return skip("+" + end);
        return true;
    }

    void skipComment()
    {
        while (!skipEnd("#}")) {
            if (advance(1).empty())
                throw TemplateError("a comment is not closed");
        }
    }

    void readTag(bool prints)
    {
        m_tokens.push_back({prints ? Kind::Print : Kind::Statement, "a tag"});
        int openBraces = 0;
        for (skipSpaces(); openBraces > 0 || !skipEnd(prints ? "}}" : "%}"); skipSpaces()) {
            if (m_rest.empty())
                throw TemplateError("a tag is not closed");
            openBraces += m_rest[0] == '{' ? 1 : m_rest[0] == '}' ? -1 : 0;
            m_tokens.push_back(readToken());
        }
        m_tokens.push_back({Kind::TagEnd, "the end of a tag"});
    }

    Token readToken()
    {
        const auto first = static_cast<unsigned char>(m_rest[0]);
        const auto lengthWhile = [&](const auto& holds) {
            return std::ranges::find_if_not(m_rest, holds) - m_rest.begin();
        };
        if (first == '"' || first == '\'')
            return {Kind::String, readString()};
        if (std::isdigit(first)) {
            // After a dot it is an index, as in messages.0.role.
            double ignored = 0;
            size_t length = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), ignored).ptr - m_rest.data();
            if (m_tokens.back().text == "." || m_rest[length - 1] == '.')
                length = lengthWhile([](unsigned char letter) { return std::isdigit(letter); });
            return {Kind::Number, std::string(advance(length))};
        }
        if (const size_t length =
                lengthWhile([](unsigned char letter) { return std::isalnum(letter) || letter == '_'; }))
            return {Kind::Name, std::string(advance(length))};
        constexpr std::array<std::string_view, 6> pairs{"==", "!=", "<=", ">=", "//", "**"};
        return {Kind::Symbol, std::string(advance(std::ranges::count(pairs, m_rest.substr(0, 2)) > 0 ? 2 : 1))};
    }

    std::string readString()
    {
        std::string text;
        for (const std::string_view quote = advance(1); !skip(quote);) {
            if (m_rest.empty())
                throw TemplateError("a string is not closed");
            text += skip("\\") ? readEscape() : std::string(advance(1));
        }
        return text;
    }

    std::string readEscape()
    {
        const std::string letter(advance(1));
        if (const size_t named = std::string_view("ntrabfv\\'\"").find(letter); named != std::string_view::npos)
            return {"\n\t\r\a\b\f\v\\'\""[named]};
        if (const size_t width = std::string_view("xuU").find(letter); width != std::string_view::npos) {
            const std::string_view digits = advance(size_t{2} << width);
            std::uint32_t code = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
            return utf8Of(code);
        }
        return letter == "\n" ? "" : "\\" + letter;
    }

    std::string_view m_source;
    std::string_view m_rest;
    std::vector<Token> m_tokens;
};

} // namespace

Tokens::Tokens(std::string_view source)
{
    if (constexpr size_t longestSource = 1 << 20; source.size() > longestSource)
        throw TemplateError("it is larger than 1 MB");
    std::string text = withUnixLineEnds(source);
    if (text.ends_with('\n'))
        text.pop_back();
    m_tokens = Lexer(text).run();
}

bool Tokens::at(std::string_view word, size_t ahead) const
{
    return (peek(ahead).kind == Kind::Name || peek(ahead).kind == Kind::Symbol) && peek(ahead).text == word;
}

bool Tokens::accept(std::string_view word)
{
    return at(word) && ++m_next > 0;
}

void Tokens::expect(std::string_view word)
{
    if (!accept(word))
        unexpected();
}

std::string Tokens::take(Token::Kind kind)
{
    if (peek().kind != kind)
        unexpected();
    return m_tokens[m_next++].text;
}

void Tokens::unexpected() const
{
    throw TemplateError(peek().text.substr(0, 40) + " is unexpected, or not supported");
}

Tokens::Nesting::Nesting(int& depth) : m_depth(depth)
{
    if (depth >= mostNesting)
        throw TemplateError("it is nested too deeply");
    ++m_depth;
}

} // namespace truestep::jinja
