#pragma once

#include "base/files.h"

#include <memory>

namespace truestep {

/// A list or an object as JSON, and null as nothing.
std::string plainCellText(const Json& cell);
/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csvText(const std::string& text);

/// For a CSV file or the clipboard: quoted where it must be. For `verbatim`, see `TableWriter::Options`.
std::string delimitedCell(const Json& cell, bool verbatim);

/// Writes rows as .csv, .tsv, .xlsx or .jsonl, by the path's extension. The file appears whole on `commit`, or not at
/// all.
class TableWriter {
public:
    struct Options {
        /// For a CSV file that is to be read back as data: its cells are written as they are, even those that a
        /// spreadsheet would take for a formula.
        bool verbatim = false;
        /// Starts a CSV file with the mark by which Excel knows UTF-8. That mark also overrules the `encoding` setting.
        bool marksUtf8 = false;
        bool withHeader = true;
    };

    /// Throws for any other extension.
    static void requireKnownFormat(const fs::path& path);
    static std::unique_ptr<TableWriter> open(const fs::path& path, const std::vector<std::string>& columns,
                                             const Options& options);

    virtual ~TableWriter() = default;

    /// One for each column. A text stays text, whatever it looks like.
    virtual void add(const std::vector<Json>& cells) = 0;
    /// An empty row, where the format has them.
    virtual void skip() = 0;
    virtual void commit() = 0;
};

/// For `TableWriter::open`.
std::unique_ptr<TableWriter> openWorkbook(const fs::path& path, const std::vector<std::string>& columns);

} // namespace truestep
