#pragma once

#include "base/progress.h"
#include "settings/settings.h"
#include "text/data_files.h"
#include "text/text_file.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace truestep {

struct Row {
    /// Where it starts, from 1. In Parquet, Arrow and Excel files, its number.
    std::int64_t line = 0;
    /// An object. The cells of CSV and Excel files are strings, or else a `failedCell`.
    Json fields;
    /// Why it could not be read: a clause, then a sentence with the remedy.
    std::optional<Message> problem;
    /// The row that a spreadsheet shows it in, or 0 if the file is no table.
    std::int64_t sheetRow = 0;
    /// What a copy of a table needs besides: a first cell whose column has no name, as pandas and R write their index,
    /// and the columns in which a worksheet holds a number.
    std::optional<std::string> index{};
    std::vector<std::string> numberColumns{};
};

using RowVisitor = std::function<void(const Row&)>;

/// Streams the rows that are not blank. Plain text has a row a line, in the column "text", unless the task is to tag
/// words. A CoNLL file has a row a sentence. The `settings` also give the encoding, and what is known of the header.
void readRows(const fs::path& path, const RunSettings& settings, const RowVisitor& visit, const Progress& progress);

/// Whether it is a text file that holds no table, such as Excel's "Unicode Text".
bool isPlainText(const fs::path& path, const RunSettings& settings);

/// Reads no further. It gives fewer if they are very large.
std::vector<Row> firstRows(const fs::path& path, const RunSettings& settings, size_t count);
/// Of those that can be read.
std::vector<Json> firstFields(const fs::path& path, const RunSettings& settings, size_t count);

/// The names of a `ClassLabel` column of `datasets`, in their order. None for any other column or file.
std::vector<std::string> declaredClasses(const fs::path& path, const std::string& column);

/// Discarded if it is not JSON, or is nested too deeply to be copied safely.
Json parseShallowJson(std::string_view text);

/// The error for a row, with its place and the way around it.
Error badRow(const fs::path& path, const Row& row, const Message& problem, bool canBeSkipped = true);

// Between the readers.
void readCsvRows(TextFile& file, const fs::path& path, const RunSettings& settings, const RowVisitor& visit);
void readJsonRows(TextFile& file, bool oneOnEachLine, const RowVisitor& visit);
/// As GermEval's .tsv files do: a comment, then numbered words, then an empty line and the next comment.
bool startsWithConllComment(TextFile file);
void readConllRows(TextFile& file, bool universal, const RowVisitor& visit);
void readArrowRows(const fs::path& path, const RowVisitor& visit, const Progress& progress);
void readXlsxRows(const fs::path& path, const RunSettings& settings, const RowVisitor& visit, const Progress& progress);
void refuseOversizedRow(const TextFile& file, size_t bytes);

} // namespace truestep
