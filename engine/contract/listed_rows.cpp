#include "contract/listed_rows.h"

namespace truestep {

FileAndLine ListedRows::placeOf(const Dataset& data, std::int64_t index)
{
    return {data.cache->facts().fileOf(data.rows[index]) + 1, data[index].line};
}

std::string ListedRows::nameOf(const Dataset& data, std::int64_t index)
{
    const auto [file, line] = placeOf(data, index);
    return (data.cache->facts().fileStarts.empty() ? "" : std::to_string(file) + ":") + std::to_string(line);
}

bool ListedRows::contains(const Dataset& data, std::int64_t index) const
{
    return !m_places.empty() && m_places.contains(placeOf(data, index));
}

void ListedRows::requireIn(const Dataset& data, const Progress& progress) const
{
    std::set<FileAndLine> missing = m_places;
    if (!missing.empty())
        data.scan([&](std::int64_t index) { missing.erase(placeOf(data, index)); }, progress);
    if (!missing.empty())
        throw badInput(Message::tr("%2 names line %1, where no training example starts. Take it off the list.")
                           .arg(missing.begin()->second)
                           .arg(m_key),
                       m_key);
}

} // namespace truestep
