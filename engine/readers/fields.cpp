#include "readers/fields.h"

#include "text/python_literal.h"
#include "text/text_file.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {

namespace {

constexpr const char* failedCellKey = "cell_error";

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

RowProblem unreadableList(const std::string& column)
{
    return {Message::tr("\"%1\" cannot be read as a list. Write it like [\"a\", \"b\"]").arg(column)};
}

RowProblem abbreviatedList(const std::string& column)
{
    return {
        Message::tr("\"%1\" holds a list in which ... stands for items that were left out. Save it whole; in NumPy, "
                    "use tolist()")
            .arg(column)};
}

/// The field as an array, if it is one or was printed from one.
std::optional<Json> arrayIn(const Json& field)
{
    std::optional<Json> list = field.is_string()
                                   ? parsePythonLiteral(QString::fromStdString(field.get_ref<const std::string&>()))
                                   : std::make_optional<Json>(field);
    // Labelling tools wrap it, as in {"choices": [...]}.
    if (list && list->is_object() && list->size() == 1)
        list = std::make_optional<Json>(list->front());
    return list && list->is_array() ? std::move(list) : std::nullopt;
}

/// Labels may stand in brackets without quotes, as in [news, sport]. Among words, a bracket is a word.
QString withoutListBrackets(const QString& text, const std::string& column, bool labels)
{
    static const QRegularExpression printed(R"(\A(\[+|\{|(np\.)?array\(\[)(["'][^ ]|\s*\{["'])|\A\[["'].*["']\]\z)");
    static const QRegularExpression bare(R"(\A(?|\[([^\[\]]*)\]|\{([^{}]*)\})\z)");
    static const QRegularExpression broken(R"(\A(\[[^\]]*\z|\[\s*["']|\(["']|(np\.)?array\())");
    static const QRegularExpression gap(R"((\A|[\s,])\.\.\.([\s,]|\z))");
    if (text.contains(printed) || (labels && text.contains(broken)))
        throw unreadableList(column);
    const auto match = bare.match(text);
    if (!labels || !match.hasMatch())
        return text;
    if (match.captured(1).contains(gap))
        throw abbreviatedList(column);
    if (match.captured(1).contains('"'))
        throw unreadableList(column);
    return match.captured(1);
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
    const Json& field = row[column];
    if (field.is_object() && field.contains(failedCellKey))
        throw RowProblem{Message::tr("\"%1\" holds %2 in place of a value. Correct the formula, or save the workbook "
                                     "from a spreadsheet program")
                             .arg(column)
                             .arg(scalarIn(field[failedCellKey], column))};
    return field;
}

Json shownCell(const Json& cell)
{
    return cell.is_object() && cell.size() == 1 && cell.contains(failedCellKey) ? cell[failedCellKey] : cell;
}

Json failedCell(const std::string& shown)
{
    return {{failedCellKey, shown}};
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
    if (isBlank(row, column))
        return items;
    if (const auto list = arrayIn(fieldIn(row, column))) {
        for (const Json& item : *list) {
            if (item.is_discarded())
                throw abbreviatedList(column);
            items.push_back(item.is_number_float() ? item.dump() : scalarIn(item, column));
        }
        return items;
    }
    const bool labels = std::string_view(separators).find(',') != std::string_view::npos;
    QString text = withoutListBrackets(QString::fromStdString(textIn(row, column)).trimmed(), column, labels);
    for (const char separator : std::string_view(separators))
        text.replace(separator, '\n');
    for (const QString& item : text.split('\n')) {
        if (!item.trimmed().isEmpty())
            items.push_back(item.trimmed().toStdString());
    }
    return items;
}

} // namespace truestep
