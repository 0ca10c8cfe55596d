#pragma once

#include "chat/value.h"

namespace truestep::jinja {

struct Token {
    /// A tag is `Print` or `Statement`, then what is inside it, then `TagEnd`.
    enum class Kind : std::uint8_t { Text, Print, Statement, TagEnd, Name, Symbol, String, Number, End };

    Kind kind;
    std::string text;
};

/// A template's tokens, with white space trimmed as transformers has it (`trim_blocks` and `lstrip_blocks`).
class Tokens {
public:
    explicit Tokens(std::string_view source);

    const Token& peek(size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    /// Whether that is this name or symbol.
    bool at(std::string_view word, size_t ahead = 0) const;
    bool accept(std::string_view word);
    void expect(std::string_view word);
    std::string take(Token::Kind kind);
    [[noreturn]] void unexpected() const;

    /// While it lives, the parser is one level deeper.
    class Nesting {
    public:
        explicit Nesting(int& depth);
        ~Nesting() { --m_depth; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        int& m_depth;
    };
    Nesting nest() { return Nesting(m_depth); }

private:
    std::vector<Token> m_tokens;
    size_t m_next = 0;
    int m_depth = 0;
};

} // namespace truestep::jinja
