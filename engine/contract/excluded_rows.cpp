#include "contract/excluded_rows.h"

namespace truestep {

FileAndLine ExcludedRows::placeOf(const Dataset& data, std::int64_t index)
{
    return {data.cache->facts().fileOf(data.rows[index]) + 1, data[index].line};
}

std::string ExcludedRows::nameOf(const Dataset& data, std::int64_t index)
{
    const auto [file, line] = placeOf(data, index);
    return (data.cache->facts().fileStarts.empty() ? "" : std::to_string(file) + ":") + std::to_string(line);
}

bool ExcludedRows::contains(const Dataset& data, std::int64_t index) const
{
    return !m_places.empty() && m_places.contains(placeOf(data, index));
}

void ExcludedRows::requireIn(const Dataset& data, const Progress& progress) const
{
    std::set<FileAndLine> missing = m_places;
    if (!missing.empty())
        data.scan([&](std::int64_t index) { missing.erase(placeOf(data, index)); }, progress);
    if (!missing.empty())
        throw badInput(
            Message::tr("exclude_rows names line %1, where no training example starts. Take it off the list.")
                .arg(missing.begin()->second),
            "exclude_rows");
}

} // namespace truestep
