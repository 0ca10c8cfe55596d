#pragma once

#include "contract/data_split.h"

#include <set>

namespace truestep {

/// The rows that `exclude_rows` or `eval_rows` lists.
class ListedRows {
public:
    ListedRows(const RunSettings& settings, const char* key)
        : m_key(key), m_places(parseRowList(findSetting(key).text(settings), key))
    {
    }

    /// How the setting and the run's events name an example's row.
    static std::string nameOf(const Dataset& data, std::int64_t index);

    bool contains(const Dataset& data, std::int64_t index) const;
    /// Throws for a row that is not in the `data`.
    void requireIn(const Dataset& data, const Progress& progress) const;

private:
    static FileAndLine placeOf(const Dataset& data, std::int64_t index);

    const char* m_key;
    std::set<FileAndLine> m_places;
};

} // namespace truestep
