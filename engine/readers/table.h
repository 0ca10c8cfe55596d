#pragma once

#include "readers/rows.h"

// What CSV files and worksheets share: from records of cells to rows with named columns.
namespace truestep {

inline constexpr size_t mostColumns = 10'000;

struct TableRecord {
    std::int64_t line = 0;
    std::int64_t sheetRow = 0;
    std::vector<std::string> cells;
    /// The cells that hold a spreadsheet's error, or a formula with no result.
    std::vector<size_t> failedCells;
    std::optional<Message> problem;
    std::vector<size_t> numberCells;

    std::int64_t filledCells() const;
    /// The cells that are a column's usual name, or one that the settings give.
    std::int64_t namingCells(const RunSettings& settings) const;
};

/// Gives the next record that is not blank.
using RecordSource = std::function<std::optional<TableRecord>()>;

/// A CSV record must have as many cells as the header. A worksheet's ends at its last filled cell.
enum class RecordWidth : std::uint8_t { Fixed, Ragged };

/// Enough of them to tell how the table is laid out.
std::vector<TableRecord> firstRecords(const RecordSource& next);
/// How many of a table's first records stand above its header.
size_t countTitles(const std::vector<TableRecord>& records, const RunSettings& settings);
void readTableRows(const RecordSource& next, RecordWidth width, const fs::path& path, const RunSettings& settings,
                   const RowVisitor& visit);

} // namespace truestep
