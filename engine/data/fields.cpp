#include "data/fields.h"

#include "data/text_file.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

namespace truestep {

namespace {

std::string scalarIn(const Json& value, const std::string& column)
{
    if (value.is_structured() || value.is_null())
        throw RowProblem{
            Message::tr("\"%1\" holds a list, an object or null where one text or number belongs. Correct it")
                .arg(column)};
    if (value.is_number_float())
        return numberText(value);
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Python's and JSON's lists are both YAML.
std::vector<std::string> printedList(const std::string& text, const std::string& column)
{
    try {
        std::vector<std::string> items;
        for (const YAML::Node& item : YAML::Load(text))
            items.push_back(item.as<std::string>());
        return items;
    } catch (const YAML::Exception&) {
        throw RowProblem{Message::tr("\"%1\" cannot be read as a list. Write it like [\"a\", \"b\"]").arg(column)};
    }
}

} // namespace

bool isBlank(const Json& row, const std::string& column)
{
    const auto found = row.find(column);
    return found == row.end() || found->is_null() ||
           (found->is_string() && stripped(found->get_ref<const std::string&>()).empty());
}

const Json& fieldIn(const Json& row, const std::string& column)
{
    if (isBlank(row, column))
        throw RowProblem{Message::tr("\"%1\" is empty. Fill it in").arg(column)};
    return row[column];
}

std::string textIn(const Json& row, const std::string& column)
{
    return withUnixLineEnds(scalarIn(fieldIn(row, column), column));
}

double numberIn(const Json& row, const std::string& column)
{
    QString text = QString::fromStdString(textIn(row, column)).trimmed().replace(QChar(u'\u2212'), '-');
    static const QRegularExpression grouped(R"(\A[-+]?[1-9]\d{0,2},\d{3}\z)");
    if (grouped.match(text).hasMatch())
        throw RowProblem{
            Message::tr(
                "the comma in %1 may mark decimals or thousands. Write a point for decimals, and nothing for thousands")
                .arg(text.toStdString())};
    // Groups of three digits, and then decimals after the other mark, or more groups.
    static const QRegularExpression inThousands(
        R"(\A[-+]?\d{1,3}([,.'\p{Zs}])\d{3}((\1\d{3})*(?!\1)[,.]\d+|(\1\d{3})+|(?<![,.]\d{3}))\z)");
    const QString mark = inThousands.match(text).captured(1);
    bool valid = false;
    const double value =
        (mark.isEmpty() ? QString(text) : QString(text).remove(mark)).replace(',', '.').toDouble(&valid);
    if (!valid || !std::isfinite(static_cast<float>(value)))
        throw RowProblem{Message::tr("\"%1\" is not a number. Correct it").arg(text.left(40).toStdString())};
    return value;
}

std::vector<std::string> listIn(const Json& row, const std::string& column, const char* separators)
{
    std::vector<std::string> items;
    if (!isBlank(row, column) && row[column].is_array()) {
        for (const Json& item : row[column])
            items.push_back(scalarIn(item, column));
        return items;
    }
    QString text = isBlank(row, column) ? "" : QString::fromStdString(textIn(row, column)).trimmed();
    static const QRegularExpression printed(R"(\A\[(["'].*["']|[-\d., ]*)\]\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    if (printed.match(text).hasMatch())
        return printedList(text.toStdString(), column);
    for (const char separator : std::string_view(separators))
        text.replace(separator, '\n');
    for (const QString& item : text.split('\n')) {
        if (!item.trimmed().isEmpty())
            items.push_back(item.trimmed().toStdString());
    }
    return items;
}

} // namespace truestep
