#pragma once

#include "core/error.h"
#include "core/json.h"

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
/// A JSON list, a list as Python prints it, or a text to split at any of the `separators`. It may be blank.
std::vector<std::string> listIn(const Json& row, const std::string& column, const char* separators);

} // namespace truestep
