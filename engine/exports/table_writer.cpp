#include "exports/table_writer.h"

#include "text/data_files.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <cmath>

namespace truestep {
namespace {

constexpr const char* utf8Mark = "\xEF\xBB\xBF";

std::string quotedCell(const std::string& text)
{
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

bool startsFormula(const std::string& text)
{
    return text.find_first_of("=+-@\t\r") == 0;
}

class CsvWriter : public TableWriter {
public:
    CsvWriter(const fs::path& path, const std::vector<std::string>& columns, const Options& options)
        : m_file(path), m_separator(extensionOf(path) == ".tsv" ? '\t' : ','), m_columns(columns.size()),
          m_verbatim(options.verbatim)
    {
        m_file.write(options.marksUtf8 ? utf8Mark : "");
        if (options.withHeader)
            write({columns.begin(), columns.end()});
    }

    void add(const std::vector<Json>& cells) override { write(cells); }
    void skip() override { write(std::vector<Json>(m_columns)); }
    void commit() override { m_file.commit(); }

private:
    void write(const std::vector<Json>& cells)
    {
        // Such a cell alone in quotes could be taken for rows between two stray quotes.
        const bool quotesAll = std::ranges::any_of(cells, [this](const Json& cell) {
            const std::string text = plainCellText(cell);
            return text.find_first_of("\r\n") != std::string::npos && text.find(m_separator) != std::string::npos;
        });
        std::string line;
        for (size_t column = 0; column < cells.size(); ++column) {
            const std::string cell = delimitedCell(cells[column], m_verbatim);
            line += std::string(column > 0 ? 1 : 0, m_separator);
            line += quotesAll && !cell.starts_with('"') ? quotedCell(cell) : cell;
        }
        m_file.write(line + "\n");
    }

    StagedFile m_file;
    char m_separator;
    size_t m_columns;
    bool m_verbatim;
};

class JsonLinesWriter : public TableWriter {
public:
    JsonLinesWriter(const fs::path& path, std::vector<std::string> columns, const Options& options)
        : m_file(path), m_columns(std::move(columns))
    {
        m_file.write(options.marksUtf8 && options.verbatim ? utf8Mark : "");
    }

    void add(const std::vector<Json>& cells) override
    {
        Json row = Json::object();
        for (size_t column = 0; column < cells.size(); ++column)
            row[m_columns[column]] = cells[column];
        m_file.write(jsonText(row) + "\n");
    }
    void skip() override {}
    void commit() override { m_file.commit(); }

private:
    StagedFile m_file;
    std::vector<std::string> m_columns;
};

} // namespace

std::string csvText(const std::string& text)
{
    return quotedCell((startsFormula(text) ? "'" : "") + withoutControlCharacters(text));
}

std::string delimitedCell(const Json& cell, bool verbatim)
{
    static const QRegularExpression number(R"(\A[-+]?\d*[.,]?\d+([eE][-+]?\d+)?\z)");
    std::string text = plainCellText(cell);
    if (!verbatim && startsFormula(text) && !number.match(QString::fromStdString(text)).hasMatch())
        text.insert(0, "'");
    return text.find_first_of("\",;\t\r\n") == std::string::npos ? text : quotedCell(text);
}

std::string plainCellText(const Json& cell)
{
    if (cell.is_number_float())
        return std::isfinite(cell.get<double>()) ? numberText(cell) : "";
    return cell.is_string() ? cell.get<std::string>() : cell.is_null() ? "" : jsonText(cell);
}

void TableWriter::requireKnownFormat(const fs::path& path)
{
    if (isGzip(path) || std::ranges::count(std::array{".csv", ".tsv", ".xlsx", ".jsonl"}, extensionOf(path)) == 0)
        throw badInput(
            Message::tr("%1 is not a kind of table that Truestep writes. End its name in .csv, .tsv, .xlsx or .jsonl.")
                .arg(path.filename().string()));
}

std::unique_ptr<TableWriter> TableWriter::open(const fs::path& path, const std::vector<std::string>& columns,
                                               const Options& options)
{
    requireKnownFormat(path);
    if (extensionOf(path) == ".xlsx")
        return openWorkbook(path, options.withHeader ? columns : std::vector<std::string>());
    if (extensionOf(path) == ".jsonl")
        return std::make_unique<JsonLinesWriter>(path, columns, options);
    return std::make_unique<CsvWriter>(path, columns, options);
}

} // namespace truestep
