#pragma once

#include "base/error.h"
#include "base/json.h"

// A row's fields as the types that tasks need. Each throws `RowProblem`.
namespace truestep {

/// Why one row cannot be used: a clause, then a sentence with the remedy.
struct RowProblem {
    Message message;
    /// Where there is a better one than to skip the row.
    std::optional<Fix> fix{};
};

/// Null, blank or absent.
bool isBlank(const Json& row, const std::string& column);
const Json& fieldIn(const Json& row, const std::string& column);
/// With LF line ends. A number becomes its text.
std::string textIn(const Json& row, const std::string& column);
double numberIn(const Json& row, const std::string& column);
/// A JSON list, one that Python, NumPy or a labelling tool wrote into a text, or a text to split at any of the
/// `separators`. It may be blank. A number that was written as a float keeps its point: 1. comes as "1.0".
std::vector<std::string> listIn(const Json& row, const std::string& column, const char* separators);

/// Stands in a row for a spreadsheet's error, or for a formula with no result. It is a problem only if it is read.
Json failedCell(const std::string& shown);
/// What such a cell shows. Any other value as it is.
Json shownCell(const Json& cell);

} // namespace truestep
