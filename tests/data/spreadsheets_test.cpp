#include "readers/fields.h"
#include "readers/rows.h"
#include "tests/support/fixtures.h"
#include "tests/support/workbook.h"

using namespace truestep;

class SpreadsheetsTest : public QObject {
    Q_OBJECT

    static std::vector<Row> read(const std::string& name, std::string_view bytes, const SettingTexts& texts = {})
    {
        return firstRows(Scratch().write(name, bytes), parseSettings(texts, {}), 1000);
    }

    /// Each row as "line/row" and its fields, or "bad".
    static QString outline(const std::string& name, std::string_view bytes, const SettingTexts& texts = {})
    {
        QStringList rows;
        for (const Row& row : read(name, bytes, texts))
            rows << QString("%1/%2 ").arg(row.line).arg(row.sheetRow) +
                        (row.problem ? "bad" : text(row.fields.dump()).remove('"'));
        return rows.join(' ');
    }

    static std::string rowOf(int number, const std::vector<std::string>& cells)
    {
        std::string xml = "<row r='" + std::to_string(number) + "'>";
        for (const std::string& cell : cells)
            xml += cell.starts_with('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        return xml + "</row>";
    }

    static Json cellIn(TestWorkbook book, const std::string& cell)
    {
        book.sheets = {{"a", rowOf(1, {"text"}) + rowOf(2, {cell})}};
        return read("a.xlsx", book.bytes()).at(0).fields;
    }

    static std::string shown(const std::string& value, const std::string& code, bool from1904 = false)
    {
        const std::string styles = "<numFmts><numFmt numFmtId='164' formatCode='" + code +
                                   "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs>";
        return textIn(cellIn({.styles = styles, .from1904 = from1904}, "<c s='1'><v>" + value + "</v></c>"), "text");
    }

private slots:
    void whatOtherWritersStore()
    {
        const std::string zero = "<c><f>LEN(A1)</f><v>0</v></c>";
        QCOMPARE(textIn(cellIn({}, zero), "text"), "0");
        QVERIFY(cellIn({.awaitsCalculation = true}, zero)["text"] == failedCell("=LEN(A1)"));
        QCOMPARE(textIn(cellIn({.separator = '\\'}, "<c t='d'><v>2024-01-02T03:04:05</v></c>"), "text"),
                 "2024-01-02 03:04:05");
    }

    void cellsOfEveryKind()
    {
        const TestWorkbook book{.strings = "<si><t>007</t></si><si><r><rPr><b/></rPr><t>a</t></r><r><t> </t></r>"
                                           "<r><t>b_x000A__x005F_x0041_</t></r><rPh><t>aid</t></rPh></si>",
                                .styles =
                                    "<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/></cellXfs>"};
        const auto cell = [&](const char* xml) { return textIn(cellIn(book, xml), "text"); };
        QCOMPARE(cell("<c t='s'><v>0</v></c>"), "007");
        QCOMPARE(cell("<c t='s'><v>1</v></c>"), "a b\n_x0041_");
        QCOMPARE(cell("<c t='b'><v>0</v></c>"), "FALSE");
        QCOMPARE(cell("<c t='str'><f>A1</f><v>1.50</v></c>"), "1.50");
        QCOMPARE(cell("<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>"), "0.3");
        QCOMPARE(cell("<c s='1'><v>36526</v></c>"), "2000-01-01");
        QVERIFY_THROWS_EXCEPTION(RowProblem, cell("<c t='e'><v>#N/A</v></c>"));
        QVERIFY_THROWS_EXCEPTION(RowProblem, cell("<c><f>A1</f><v/></c>"));
    }

    void numbersAsTheSheetShowsThem()
    {
        QCOMPARE(shown("4.04E2", "General"), "404");
        QCOMPARE(shown("7", "000"), "007");
        QCOMPARE(shown("1.005", "0.00"), "1.005");
        QCOMPARE(shown("0.07", "0%"), "7%");
        QCOMPARE(shown("0.125", "0.0%"), "12.5%");
        QCOMPARE(shown("-1234.5", "[$€-407]#,##0.00 \"days\";[Red]-0"), "-1234.50");
        QCOMPARE(shown("0.00012", "0.00E+00"), "0.00012");
        QCOMPARE(shown("36526.75", "d/m/yy h:mm"), "2000-01-01 18:00:00");
        QCOMPARE(shown("0.5", "h:mm AM/PM"), "12:00:00");
        QCOMPARE(shown("1.5", "[h]:mm"), "36:00:00");
        QCOMPARE(shown("1", "yyyy-mm-dd", true), "1904-01-02");
    }

    void titlesAndGapsAreReadAsInCsv()
    {
        const std::string rows = rowOf(1, {"Export"}) + rowOf(2, {"Made", "today"}) +
                                 rowOf(4, {"id", "text", "label"}) + rowOf(5, {"1", "<c r='C5'><v>2</v></c>", "note"}) +
                                 rowOf(7, {"2", "b"});
        const QString expected = "5/5 {id:1,text:,label:2,column_4:note} 7/7 {id:2,text:b,label:}";
        QCOMPARE(outline("a.xlsx", TestWorkbook{{{"a", rows}}}.bytes()), expected);
        QCOMPARE(outline("a.csv", "Export,,,\nMade,today,,\n,,,\nid,text,label,\n1,,2,note\n,,,\n2,b,,\n"), expected);
        QCOMPARE(outline("a.csv", ",text\n0,a\n1,b\n"), "2/2 {text:a} 3/3 {text:b}");
        QCOMPARE(outline("a.csv", "Export\n\ntext\na\n"), "4/4 {text:a}");
    }

    void severalSheetsMustBeNamed()
    {
        const auto sheet = [](const char* cell) { return rowOf(1, {"text"}) + rowOf(2, {cell}); };
        TestWorkbook book{{{"Empty", "<row><c s='1'/></row>"}, {"Lists", sheet("x"), "hidden"}, {"May", sheet("a")}}};
        QCOMPARE(outline("a.xlsx", book.bytes()), "2/2 {text:a}");
        book.sheets.push_back({"June", sheet("b")});
        VERIFY_CONTAINS(errorOf([&] { read("a.xlsx", book.bytes()); }), "Set sheet to one of: May, June.");
        QCOMPARE(outline("a.xlsx", book.bytes(), {{"sheet", "june"}}), "2/2 {text:b}");
    }

    void brokenAndSwollenWorkbooksAreRefused()
    {
        const auto refusal = [](const std::string& bytes) { return errorOf([&] { read("a.xlsx", bytes); }); };
        const auto withRows = [](const std::string& rows) { return TestWorkbook{{{"a", rows}}}.bytes(); };
        VERIFY_CONTAINS(refusal(withRows(rowOf(1, {"a"})).substr(0, 400)), "not a whole .xlsx");
        VERIFY_CONTAINS(refusal(withRows(rowOf(1, {"<c t='s'><v>0</v></c>"}))), "not a whole .xlsx");
        VERIFY_CONTAINS(
            refusal(TestWorkbook{.sheets = {{"a", ""}}, .prolog = "<!DOCTYPE a [<!ENTITY b 'c'>]>"}.bytes()), "DTD");
        VERIFY_CONTAINS(refusal("\xd0\xcf\x11\xe0 and more"), "has a password");
        VERIFY_CONTAINS(refusal(withRows(rowOf(1, {std::string(mostBytesInRow + 99999, 'a')}))), "unpacks to more");
        const QByteArray filler = "<x>" + QByteArray(1 << 20, 'a') + "</x>";
        VERIFY_CONTAINS(refusal(withRows(filler.repeated(100).toStdString())), "unpacks to more");
    }

    void aTextFileMayBeATable()
    {
        const QByteArray unicode = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                       .encode(u"Text\tLabel\r\né, b\tx\r\n");
        QCOMPARE(outline("a.txt", unicode.toStdString()), "2/2 {Text:é, b,Label:x}");
        QCOMPARE(outline("a.txt", "a\t1\nb\t1\n"), "1/1 {column_1:a,column_2:1} 2/2 {column_1:b,column_2:1}");
        const Scratch scratch;
        VERIFY_CONTAINS(
            errorOf([&] { isPlainText(scratch.write("a.txt", "text\tlabel\n\xe9\tx\n"), defaultSettings()); }),
            "not UTF-8");
        QCOMPARE(outline("a.txt", "Yes, please\nNo, thanks\n"), "1/0 {text:Yes, please} 2/0 {text:No, thanks}");
        QCOMPARE(outline("a.txt", "text\tO\nhere\tO\n", {{"task", "token_classification"}}),
                 "1/0 {tokens:[text,here],tags:[O,O]}");
    }

    void rowsAreCountedAsASpreadsheetDoes()
    {
        QCOMPARE(outline("a.csv", "sep=;\ntext;label\n\"a\nb\";x\n\nc;y\n"),
                 "3/2 {text:a\\nb,label:x} 6/4 {text:c,label:y}");
    }

    void strayQuotesLoseNoRows()
    {
        QCOMPARE(outline("a.tsv", "prompt\tanswer\n\"a\tb\nc\td\n15\"\te\n"),
                 "2/2 bad 3/2 {prompt:c,answer:d} 4/2 {prompt:15\\,answer:e}");
        QCOMPARE(outline("a.tsv", "text\tlabel\n\" a\tx\nb \" c\ty\n"),
                 "2/2 {text:\\ a,label:x} 3/2 {text:b \\ c,label:y}");
        QCOMPARE(outline("a.tsv", "word\ttag\n\"\tO\nYes\tO\n\"\tO\n"),
                 "2/2 {word:\\,tag:O} 3/2 {word:Yes,tag:O} 4/2 {word:\\,tag:O}");
        QCOMPARE(outline("a.csv", "text,label\n\"a, b\",x\n\"c,x\nd\",y\n"),
                 "2/2 {text:a, b,label:x} 3/3 bad 4/3 {text:d\\,label:y}");
        QCOMPARE(outline("a.csv", "text,label\n\"a,x\nb,y\n"), "2/2 bad 3/2 {text:b,label:y}");
        QCOMPARE(outline("a.csv", "text,label\n\"Dear Bo,\nthanks\",x\n"), "2/2 {text:Dear Bo,\\nthanks,label:x}");
        QCOMPARE(textIn(read("a.tsv", "text\tlabel\n\"Yes\" he said\tx\n").at(0).fields, "text"), "\"Yes\" he said");
    }
};

const Suite<SpreadsheetsTest> spreadsheetsSuite("spreadsheets");
#include "spreadsheets_test.moc"
