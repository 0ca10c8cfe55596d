#include "base/random.h"
#include "readers/rows.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class ReadersTest : public QObject {
    Q_OBJECT

    static Json rowsAt(const std::string& paths, const SettingTexts& texts = {})
    {
        Json rows = Json::array();
        for (const fs::path& file : dataFiles(paths))
            readRows(file, parseSettings(texts, {}),
                     [&](const Row& row) {
                         row.problem ? throw badRow(file, row, *row.problem) : rows.push_back(row.fields);
                     },
                     {});
        return rows;
    }

    static Json rowsOf(const std::string& name, std::string_view bytes, const SettingTexts& texts = {})
    {
        return rowsAt(Scratch().write(name, bytes), texts);
    }

    static std::string table(const std::string& name) { return sourcePath("tests/references/tables/" + name); }

    static void addFile(const char* what, const char* name, const QByteArray& bytes, const char* message = "")
    {
        QTest::newRow(what) << name << bytes << message;
    }

    static void addFileColumns()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
    }

private slots:
    void asPeopleSaveThem_data()
    {
        addFileColumns();
        const QByteArray clean = "text,label\n\"Café, \"\"ok\"\"\",007\nNA,null\n";
        const QByteArray body = clean.mid(11);
        addFile("clean", "a.csv", clean);
        addFile("capitals", "A.CSV", clean);
        addFile("no last newline", "a.csv", clean.chopped(1));
        addFile("CRLF", "a.csv", QByteArray(clean).replace("\n", "\r\n"));
        addFile("CR", "a.csv", QByteArray(clean).replace("\n", "\r"));
        addFile("UTF-8 mark", "a.csv", "\xef\xbb\xbf" + clean);
        addFile("UTF-16", "a.csv",
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(clean)));
        addFile("semicolons", "a.csv", "text;label\nCafé, \"ok\";007\nNA;null\n");
        addFile("tabs", "a.tsv", "text\tlabel\nCafé, \"ok\"\t007\nNA\tnull\n");
        addFile("sep line", "a.csv", "sep=,\n" + clean);
        addFile("titles", "a.csv", "Export of May\nMade by hand,\n\n" + clean);
        addFile("empty rows", "a.csv", "\ntext,label\n\n,\n" + body + ",\n\n");
        addFile("spaces in the header", "a.csv", " text , label\n" + body);
        addFile("empty last column", "a.csv", QByteArray(clean).replace("\n", ",\n"));
        addFile("header repeated", "a.csv", QByteArray(clean).replace("NA", "text,label\nNA"));
        const QByteArray first = jsonText({{"text", "Café, \"ok\""}, {"label", "007"}}).c_str();
        const QByteArray second = jsonText({{"text", "NA"}, {"label", "null"}}).c_str();
        addFile("array", "a.json", "[" + first + "," + second + "]");
        addFile("array on lines", "a.jsonl", "\r\n [\r\n" + first + ",\r\n" + second + ",\r\n]\r\n");
        addFile("objects on lines", "a.json",
                QByteArray(first + "\n" + second).replace("{", "{\n").replace("}", "\n}"));
        addFile("JSON Lines", "a.jsonl",
                "\xef\xbb\xbf{\"text\": \"Caf\\u00e9, \\\"ok\\\"\", \"label\": \"007\"}\r\n\r\n{\"text\": \"NA\", "
                "\"label\": \"null\"}");
    }

    void asPeopleSaveThem()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        const Json expected{{{"text", "Café, \"ok\""}, {"label", "007"}}, {{"text", "NA"}, {"label", "null"}}};
        QCOMPARE(text(rowsOf(name.toStdString(), bytes.toStdString()).dump()), text(expected.dump()));
    }

    void refusals_data()
    {
        addFileColumns();
        addFile("too many cells", "a.csv", "text,label\n\"two\nlines\",a\nb,c\nx,y,z\n",
                "a.csv, line 5 (spreadsheet row 4): the row has 3 cells");
        addFile("quote never closed", "a.csv", "text,label\na,b\nc,d\n\"open,b\nc,d\n", "line 4: a quote opens");
        addFile("quote swallows rows", "a.csv", "text,label\nz,z\n\"open,a\nplain,b\nsays \"so,c\n",
                "line 3: a quote opens");
        addFile("same name twice", "a.csv", "text,text\na,b\n", "two columns are named \"text\"");
        addFile("Latin-1", "a.csv", "text,label\na,b\nCaf\xe9,b\n", "line 3: this is not UTF-8");
        addFile("zero byte", "a.txt", QByteArray("a\nb\0", 4), "line 2: there is a zero byte");
        addFile("broken JSON", "a.jsonl", "{}\n\n{\"text\": \n", "line 3: the line is not a JSON object");
        addFile("cut array", "a.json", "[{},\n{\"text\": 1", "line 2: the file ends in the middle");
        addFile("bad item", "a.json", "[{},\n{\"text\" 1}]", "line 2: the row is not a valid JSON object");
        addFile("open text", "a.json", "[{},\n{\"text\": \"a},\n{}]", "line 2: a text does not end");
        addFile("lists on lines", "a.jsonl", "[{}]\n[{}]\n", "line 2: more follows the list");
        addFile("wrapped", "a.json", "{\"data\": [{}, {}]}", "holds its rows inside \"data\"");
        addFile("renamed spreadsheet", "a.csv", "PK\3\4", "is a spreadsheet");
        addFile("UTF-16 with no mark", "a.csv", QByteArray("a\0,\0b\0", 6), "such as utf-16le");
        addFile("wide", "a.csv", QByteArray("a,").repeated(20000), "more than 10000 cells");
        for (const char* name : {"rows.parquet", "rows.feather", "rows.JSONL.GZ"})
            addFile(name, name, QByteArray::fromStdString(contentOf(table(name))).chopped(20), "whole");
        addFile("deep", "a.jsonl", "{\"a\":" + QByteArray(100000, '[') + QByteArray(100000, ']') + "}",
                "nested more than 64");
        addFile("huge row", "a.jsonl", QByteArray(mostBytesInRow + 9, 'a'), "larger than 32 MB");
        addFile("old spreadsheet", "a.xls", "", "Save it as .xlsx");
        addFile("endless sentence", "a.conll", QByteArray("a O\n").repeated(600000),
                "line 500001: the sentence is too large");
    }

    void refusals()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { rowsOf(name.toStdString(), bytes.toStdString()); }), message);
    }

    void asLibrariesSaveThem()
    {
        const Json expected = rowsAt(table("rows.jsonl"));
        QCOMPARE(expected.size(), 12);
        for (const char* name : {"rows.parquet", "rows.feather", "rows.JSONL.GZ", "saved", "saved/data-*.arrow"})
            QCOMPARE(text(nlohmann::json(rowsAt(table(name))).dump()), text(nlohmann::json(expected).dump()));
        QCOMPARE(rowsAt(table("saved") + "; " + table("rows.parquet")).size(), 24);
    }

    void anEncodingReadsTheRest()
    {
        QCOMPARE(rowsOf("a.csv", "text\nCaf\xe9 \x80\n", {{"encoding", "Windows-1252"}})[0]["text"].get<std::string>(),
                 "Café €");
        QCOMPARE(rowsOf("a.csv", "text\n\x8c\xea\n", {{"encoding", "shift_jis"}})[0]["text"].get<std::string>(), "語");
        QCOMPARE(rowsOf("a.csv", "\xef\xbb\xbftext\né\n", {{"encoding", "latin1"}})[0]["text"].get<std::string>(), "é");
        VERIFY_CONTAINS(errorOf([] {
                            rowsOf("a.csv", "text\n\x8c \n", {{"encoding", "shift_jis"}});
                        }),
                        "line 2: this is not");
        VERIFY_CONTAINS(errorOf([] { rowsOf("a.csv", "a", {{"encoding", "klingon"}}); }), "There is no encoding");
    }

    void aFirstRowLikeTheOthersIsNoHeader()
    {
        const auto firstColumn = [](const char* csv, const SettingTexts& texts = {}) {
            return std::string(rowsOf("a.csv", csv, texts)[0].begin().key());
        };
        QCOMPARE(firstColumn("good film,pos\nbad film,neg\nfine,pos\n"), "column_1");
        QCOMPARE(firstColumn("good film;4,5\nbad film;1\n"), "column_1");
        QCOMPARE(firstColumn("why,question\nhow,question\nso,answer\nwho,question\n"), "column_1");
        QCOMPARE(firstColumn("a,x\nb,y\n", {{"header", "false"}}), "column_1");
        QCOMPARE(firstColumn("a,x\nb,y\n", {{"text_column", "column_1"}}), "column_1");
        QCOMPARE(firstColumn("text,2024\na,1\nb,2\n"), "text");
        QCOMPARE(firstColumn("0,1\na,1\nb,0\n"), "0");
        QCOMPARE(firstColumn("a,1\nb,2\n", {{"header", "true"}}), "a");
    }

    void anAmbiguousFolderIsRefused()
    {
        const Scratch scratch;
        for (const char* name : {"splits/train.csv", "splits/test.csv", "kinds/a.csv", "kinds/b.txt",
                                 "dict/dataset_dict.json", "none/README.md"})
            scratch.write(name, "text\na\n");
        for (const auto& [folder, message] : {std::pair{"splits", "several splits"},
                                              {"kinds", "several kinds"},
                                              {"dict", "a folder for each split"},
                                              {"none", "no data file"},
                                              {"none/*.csv", "There is no file"}})
            VERIFY_CONTAINS(errorOf([&, name = folder] { dataFiles(scratch.path(name)); }), message);
    }

    /// Large enough to cross the reader's buffer in mid-character and between CR and LF.
    void anyQuotedCellsComeBack()
    {
        const std::array<std::string, 10> pieces{"a", "é", "語", "😀", ",", ";", "\"", "\n", "\r\n", " "};
        for (const std::string delimiter : {",", ";", "\t"}) {
            Json expected = Json::array();
            std::string csv = "a" + delimiter + "b\r\n";
            for (std::int64_t row = 0; row < 9000; ++row) {
                Json& fields = expected.emplace_back();
                for (const std::string column : {"a", "b"}) {
                    std::string cell = "x";
                    for (std::int64_t i = 0; i < row % 23; ++i)
                        cell += pieces.at(RandomKey(row).with(delimiter + column).with(i).bits() % pieces.size());
                    fields[column] = cell;
                    csv += '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"' +
                           (column == "a" ? delimiter : "\r\n");
                }
            }
            QVERIFY(rowsOf("a.csv", csv) == expected);
        }
    }
};

const Suite<ReadersTest> readersSuite("readers");
#include "readers_test.moc"
