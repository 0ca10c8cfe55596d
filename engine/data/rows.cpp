#include "data/rows.h"

#include <map>

namespace truestep {
namespace {

constexpr int deepestJson = 64;

Row parseJsonRow(std::string_view text)
{
    Row row{.fields = parseShallowJson(text)};
    if (row.fields.is_discarded() && Json::accept(text))
        row.problem = Message::tr("the row is nested more than %1 levels deep. Flatten it").arg(deepestJson);
    else if (!row.fields.is_object())
        row.problem = Message::tr("the line is not a JSON object. Write one whole object on each line");
    return row;
}

void readLineRows(TextFile& file, FileFormat format, const RowVisitor& visit)
{
    bool first = true;
    for (std::string_view text = file.readLine(); !text.empty(); text = file.readLine()) {
        refuseOversizedRow(file, text.size());
        const size_t start = text.find_first_not_of(" \t\r\n");
        if (start == std::string_view::npos)
            continue;
        if (std::exchange(first, false) && format == FileFormat::JsonLines && text[start] == '[')
            throw badInput(Message::tr("%1 holds a JSON array. Save it as JSON Lines, with one object on each line.")
                               .arg(file.name()));
        Row row = format == FileFormat::JsonLines
                      ? parseJsonRow(text)
                      : Row{.fields = {{"text", std::string(text.substr(0, text.find_first_of("\r\n")))}}};
        row.line = file.line();
        visit(row);
    }
}

} // namespace

Json parseShallowJson(std::string_view text)
{
    // Copying and printing JSON recurse, so depth needs a bound. Counting brackets is the quick way past the check.
    const bool mayBeDeep = std::ranges::count(text, '[') + std::ranges::count(text, '{') > deepestJson;
    bool tooDeep = false;
    const Json::parser_callback_t checkDepth = [&](int depth, Json::parse_event_t, Json&) {
        tooDeep = tooDeep || depth > deepestJson;
        return !tooDeep;
    };
    Json json = Json::parse(text, mayBeDeep ? checkDepth : nullptr, false);
    return tooDeep ? Json(Json::value_t::discarded) : std::move(json);
}

FileFormat formatOf(const fs::path& path)
{
    using enum FileFormat;
    static const std::map<QString, FileFormat> formats{
        {".csv", Csv},        {".tsv", Csv},   {".jsonl", JsonLines}, {".ndjson", JsonLines},
        {".json", JsonLines}, {".txt", Text},  {".text", Text},       {".md", Text},
        {".conll", Conll},    {".iob", Conll}, {".bio", Conll},       {".conllu", ConllU}};
    const auto found = formats.find(QString::fromStdString(path.extension().string()).toLower());
    if (found == formats.end())
        throw badInput(
            Message::tr(
                "%1 is not a kind of file that Truestep reads. Save the data as .csv, .tsv, .jsonl, .conll or .txt.")
                .arg(path.filename().string()));
    return found->second;
}

void readRows(const fs::path& path, FileFormat format, const RowVisitor& visit, const Progress& progress)
{
    TextFile file(path);
    const Message reading = Message::tr("Reading %1").arg(file.name());
    std::int64_t reported = -1;
    const auto visitAndReport = [&](const Row& row) {
        if (std::exchange(reported, file.bytesRead()) != file.bytesRead())
            progress.report({reading, reported, file.size()});
        visit(row);
    };
    if (format == FileFormat::Csv)
        readCsvRows(file, path, visitAndReport);
    else if (format == FileFormat::Conll || format == FileFormat::ConllU)
        readConllRows(file, format == FileFormat::ConllU, visitAndReport);
    else
        readLineRows(file, format, visitAndReport);
}

Error badRow(const fs::path& path, std::int64_t line, const Message& problem, bool canBeSkipped)
{
    const Message message = canBeSkipped ? Message::tr("%1, line %2: %3, or set skip_bad_rows to leave such rows out.")
                                         : Message::tr("%1, line %2: %3.");
    return badInput(message.arg(path.filename().string()).arg(line).arg(problem.text()));
}

void refuseOversizedRow(const TextFile& file, size_t bytes)
{
    if (bytes > mostBytesInRow)
        throw badInput(
            Message::tr("%1, line %2: a row is larger than %3 MB. Split it, or look for a quote that is never closed.")
                .arg(file.name())
                .arg(file.line())
                .arg(mostBytesInRow >> 20U));
}

} // namespace truestep
