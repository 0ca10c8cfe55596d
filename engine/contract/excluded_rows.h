#pragma once

#include "contract/data_split.h"

#include <set>

namespace truestep {

/// The rows of `exclude_rows`. They keep their places in the plan, so that all other examples keep theirs.
class ExcludedRows {
public:
    explicit ExcludedRows(const std::string& text) : m_places(parseRowList(text)) {}

    /// How the setting and the run's events name an example's row.
    static std::string nameOf(const Dataset& data, std::int64_t index);

    bool contains(const Dataset& data, std::int64_t index) const;
    /// Throws for a row that is not in the `data`.
    void requireIn(const Dataset& data, const Progress& progress) const;

private:
    static FileAndLine placeOf(const Dataset& data, std::int64_t index);

    std::set<FileAndLine> m_places;
};

} // namespace truestep
