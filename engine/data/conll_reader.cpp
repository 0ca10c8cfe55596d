#include "data/column_content.h"
#include "data/table.h"

#include <QRegularExpression>

namespace truestep {

namespace {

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
        if ((m_universal && line.startsWith('#')) || (m_row.line == 0 && comment.match(line).hasMatch()) ||
            line.startsWith("-DOCSTART-"))
            return;
        static const QRegularExpression spaces(" +");
        static const QRegularExpression tabs(" *\t[ \t]*");
        const QStringList cells = line.split(line.contains('\t') ? tabs : spaces);
        // CoNLL-U also lists contractions (1-2) and implied words (1.1).
        if (m_universal && (cells[0].contains('-') || cells[0].contains('.')))
            return;
        if (m_row.line == 0)
            m_row = {.line = file.line(), .fields = Json::object()};
        m_width = m_width > 0 ? m_width : m_universal ? std::ssize(universalColumns) : cells.size();
        // A cell takes many times its bytes in memory.
        constexpr qsizetype mostCells = 1'000'000;
        m_cells += cells.size();
        if (m_cells > mostCells || std::cmp_greater(cells.size(), mostColumns))
            throw badInput(
                Message::tr("%1, line %2: the sentence is too large. Write a word on each line, and an empty "
                            "line after each sentence.")
                    .arg(file.name())
                    .arg(file.line()));
        if (cells.size() != m_width && !m_row.problem) {
            m_row.line = file.line();
            m_row.problem = Message::tr("the line has %1 cells and not %2. Give each word all of its tags")
                                .arg(cells.size())
                                .arg(m_width);
        }
        for (qsizetype column = 0; column < m_width && !m_row.problem; ++column)
            m_row.fields[columnName(column)].push_back(cells[column].toStdString());
    }

    void finish(const RowVisitor& visit)
    {
        m_bytes = 0;
        m_cells = 0;
        if (m_row.line > 0)
            visit(std::exchange(m_row, {}));
    }

private:
    static constexpr std::array universalColumns{"id",    "tokens", "lemma",  "upos", "xpos",
                                                 "feats", "head",   "deprel", "deps", "misc"};

    std::string columnName(qsizetype column) const
    {
        if (m_universal)
            return universalColumns.at(column);
        return column == 0 ? "tokens" : column == m_width - 1 ? "tags" : numberedColumn(column);
    }

    bool m_universal;
    /// That of the file's first line.
    qsizetype m_width = 0;
    size_t m_bytes = 0;
    qsizetype m_cells = 0;
    Row m_row;
};

} // namespace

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
