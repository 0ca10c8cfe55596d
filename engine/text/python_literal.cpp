#include "text/python_literal.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

class LiteralParser {
public:
    struct NoLiteral {};

    LiteralParser(const QString& text, WholeNumbers wholeNumbers) : m_text(text), m_wholeNumbers(wholeNumbers) {}

    Json whole()
    {
        Json literal = value(0);
        skipSpace();
        require(m_at == m_text.size() && literal.is_structured());
        return literal;
    }

private:
    static void require(bool holds)
    {
        if (!holds)
            throw NoLiteral();
    }

    QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    bool skipSpace()
    {
        const qsizetype start = m_at;
        while (peek().isSpace())
            ++m_at;
        return m_at > start;
    }

    bool take(QChar letter)
    {
        const bool found = peek() == letter;
        m_at += found ? 1 : 0;
        return found;
    }

    Json value(int depth)
    {
        constexpr int deepest = 16;
        require(depth < deepest);
        skipSpace();
        if (take('['))
            return squareBrackets(depth);
        if (peek() == '(' || peek() == '{')
            return tupleOrBraces(depth);
        const qsizetype start = m_at;
        while (peek().isLetterOrNumber() || QStringView(u"._+-").contains(peek()))
            ++m_at;
        const QString word = m_text.sliced(start, m_at - start);
        if ((peek() == '\'' || peek() == '"') && (word.isEmpty() || word == "u"))
            return string();
        return take('(') ? call(word, depth) : scalar(word);
    }

    /// "[...]" alone marks a gap in a quotation.
    Json squareBrackets(int depth)
    {
        Json list = items(']', depth);
        require(list.size() != 1 || !list[0].is_discarded());
        return list;
    }

    /// Text that was split into words, as in "( 1 , 2 )", has a space where Python has none.
    Json tupleOrBraces(int depth)
    {
        const bool tuple = m_text[m_at++] == '(';
        const qsizetype start = m_at;
        const bool spaced = peek().isSpace();
        Json inside = items(tuple ? ')' : '}', depth);
        require(!spaced || inside.is_object());
        require(!tuple || inside.empty() || QStringView(m_text).sliced(start, m_at - start).contains(','));
        return inside;
    }

    /// NumPy writes no commas.
    Json items(QChar closing, int depth)
    {
        Json list = Json::array();
        Json dict = Json::object();
        for (skipSpace(); !take(closing); skipSpace()) {
            Json item = value(depth + 1);
            bool apart = skipSpace();
            if (closing == '}' && take(':')) {
                constexpr size_t mostKeys = 1000;
                require(item.is_string() && dict.size() < mostKeys);
                dict[item.get<std::string>()] = value(depth + 1);
                apart = skipSpace();
            } else {
                list.push_back(std::move(item));
            }
            require(take(',') || apart || peek() == closing);
        }
        require(list.empty() || dict.empty());
        return dict.empty() ? std::move(list) : std::move(dict);
    }

    /// As in array([1, 2], dtype=int8), np.int64(3) or set().
    Json call(const QString& name, int depth)
    {
        static const QRegularExpression known(R"(\A((np|numpy)\.\w+|array|tensor|list|tuple|set|frozenset)\z)");
        require(name.contains(known));
        if (take(')'))
            return Json::array();
        Json inside = value(depth + 1);
        const bool options = take(',');
        for (int open = 0; options && m_at < m_text.size() && (open > 0 || peek() != ')'); ++m_at)
            open += static_cast<int>(peek() == '(') - static_cast<int>(peek() == ')');
        require(take(')'));
        return inside;
    }

    Json scalar(const QString& word) const
    {
        static const QRegularExpression whole(R"(\A[-+]?\d+\z)");
        const QString name = word.section('.', -1).remove('_').toLower(); // NumPy 2 writes np.True_.
        if (word == "...")
            return Json::value_t::discarded;
        if (name == "true" || name == "false")
            return name == "true";
        if (word == "None" || word == "null")
            return nullptr;
        bool valid = false;
        if (const std::int64_t number = word.toLongLong(&valid); valid && m_wholeNumbers == WholeNumbers::AsNumbers)
            return number;
        if (word.contains(whole) || name == "nan")
            return word.toStdString();
        const double number = word.toDouble(&valid);
        require(valid);
        return number;
    }

    Json string()
    {
        const QChar quote = m_text[m_at++];
        QString text;
        while (!take(quote)) {
            require(m_at < m_text.size());
            if (take('\\'))
                text += escaped();
            else
                text += m_text[m_at++];
        }
        return text.toStdString();
    }

    QString escaped()
    {
        require(m_at < m_text.size());
        const QChar letter = m_text[m_at++];
        if (const qsizetype index = QStringView(u"abfnrtv\\'\"/").indexOf(letter); index >= 0)
            return QStringView(u"\a\b\f\n\r\t\v\\'\"/")[index];
        const qsizetype power = QStringView(u"xuU").indexOf(letter);
        if (power < 0)
            return QString('\\') + letter;
        const qsizetype length = qsizetype{2} << power;
        bool valid = false;
        const char32_t code = m_text.mid(m_at, length).toUInt(&valid, 16);
        m_at += length;
        require(valid && m_at <= m_text.size() && code <= QChar::LastValidCodePoint);
        // JSON writes the halves of a surrogate pair one by one.
        return QChar::requiresSurrogates(code) ? QString::fromUcs4(&code, 1) : QString(QChar(code));
    }

    const QString& m_text;
    WholeNumbers m_wholeNumbers;
    qsizetype m_at = 0;
};

} // namespace

std::optional<Json> parsePythonLiteral(const QString& text, WholeNumbers wholeNumbers)
{
    // Most texts are none, and are spared the exception.
    static const QRegularExpression opening(R"(\A\s*([\[({]|[a-z.]+\())");
    if (!text.contains(opening))
        return {};
    try {
        return LiteralParser(text, wholeNumbers).whole();
    } catch (const LiteralParser::NoLiteral&) {
        return {};
    }
}

} // namespace truestep
