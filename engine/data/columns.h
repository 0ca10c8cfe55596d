#pragma once

#include "core/files.h"
#include "core/settings.h"

namespace truestep {

/// Names as the file spells them.
struct Columns {
    /// The text, or the token ids of rows that are already tokenized.
    std::string text;
    /// Empty if the task needs none.
    std::string label;
    bool tokenized = false;
};

/// Finds the columns that the settings name, whatever their case, or guesses them from usual names.
Columns chooseColumns(const Json& firstRow, const RunSettings& settings, const fs::path& path);

} // namespace truestep
