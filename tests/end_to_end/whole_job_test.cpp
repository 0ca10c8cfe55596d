#include "exports/table_writer.h"
#include "readers/rows.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace truestep {

/// From a spreadsheet to a labelled one, in the window alone.
class WholeJobTest : public WindowDriver {
    Q_OBJECT

    /// Of the example's tickets. Every twelfth of the first 120 gets a wrong label.
    void writeTickets(const char* name, size_t first, size_t count) const
    {
        const std::vector<Row> rows =
            firstRows(m_scratch->path("inputs/tickets.csv"), defaultSettings(), first + count);
        const auto writer = TableWriter::open(m_scratch->path(name), {"text", "label"}, {});
        for (size_t index = first; index < rows.size(); ++index) {
            const Json& label = rows[index].fields["label"];
            const bool spoilt = index < 120 && index % 12 == 0;
            writer->add({rows[index].fields["text"], spoilt ? Json(label == "login" ? "defect" : "login") : label});
        }
        writer->commit();
    }

    void awaitResult(RunId id) const
    {
        QTRY_VERIFY_WITH_TIMEOUT(RunLog(m_scratch->home()).has(id) && record(id).state == RunState::Finished, patience);
        QTRY_COMPARE_WITH_TIMEOUT(rows("classes"), 6, patience);
    }

private slots:
    void initTestCase()
    {
        m_scratch = std::make_unique<Scratch>();
        writeExample(m_scratch->path("inputs"));
        writeTickets("tickets.xlsx", 0, 600);
        writeTickets("test.xlsx", 2000, 200);
        openWindow();
    }

    void aDroppedSheetGetsSuggestionsAndChoices()
    {
        drop(m_scratch->path("tickets.xlsx"));
        QTRY_VERIFY_WITH_TIMEOUT(shown<QPushButton>("suggestedModel"), patience);
        showTab("Settings");
        type("model", m_scratch->path("inputs/tiny-bert"));
        click("unfold");
        QTest::keyClick(shown<QWidget>("from_scratch"), Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(labelText("batch_size_note"), "16", patience);
        VERIFY_CONTAINS(labelText("chosen"), "Task: Classify texts. The column \"label\" holds classes.");
        type("num_train_epochs", "12");
        QTRY_COMPARE(labelText("num_train_epochs_note"), "");
        click("start");
        awaitResult(1);
        VERIFY_CONTAINS(labelText("score"), "on 60 evaluation rows. The 95% interval is");
        VERIFY_CONTAINS(labelText("baselines"), "commonest class");
    }

    void listsAreSearchedSortedAndCopied()
    {
        auto* table = shown<QTableView>("classes");
        table->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        QTRY_COMPARE(cell("classes", 0, "Class"), "returns");
        type("classesSearch", "BILL");
        QTRY_COMPARE(rows("classes"), 1);
        table->actions().at(0)->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("billing\t"));
        type("classesSearch", "");
    }

    void tenLabelsAreFixedFromTheKeyboard()
    {
        const std::string original = contentOf(m_scratch->path("tickets.xlsx"));
        click("checkLabels");
        QTRY_VERIFY_WITH_TIMEOUT(rows("suspects") >= 10, patience);
        auto* table = shown<QTableView>("suspects");
        m_window->activateWindow();
        QTRY_VERIFY(table->hasFocus());
        for (int row = 0; row < 8; ++row)
            QTest::keyClick(table, Qt::Key_A);
        QTest::keyClick(table, Qt::Key_D);
        QTest::keyClick(table, Qt::Key_C);
        const QString other = cell("suspects", 9, "Label") == "billing" ? "returns" : "billing";
        QTest::keyClicks(QApplication::focusWidget(), other);
        QTest::keyClick(shown<QComboBox>("newLabel"), Qt::Key_Return);
        QTRY_COMPARE(cell("suspects", 9, "Decision"), "→ " + other);
        QCOMPARE(cell("suspects", 8, "Decision"), "Dropped");
        VERIFY_CONTAINS(labelText("suspectsNote"), "Corrected: 10.");

        click("trainAgain");
        answerFileDialog(m_scratch->path("fixed.xlsx"));
        awaitResult(2);
        QCOMPARE(record(2).facts.trainExamples + record(2).facts.evalExamples, 599);
        QCOMPARE(contentOf(m_scratch->path("tickets.xlsx")), original);
    }

    void aNewSheetIsLabelled()
    {
        click("labelFile");
        answerFileDialog(m_scratch->write("new.csv", "id,text\nT-1,my card was charged twice\nT-2,\n"));
        QTRY_COMPARE(shown<QFileDialog>() ? shown<QFileDialog>()->acceptMode() : QFileDialog::AcceptOpen,
                     QFileDialog::AcceptSave);
        answerFileDialog(m_scratch->path("out.xlsx"));
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(m_scratch->path("out.xlsx")), patience);
        const std::vector<Row> labelled = firstRows(m_scratch->path("out.xlsx"), defaultSettings(), 9);
        QVERIFY(labelled.at(0).fields["prediction"] == "billing");
        QCOMPARE(labelled.at(1).fields["prediction"].get<std::string>(), std::string());
    }

    void bothRunsAreComparedOnATestFile()
    {
        click("scoreFile");
        answerFileDialog(m_scratch->path("test.xlsx"));
        QTRY_VERIFY_WITH_TIMEOUT(labelText("score").contains("on the 200 rows of test.xlsx"), patience);
        click("runs");
        QTRY_COMPARE(rows("runs"), 2);
        shown<QTableView>("runs")->selectAll();
        showTab("Differences");
        click("compareOnFile");
        answerFileDialog(m_scratch->path("test.xlsx"));
        QTRY_VERIFY_WITH_TIMEOUT(labelText("verdict").contains("on test.xlsx, with 95% paired"), patience);
        VERIFY_CONTAINS(labelText("verdict"), "Accuracy: ");
    }

    void aSearchRunsThroughTheQueue()
    {
        click("live");
        click("improve");
        click("startSearch");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("searchStatus").contains("Trial 2"), patience);
        click("stopSearch");
        QTRY_COMPARE_WITH_TIMEOUT(rows("trials"), 2, patience);
        QCOMPARE(record(3).tags, "improve-2");
    }

    void cleanupTestCase() { m_window.reset(); }
};

const Suite<WholeJobTest> wholeJobSuite("whole_job");
#include "whole_job_test.moc"

} // namespace truestep
