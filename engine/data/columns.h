#pragma once

#include "data/prepare.h"
#include "readers/usual_columns.h"

#include <map>

namespace truestep {

struct DataFacts;

/// Finds the columns that the settings name, whatever their case, or guesses them: from usual names, or else from
/// what they hold.
class ColumnChooser {
public:
    /// `rows` are the file's first. Notes each choice in `facts`, under its setting's key.
    ColumnChooser(const fs::path& file, const std::vector<Json>& rows, const DataRequest& request, DataFacts& facts);

    /// The first of these that the file has, as the file spells it, or "".
    std::string firstOf(const usual::Names& names) const;
    /// The same, and counts it as used, so that no finding names it.
    std::string take(const usual::Names& names);
    /// The columns that a setting lists with commas between them. None unless it has a comma, and the file has each.
    usual::Names listedIn(const std::string& setting) const;
    bool holdsLists(const std::string& column) const;
    /// Of the values that the first rows have there. False if they have none.
    bool allOf(const std::string& column, const std::function<bool(const Json&)>& test) const;
    /// Counts it as used, even if the first rows lack it.
    void claim(const std::string& column) { m_taken.push_back(column); }
    /// All that have been chosen, taken or claimed.
    usual::Names used() const;
    usual::Names unused() const;
    const std::vector<Json>& rows() const { return m_rows; }
    const fs::path& file() const { return m_file; }

    /// "" if the setting is empty and no usual name is there.
    std::string optional(const char* key, const usual::Names& names);
    std::string required(const char* key, const usual::Names& names);

private:
    std::string byContent(const char* key);
    Error refusal(const Message& message, const char* key, const std::string& name) const;

    const fs::path& m_file;
    const std::vector<Json>& m_rows;
    const DataRequest& m_request;
    usual::Names m_columns;
    DataFacts& m_facts;
    /// Those that an encoder reads and no setting names.
    usual::Names m_taken;
};

/// The first of the `names` that is among the `columns`, as it is spelled there, or "".
std::string firstColumnOf(const usual::Names& columns, const usual::Names& names);

/// As `listText`, but only the first few of many.
std::string shortListText(std::vector<std::string> names);

/// All that any of the rows has, in order.
std::vector<std::string> columnsOf(const std::vector<Json>& rows);

} // namespace truestep
