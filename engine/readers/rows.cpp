#include "readers/rows.h"

namespace truestep {
namespace {

void readTextRows(TextFile& file, const RowVisitor& visit)
{
    for (std::string_view text = file.readLine(); !text.empty(); text = file.readLine()) {
        refuseOversizedRow(file, text.size());
        if (text.find_first_not_of(" \t\r\n") != std::string_view::npos)
            visit({file.line(), {{"text", std::string(text.substr(0, text.find_first_of("\r\n")))}}});
    }
}

} // namespace

void readRows(const fs::path& path, const RunSettings& settings, const RowVisitor& visit, const Progress& progress)
{
    using enum FileFormat;
    const FileFormat format = formatOf(path);
    if (format == Parquet || format == Arrow)
        return readArrowRows(path, visit, progress);
    if (format == Xlsx)
        return readXlsxRows(path, settings, visit, progress);

    TextFile file(path, settings.encoding);
    const Message reading = Message::tr("Reading %1").arg(file.name());
    std::int64_t reported = -1;
    const auto visitAndReport = [&](const Row& row) {
        if (std::exchange(reported, file.bytesRead()) != file.bytesRead())
            progress.report({reading, reported, file.size()});
        visit(row);
    };
    if (format == Csv && infoOf(settings.task).plainText == TaskInfo::PlainText::TaggedWords &&
        startsWithConllComment(TextFile(path, settings.encoding)))
        readConllRows(file, false, visitAndReport);
    else if (format == Csv || (format == Text && !isPlainText(path, settings)))
        readCsvRows(file, path, settings, visitAndReport);
    else if (format == AnyJson || format == JsonLines)
        readJsonRows(file, format == JsonLines, visitAndReport);
    else if (format != Text || infoOf(settings.task).plainText ==
                                   TaskInfo::PlainText::TaggedWords) // Tagged words often come as train.txt.
        readConllRows(file, format == ConllU, visitAndReport);
    else
        readTextRows(file, visitAndReport);
}

std::vector<Row> firstRows(const fs::path& path, const RunSettings& settings, size_t count)
{
    std::vector<Row> rows;
    size_t bytes = 0;
    const auto visit = [&](const Row& row) {
        bytes += jsonText(rows.emplace_back(row).fields).size();
        if (rows.size() >= count || bytes > size_t{4} << 20U)
            throw Cancelled();
    };
    try {
        readRows(path, settings, visit, {});
    } catch (const Cancelled&) {
        return rows;
    }
    return rows;
}

std::vector<Json> firstFields(const fs::path& path, const RunSettings& settings, size_t count)
{
    std::vector<Json> fields;
    for (Row& row : firstRows(path, settings, count)) {
        if (!row.problem)
            fields.push_back(std::move(row.fields));
    }
    return fields;
}

Error badRow(const fs::path& path, const Row& row, const Message& problem, bool canBeSkipped)
{
    const Message message =
        canBeSkipped ? Message::tr("%1: %2, or set skip_bad_rows to leave such rows out.") : Message::tr("%1: %2.");
    const Error error = badInput(message.arg(placeIn(path, row.line, row.sheetRow).text()).arg(problem.text()));
    return canBeSkipped ? error.offering({"skip_bad_rows", "true"}) : error;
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
