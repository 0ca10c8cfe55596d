#include "data/columns.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

using Names = std::vector<std::string>;

/// The first of `wanted` that is there, or "".
std::string firstColumn(const Names& columns, const Names& wanted)
{
    const auto folded = [](const std::string& name) {
        return QString::fromStdString(name).simplified().toCaseFolded();
    };
    for (const std::string& name : wanted) {
        auto found = std::ranges::find(columns, name);
        if (found == columns.end())
            found = std::ranges::find(columns, folded(name), folded);
        if (found != columns.end())
            return *found;
    }
    return {};
}

} // namespace

Columns chooseColumns(const Json& firstRow, const RunSettings& settings, const fs::path& path)
{
    Names columns;
    for (const auto& [name, value] : firstRow.items())
        columns.push_back(name);
    const auto choose = [&](const char* key, const std::string& given, const Names& usual) {
        std::string name = firstColumn(columns, given.empty() ? usual : Names{given});
        if (!name.empty())
            return name;
        const Message message =
            given.empty() ? Message::tr("%1 has no column with a usual name such as \"%2\". Set %3 to one of: %4.")
                          : Message::tr("%1 has no column \"%2\". Set %3 to one of: %4.");
        throw badInput(
            message.arg(path.filename().string()).arg(given.empty() ? usual[0] : given).arg(key).arg(listText(columns)),
            key);
    };

    Columns result{.tokenized = firstRow.contains("input_ids") &&
                                (settings.textColumn.empty() || settings.textColumn == "input_ids")};
    result.text = result.tokenized ? "input_ids"
                                   : choose("text_column", settings.textColumn,
                                            {"text", "sentence", "content", "review", "message", "body", "comment",
                                             "tweet", "utterance", "document"});
    if (settings.task == task::classification)
        result.label = choose("label_column", settings.labelColumn,
                              {"label", "labels", "category", "class", "intent", "sentiment", "target", "topic"});
    else if (result.tokenized && firstRow.contains("labels"))
        result.label = "labels";
    if (result.text == result.label)
        throw badInput(Message::tr("The column \"%1\" is both the text and the label. Choose another for one of them.")
                           .arg(result.text),
                       "label_column");
    return result;
}

} // namespace truestep
