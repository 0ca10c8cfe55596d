#include "readers/rows.h"

namespace truestep {
namespace {

constexpr int deepestJson = 64;
constexpr std::string_view jsonSpace = " \t\r\n";

Row parseJsonRow(std::string_view text, std::int64_t line, const Message& notAnObject)
{
    Row row{.line = line, .fields = parseShallowJson(text)};
    if (row.fields.is_discarded() && Json::accept(text))
        row.problem = Message::tr("the row is nested more than %1 levels deep. Flatten it").arg(deepestJson);
    else if (!row.fields.is_object())
        row.problem = notAnObject;
    return row;
}

/// Cuts a list into its items, or objects that follow each other apart, however they are spread over lines.
class JsonSplitter {
public:
    JsonSplitter(const TextFile& file, bool isList, const RowVisitor& visit)
        : m_file(file), m_visit(visit), m_isList(isList)
    {
    }

    void add(std::string_view text)
    {
        for (const char letter : text) {
            if (m_inString)
                addToString(letter);
            else if (!m_item.empty() || jsonSpace.find(letter) == std::string_view::npos)
                addOutsideStrings(letter);
        }
        refuseOversizedRow(m_file, m_item.size());
    }

    void finish()
    {
        if (!m_item.empty() || (m_isList && !m_closed))
            m_visit({.line = m_item.empty() ? m_file.line() : m_line,
                     .problem = Message::tr("the file ends in the middle of its JSON. Copy it again")});
    }

private:
    void addToString(char letter)
    {
        // Past a missing quote, the rows cannot be told apart any more.
        if (letter == '\n')
            throw refusal(Message::tr("%1, line %2: a text does not end on its line. Close its quote, or write the "
                                      "line end as \\n."));
        m_item += letter;
        m_inString = m_escaped || letter != '"';
        m_escaped = !m_escaped && letter == '\\';
    }

    void addOutsideStrings(char letter)
    {
        if (m_closed)
            throw refusal(Message::tr("%1, line %2: more follows the list. Write one list of all rows, or one object "
                                      "on each line."));
        if (m_depth == 0 && (letter == ',' || (m_isList && letter == ']'))) {
            m_closed = letter == ']';
            return endItem();
        }
        m_line = m_item.empty() ? m_file.line() : m_line;
        m_item += letter;
        m_inString = letter == '"';
        m_depth += letter == '{' || letter == '[' ? 1 : 0;
        const bool closes = m_depth > 0 && (letter == '}' || letter == ']');
        m_depth -= closes ? 1 : 0;
        if (closes && m_depth == 0)
            endItem();
    }

    void endItem()
    {
        if (m_item.empty())
            return;
        const std::string item = std::exchange(m_item, {});
        m_visit(parseJsonRow(item.starts_with('"') ? "{\"text\":" + item + "}" : item, m_line, m_notAnObject));
    }

    Error refusal(const Message& message) const { return badInput(message.arg(m_file.name()).arg(m_file.line())); }

    const TextFile& m_file;
    const RowVisitor& m_visit;
    const Message m_notAnObject = Message::tr("the row is not a valid JSON object. Correct it");
    bool m_isList;
    std::string m_item;
    std::int64_t m_line = 0;
    std::int64_t m_depth = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_closed = false;
};

/// As in {"data": [{...}, ...]}, which would read as one row.
void refuseWrappedRows(const Row& row, const TextFile& file)
{
    for (const char* key : {"data", "rows", "train", "examples", "records", "items"}) {
        if (!row.problem && row.fields.contains(key) && row.fields[key].is_array() && row.fields[key].size() > 1 &&
            row.fields[key][0].is_structured())
            throw badInput(Message::tr("%1 holds its rows inside \"%2\". Save that list on its own; in pandas, use "
                                       "orient=\"records\".")
                               .arg(file.name())
                               .arg(key));
    }
}

void splitJson(TextFile& file, std::string_view start, const RowVisitor& visit)
{
    constexpr size_t pieceSize = 1 << 16;
    const bool isList = start.starts_with('[');
    JsonSplitter splitter(file, isList, visit);
    splitter.add(start.substr(isList ? 1 : 0));
    for (std::string_view text = file.readLine(pieceSize); !text.empty(); text = file.readLine(pieceSize))
        splitter.add(text);
    splitter.finish();
}

} // namespace

Json parseShallowJson(std::string_view text)
{
    // Copying and printing JSON recurse, so depth needs a bound. The parser's callback takes quadratic time in a list.
    int depth = 0;
    bool inString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"')
            inString = !inString;
        else if (inString)
            at += letter == '\\' ? 1 : 0;
        else if (letter == ']' || letter == '}')
            depth = std::max(depth - 1, 0);
        else if ((letter == '[' || letter == '{') && ++depth > deepestJson)
            return Json::value_t::discarded;
    }
    return Json::parse(text, nullptr, false);
}

void readJsonRows(TextFile& file, bool oneOnEachLine, const RowVisitor& visit)
{
    // A whole list may stand on one line, so only the first letter is read before that is known.
    std::string first(file.readLine(1));
    while (!first.empty() && first.find_first_not_of(jsonSpace) == std::string::npos)
        first = file.readLine(1);
    if (first.empty() || first == "[")
        return first.empty() ? void() : splitJson(file, first, visit);
    first += file.readLine();

    Row held; // Until it is known whether it is the only one.
    std::int64_t count = 0;
    const RowVisitor visitLate = [&](const Row& row) {
        if (++count == 1 && !oneOnEachLine) {
            held = row;
            return;
        }
        if (held.line > 0)
            visit(std::exchange(held, {}));
        visit(row);
    };
    if (stripped(first) == "{") {
        splitJson(file, first, visitLate);
    } else {
        const Message notAnObject = Message::tr("the line is not a JSON object. Write one whole object on each line");
        for (std::string_view text = first; !text.empty(); text = file.readLine()) {
            refuseOversizedRow(file, text.size());
            if (text.find_first_not_of(jsonSpace) != std::string_view::npos)
                visitLate(parseJsonRow(text, file.line(), notAnObject));
        }
    }
    if (held.line > 0) {
        refuseWrappedRows(held, file);
        visit(held);
    }
}

} // namespace truestep
