#include "data/encoders/column_audit.h"
#include "readers/column_content.h"

#include <nlohmann/json.hpp>

namespace truestep {

namespace {

/// Gives an example the label of its row. False if the row is marked as having none.
using Labeller = std::function<bool(const Json& row, Encoded& example)>;

/// Names, or a flag for each class as transformers wants them.
TokenIds classesIn(const Json& row, const std::string& column, ClassList& classes)
{
    const std::vector<std::string> names = listIn(row, column, ",;|");
    const bool allFlags = std::ranges::all_of(names, [](const std::string& name) { return flagIn(name).has_value(); });
    // The classes 0 and 1 are told from flags by their type, or by there being at most two.
    const bool typed = !names.empty() && (names[0].size() > 1 || row[column].front().is_number_float());
    // pandas turns a lone class 1 into 1.0.
    const bool areFlags = allFlags && names.size() > (typed ? 1 : 2);
    if (!typed && names.size() == 2 && allFlags && names[0] >= names[1])
        throw RowProblem{Message::tr("\"%1\" may list the classes 0 and 1, or hold a flag for each. Write flags as 1.0 "
                                     "and 0.0, or classes once and in order")
                             .arg(column)};
    TokenIds ids;
    for (size_t i = 0; i < names.size(); ++i) {
        const std::int32_t id = classes.idOf(areFlags ? std::to_string(i) : names[i]);
        if (!areFlags || flagIn(names[i]) == true)
            ids.push_back(id);
    }
    return ids;
}

Labeller columnLabeller(Encoding& encoding, const std::string& column, bool tokenized)
{
    return [&encoding, column, tokenized](const Json& row, Encoded& example) {
        if (encoding.objective == Objective::Classes) {
            // 0.3.0 took all of NumPy's [0 2] for one class, and a run that it began knows no others.
            const std::string cell = encoding.request.continuesRun ? cellText(row, column) : "";
            const std::string inner = cell.size() > 2 && cell[0] == '[' ? cell.substr(1, cell.size() - 2) : "";
            example.labels = std::ranges::count(encoding.request.classes, inner) > 0
                                 ? TokenIds{encoding.classes.idOf(inner)}
                                 : classesIn(row, column, encoding.classes);
            return std::ranges::count(example.labels, noTarget) == 0;
        }
        if (row.contains(column) && row[column].is_null())
            return false;
        if (encoding.objective == Objective::Value) {
            if (marksMissingValue(cellText(row, column)))
                return false;
            example.value = numberIn(row, column);
            return true;
        }
        if (fieldIn(row, column).is_array())
            throw RowProblem{Message::tr("\"%1\" is a list. Set multi_label if texts have several classes").arg(column),
                             Fix{"multi_label", "true"}};
        // Tokenized rows are taken as they are.
        if (tokenized && cellText(row, column) == std::to_string(noTarget))
            return true;
        example.labels = {encoding.classes.idOf(textIn(row, column))};
        return example.labels[0] != noTarget;
    };
}

bool marksMissingFlag(const std::string& cell)
{
    return marksMissingValue(cell) || withoutZeroDecimals(cell) == "-1";
}

/// The columns that each stand for a class: those that `label_column` lists, or else all that hold only flags. None
/// if one column has the labels.
usual::Names oneHotColumns(const ColumnChooser& columns, const std::string& named, const usual::Names& usualNames)
{
    if (!named.empty())
        return columns.listedIn(named);
    usual::Names found;
    if (!columns.firstOf(usualNames).empty())
        return found;
    for (const std::string& column : columns.unused()) {
        const auto isFlag = [&](const Json& row) { return flagIn(cellText(row, column)).has_value(); };
        const auto fits = [&](const Json& row) {
            return isFlag(row) || isBlank(row, column) || marksMissingFlag(cellText(row, column));
        };
        if (!describesRowOnly(column) && std::ranges::any_of(columns.rows(), isFlag) &&
            std::ranges::all_of(columns.rows(), fits))
            found.push_back(column);
    }
    return found.size() > 1 ? found : usual::Names();
}

Labeller oneHotLabeller(Encoding& encoding, const usual::Names& columns)
{
    encoding.classes.declare(columns);
    return [&encoding, columns](const Json& row, Encoded& example) {
        usual::Names set;
        for (const std::string& column : columns) {
            const std::string cell = cellText(row, column);
            if (marksMissingFlag(cell))
                return false;
            if (!cell.empty() && !flagIn(cell))
                throw RowProblem{Message::tr("\"%1\" stands for a class, but is not 0 or 1. Correct it").arg(column)};
            if (flagIn(cell) == true)
                set.push_back(column);
        }
        const bool several = encoding.objective == Objective::Classes;
        if (!several && set.size() > 1)
            throw RowProblem{Message::tr("the row is marked in several columns (%1). Set multi_label if texts have "
                                         "several classes, or set label_column to the one that holds the class")
                                 .arg(shortListText(set)),
                             Fix{"multi_label", "true"}};
        for (const std::string& name : set)
            example.labels.push_back(encoding.classes.idOf(name));
        return (several || !set.empty()) && std::ranges::count(example.labels, noTarget) == 0;
    };
}

Labeller chooseLabeller(Encoding& encoding, ColumnChooser& columns, bool tokenized)
{
    if (encoding.request.forPrediction)
        return [](const Json&, Encoded& example) {
            example.labels = {0};
            return true;
        };
    if (encoding.objective == Objective::Value)
        return columnLabeller(encoding, columns.required("label_column", usual::values()), tokenized);
    usual::Names names = usual::classes();
    if (encoding.objective == Objective::Classes)
        std::ranges::copy(usual::classLists(), std::back_inserter(names));
    const usual::Names oneHot = oneHotColumns(columns, encoding.request.settings.labelColumn, names);
    if (oneHot.empty())
        return columnLabeller(encoding, columns.required("label_column", names), tokenized);
    for (const std::string& column : oneHot)
        columns.claim(column);
    return oneHotLabeller(encoding, oneHot);
}

} // namespace

RowEncoder withTextLabels(RowEncoder encode, Encoding& encoding, ColumnChooser& columns, bool tokenized)
{
    return
        [encode = std::move(encode), label = chooseLabeller(encoding, columns, tokenized), &encoding](const Json& row) {
            std::vector<Encoded> examples = encode(row);
            if (label(row, examples.at(0)))
                return examples;
            encoding.noteRow("no_label", Message::tr("Rows that have no label, and are left out: %1."));
            return std::vector<Encoded>();
        };
}

} // namespace truestep
