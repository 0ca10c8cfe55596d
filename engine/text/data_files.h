#pragma once

#include "base/files.h"

#include <vector>

namespace truestep {

/// Those from `Parquet` on are binary, and have rows in place of lines.
enum class FileFormat : std::uint8_t { Csv, AnyJson, JsonLines, Text, Conll, ConllU, Parquet, Arrow, Xlsx };

/// By the extension, before any ".gz". Throws for one that is not read.
FileFormat formatOf(const fs::path& path);
/// In lower case, and before any ".gz".
std::string extensionOf(const fs::path& path);
bool isGzip(const fs::path& path);
/// Such as "*.csv", for a file dialog.
std::vector<std::string> dataFilePatterns();

/// The paths that a setting such as `train_file` lists, with ";" between them.
std::vector<std::string> listedPaths(const std::string& setting, const fs::path& base = ".");
/// The files that those stand for, a folder or a pattern giving its files by name. Never none: it throws.
std::vector<fs::path> dataFiles(const std::string& setting);

/// "tickets.csv, line 214", "tickets.csv, line 214 (spreadsheet row 198)" where the two differ, or
/// "train.parquet, row 214".
Message placeIn(const fs::path& file, std::int64_t line, std::int64_t sheetRow = 0);

/// The number by which a user finds a row: the spreadsheet's if the file is a table, and otherwise the line.
inline std::int64_t shownRowNumber(std::int64_t line, std::int64_t sheetRow)
{
    return sheetRow > 0 ? sheetRow : line;
}

} // namespace truestep
