#include "data/column_content.h"
#include "data/rows.h"

#include <arrow/csv/parser.h>
#include <arrow/memory_pool.h>

#include <map>
#include <set>

namespace truestep {
namespace {

constexpr size_t mostColumns = 10'000;

struct CsvRecord {
    std::int64_t line = 0;
    std::vector<std::string> cells;
    bool strayQuote = false;

    std::int64_t filledCells() const
    {
        return std::ranges::count_if(
            cells, [](const std::string& cell) { return cell.find_first_not_of(" \t") != std::string::npos; });
    }
};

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

/// A lone quote at the start of a cell swallows the rows up to the next quote, which then stands in mid-cell.
bool swallowedRows(const std::string& text, const std::string& cell)
{
    if (cell.find_first_of("\r\n") == std::string::npos)
        return false;
    return text.find('"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"') ==
           std::string::npos;
}

/// The next record that is not blank.
std::optional<CsvRecord> readCsvRecord(TextFile& file, char delimiter)
{
    for (std::string text(file.readLine()); !text.empty(); text = file.readLine()) {
        CsvRecord record{.line = file.line()};
        refuseOversizedRow(file, text.size());
        auto cells = parseCsvRecord(text, delimiter);
        while (!cells) {
            const std::string_view more = file.readLine();
            if (more.empty())
                return CsvRecord{record.line, {text}, true};
            refuseOversizedRow(file, (text += more).size());
            // Doubled quotes are text. Only another one can close the cell.
            if (QByteArrayView(more).toByteArray().replace("\"\"", "").contains('"'))
                cells = parseCsvRecord(text, delimiter);
        }
        record.cells = std::move(*cells);
        record.strayQuote =
            std::ranges::any_of(record.cells, [&](const std::string& cell) { return swallowedRows(text, cell); });
        if (record.filledCells() > 0)
            return record;
    }
    return {};
}

struct CsvDialect {
    char delimiter = ',';
    /// Titles and Excel's "sep=" line come before it.
    std::int64_t headerLine = 0;
    /// The records at the top of the file that have as many cells as the header.
    std::int64_t agreeing = 0;
    size_t width = 1;
};

/// Nothing unless the delimiter splits most records into the same several cells.
std::optional<CsvDialect> tryCsvDelimiter(TextFile file, char delimiter)
{
    constexpr std::int64_t sampleSize = 50;
    std::map<size_t, CsvDialect> byWidth;
    std::int64_t seen = 0;
    while (const auto record = seen < sampleSize ? readCsvRecord(file, delimiter) : std::nullopt) {
        // Leading rows with one cell filled are titles.
        if (record->filledCells() < 2 && byWidth.empty() && record->line < 10)
            continue;
        ++seen;
        ++byWidth.try_emplace(record->cells.size(), CsvDialect{delimiter, record->line, 0, record->cells.size()})
              .first->second.agreeing;
    }
    for (const auto& [width, dialect] : byWidth) {
        if (width > 1 && 2 * dialect.agreeing > seen)
            return dialect;
    }
    // Rows of many widths: the first is the header, and the others are reported as they come.
    const auto first = std::ranges::min_element(byWidth, {}, [](const auto& entry) { return entry.second.headerLine; });
    return first != byWidth.end() && first->second.headerLine == 1 ? std::optional(first->second) : std::nullopt;
}

CsvDialect findCsvDialect(const fs::path& path, const std::string& encoding)
{
    const bool tabsFirst = extensionOf(path) == ".tsv";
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

std::vector<std::string> columnNames(const CsvRecord& header, const TextFile& file)
{
    std::vector<std::string> columns;
    std::set<std::string> taken;
    for (const std::string& cell : header.cells) {
        if (const std::string& name = columns.emplace_back(stripped(cell)); !name.empty() && !taken.insert(name).second)
            throw badInput(Message::tr("%1, line %2: two columns are named \"%3\". Rename one, or set header to false "
                                       "if the file has none.")
                               .arg(file.name())
                               .arg(header.line)
                               .arg(name));
    }
    return columns;
}

/// Enough of them to tell whether the first is a header.
std::vector<CsvRecord> readFirstRecords(TextFile& file, const CsvDialect& dialect)
{
    constexpr size_t sampleSize = 500;
    std::vector<CsvRecord> records;
    size_t bytes = 0;
    while (auto record = records.size() < sampleSize && bytes < size_t{4} << 20U
                             ? readCsvRecord(file, dialect.delimiter)
                             : std::nullopt) {
        if (record->cells.size() > mostColumns)
            throw badInput(
                Message::tr("%1, line %2: the row has more than %3 cells. Keep the columns that you train on.")
                    .arg(file.name())
                    .arg(record->line)
                    .arg(mostColumns));
        if (records.empty() && (record->line < dialect.headerLine || record->cells[0].starts_with("sep=")))
            continue;
        for (const std::string& cell : record->cells)
            bytes += sizeof(std::string) + cell.size();
        records.push_back(std::move(*record));
    }
    return records;
}

Row csvRow(const std::vector<std::string>& columns, CsvRecord record)
{
    Row row{.line = record.line, .fields = Json::object()};
    while (record.cells.size() > columns.size() && record.cells.back().empty())
        record.cells.pop_back();
    if (record.strayQuote) {
        row.problem = Message::tr(
            "a quote opens and does not close at the end of its cell. Double the quotes inside a quoted text");
    } else if (record.cells.size() != columns.size()) {
        row.problem = Message::tr("the row has %1 cells and the header has %2. Quote texts that hold the separator")
                          .arg(record.cells.size())
                          .arg(columns.size());
    } else {
        for (size_t i = 0; i < columns.size(); ++i) {
            if (!columns[i].empty())
                row.fields[columns[i]] = std::move(record.cells[i]);
        }
    }
    return row;
}

} // namespace

void readCsvRows(TextFile& file, const fs::path& path, const RunSettings& settings, const RowVisitor& visit)
{
    const CsvDialect dialect = findCsvDialect(path, settings.encoding);
    const std::vector<CsvRecord> records = readFirstRecords(file, dialect);
    if (records.empty())
        return;
    const std::vector<std::string>& first = records[0].cells;
    std::vector<std::vector<std::string>> others;
    std::transform(records.begin() + 1, records.end(), std::back_inserter(others), std::mem_fn(&CsvRecord::cells));

    const bool headed = isHeader(first, others, settings);
    std::vector<std::string> columns = headed ? columnNames(records[0], file) : std::vector<std::string>();
    while (columns.size() < first.size())
        columns.push_back(numberedColumn(columns.size()));

    const auto visitRecord = [&](CsvRecord record) {
        // Files that were joined end to end repeat their header.
        if (!headed || record.cells != first)
            visit(csvRow(columns, std::move(record)));
    };
    std::ranges::for_each(records, visitRecord);
    while (auto record = readCsvRecord(file, dialect.delimiter))
        visitRecord(std::move(*record));
}

} // namespace truestep
