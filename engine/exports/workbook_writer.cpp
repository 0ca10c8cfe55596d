// An .xlsx file with one sheet, as ECMA-376 lays it out.
#include "exports/table_writer.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>
#include <zip.h>

#include <cmath>

namespace truestep {
namespace {

constexpr std::array<std::pair<const char*, std::string_view>, 5> fixedParts{
    {{"[Content_Types].xml",
      R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
      R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
      R"(<Override PartName="/xl/workbook.xml" )"
      R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>)"
      R"(<Override PartName="/xl/worksheets/sheet1.xml" )"
      R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>)"
      R"(<Override PartName="/xl/styles.xml" )"
      R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/></Types>)"},
     {"_rels/.rels",
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
      R"(<Relationship Id="rId1" Target="xl/workbook.xml" )"
      R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>)"},
     {"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" )"
                         R"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                         R"(<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
     {"xl/_rels/workbook.xml.rels",
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
      R"(<Relationship Id="rId1" Target="worksheets/sheet1.xml" )"
      R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>)"
      R"(<Relationship Id="rId2" Target="styles.xml" )"
      R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/></Relationships>)"},
     // The styles are those of `CellStyle`. With its quote prefix, a text stays text when it is edited.
     {"xl/styles.xml",
      R"(<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
      R"(<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>)"
      R"(</fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/>)"
      R"(</fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>)"
      R"(<xf xfId="0" fontId="1" applyFont="1"/><xf xfId="0" quotePrefix="1"/></cellXfs>)"
      R"(<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)"}}};

enum class CellStyle : std::uint8_t { Number, Heading, Text };

/// 0 -> "A", 26 -> "AA".
std::string columnLetters(size_t column)
{
    return (column < 26 ? "" : columnLetters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

/// What XML cannot hold is written like _x000D_, and so is the underscore of a text that looks like that.
std::string escapedCellText(QString text)
{
    static const QRegularExpression special(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[0-9A-Fa-f]{4}))");
    for (qsizetype at = text.indexOf(special); at >= 0; at = text.indexOf(special, at + 7))
        text.replace(at, 1, QString::asprintf("_x%04X_", text[at].unicode()));
    return text.toHtmlEscaped().toStdString();
}

class WorkbookWriter : public TableWriter {
public:
    WorkbookWriter(fs::path path, const std::vector<std::string>& columns)
        : m_path(std::move(path)), m_sheet(scratch("sheet.xml"))
    {
        m_sheet.write(R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetViews>)"
                      R"(<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" )"
                      R"(state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="24" )"
                      R"(defaultRowHeight="15"/><sheetData>)");
        if (!columns.empty())
            write({columns.begin(), columns.end()}, CellStyle::Heading);
    }

    void add(const std::vector<Json>& cells) override { write(cells, CellStyle::Text); }
    void skip() override { ++m_rows; }

    void commit() override
    {
        m_sheet.write("</sheetData></worksheet>");
        m_sheet.commit();
        std::unique_ptr<zip, void (*)(zip*)> archive(zip_open(scratch("book.zip").c_str(), ZIP_CREATE, nullptr),
                                                     zip_discard);
        const auto addPart = [&](const char* name, zip_source* source) {
            const zip_int64_t index = source ? zip_file_add(archive.get(), name, source, 0) : -1;
            if (index < 0) {
                zip_source_free(source);
                throw writeFailure(m_path);
            }
            zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, 3);
        };
        if (!archive)
            throw writeFailure(m_path);
        for (const auto& [name, xml] : fixedParts)
            addPart(name, zip_source_buffer(archive.get(), xml.data(), xml.size(), 0));
        addPart("xl/worksheets/sheet1.xml", zip_source_file(archive.get(), scratch("sheet.xml").c_str(), 0, 0));
        if (zip_close(archive.get()) != 0)
            throw writeFailure(m_path);
        std::ignore = archive.release();
        writeFile(m_path, MappedFile(scratch("book.zip")).bytes());
    }

private:
    fs::path scratch(const char* name) const
    {
        if (!m_scratch.isValid())
            throw writeFailure(m_path);
        return m_scratch.filePath(name).toStdString();
    }

    void write(const std::vector<Json>& cells, CellStyle textStyle)
    {
        if (constexpr std::int64_t mostRows = 1 << 20; ++m_rows > mostRows)
            throw badInput(Message::tr("A worksheet holds at most %1 rows. Write a .csv file instead.").arg(mostRows));
        const std::string number = std::to_string(m_rows);
        std::string xml = "<row r=\"" + number + "\">";
        for (size_t column = 0; column < cells.size(); ++column) {
            if (const std::string text = plainCellText(cells[column]); !text.empty())
                xml += "<c r=\"" + columnLetters(column) + number + '"' + cellContent(cells[column], text, textStyle) +
                       "</c>";
        }
        m_sheet.write(xml + "</row>");
    }

    std::string cellContent(const Json& cell, const std::string& text, CellStyle style) const
    {
        // A spreadsheet keeps 15 digits of a number, which would spoil a long id.
        if (cell.is_number_float() || (cell.is_number() && text.size() <= 15))
            return "><v>" + text + "</v>";
        const QString whole = QString::fromStdString(text);
        if (constexpr qsizetype mostCharacters = 32'767; whole.size() > mostCharacters)
            throw badInput(
                Message::tr("Row %1 has a cell of more than %2 characters, which a worksheet cannot hold. Write "
                            "a .csv file instead.")
                    .arg(m_rows)
                    .arg(mostCharacters));
        return " s=\"" + std::to_string(static_cast<int>(style)) + R"(" t="inlineStr"><is><t xml:space="preserve">)" +
               escapedCellText(whole) + "</t></is>";
    }

    fs::path m_path;
    QTemporaryDir m_scratch;
    StagedFile m_sheet;
    std::int64_t m_rows = 0;
};

} // namespace

std::unique_ptr<TableWriter> openWorkbook(const fs::path& path, const std::vector<std::string>& columns)
{
    return std::make_unique<WorkbookWriter>(path, columns);
}

} // namespace truestep
