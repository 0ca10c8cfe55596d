#include "data/columns.h"

#include "contract/token_cache.h"
#include "readers/column_content.h"
#include "text/data_files.h"

#include <nlohmann/json.hpp>

#include <set>

namespace truestep {

std::string firstColumnOf(const usual::Names& columns, const usual::Names& names)
{
    for (const std::string& name : names) {
        auto found = std::ranges::find(columns, name);
        if (found == columns.end())
            found = std::ranges::find(columns, usual::folded(name), usual::folded);
        if (found != columns.end())
            return *found;
    }
    return {};
}

std::vector<std::string> columnsOf(const std::vector<Json>& rows)
{
    std::vector<std::string> columns;
    std::set<std::string> seen;
    for (const Json& row : rows) {
        for (const auto& [name, value] : row.items()) {
            if (seen.insert(name).second)
                columns.push_back(name);
        }
    }
    return columns;
}

std::string shortListText(std::vector<std::string> names)
{
    if (constexpr size_t mostShown = 30; names.size() > mostShown) {
        names.resize(mostShown);
        names.emplace_back("...");
    }
    return listText(names);
}

ColumnChooser::ColumnChooser(const fs::path& file, const std::vector<Json>& rows, const DataRequest& request,
                             DataFacts& facts)
    : m_file(file), m_rows(rows), m_request(request), m_columns(columnsOf(rows)), m_facts(facts)
{
}

std::string ColumnChooser::firstOf(const usual::Names& names) const
{
    return firstColumnOf(m_columns, names);
}

std::string ColumnChooser::take(const usual::Names& names)
{
    return m_taken.emplace_back(firstOf(names));
}

usual::Names ColumnChooser::listedIn(const std::string& setting) const
{
    usual::Names listed;
    for (const std::string& name : commaSeparated(setting)) {
        if (!name.empty())
            listed.push_back(firstOf({name}));
    }
    const bool isList =
        setting.find(',') != std::string::npos && std::ranges::count(listed, "") == 0 && firstOf({setting}).empty();
    return isList ? listed : usual::Names();
}

bool ColumnChooser::holdsLists(const std::string& column) const
{
    return std::ranges::any_of(m_rows, [&](const Json& row) { return row.contains(column) && row[column].is_array(); });
}

bool ColumnChooser::allOf(const std::string& column, const std::function<bool(const Json&)>& test) const
{
    const auto lacks = [&](const Json& row) { return !row.contains(column) || row[column].is_null(); };
    return !std::ranges::all_of(m_rows, lacks) &&
           std::ranges::all_of(m_rows, [&](const Json& row) { return lacks(row) || test(row[column]); });
}

usual::Names ColumnChooser::used() const
{
    usual::Names names = m_taken;
    std::erase(names, "");
    for (const auto& [key, chosen] : m_facts.columns)
        names.push_back(chosen);
    return names;
}

usual::Names ColumnChooser::unused() const
{
    usual::Names names = m_columns;
    for (const std::string& name : used())
        std::erase(names, name);
    return names;
}

std::string ColumnChooser::byContent(const char* key)
{
    const std::string name = columnByContent(key, unused(), m_rows, m_request.settings);
    if (name.empty())
        return {};
    m_facts.guessedByContent.emplace_back(key);
    return m_facts.columns[key] = name;
}

std::string ColumnChooser::optional(const char* key, const usual::Names& names)
{
    const std::string given = findSetting(key).text(m_request.settings);
    std::string name = given.empty() ? "" : firstOf({given});
    // A file to predict on need not be laid out like the one that was trained on.
    if (name.empty() && !given.empty() && !m_request.forPrediction && !m_request.continuesRun)
        throw refusal(Message::tr("%1 has no column \"%2\". Set %3 to one of: %4."), key, given);
    if (name.empty())
        name = firstOf(names);
    if (name.empty())
        return name;
    for (const auto& [otherKey, other] : m_facts.columns) {
        if (other == name)
            throw badInput(Message::tr("The column \"%1\" is both %2 and %3. Choose another for one of them.")
                               .arg(name)
                               .arg(otherKey)
                               .arg(key),
                           key);
    }
    return m_facts.columns[key] = name;
}

std::string ColumnChooser::required(const char* key, const usual::Names& names)
{
    std::string name = optional(key, names);
    if (name.empty() && m_request.forPrediction)
        throw badInput(Message::tr("%1 has no column \"%2\", which the run was trained on. Rename one of: %3.")
                           .arg(m_file.filename().string())
                           .arg(findSetting(key).text(m_request.settings))
                           .arg(listText(m_columns)));
    if (name.empty())
        name = byContent(key);
    if (name.empty())
        throw refusal(formatOf(m_file) == FileFormat::Csv && firstOf({numberedColumn(0)}).empty()
                          ? Message::tr("%1 has no column with a usual name such as \"%2\". Set %3 to one of: %4. If "
                                        "those are no names, set header to false.")
                          : Message::tr("%1 has no column with a usual name such as \"%2\". Set %3 to one of: %4."),
                      key, names[0]);
    return name;
}

Error ColumnChooser::refusal(const Message& message, const char* key, const std::string& name) const
{
    return badInput(message.arg(m_file.filename().string()).arg(name).arg(key).arg(listText(m_columns)), key);
}

} // namespace truestep
