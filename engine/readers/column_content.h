#pragma once

#include "base/json.h"
#include "settings/settings.h"

// What the first rows of a table say of its columns, where their names say nothing.
namespace truestep {

/// The name of a column that has none, from 0.
std::string numberedColumn(size_t index);
/// Whether a setting such as `text_column` gives this name.
bool namedBySettings(const std::string& name, const RunSettings& settings);

/// Whether a table's first record names its columns. `others` are the records after it.
bool isHeader(const std::vector<std::string>& first, const std::vector<std::vector<std::string>>& others,
              const RunSettings& settings);

/// Whether it holds texts, and not numbers, lists or a few short names.
bool holdsTexts(const std::vector<Json>& rows, const std::string& column);
/// Whether it holds sentences, and not ids.
bool holdsProse(const std::vector<Json>& rows, const std::string& column);

/// A cell's text, or what JSON writes for it. Empty if it is blank.
std::string cellText(const Json& row, const std::string& column);
/// Empty unless it is 0, 1, true or false, however they are written.
std::optional<bool> flagIn(const std::string& text);

/// The one column among the `candidates` whose values suit the setting `key`. Empty if there is any doubt.
std::string columnByContent(const std::string& key, const std::vector<std::string>& candidates,
                            const std::vector<Json>& rows, const RunSettings& settings);

} // namespace truestep
