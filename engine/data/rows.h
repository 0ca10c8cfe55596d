#pragma once

#include "core/progress.h"
#include "data/text_file.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace truestep {

enum class FileFormat : std::uint8_t { Csv, JsonLines, Text, Conll, ConllU };

/// By the extension. Throws for one that is not read.
FileFormat formatOf(const fs::path& path);

struct Row {
    /// Where it starts, from 1.
    std::int64_t line = 0;
    /// An object. CSV cells are always strings.
    Json fields;
    /// Why it could not be read: a clause, then a sentence with the remedy.
    std::optional<Message> problem;
};

using RowVisitor = std::function<void(const Row&)>;

/// Streams the rows that are not blank. A text file has a row a line, in the column "text".
/// A CoNLL file has a row a sentence.
void readRows(const fs::path& path, FileFormat format, const RowVisitor& visit, const Progress& progress);
/// Discarded if it is not JSON, or is nested too deeply to be copied safely.
Json parseShallowJson(std::string_view text);

/// The error for a row, with its place and the way around it.
Error badRow(const fs::path& path, std::int64_t line, const Message& problem, bool canBeSkipped = true);

// Between the readers.
void readCsvRows(TextFile& file, const fs::path& path, const RowVisitor& visit);
void readConllRows(TextFile& file, bool universal, const RowVisitor& visit);
void refuseOversizedRow(const TextFile& file, size_t bytes);

} // namespace truestep
