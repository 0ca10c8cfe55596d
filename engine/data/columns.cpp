#include "data/columns.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace truestep {

ColumnChooser::ColumnChooser(const Json& firstRow, const DataRequest& request,
                             std::map<std::string, std::string>& chosen)
    : m_request(request), m_chosen(chosen)
{
    for (const auto& [name, value] : firstRow.items())
        m_columns.push_back(name);
}

std::string ColumnChooser::firstOf(const Names& names) const
{
    const auto folded = [](const std::string& name) {
        return QString::fromStdString(name).simplified().toCaseFolded();
    };
    for (const std::string& name : names) {
        auto found = std::ranges::find(m_columns, name);
        if (found == m_columns.end())
            found = std::ranges::find(m_columns, folded(name), folded);
        if (found != m_columns.end())
            return *found;
    }
    return {};
}

std::string ColumnChooser::optional(const char* key, const Names& usual)
{
    const std::string given = findSetting(key).text(m_request.settings);
    std::string name = given.empty() ? "" : firstOf({given});
    // A file to predict on need not be laid out like the one that was trained on.
    if (name.empty() && !given.empty() && !m_request.forPrediction)
        throw refusal(Message::tr("%1 has no column \"%2\". Set %3 to one of: %4."), key, given);
    if (name.empty())
        name = firstOf(usual);
    if (name.empty())
        return name;
    for (const auto& [otherKey, other] : m_chosen) {
        if (other == name)
            throw badInput(Message::tr("The column \"%1\" is both %2 and %3. Choose another for one of them.")
                               .arg(name)
                               .arg(otherKey)
                               .arg(key),
                           key);
    }
    return m_chosen[key] = name;
}

std::string ColumnChooser::required(const char* key, const Names& usual)
{
    std::string name = optional(key, usual);
    if (name.empty() && m_request.forPrediction)
        throw badInput(Message::tr("%1 has no column \"%2\", which the run was trained on. Rename one of: %3.")
                           .arg(m_request.file.filename().string())
                           .arg(findSetting(key).text(m_request.settings))
                           .arg(listText(m_columns)));
    if (name.empty())
        throw refusal(Message::tr("%1 has no column with a usual name such as \"%2\". Set %3 to one of: %4."), key,
                      usual[0]);
    return name;
}

Error ColumnChooser::refusal(const Message& message, const char* key, const std::string& name) const
{
    return badInput(message.arg(m_request.file.filename().string()).arg(name).arg(key).arg(listText(m_columns)), key);
}

} // namespace truestep
