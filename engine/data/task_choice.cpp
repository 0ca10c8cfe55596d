#include "data/task_choice.h"

#include "data/columns.h"
#include "readers/class_list.h"
#include "readers/column_content.h"
#include "readers/fields.h"
#include "readers/rows.h"

#include <cmath>

namespace truestep {
namespace {

Chosen taskBecause(Task task, const Message& why)
{
    return {"task", nameOf(task), why};
}

/// Whole numbers are usually classes, such as stars from 1 to 5.
bool holdsQuantities(const std::vector<Json>& rows, const std::string& column)
{
    std::set<double> values;
    size_t count = 0;
    size_t others = 0;
    for (const Json& row : rows) {
        if (const std::string text = cellText(row, column); text.empty() || marksMissingValue(text))
            continue;
        try {
            values.insert(numberIn(row, column));
            ++count;
        } catch (const RowProblem&) {
            ++others; // One slip must not turn the others into classes.
        }
    }
    if (10 * others > count)
        return false;
    const bool mostlyDistinct = 2 * values.size() > count;
    if (std::ranges::any_of(values, [](double value) { return value != std::floor(value); }))
        return values.size() > 10 || mostlyDistinct;
    return values.size() > 20 && (mostlyDistinct || firstColumnOf({column}, usual::classes()).empty());
}

/// As in a CoNLL file that is named train.txt.
bool linesEndInTags(const std::vector<Json>& lines)
{
    std::vector<std::string> tags;
    for (const Json& line : lines) {
        const std::string text = cellText(line, "text");
        if (!text.starts_with('#'))
            tags.push_back(text.substr(text.find_last_of(" \t") + 1));
    }
    return !tags.empty() && marksEntities(tags);
}

bool holdsTaggedWords(const std::vector<Json>& rows, const usual::Names& columns)
{
    const std::string tags = firstColumnOf(columns, usual::tags());
    if (tags.empty() || firstColumnOf(columns, {"tokens", "words", "token", "word"}).empty())
        return false;
    // Beside a text and its one label, "tokens" may be a count.
    return firstColumnOf(columns, {"text"}).empty() || std::ranges::any_of(rows, [&](const Json& row) {
               return cellText(row, tags).find_first_of("[ ") != std::string::npos;
           });
}

/// `label` is empty if no column has a name that points to it.
Chosen taskOfLabels(std::string label, const std::vector<Json>& rows, RunSettings settings)
{
    const usual::Names columns = columnsOf(rows);
    const auto byContent = [&](Task task, const usual::Names& among) {
        settings.task = task;
        return columnByContent("label_column", among, rows, settings);
    };
    // An amount beside several columns of classes is seldom what is to be predicted.
    const bool anyClasses = std::ranges::any_of(
        columns, [&](const std::string& column) { return !byContent(Task::Classification, {column}).empty(); });
    if (label.empty())
        label = byContent(anyClasses ? Task::Classification : Task::Regression, columns);
    if (label.empty())
        return taskBecause(Task::Classification, Message::tr("No column points to another task."));
    if (holdsQuantities(rows, label))
        return taskBecause(Task::Regression, Message::tr("The column \"%1\" holds many different numbers.").arg(label));
    return taskBecause(Task::Classification, Message::tr("The column \"%1\" holds classes.").arg(label));
}

} // namespace

Chosen chooseTask(const fs::path& file, const RunSettings& settings, std::optional<bool> decoder)
{
    Chosen tagging = taskBecause(Task::TokenClassification, Message::tr("The file has a tag for each word."));
    Chosen instructing = taskBecause(Task::Instruction, Message::tr("The file has prompts with answers."));
    Chosen modelling = taskBecause(decoder.value_or(true) ? Task::CausalLm : Task::MaskedLm,
                                   Message::tr("The file has text and no labels."));
    if (!(settings.promptColumn + settings.completionColumn + settings.messagesColumn).empty() &&
        decoder.value_or(true))
        return instructing;
    if (settings.multiLabel)
        return taskBecause(Task::Classification, Message::tr("Each text has a list of classes."));

    const std::vector<Json> rows = firstFields(file, settings, 500);
    if (formatOf(file) == FileFormat::Text && isPlainText(file, settings))
        return linesEndInTags(rows) ? tagging : modelling;
    const usual::Names columns = columnsOf(rows);
    if (formatOf(file) == FileFormat::Conll || formatOf(file) == FileFormat::ConllU || holdsTaggedWords(rows, columns))
        return tagging;

    std::string label =
        firstColumnOf(columns, settings.labelColumn.empty() ? usual::classes() : usual::Names{settings.labelColumn});
    if (label.empty() && settings.labelColumn.empty()) {
        const bool pairs = !firstColumnOf(columns, usual::prompts()).empty() &&
                           !firstColumnOf(columns, usual::completions()).empty() && decoder.value_or(true);
        if (pairs || !firstColumnOf(columns, usual::messages()).empty())
            return instructing;
        if (columns.size() == 1)
            return modelling;
        label = firstColumnOf(columns, usual::values());
    }
    return taskOfLabels(label, rows, settings);
}

} // namespace truestep
