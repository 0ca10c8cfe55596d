#include "readers/table.h"
#include "readers/xlsx/number_format.h"
#include "readers/xlsx/package.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace truestep {
namespace {

/// Of sheets, parts, number formats and styles. Excel stops at about 65,000 styles.
constexpr size_t mostWorkbookItems = 100'000;

/// A character that XML cannot hold is written like _x000D_.
std::string unescapedCellText(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text.toStdString();
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain.append(text.sliced(done)).remove(QChar::Null).toStdString();
}

/// What a workbook's sheets have in common.
class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };

    Workbook(const fs::path& path, const Progress& progress) : m_package(path, progress)
    {
        const auto roots = relationsOf({});
        const auto main = std::ranges::find(roots, "officeDocument", &Relation::type);
        if (main == roots.end())
            throw m_package.damaged("officeDocument");
        std::map<QString, QString> worksheets;
        for (const Relation& relation : relationsOf(main->part)) {
            if (relation.type == "sharedStrings")
                readSharedStrings(relation.part);
            else if (relation.type == "styles")
                readStyles(relation.part);
            else if (relation.type == "worksheet")
                worksheets[relation.id] = relation.part;
        }
        readSheetList(main->part, worksheets);
    }

    XlsxPackage& package() { return m_package; }
    const std::vector<Sheet>& sheets() const { return m_sheets; }

    /// Its writer has not worked out its formulas. XlsxWriter then stores 0 for each.
    bool awaitsCalculation() const { return m_awaitsCalculation; }

    std::string sharedString(const QString& number) const
    {
        bool valid = false;
        const size_t index = number.toUInt(&valid);
        if (!valid || index + 1 >= m_stringStarts.size())
            throw m_package.damaged("sharedStrings: " + number);
        return m_strings.substr(m_stringStarts[index], m_stringStarts[index + 1] - m_stringStarts[index]);
    }

    QString shownNumber(double value, size_t style) const
    {
        return (style < m_formats.size() ? m_formats[style] : m_general).text(value, m_from1904);
    }

    /// Plain or in styled runs, and without the reading aids that Japanese text carries.
    std::string richText(XlsxPart& part) const
    {
        QString text;
        for (const int depth = part.depth(); part.nextChild(depth);) {
            if (part.is(u"t"))
                text += part.text();
            else if (part.is(u"r"))
                text += runText(part);
            if (std::cmp_greater(text.size(), mostBytesInRow))
                throw m_package.tooLarge();
        }
        return unescapedCellText(text);
    }

private:
    struct Relation {
        QString id;
        QString type;
        QString part;
    };

    static QString runText(XlsxPart& part)
    {
        for (const int depth = part.depth(); part.nextChild(depth);) {
            if (part.is(u"t"))
                return part.text();
        }
        return {};
    }

    void requireFew(size_t items) const
    {
        if (items > mostWorkbookItems)
            throw m_package.tooLarge();
    }

    std::vector<Relation> relationsOf(const QString& name)
    {
        const QString folder = name.left(name.lastIndexOf('/') + 1);
        std::vector<Relation> relations;
        for (XlsxPart part(m_package, folder + "_rels/" + name.mid(folder.size()) + ".rels");
             part.find(u"Relationship");) {
            const QString target = part.attribute(u"Target");
            relations.push_back({part.attribute(u"Id"), part.attribute(u"Type").section('/', -1),
                                 QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)});
            requireFew(relations.size());
        }
        return relations;
    }

    void readSheetList(const QString& name, const std::map<QString, QString>& worksheets)
    {
        XlsxPart part(m_package, name);
        for (part.nextChild(0); part.nextChild(1);) {
            if (part.is(u"workbookPr"))
                m_from1904 = QStringList{"1", "true"}.contains(part.attribute(u"date1904"));
            if (part.is(u"calcPr"))
                m_awaitsCalculation = QStringList{"1", "true"}.contains(part.attribute(u"fullCalcOnLoad"));
            for (const bool lists = part.is(u"sheets"); lists && part.nextChild(2);) {
                if (const auto found = worksheets.find(part.attribute(u"id")); found != worksheets.end())
                    m_sheets.push_back({part.attribute(u"name"), found->second,
                                        part.attribute(u"state").contains("hidden", Qt::CaseInsensitive)});
                requireFew(m_sheets.size());
            }
        }
    }

    /// Any cell may name any of them, so they are held in memory.
    void readSharedStrings(const QString& name)
    {
        for (XlsxPart part(m_package, name); part.find(u"si");) {
            m_strings += richText(part);
            m_stringStarts.push_back(m_strings.size());
            if (m_strings.size() + m_stringStarts.size() * sizeof(size_t) > size_t{1} << 30U)
                throw m_package.tooLarge();
        }
    }

    void readStyles(const QString& name)
    {
        std::map<int, NumberFormat> stated;
        XlsxPart part(m_package, name);
        for (part.nextChild(0); part.nextChild(1);) {
            const bool styles = part.is(u"cellXfs");
            for (const bool codes = part.is(u"numFmts"); (codes || styles) && part.nextChild(2);) {
                const int id = part.attribute(u"numFmtId").toInt();
                if (codes)
                    stated[id] = NumberFormat(part.attribute(u"formatCode"));
                else
                    m_formats.push_back(stated.contains(id) ? stated[id] : NumberFormat::builtIn(id));
                requireFew(stated.size() + m_formats.size());
            }
        }
    }

    XlsxPackage m_package;
    std::vector<Sheet> m_sheets;
    std::string m_strings;
    std::vector<size_t> m_stringStarts{0};
    /// By style.
    std::vector<NumberFormat> m_formats;
    NumberFormat m_general;
    bool m_from1904 = false;
    bool m_awaitsCalculation = false;
};

/// A worksheet's rows that are not blank.
class SheetRecords {
public:
    SheetRecords(Workbook& book, const Workbook::Sheet& sheet) : m_book(book), m_part(book.package(), sheet.part) {}

    std::optional<TableRecord> next()
    {
        while (m_part.find(u"row")) {
            const QString stated = m_part.attribute(u"r");
            const std::int64_t before = std::exchange(m_row, stated.isEmpty() ? m_row + 1 : stated.toInt());
            if (m_row <= before)
                throw m_book.package().damaged("row " + stated);
            if (TableRecord record = readRow(); record.filledCells() > 0)
                return record;
        }
        return {};
    }

private:
    struct Cell {
        std::string text;
        bool failed = false;
        bool number = false;
    };

    TableRecord readRow()
    {
        TableRecord record{.line = m_row, .sheetRow = m_row};
        size_t columns = 0;
        size_t bytes = 0;
        for (const int depth = m_part.depth(); m_part.nextChild(depth);) {
            if (!m_part.is(u"c"))
                continue;
            columns = columnAfter(columns);
            Cell cell = readCell();
            bytes += cell.text.size();
            if (bytes > mostBytesInRow)
                throw m_book.package().tooLarge();
            if (cell.text.empty())
                continue;
            record.cells.resize(columns);
            record.cells.back() = std::move(cell.text);
            if (cell.failed)
                record.failedCells.push_back(columns - 1);
            if (cell.number)
                record.numberCells.push_back(columns - 1);
        }
        return record;
    }

    /// From 1. A cell that does not state its place, as in "C7", follows the one before.
    size_t columnAfter(size_t before) const
    {
        constexpr size_t lastColumn = 16'384;
        const QString place = m_part.attribute(u"r");
        size_t column = place.isEmpty() ? before + 1 : 0;
        for (qsizetype at = 0; at < place.size() && place[at].isLetter() && column <= lastColumn; ++at)
            column = column * 26 + (place[at].toUpper().unicode() - 'A' + 1);
        if (column <= before || column > lastColumn)
            throw m_book.package().damaged("cell " + place);
        return column;
    }

    Cell readCell()
    {
        const QString type = m_part.attribute(u"t");
        const size_t style = m_part.attribute(u"s").toUInt();
        std::optional<QString> formula;
        std::optional<QString> value;
        for (const int depth = m_part.depth(); m_part.nextChild(depth);) {
            if (m_part.is(u"is"))
                return {m_book.richText(m_part)};
            if (m_part.is(u"v"))
                value = m_part.text();
            else if (m_part.is(u"f"))
                formula = m_part.text();
        }
        if (formula && value == "0" && m_book.awaitsCalculation())
            value.reset();
        if (value && !value->isEmpty())
            return {shownValue(*value, type, style), type == "e", type.isEmpty() || type == "n"};
        // Programs that write formulas leave it to a spreadsheet to work them out.
        if (formula && !(value && type == "str"))
            return {"=" + formula->toStdString(), true};
        return {};
    }

    std::string shownValue(const QString& value, const QString& type, size_t style) const
    {
        if (type == "s")
            return m_book.sharedString(value);
        if (type == "b")
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        if (type == "d")
            return QString(value).replace('T', ' ').toStdString();
        bool valid = false;
        const double number = value.toDouble(&valid);
        if (valid && std::isfinite(number) && (type.isEmpty() || type == "n"))
            return m_book.shownNumber(number, style).toStdString();
        return unescapedCellText(value);
    }

    Workbook& m_book;
    XlsxPart m_part;
    std::int64_t m_row = 0;
};

/// The one that `sheet` names, or else the only one with data. Hidden sheets count only if no other has data.
std::optional<Workbook::Sheet> chooseSheet(Workbook& book, const fs::path& path, const std::string& wanted)
{
    for (const Workbook::Sheet& sheet : book.sheets()) {
        if (!wanted.empty() && sheet.name.trimmed().compare(QString::fromStdString(wanted), Qt::CaseInsensitive) == 0)
            return sheet;
    }
    std::vector<Workbook::Sheet> filled;
    std::ranges::copy_if(book.sheets(), std::back_inserter(filled),
                         [&](const Workbook::Sheet& sheet) { return SheetRecords(book, sheet).next().has_value(); });
    if (!std::ranges::all_of(filled, &Workbook::Sheet::hidden))
        std::erase_if(filled, std::mem_fn(&Workbook::Sheet::hidden));
    if (filled.size() < 2)
        return filled.empty() ? std::nullopt : std::optional(filled[0]);
    std::vector<std::string> names(filled.size());
    std::ranges::transform(filled, names.begin(),
                           [](const Workbook::Sheet& sheet) { return sheet.name.toStdString(); });
    throw badInput(Message::tr("%1 has several sheets with data. Set sheet to one of: %2.")
                       .arg(path.filename().string())
                       .arg(listText(names)),
                   "sheet");
}

} // namespace

void readXlsxRows(const fs::path& path, const RunSettings& settings, const RowVisitor& visit, const Progress& progress)
{
    Workbook book(path, progress);
    if (const auto sheet = chooseSheet(book, path, settings.sheet)) {
        SheetRecords records(book, *sheet);
        readTableRows([&] { return records.next(); }, RecordWidth::Ragged, path, settings, visit);
    }
}

} // namespace truestep
