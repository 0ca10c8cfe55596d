#include "readers/column_content.h"
#include "readers/table.h"

#include <QRegularExpression>

namespace truestep {

namespace {

struct ConllLine {
    std::int64_t number = 0;
    QStringList cells;
};

/// Whether they start with 1, 2, 3 and so on, and have room for a word and a tag after that.
bool areNumbered(std::span<const ConllLine> lines)
{
    int position = 0;
    return lines.size() > 1 && std::ranges::all_of(lines, [&](const ConllLine& line) {
               return line.cells.size() > 2 && line.cells[0] == QString::number(++position);
           });
}

/// Builds a sentence's row from its lines: a list for each column.
class ConllSentence {
public:
    explicit ConllSentence(bool universal) : m_universal(universal) {}

    void add(const QString& line, size_t bytes, const TextFile& file)
    {
        m_bytes += bytes;
        refuseOversizedRow(file, m_bytes);
        // "#" is also a word, and starts hashtags.
        static const QRegularExpression comment(R"(\A#( [\w.]+ ?=[^\t]*| newdoc.*| newpar.*)\z)");
        if ((m_universal && line.startsWith('#')) || (m_lines.empty() && comment.match(line).hasMatch()) ||
            line.startsWith("-DOCSTART-"))
            return;
        static const QRegularExpression spaces(" +");
        static const QRegularExpression tabs(" *\t[ \t]*");
        QStringList cells = line.split(line.contains('\t') ? tabs : spaces);
        // CoNLL-U also lists contractions (1-2) and implied words (1.1).
        if (m_universal && (cells[0].contains('-') || cells[0].contains('.')))
            return;
        // A cell takes many times its bytes in memory.
        constexpr qsizetype mostCells = 1'000'000;
        m_cells += cells.size();
        if (m_cells > mostCells || std::cmp_greater(cells.size(), mostColumns))
            throw badInput(
                Message::tr("%1, line %2: the sentence is too large. Write a word on each line, and an empty "
                            "line after each sentence.")
                    .arg(file.name())
                    .arg(file.line()));
        m_lines.push_back({file.line(), std::move(cells)});
    }

    void finish(const RowVisitor& visit)
    {
        m_bytes = 0;
        m_cells = 0;
        const std::vector<ConllLine> lines = std::exchange(m_lines, {});
        const auto isWord = [](const ConllLine& line) { return !line.cells[0].startsWith('#'); };
        const std::span<const ConllLine> afterComments(std::ranges::find_if(lines, isWord), lines.end());
        if (m_columns.empty() && !lines.empty()) {
            m_numbered = !m_universal && areNumbered(afterComments);
            nameColumns((m_numbered ? afterComments[0] : lines[0]).cells.size());
        }
        // Where words are numbered, none starts its line, so # starts only comments.
        if (const std::span<const ConllLine> words = m_numbered ? afterComments : std::span(lines); !words.empty())
            visit(rowOf(words));
    }

private:
    void nameColumns(qsizetype width)
    {
        if (m_universal) {
            m_columns = {"id", "tokens", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"};
            return;
        }
        for (qsizetype column = 0; column < width; ++column)
            m_columns.push_back(numberedColumn(column));
        // With more, the tags that matter are the first in some numbered layouts and the last in others.
        if (!m_numbered || width == 3)
            m_columns.back() = "tags";
        if (m_numbered)
            m_columns[0] = "id";
        m_columns[m_numbered ? 1 : 0] = "tokens";
    }

    Row rowOf(std::span<const ConllLine> lines) const
    {
        Row row{.line = lines[0].number, .fields = Json::object()};
        for (const ConllLine& line : lines) {
            if (line.cells.size() != std::ssize(m_columns)) {
                row.line = line.number;
                row.problem = Message::tr("the line has %1 cells and not %2. Give each word all of its tags")
                                  .arg(line.cells.size())
                                  .arg(m_columns.size());
                break;
            }
            for (qsizetype column = 0; column < line.cells.size(); ++column)
                row.fields[m_columns[column]].push_back(line.cells[column].toStdString());
        }
        return row;
    }

    bool m_universal;
    /// These two follow from the file's first sentence.
    bool m_numbered = false;
    std::vector<std::string> m_columns;
    size_t m_bytes = 0;
    qsizetype m_cells = 0;
    std::vector<ConllLine> m_lines;
};

} // namespace

bool startsWithConllComment(TextFile file)
{
    std::string_view line = file.readLine();
    if (!line.starts_with('#'))
        return false;
    while (line.starts_with('#'))
        line = file.readLine();
    // A table whose header starts with # numbers its rows too, but never starts again.
    for (int read = 0; read < 1000 && !stripped(line).empty(); ++read) {
        if (!line.starts_with(std::to_string(read + 1) + '\t'))
            return false;
        line = file.readLine();
    }
    return !line.empty() && stripped(line).empty() && file.readLine().starts_with('#');
}

void readConllRows(TextFile& file, bool universal, const RowVisitor& visit)
{
    ConllSentence sentence(universal);
    for (std::string_view text = file.readLine(); !text.empty(); text = file.readLine()) {
        if (const QString line = QString::fromUtf8(text).trimmed(); line.isEmpty())
            sentence.finish(visit);
        else
            sentence.add(line, text.size(), file);
    }
    sentence.finish(visit);
}

} // namespace truestep
