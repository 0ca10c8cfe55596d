#include "readers/table.h"

#include "readers/column_content.h"
#include "readers/fields.h"
#include "readers/usual_columns.h"

#include <set>

namespace truestep {
namespace {

bool isFilledCell(const std::string& cell)
{
    return cell.find_first_not_of(" \t") != std::string::npos;
}

std::vector<std::string> columnNames(const TableRecord& header, const fs::path& path)
{
    std::vector<std::string> columns;
    std::set<std::string> taken;
    for (const std::string& cell : header.cells) {
        if (const std::string& name = columns.emplace_back(stripped(cell)); !name.empty() && !taken.insert(name).second)
            throw badInput(
                Message::tr(
                    "%1: two columns are named \"%2\". Rename one, or set header to false if the file has none.")
                    .arg(placeIn(path, header.line, header.sheetRow).text())
                    .arg(name));
    }
    return columns;
}

Row tableRow(const std::vector<std::string>& columns, TableRecord record, RecordWidth width)
{
    Row row{.line = record.line, .fields = Json::object(), .problem = record.problem, .sheetRow = record.sheetRow};
    std::vector<std::string>& cells = record.cells;
    while (cells.size() > columns.size() && cells.back().empty())
        cells.pop_back();
    if (!row.problem && width == RecordWidth::Fixed && cells.size() != columns.size())
        row.problem = Message::tr("the row has %1 cells and the header has %2. Quote texts that hold the separator")
                          .arg(cells.size())
                          .arg(columns.size());
    cells.resize(std::max(cells.size(), columns.size()));
    for (size_t i = 0; i < cells.size() && !row.problem; ++i) {
        const bool named = i < columns.size() && !columns[i].empty();
        if (!named && i == 0)
            row.index = cells[i];
        if (!named && (i == 0 || !isFilledCell(cells[i])))
            continue;
        const bool failed = std::ranges::binary_search(record.failedCells, i);
        const std::string name = named ? columns[i] : numberedColumn(i);
        row.fields.emplace(name, failed ? failedCell(cells[i]) : Json(std::move(cells[i])));
        if (std::ranges::binary_search(record.numberCells, i))
            row.numberColumns.push_back(name);
    }
    return row;
}

/// Whether the record names columns. A class may be called "question" too, but then it comes again.
bool standsOutAsHeader(const std::vector<TableRecord>& records, size_t index, const RunSettings& settings)
{
    const TableRecord& record = records[index];
    TableRecord unique;
    for (size_t column = 0; column < record.cells.size(); ++column) {
        const auto repeats = [&](const TableRecord& other) {
            return other.cells != record.cells && column < other.cells.size() &&
                   other.cells[column] == record.cells[column];
        };
        if (std::ranges::none_of(records, repeats))
            unique.cells.push_back(record.cells[column]);
    }
    return unique.namingCells(settings) > 0;
}

} // namespace

std::int64_t TableRecord::filledCells() const
{
    return std::ranges::count_if(cells, isFilledCell);
}

std::int64_t TableRecord::namingCells(const RunSettings& settings) const
{
    return std::ranges::count_if(cells, [&](const std::string& cell) {
        return isFilledCell(cell) && (usual::isName(cell) || namedBySettings(cell, settings));
    });
}

std::vector<TableRecord> firstRecords(const RecordSource& next)
{
    constexpr size_t sampleSize = 500;
    std::vector<TableRecord> records;
    size_t bytes = 0;
    while (auto record = records.size() < sampleSize && bytes < size_t{4} << 20U ? next() : std::nullopt) {
        for (const std::string& cell : record->cells)
            bytes += sizeof(std::string) + cell.size();
        records.push_back(std::move(*record));
    }
    return records;
}

size_t countTitles(const std::vector<TableRecord>& records, const RunSettings& settings)
{
    constexpr size_t mostTitles = 10;
    const size_t searched = std::min(records.size(), mostTitles);
    // A known header has more cells than all above it. Over a single column, an empty row sets it off.
    std::optional<size_t> header;
    std::int64_t widest = 0;
    for (size_t index = 0; index < searched && settings.header != "false"; ++index) {
        const std::int64_t filled = records[index].filledCells();
        const bool setOff = widest == 1 && !header && records[index].sheetRow > records[index - 1].sheetRow + 1;
        const bool mayFollow = !header || widest == 1;
        if ((filled > widest || setOff) && mayFollow && standsOutAsHeader(records, index, settings))
            header = index;
        widest = std::max(widest, filled);
    }
    if (header)
        return *header;

    // Otherwise titles are the leading rows with one cell filled, where most rows have more.
    const auto several = [](const TableRecord& record) { return record.filledCells() > 1; };
    const auto titles = static_cast<size_t>(std::ranges::find_if(records, several) - records.begin());
    const auto wide = static_cast<size_t>(std::ranges::count_if(records, several));
    return titles < searched && 2 * wide > records.size() - titles ? titles : 0;
}

void readTableRows(const RecordSource& next, RecordWidth width, const fs::path& path, const RunSettings& settings,
                   const RowVisitor& visit)
{
    const RecordSource nextBounded = [&] {
        auto record = next();
        if (record && record->cells.size() > mostColumns)
            throw badInput(Message::tr("%1: the row has more than %2 cells. Keep the columns that you train on.")
                               .arg(placeIn(path, record->line, record->sheetRow).text())
                               .arg(mostColumns));
        return record;
    };
    std::vector<TableRecord> records = firstRecords(nextBounded);
    records.erase(records.begin(), records.begin() + static_cast<std::ptrdiff_t>(countTitles(records, settings)));
    if (records.empty())
        return;
    const std::vector<std::string>& first = records[0].cells;
    std::vector<std::vector<std::string>> others;
    std::transform(records.begin() + 1, records.end(), std::back_inserter(others), std::mem_fn(&TableRecord::cells));

    const bool headed = !records[0].problem && isHeader(first, others, settings);
    std::vector<std::string> columns = headed ? columnNames(records[0], path) : std::vector<std::string>();
    while (columns.size() < first.size())
        columns.push_back(numberedColumn(columns.size()));

    const auto visitRecord = [&](TableRecord record) {
        // Files that were joined end to end repeat their header.
        if (!headed || record.cells != first)
            visit(tableRow(columns, std::move(record), width));
    };
    std::ranges::for_each(records, visitRecord);
    while (auto record = nextBounded())
        visitRecord(std::move(*record));
}

} // namespace truestep
