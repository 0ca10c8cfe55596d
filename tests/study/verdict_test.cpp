#include "exports/table_writer.h"
#include "readers/rows.h"
#include "report/listing.h"
#include "study/verdict.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>

namespace truestep {

class VerdictTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Each is a label, a prediction, and how often.
    fs::path predictions(const std::vector<std::tuple<Json, Json, int>>& kinds) const
    {
        std::string lines;
        for (int line = 0; const auto& [label, prediction, count] : kinds) {
            for (int each = 0; each < count; ++each)
                lines += jsonText({{"line", ++line},
                                   {"targets", label.size()},
                                   {"loss", 1},
                                   {"label", label},
                                   {"prediction", prediction},
                                   {"probability", label == prediction ? 0.9 : 0.55}}) +
                         "\n";
        }
        return m_scratch.write("predictions.jsonl", lines);
    }

    static std::vector<std::string> kindsOf(const std::vector<Concern>& concerns)
    {
        std::vector<std::string> kinds(concerns.size());
        std::ranges::transform(concerns, kinds.begin(), &Concern::kind);
        return kinds;
    }

private slots:
    void classScoresAreScikitLearns()
    {
        const ScoreSheet sheet(predictions({{"a", "a", 6}, {"a", "b", 2}, {"b", "b", 1}, {"c", "a", 1}}),
                               Objective::Class, false, {});
        QCOMPARE(sheet.value("accuracy"), 0.7);
        QCOMPARE(sheet.value("f1_macro"), (0.8 + 0.5 + 0) / 3);
        const auto classes = sheet.classes();
        QCOMPARE(classes.at(0).name, "c");
        QCOMPARE(std::pair(classes.at(1).tally.precision(), classes.at(1).tally.recall()), std::pair(1.0 / 3, 1.0));
        QCOMPARE(std::pair(sheet.confusions().at(0).prediction, sheet.confusions().at(0).count),
                 std::pair(std::string("b"), 2L));
        QCOMPARE(sheet.valueOfCommonest("accuracy"), 0.8);
        QCOMPARE(sheet.valueOfCommonest("f1_macro"), 16.0 / 18 / 3);
        QCOMPARE(sheet.thresholds().size(), 2);
        QCOMPARE(std::pair(sheet.thresholds().at(1).shareKept, sheet.thresholds().at(1).accuracy), std::pair(0.7, 1.0));
        // As scipy.stats.binomtest(7, 10).proportion_ci(method="wilson") gives it.
        const auto [low, high] = sheet.interval("accuracy", {});
        QVERIFY(std::abs(low - 0.396778) < 1e-6 && std::abs(high - 0.892209) < 1e-6);
    }

    void aPerfectScoreOnFewRowsIsUncertain()
    {
        const ScoreSheet sheet(predictions({{"a", "a", 14}, {"b", "b", 1}, {"c", "c", 1}}), Objective::Class, false,
                               {});
        QVERIFY(sheet.interval("f1_macro", {}).low < 0.6 && sheet.interval("f1_micro", {}).low < 0.85);
    }

    void entitiesAreScoredByType()
    {
        const Json label{"B-per", "I-per", "O", "B-loc", "B-loc"};
        const ScoreSheet sheet(predictions({{label, Json{"B-per", "I-per", "O", "B-per", "O"}, 1}}), Objective::Tag,
                               true, {});
        QCOMPARE(sheet.value("entity_f1"), 2.0 / 5);
        QCOMPARE(sheet.classes().at(1).name, "per");
        QCOMPARE(sheet.classes().at(1).tally.precision(), 0.5);
        QCOMPARE(sheet.confusions().at(0).label, "loc");
    }

    void aModelThatKnowsOneClassIsCalledOut()
    {
        const RunRecord run{.settings = formerSettings(), .facts = {.imbalanced = 1}};
        const Assessment assessment = assess(run, predictions({{"other", "other", 143}, {"fraud", "other", 2}}), {});
        QCOMPARE(assessment.metric->name, std::string("f1_macro"));
        QVERIFY(assessment.value < 0.5);
        const auto concerns = concernsAbout(run, assessment, {});
        QCOMPARE(kindsOf(concerns), (std::vector<std::string>{"no_better_than_baseline", "classes_never_predicted"}));
        QCOMPARE(concerns[1].fix, (SettingTexts{{"class_weights", "balanced"}}));
    }

    void theCurvesTellTooLittleFromTooMuch()
    {
        const auto concernsAfter = [&](const std::vector<std::pair<double, double>>& lossAndAccuracy) {
            const RunRecord run{.settings = formerSettings(), .modelStep = std::ssize(lossAndAccuracy)};
            std::vector<MetricRecord> metrics;
            for (std::int64_t step = 0; const auto& [loss, accuracy] : lossAndAccuracy)
                metrics.insert(metrics.end(), {{++step, "eval/loss", loss}, {step, "eval/accuracy", accuracy}});
            return concernsAbout(run, assess(run, predictions({{"a", "a", 200}, {"b", "b", 150}, {"b", "a", 50}}), {}),
                                 metrics);
        };
        const auto rising = concernsAfter({{3.9, 0.2}, {3.4, 0.4}, {3.2, 0.47}});
        QCOMPARE(kindsOf(rising), std::vector<std::string>{"still_improving"});
        QCOMPARE(rising[0].fix, (SettingTexts{{"num_train_epochs", "6"}}));
        QCOMPARE(kindsOf(concernsAfter({{0.5, 0.8}, {0.4, 0.9}, {0.6, 0.85}})), std::vector<std::string>{"overfitted"});
        QVERIFY(concernsAfter({{0.5, 0.8}, {0.41, 0.87}, {0.4, 0.875}}).empty());
        QVERIFY(concernsAfter({{0.5, 0.8}, {0.4, 0.87}, {0.5, 0.88}}).empty());
    }

    void rougeIsTheLongestCommonSubsequence()
    {
        // Lin's examples (2004).
        QCOMPARE(rougeL("police killed the gunman", "Police kill the gunman."), 0.75);
        QCOMPARE(rougeL("police killed the gunman", "the gunman kill police"), 0.5);
        QCOMPARE(rougeL("今天下雨。", "今天晴天"), 0.5);
        QCOMPARE(rougeL("", ""), 0);
    }

    void writtenTablesReadBackTheSame()
    {
        const QStringList pieces{"a",    "007", " ",       ",",    ";", "\"", "\n", "\t",
                                 "=1+1", "<&>", "_x000D_", "\x01", "é", "😀",  "1e5"};
        QRandomGenerator random(8);
        std::vector<Json> rows(200);
        for (Json& row : rows) {
            for (const char* column : {"text", "label"}) {
                QString cell = "x";
                for (int count = random.bounded(6); count > 0; --count)
                    cell.insert(random.bounded(2) * cell.size(), pieces[random.bounded(pieces.size())]);
                row[column] = cell.toStdString();
            }
        }
        for (const char* name : {"t.csv", "t.tsv", "t.xlsx", "t.jsonl"}) {
            const auto writer = TableWriter::open(m_scratch.path(name), {"text", "label"}, {.verbatim = true});
            for (const Json& row : rows)
                writer->add({row["text"], row["label"]});
            writer->commit();
            const std::vector<Row> read = firstRows(m_scratch.path(name), defaultSettings(), 1000);
            QCOMPARE(read.size(), rows.size());
            for (size_t row = 0; row < rows.size(); ++row)
                QCOMPARE(text(jsonText(read[row].fields)), text(jsonText(rows[row])));
        }
        QCOMPARE(delimitedCell("=1+1", false), "'=1+1");
        QCOMPARE(delimitedCell("-1.5", false), "-1.5");
    }

    void listingsAreSearchedAndSorted()
    {
        const Listing listing{{{"n", Listing::Column::Kind::Plain}, {"text"}},
                              {{10, "Late card"}, {9, "card is late"}, {100, "fee"}}};
        QCOMPARE(listing.arrange({0, 1, 2}, "", 0, Qt::AscendingOrder), (std::vector{1, 0, 2}));
        QCOMPARE(listing.arrange({0, 1, 2}, "LATE card", 1, Qt::AscendingOrder), (std::vector{1, 0}));
    }
};

const Suite<VerdictTest> verdictSuite("verdict");
#include "verdict_test.moc"

} // namespace truestep
