#include "readers/column_content.h"

#include "base/files.h"
#include "readers/class_list.h"
#include "readers/usual_columns.h"
#include "text/text_file.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <set>

namespace truestep {
namespace {

bool looksLikeNumber(const std::string& text)
{
    static const QRegularExpression number(R"(\A\s*[-+]?\d*[.,]?\d+([eE][-+]?\d+)?\s*\z)");
    return number.match(QString::fromStdString(text)).hasMatch();
}

/// pandas heads columns that have no names with 0, 1, 2, after an empty cell for its index.
bool countsColumns(const std::vector<std::string>& cells)
{
    const size_t start = cells[0].empty() ? 1 : 0;
    for (size_t column = start; column < cells.size(); ++column) {
        if (cells[column] != std::to_string(column - start))
            return false;
    }
    return cells.size() > start + 1;
}

struct ColumnContent {
    /// Those that are not empty.
    std::vector<std::string> values;
    size_t distinct = 0;
    size_t bytes = 0;

    ColumnContent(const std::vector<Json>& rows, const std::string& column)
    {
        for (const Json& row : rows) {
            const Json cell = row.value(column, Json());
            if (!cell.is_null() && cell != Json(""))
                bytes += values.emplace_back(cell.is_string() ? cell.get<std::string>() : jsonText(cell)).size();
        }
        distinct = std::set(values.begin(), values.end()).size();
    }

    bool numbers() const { return !values.empty() && std::ranges::all_of(values, looksLikeNumber); }
    bool classes() const { return !values.empty() && 2 * distinct <= values.size(); }
    bool prose() const
    {
        const auto isProse = [](const std::string& value) {
            return std::ranges::any_of(value, [](char byte) { return byte == ' ' || (byte & 0x80) != 0; });
        };
        return bytes > 8 * values.size() && !classes() &&
               2 * std::ranges::count_if(values, isProse) > std::ssize(values);
    }
    /// Whole numbers that only rise, as ids do.
    bool counts() const
    {
        const auto number = [](const std::string& value) { return QByteArray::fromStdString(value).toLongLong(); };
        return std::ranges::adjacent_find(values, std::ranges::greater_equal(), number) == values.end();
    }
};

} // namespace

bool namedBySettings(const std::string& name, const RunSettings& settings)
{
    return !usual::folded(name).isEmpty() && std::ranges::any_of(settingsSchema(), [&](const Setting& setting) {
        return setting.namesColumn() && usual::folded(setting.text(settings)) == usual::folded(name);
    });
}

std::string numberedColumn(size_t index)
{
    return "column_" + std::to_string(index + 1);
}

bool isHeader(const std::vector<std::string>& first, const std::vector<std::vector<std::string>>& others,
              const RunSettings& settings)
{
    if (settings.header != "auto")
        return settings.header == "true";
    bool likeTheOthers = false;
    for (size_t column = 0; column < first.size(); ++column) {
        const std::string& cell = first[column];
        std::vector<std::string> below;
        for (const auto& record : others) {
            if (record != first && column < record.size() && !record[column].empty())
                below.push_back(record[column]);
        }
        // A class may be called "question" too, but then it comes again and again.
        const auto again = std::ranges::count(below, cell);
        if (!cell.empty() && again < 2 && (usual::isName(cell) || namedBySettings(cell, settings)))
            return true;
        likeTheOthers = likeTheOthers || again > 0 || namedBySettings(numberedColumn(column), settings) ||
                        (looksLikeNumber(cell) && std::ranges::all_of(below, looksLikeNumber));
    }
    return !likeTheOthers || countsColumns(first);
}

bool holdsTexts(const std::vector<Json>& rows, const std::string& column)
{
    const ColumnContent content(rows, column);
    const auto isList = [&](const Json& row) { return row.value(column, Json()).is_structured(); };
    const auto hasSpace = [](const std::string& value) { return value.find(' ') != std::string::npos; };
    // A question may come again with each of its passages.
    const bool names = content.classes() && content.bytes < 20 * content.values.size() &&
                       2 * std::ranges::count_if(content.values, hasSpace) <= std::ssize(content.values);
    return !content.values.empty() && !content.numbers() && !names && std::ranges::none_of(rows, isList);
}

bool holdsProse(const std::vector<Json>& rows, const std::string& column)
{
    return ColumnContent(rows, column).prose();
}

std::string cellText(const Json& row, const std::string& column)
{
    const auto cell = row.find(column);
    if (cell == row.end() || cell->is_null())
        return {};
    return cell->is_string() ? std::string(stripped(cell->get_ref<const std::string&>())) : jsonText(*cell);
}

std::optional<bool> flagIn(const std::string& text)
{
    const std::string plain = withoutZeroDecimals(text);
    if (plain == "1" || plain == "true" || plain == "True" || plain == "TRUE")
        return true;
    if (plain == "0" || plain == "false" || plain == "False" || plain == "FALSE")
        return false;
    return {};
}

std::string columnByContent(const std::string& key, const std::vector<std::string>& candidates,
                            const std::vector<Json>& rows, const RunSettings& settings)
{
    constexpr size_t fewestRows = 4;
    if (rows.size() < fewestRows || objectiveOf(settings) == Objective::Tag)
        return {};
    std::vector<std::string> fitting;
    for (const std::string& column : candidates) {
        // A first row that was taken for a header would be lost.
        if (const QString name = usual::folded(column); name.count(' ') > 2 || name.size() > 40)
            return {};
        const ColumnContent content(rows, column);
        const bool labels =
            objectiveOf(settings) == Objective::Value ? content.numbers() && !content.counts() : content.classes();
        if (!namedBySettings(column, settings) && (key == "label_column" ? labels : content.prose()))
            fitting.push_back(column);
    }
    // A prompt comes before its completion.
    const size_t wanted = key == "prompt_column" && settings.completionColumn.empty() ? 2 : 1;
    return fitting.size() == wanted ? fitting[0] : "";
}

} // namespace truestep
