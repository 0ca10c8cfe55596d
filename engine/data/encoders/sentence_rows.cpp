#include "data/encoders/sentence_rows.h"

#include "readers/column_content.h"

#include <QRegularExpression>

namespace truestep {

namespace {

bool holdsSingleWords(const std::vector<Row>& rows, const std::string& column)
{
    const auto isWord = [&](const Row& row) {
        const std::string cell = cellText(row.fields, column);
        return cell.find_first_of(" \t\n") == std::string::npos && (cell.size() <= 2 || !cell.starts_with('['));
    };
    // A few words, such as "New York", may hold a space.
    return 10 * std::ranges::count_if(rows, isWord) >= 9 * std::ssize(rows);
}

/// Empty where the row goes on with the sentence before it.
std::string sentenceIdIn(const Row& row, const std::string& column)
{
    const std::string id = cellText(row.fields, column);
    return marksMissingValue(id) ? "" : id;
}

bool tellsSentencesApart(const std::vector<Row>& rows, const std::string& column)
{
    static const QRegularExpression names(
        R"(\A(id|sid|sent|(sent|sentence|doc|document|paragraph|para|utterance|seq|sequence|text|review|tweet|post|)"
        R"(article|example|sample|group)[ _.-]*(id|idx|index|no|nr|num|number|#)\.?|sentence|document|doc)\z)");
    // The id of a word changes with every row.
    const auto goesOn = [&](const Row& row, const Row& next) {
        return sentenceIdIn(next, column).empty() || sentenceIdIn(next, column) == sentenceIdIn(row, column);
    };
    return names.match(usual::folded(column)).hasMatch() && !sentenceIdIn(rows[0], column).empty() &&
           std::ranges::adjacent_find(rows, goesOn) != rows.end();
}

/// It leaps over the blank rows of a table.
std::int64_t positionInTable(const Row& row)
{
    return shownRowNumber(row.line, row.sheetRow);
}

} // namespace

std::optional<SentenceRows> SentenceRows::ifWordPerRow(const std::vector<Row>& first, Encoding& encoding,
                                                       ColumnChooser& columns, RowVisitor visit)
{
    SentenceRows joiner;
    joiner.m_visit = std::move(visit);
    for (const auto& [key, column] : encoding.facts.columns) {
        if (!holdsSingleWords(first, column))
            return {};
        joiner.m_lists.push_back(column);
    }
    for (const std::string& column : columns.unused()) {
        if (tellsSentencesApart(first, column)) {
            joiner.m_ids[column] = "";
            columns.claim(column);
        }
    }
    const auto neighbours = [](const Row& row, const Row& next) {
        return positionInTable(next) == positionInTable(row) + 1;
    };
    const bool hasBlankRows = std::ranges::adjacent_find(first, std::not_fn(neighbours)) != first.end() &&
                              std::ranges::adjacent_find(first, neighbours) != first.end();
    if (!joiner.m_ids.empty() || hasBlankRows)
        return joiner;
    if (first.size() > 1)
        encoding.noteFile("word_per_row",
                          Message::tr("Each row holds one word, and nothing says where a sentence ends, "
                                      "so each word is tagged alone. Add a column sentence_id."));
    return {};
}

bool SentenceRows::startsSentence(const Row& row)
{
    bool starts = m_ids.empty() && positionInTable(row) > m_lastPosition + 1;
    m_lastPosition = positionInTable(row);
    for (auto& [column, latest] : m_ids) {
        if (const std::string id = sentenceIdIn(row, column); !id.empty() && id != latest) {
            latest = id;
            starts = true;
        }
    }
    return starts;
}

void SentenceRows::add(const Row& row)
{
    // An id that never changes must not bring the whole file into memory.
    constexpr size_t mostWords = 1'000'000;
    if (startsSentence(row) || (m_sentence && m_sentence->fields[m_lists[0]].size() >= mostWords))
        finish();
    if (!m_sentence) {
        m_sentence = row;
        for (const std::string& column : m_lists)
            m_sentence->fields[column] = Json::array();
    }
    Row& sentence = *m_sentence;
    if (sentence.problem)
        return;
    for (const auto& [column, cell] : row.fields.items()) {
        if (isBlank(sentence.fields, column))
            sentence.fields[column] = cell;
    }
    try {
        for (const std::string& column : m_lists)
            sentence.fields[column].push_back(std::string(stripped(textIn(row.fields, column))));
    } catch (const RowProblem& problem) {
        sentence.problem = problem.message;
        sentence.line = row.line;
        sentence.sheetRow = row.sheetRow;
    }
}

void SentenceRows::finish()
{
    if (const std::optional<Row> sentence = std::exchange(m_sentence, std::nullopt))
        m_visit(*sentence);
}

} // namespace truestep
