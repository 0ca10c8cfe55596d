#include "readers/fields.h"
#include "tests/support/fixtures.h"

using namespace truestep;

// moc cannot read these as a raw string.
constexpr const char* pythonEscapes = "[\"it's\" '\\'\"' '\\\\' '\\xe9\\U0001f600' \"\\ud83d\\ude00\" '...']";

class ListsTest : public QObject {
    Q_OBJECT

    /// The items with "/" between them, or the problem.
    static QString read(const Json& cell, const char* separators = ",;|")
    {
        try {
            QStringList items;
            std::ranges::transform(listIn({{"a", cell}}, "a", separators), std::back_inserter(items), text);
            return items.join('/');
        } catch (const RowProblem& problem) {
            return text(problem.message.text());
        }
    }

private slots:
    void asToolsPrintThem()
    {
        for (const char* cell : {"[0 2]", "[ 0\n  2]", "[0, 2]", "(0, 2)", "{0, 2}", "array([0, 2])", "tensor([0, 2])",
                                 "array([0,\n       2], dtype=int8)", "[np.int64(0), np.int64(2)]", "0; 2"})
            QCOMPARE(read(cell), "0/2");
        for (const char* cell : {"['a b' 'c']", "['a b'\r\n 'c']", "('a b', 'c')", "{'a b', 'c'}", "[u'a b', u'c']",
                                 "array(['a b', 'c'], dtype='<U3')", R"({"choices": ["a b", "c"]})",
                                 "{'choices': ['a b', 'c']}", "[a b, c]", "{a b,c}"})
            QCOMPARE(read(cell), "a b/c");
        for (const char* cell : {"[]", "()", "set()", "array([], dtype=object)"})
            QCOMPARE(read(cell), "");
        QCOMPARE(read(Json::parse(R"({"choices": ["a", "b"]})")), "a/b");
        QCOMPARE(read("('a',)"), "a");
        QCOMPARE(read("[ True False]"), "true/false");
        QCOMPARE(read(pythonEscapes, " "), "it's/'\"/\\/é😀/😀/...");
    }

    void floatsKeepTheirPoint()
    {
        for (const Json& cell :
             {Json("[1. 0.]"), Json("[1.e+00 0.e+00]"), Json("[1.0, 0.0]"), Json::parse("[1.0, 0.0]")})
            QCOMPARE(read(cell), "1.0/0.0");
    }

    void bracketsAmongWordsAreWords()
    {
        QCOMPARE(read("[ citation needed ]", " "), "[/citation/needed/]");
        QCOMPARE(read("( 1 , 2 )", " "), "(/1/,/2/)");
        QCOMPARE(read("[...]", " "), "[...]");
        QCOMPARE(read("(1)"), "(1)");
    }

    void aListThatIsNotWholeIsAProblem()
    {
        for (const char* cell : {"[0 1 0 ... 0 0 1]", "['a', ..., 'b']", "[a, ..., b]"})
            VERIFY_CONTAINS(read(cell), "left out");
        for (const char* cell : {"['a', 'b", "[0, 1, 2...", "['it's']", "array([1, 2]", R"({"a": ["b"], "c": ["d"]})"})
            VERIFY_CONTAINS(read(cell), "cannot be read as a list");
    }
};

const Suite<ListsTest> listsSuite("lists");
#include "lists_test.moc"
