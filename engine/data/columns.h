#pragma once

#include "data/prepare.h"

#include <map>

namespace truestep {

/// Finds the columns that the settings name, whatever their case, or guesses them from usual names.
class ColumnChooser {
public:
    using Names = std::vector<std::string>;

    /// Notes each choice in `chosen`, under its setting's key.
    ColumnChooser(const Json& firstRow, const DataRequest& request, std::map<std::string, std::string>& chosen);

    /// The first of these that the file has, as the file spells it, or "".
    std::string firstOf(const Names& names) const;
    /// "" if the setting is empty and no usual name is there.
    std::string optional(const char* key, const Names& usual);
    std::string required(const char* key, const Names& usual);

private:
    Error refusal(const Message& message, const char* key, const std::string& name) const;

    const DataRequest& m_request;
    Names m_columns;
    std::map<std::string, std::string>& m_chosen;
};

} // namespace truestep
