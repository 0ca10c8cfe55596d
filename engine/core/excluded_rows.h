#pragma once

#include "core/data_split.h"

#include <set>

namespace truestep {

/// The rows of `exclude_rows`. They keep their places in the plan, so that all other examples keep theirs.
class ExcludedRows {
public:
    /// Throws unless the text lists lines, each as "214" or, in the second of several files, as "2:214".
    explicit ExcludedRows(const std::string& text);

    /// How the setting and the run's events name an example's row.
    static std::string nameOf(const Dataset& data, std::int64_t index);

    bool contains(const Dataset& data, std::int64_t index) const;
    /// Throws for a row that is not in the `data`.
    void requireIn(const Dataset& data, const Progress& progress) const;

private:
    /// The file, from 1, and the line.
    using Place = std::pair<std::int64_t, std::int64_t>;

    static Place placeOf(const Dataset& data, std::int64_t index);

    std::set<Place> m_places;
};

} // namespace truestep
