#include "readers/table.h"

#include <arrow/csv/parser.h>
#include <arrow/memory_pool.h>

#include <deque>
#include <map>
#include <set>

namespace truestep {
namespace {

/// Nothing while a quote is still open. Arrow gets one record at a time, so that lines are known exactly and a bad
/// record does not take its neighbours with it.
std::optional<std::vector<std::string>> parseCsvRecord(const std::string& text, char delimiter)
{
    auto options = arrow::csv::ParseOptions::Defaults();
    options.delimiter = delimiter;
    options.newlines_in_values = true;
    options.ignore_empty_lines = false;
    arrow::csv::BlockParser parser(arrow::system_memory_pool(), options, -1, -1, 1);
    std::uint32_t consumed = 0;
    if (!parser.Parse(text.ends_with('\n') ? text : text + '\n', &consumed).ok() || parser.num_rows() == 0)
        return {};
    std::vector<std::string> cells;
    std::ignore = parser.VisitLastRow([&](const std::uint8_t* data, std::uint32_t size, bool) {
        cells.emplace_back(reinterpret_cast<const char*>(data), size);
        return arrow::Status::OK();
    });
    return cells;
}

std::string quotedCell(const std::string& cell)
{
    return '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"';
}

bool spansLines(const std::string& cell)
{
    return cell.find_first_of("\r\n") != std::string::npos;
}

/// The lines of a record, as a writer that knows nothing of quotes would have meant them.
std::vector<TableRecord> unquotedLines(const TableRecord& record, const std::string& text, char delimiter)
{
    std::vector<TableRecord> lines;
    std::int64_t number = record.line;
    for (const QByteArray& line : QByteArray::fromStdString(withUnixLineEnds(text)).split('\n')) {
        TableRecord each{.line = number++, .sheetRow = record.sheetRow};
        std::ranges::transform(line.split(delimiter), std::back_inserter(each.cells), &QByteArray::toStdString);
        if (each.filledCells() > 0)
            lines.push_back(std::move(each));
    }
    return lines;
}

/// A file's records that are not blank, by the rules of CSV.
class CsvRecords {
public:
    CsvRecords(TextFile& file, char delimiter) : m_file(file), m_delimiter(delimiter) {}

    std::optional<TableRecord> next()
    {
        for (m_text = m_file.readLine(); !m_text.empty(); m_text = m_file.readLine()) {
            // Excel takes this line as an instruction, and shows no row for it.
            if (m_file.line() == 1 && (m_text.starts_with("sep=") || m_text.starts_with("\"sep=")))
                continue;
            if (TableRecord record = finishRecord(); record.problem || record.filledCells() > 0)
                return record;
        }
        return {};
    }

    /// Of the last record.
    const std::string& text() const { return m_text; }

private:
    TableRecord finishRecord()
    {
        TableRecord record{.line = m_file.line(), .sheetRow = ++m_rows};
        refuseOversizedRow(m_file, m_text.size());
        auto cells = parseCsvRecord(m_text, m_delimiter);
        while (!cells) {
            const std::string_view more = m_file.readLine();
            if (more.empty())
                break;
            refuseOversizedRow(m_file, (m_text += more).size());
            // Doubled quotes are text. Only another one can close the cell.
            if (QByteArrayView(more).toByteArray().replace("\"\"", "").contains('"'))
                cells = parseCsvRecord(m_text, m_delimiter);
        }
        // A lone quote at the start of a cell swallows the rows up to the next quote, which then stands in mid-cell.
        const auto swallowed = [&](const std::string& cell) {
            return spansLines(cell) && m_text.find(quotedCell(cell)) == std::string::npos;
        };
        if (!cells || std::ranges::any_of(*cells, swallowed))
            record.problem = Message::tr(
                "a quote opens and does not close at the end of its cell. Double the quotes inside a quoted text");
        record.cells = std::move(cells).value_or(std::vector<std::string>());
        if (!record.problem && m_file.line() == record.line && m_text.find('"') != std::string::npos)
            restoreLeadingQuotes(record);
        return record;
    }

    /// In `"Yes," he said` or `"Yes" he said`, the quotes do not enclose the cell, so they belong to its text.
    void restoreLeadingQuotes(TableRecord& record) const
    {
        size_t start = 0;
        for (std::string& cell : record.cells) {
            size_t end = start;
            for (bool open = m_text[start] == '"'; open && end != std::string::npos;) {
                end = m_text.find('"', end + 1);
                open = end != std::string::npos && m_text[end + 1] == '"';
                end += open ? 1 : 0;
            }
            const size_t stop = std::min(m_text.find_first_of({m_delimiter, '\r', '\n'}, end), m_text.size());
            if (end != start && m_text.find_first_not_of(' ', end + 1) < stop)
                cell = m_text.substr(start, stop - start);
            start = std::min(stop + 1, m_text.size());
        }
    }

    TextFile& m_file;
    char m_delimiter;
    std::string m_text;
    std::int64_t m_rows = 0;
};

struct CsvDialect {
    char delimiter = ',';
    /// What comes before it is too narrow or too wide to be the header.
    std::int64_t firstLine = 0;
    /// The records at the top of the file that have as many cells as the header.
    std::int64_t agreeing = 0;
    size_t width = 1;
};

/// Nothing unless the delimiter splits most records into the same several cells.
std::optional<CsvDialect> tryCsvDelimiter(TextFile file, char delimiter)
{
    constexpr std::int64_t sampleSize = 50;
    CsvRecords records(file, delimiter);
    std::map<size_t, CsvDialect> byWidth;
    std::int64_t seen = 0;
    while (auto record = seen < sampleSize ? records.next() : std::nullopt) {
        // A stray quote must not hide the rows that tell the delimiter.
        const std::vector<TableRecord> lines =
            record->problem ? unquotedLines(*record, records.text(), delimiter) : std::vector{*record};
        for (const TableRecord& each : std::span(lines).first(std::min<size_t>(lines.size(), sampleSize))) {
            if (each.cells.size() < 2 && byWidth.empty() && each.line < 10)
                continue;
            ++seen;
            ++byWidth.try_emplace(each.cells.size(), CsvDialect{delimiter, record->line, 0, each.cells.size()})
                  .first->second.agreeing;
        }
    }
    for (const auto& [width, dialect] : byWidth) {
        if (width > 1 && 2 * dialect.agreeing > seen)
            return dialect;
    }
    // Rows of many widths: the first is the header, and the others are reported as they come.
    const auto first = std::ranges::min_element(byWidth, {}, [](const auto& entry) { return entry.second.firstLine; });
    return first != byWidth.end() && first->second.firstLine == 1 ? std::optional(first->second) : std::nullopt;
}

CsvDialect findCsvDialect(const fs::path& path, const std::string& encoding)
{
    const bool tabsFirst = extensionOf(path) != ".csv";
    CsvDialect best{.delimiter = tabsFirst ? '\t' : ','};
    for (const char delimiter : std::string(tabsFirst ? "\t,;|" : ",;\t|")) {
        try {
            if (const auto dialect = tryCsvDelimiter(TextFile(path, encoding), delimiter);
                dialect && dialect->agreeing > best.agreeing)
                best = *dialect;
        } catch (const Error&) {
            // A wrong delimiter can make one huge row of a good file. A fault of the file shows again when it is read.
            continue;
        }
    }
    return best;
}

/// A table's records. Where a stray quote has made one of several, the first is a bad row and the others are kept.
class CsvTable {
public:
    CsvTable(TextFile& file, const fs::path& path, const RunSettings& settings)
        : m_path(path), m_encoding(settings.encoding), m_dialect(findCsvDialect(path, m_encoding)),
          m_records(file, m_dialect.delimiter)
    {
    }

    char delimiter() const { return m_dialect.delimiter; }

    std::optional<TableRecord> next()
    {
        while (m_waiting.empty()) {
            auto record = m_records.next();
            if (!record)
                return {};
            if (record->line >= m_dialect.firstLine)
                add(std::move(*record));
        }
        TableRecord record = std::move(m_waiting.front());
        m_waiting.pop_front();
        return record;
    }

private:
    /// What the file's first records say about its columns and its writer.
    struct Habits {
        std::set<std::pair<size_t, std::string>> cells;
        /// Some cell that needs quotes has them.
        bool quotes = false;
        /// Some quote is no CSV.
        bool strayQuotes = false;
    };

    bool haveTablesWidth(const std::vector<TableRecord>& lines) const
    {
        return std::ranges::all_of(lines,
                                   [&](const TableRecord& line) { return line.cells.size() == m_dialect.width; });
    }

    /// The record's lines, if there are several and each is as wide as the table.
    std::vector<TableRecord> linesLikeRows(const TableRecord& record, const std::string& text) const
    {
        if (m_dialect.width < 2 || std::ranges::none_of(record.cells, spansLines))
            return {};
        auto lines = unquotedLines(record, text, delimiter());
        return lines.size() > 1 && haveTablesWidth(lines) ? lines : std::vector<TableRecord>();
    }

    Habits readHabits() const
    {
        TextFile file(m_path, m_encoding);
        CsvRecords records(file, delimiter());
        Habits habits;
        firstRecords([&] {
            auto record = records.next();
            habits.strayQuotes = habits.strayQuotes || (record && record->problem);
            if (!record || record->problem || !linesLikeRows(*record, records.text()).empty())
                return record;
            for (size_t column = 0; const std::string& cell : record->cells) {
                habits.quotes = habits.quotes || cell.find_first_of({delimiter(), '\n'}) != std::string::npos;
                habits.cells.emplace(column++, cell);
            }
            return record;
        });
        return habits;
    }

    const Habits& habits()
    {
        if (!m_habits)
            m_habits = readHabits();
        return *m_habits;
    }

    /// Valid CSV may still be rows between two stray quotes. The text between them then holds values of the other
    /// columns, or has no space after its separators in a file that quotes nothing else.
    bool swallowedRows(const TableRecord& record, const std::vector<TableRecord>& lines)
    {
        // A writer that quotes every cell knows what quotes are.
        if (std::ranges::all_of(record.cells, [&](const std::string& cell) {
                return m_records.text().find(quotedCell(cell)) != std::string::npos;
            }))
            return false;
        const auto quoted = static_cast<size_t>(std::ranges::find_if(record.cells, spansLines) - record.cells.begin());
        bool likeProse = false;
        for (const TableRecord& line : lines) {
            for (size_t column = 0; column < line.cells.size(); ++column) {
                const std::string& cell = line.cells[column];
                const bool inside = &line != (column < quoted ? &lines.front() : &lines.back());
                if (inside && column != quoted && !stripped(cell).empty() && habits().cells.contains({column, cell}))
                    return true;
                likeProse = likeProse || (column > 0 && (cell.empty() || cell.starts_with(' ')));
            }
        }
        return !habits().quotes && (delimiter() == '\t' || !likeProse);
    }

    void add(TableRecord record)
    {
        const bool neverClosed = record.cells.empty();
        std::vector<TableRecord> lines = neverClosed ? unquotedLines(record, m_records.text(), delimiter())
                                                     : linesLikeRows(record, m_records.text());
        if (lines.empty() || (!record.problem && !swallowedRows(record, lines)))
            return m_waiting.push_back(std::move(record));
        // Texts do not have a row's tabs by chance, so these come from a writer to which quotes are text, as GLUE's do.
        // In a table of words, a quote fills its cell alone.
        const bool literal = delimiter() == '\t' && m_dialect.width > 1 && haveTablesWidth(lines) && !habits().quotes &&
                             (record.problem || habits().strayQuotes || std::ranges::count(lines[0].cells, "\"") > 0);
        if (!literal)
            lines[0].problem = record.problem.value_or(
                Message::tr(
                    "a quote opens here and closes on line %1, and so joins lines that each look like a row. Put "
                    "those two cells in quotes, and double the quotes inside them")
                    .arg(lines.back().line));
        std::ranges::move(lines, std::back_inserter(m_waiting));
    }

    const fs::path& m_path;
    std::string m_encoding;
    CsvDialect m_dialect;
    CsvRecords m_records;
    std::deque<TableRecord> m_waiting;
    std::optional<Habits> m_habits;
};

/// Prose has commas too, and CoNLL files have tabs, so those need a header that names two columns.
bool looksLikeTable(std::span<const TableRecord> records, char delimiter, const RunSettings& settings)
{
    const std::int64_t names = records[0].namingCells(settings);
    const auto rows = std::ssize(records);
    const auto full = std::ranges::count_if(records, [&](const TableRecord& record) {
        return record.cells.size() == records[0].cells.size() && record.filledCells() > 1;
    });
    const TaskInfo::PlainText otherwise = infoOf(settings.task).plainText;
    if (otherwise == TaskInfo::PlainText::TaggedWords)
        return names > 1 && records.back().sheetRow - records[0].sheetRow < rows;
    if (otherwise != TaskInfo::PlainText::Nothing)
        return names > 1 && 2 * full > rows;
    if (delimiter == '\t')
        return names > 0 ? records[0].cells.size() > 1 : 2 * full > rows;
    constexpr std::int64_t fewestRows = 5;
    return names > 1 || (delimiter != ',' && full == rows && rows >= fewestRows) ||
           (settings.header != "auto" && 2 * full > rows);
}

} // namespace

bool isPlainText(const fs::path& path, const RunSettings& settings)
{
    if (formatOf(path) != FileFormat::Text)
        return false;
    if (extensionOf(path) == ".md")
        return true;
    TextFile file(path, settings.encoding);
    try {
        CsvTable table(file, path, settings);
        const std::vector<TableRecord> records = firstRecords([&] { return table.next(); });
        return records.empty() ||
               !looksLikeTable(std::span(records).subspan(countTitles(records, settings)), table.delimiter(), settings);
    } catch (const Error&) {
        // One quote can make a huge row of a good text. A fault of the file shows again when it is read.
        return true;
    }
}

void readCsvRows(TextFile& file, const fs::path& path, const RunSettings& settings, const RowVisitor& visit)
{
    CsvTable table(file, path, settings);
    readTableRows([&] { return table.next(); }, RecordWidth::Fixed, path, settings, visit);
}

} // namespace truestep
