#include "core/random.h"
#include "data/rows.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class ReadersTest : public QObject {
    Q_OBJECT

    static Json rowsOf(const std::string& name, std::string_view bytes)
    {
        const Scratch scratch;
        Json rows = Json::array();
        readRows(scratch.write(name, bytes), formatOf(name),
                 [&](const Row& row) {
                     row.problem ? throw badRow(name, row.line, *row.problem) : rows.push_back(row.fields);
                 },
                 {});
        return rows;
    }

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
                "a.csv, line 5: the row has 3 cells");
        addFile("quote never closed", "a.csv", "text,label\na,b\nc,d\n\"open,b\nc,d\n", "line 4: a quote opens");
        addFile("quote swallows rows", "a.tsv", "text\tlabel\nz\tz\n\"open\ta\nplain\tb\nsays \"so\tc\n",
                "line 3: a quote opens");
        addFile("same name twice", "a.csv", "text,text\na,b\n", "two columns are named \"text\"");
        addFile("Latin-1", "a.csv", "text,label\na,b\nCaf\xe9,b\n", "line 3: this is not UTF-8");
        addFile("zero byte", "a.txt", QByteArray("a\nb\0", 4), "line 2: there is a zero byte");
        addFile("broken JSON", "a.jsonl", "{}\n\n{\"text\": \n", "line 3: the line is not a JSON object");
        addFile("array", "a.json", "[{\"text\": \"a\"}]", "holds a JSON array");
        addFile("deep", "a.jsonl", "{\"a\":" + QByteArray(100000, '[') + QByteArray(100000, ']') + "}",
                "nested more than 64");
        addFile("huge row", "a.jsonl", QByteArray(mostBytesInRow + 9, 'a'), "larger than 32 MB");
        addFile("spreadsheet", "a.xlsx", "PK", "Save the data as .csv");
    }

    void refusals()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { rowsOf(name.toStdString(), bytes.toStdString()); }), message);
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
