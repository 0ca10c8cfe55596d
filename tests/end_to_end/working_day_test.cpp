#include "report/language.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>

using namespace truestep;

class WorkingDayTest : public WindowDriver {
    Q_OBJECT

    bool allEnded(size_t count) const
    {
        const RunList runs = RunLog(m_scratch->home()).runs();
        return runs.size() == count && std::ranges::none_of(runs, &RunRecord::active);
    }

    QString textOf(const char* name) const { return shown<QPlainTextEdit>(name)->toPlainText(); }

    void tryText(const std::string& typed) const
    {
        type("trial", typed);
        click("send");
        QTRY_VERIFY_WITH_TIMEOUT(!shown<QPushButton>("stopAnswer"), patience);
    }

private slots:
    void initTestCase()
    {
        m_scratch = std::make_unique<Scratch>();
        openWindow();
    }

    void cleanupTestCase()
    {
        m_window.reset();
        useLanguage();
    }

    void queueASweepAndReorderIt()
    {
        startEndless();
        click("new-run");
        type("name", "<i>day");
        type("num_train_epochs", "1");
        type("batch_size", "32");
        type("save_steps", "20");
        type("save_total_limit", "0");
        type("sweep", "learning_rate: [1e-5, 2e-3], seed: [1, 2]");
        QTRY_COMPARE(shown<QPushButton>("start")->text(), "Queue 4 runs");
        click("start");
        QTRY_COMPARE_WITH_TIMEOUT(rows("queue"), 5, patience);
        clickCell("queue", 4);
        click("earlier");
        click("earlier");
        QTRY_COMPARE(RunLog(m_scratch->home()).queued(), (std::vector<RunId>{2, 5, 3, 4}));

        // The queue outlives the window.
        openWindow();
        QTRY_VERIFY_WITH_TIMEOUT(allEnded(5), patience);
        const auto started = [&](RunId id) { return RunLog(m_scratch->home()).history().all(id).steps.at(0).wallTime; };
        QVERIFY(started(2) < started(5) && started(5) < started(3) && record(4).state == RunState::Finished);
    }

    void compareAndPickAWinner()
    {
        click("runs");
        type("filter", "day");
        QTest::keyClick(shown<QLineEdit>("filter"), Qt::Key_Return);
        QTRY_VERIFY(chart() && chart()->figure().traces.size() == 4);
        QTest::keyClick(shown<QCheckBox>("groupSeeds"), Qt::Key_Space);
        const auto traces = chart()->figure().traces;
        QVERIFY(traces[0].group == traces[1].group && traces[1].group != traces[2].group &&
                traces[2].hue == traces[3].hue);
        QTest::keyClick(chart()->canvas(), Qt::Key_Right);
        QCOMPARE(cell("runs", 0, "At cursor").toDouble(),
                 QString::number(RunLog(m_scratch->home()).history().all(5).steps[43].loss, 'g', 4).toDouble());
        QTest::keyClicks(shown<QComboBox>("axis"), "Tok");
        QTRY_VERIFY(chart()->figure().traces.size() == 4 &&
                    chart()->figure().traces[0].curves->axis() == XAxis::Tokens);

        type("filter", "seed=2");
        showTab("Differences");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("verdict").contains("a clear difference"), patience);
        QVERIFY(cell("differences", 1, "Learning rate") == "0.002" && columnOf("differences", "Seed") < 0);

        emit shown<QPushButton>("columns")->menu()->aboutToShow();
        trigger("learning_rate");
        shown<QTableView>("runs")->sortByColumn(columnOf("runs", "Learning rate"), Qt::DescendingOrder);
        clickCell("runs", 0);
        trigger("annotate");
        type("newName", record(2).settings.name);
        click("saveNotes");
        QTRY_VERIFY(labelText("notesProblem").contains("exists"));
        type("newName", "winner");
        type("tags", "keep,  keep, best");
        click("saveNotes");
        QTRY_COMPARE(cell("runs", 0, "Tags"), "keep, best");
        QCOMPARE(record(5).settings.name, "winner");

        openWindow();
        click("runs");
        QTRY_COMPARE(cell("runs", 0, "Learning rate"), "0.002");
        QCOMPARE(shown<QComboBox>("axis")->currentText(), "Tokens");
    }

    void studyTheErrorsAndTryTheModel()
    {
        type("filter", "winner");
        clickCell("runs", 0);
        click("open");
        showTab("Errors");
        QTRY_COMPARE_WITH_TIMEOUT(rows("evaluated"), 300, patience);
        QVERIFY(cell("evaluated", 0, "Loss").toDouble() > cell("evaluated", 299, "Loss").toDouble());
        int right = 0;
        for (int id = 0; id < rows("confusion"); ++id) {
            clickCell("confusion", id, id);
            QCOMPARE(cell("evaluated", 0, "Label"), cell("evaluated", 0, "Prediction"));
            right += rows("evaluated");
        }
        QCOMPARE(right / 300.0, record(5).latest("eval/accuracy"));

        const QString label = cell("evaluated", rows("evaluated") - 1, "Prediction");
        const QString example = cell("evaluated", rows("evaluated") - 1, "Example").remove("[CLS]").remove("[SEP]");
        showTab("Try it");
        tryText(example.toStdString());
        VERIFY_CONTAINS(textOf("trainedAnswer"), "\n" + label + "  ");
        QVERIFY(textOf("untrainedAnswer").endsWith('%') && textOf("untrainedAnswer") != textOf("trainedAnswer"));

        showTab("Devices");
        QTRY_VERIFY(cell("devices", 0, "Forward and backward").remove('%').toDouble() > 0 && chart(":device/memory"));
    }

    void readAStepAndBranchWithoutItsWorstRow()
    {
        showTab("Charts");
        QTest::mouseClick(chart()->canvas(), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(rows("stepExamples"), 32, patience);
        const std::int64_t step = labelText("stepTitle").section(' ', 1).toInt();
        const std::string line = cell("stepExamples", 0, "Line").toStdString();
        VERIFY_CONTAINS(labelText("stepNote"), "checkpoint of step " + QString::number((step - 1) / 20 * 20));
        click("exclude");
        QTRY_VERIFY(shown<QLineEdit>("exclude_rows") && shown<QLineEdit>("exclude_rows")->text() == text(line));
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(allEnded(6), patience);
        const auto stepsOf = [&](RunId id) { return RunLog(m_scratch->home()).history().all(id).steps; };
        QVERIFY(record(6).settings.name == "winner branch" && stepsOf(6).at(step - 1).examples == 31);
        QCOMPARE(stepsOf(6).at(step - 2).loss, stepsOf(5).at(step - 2).loss);
    }

    void cloneExportAndImport()
    {
        click("runs");
        choose(shown<QPushButton>("exportSelected")->menu(), 0);
        answerFileDialog(m_scratch->path("winner"));
        QTRY_VERIFY(labelText("toast").endsWith("winner.html"));
        trigger("clone");
        QTRY_VERIFY(shown<QLineEdit>("parent") && shown<QLineEdit>("parent")->text().isEmpty());
        QCOMPARE(shown<QLineEdit>("seed")->text(), "2");

        drop(m_scratch->write("theirs/trainer_state.json", "{\"log_history\": [{\"loss\": 3, \"step\": 1}]}")
                 .parent_path());
        QTRY_VERIFY(RunLog(m_scratch->home()).has(7) && shown<QTableView>("runs"));
        drop(m_scratch->write("args.yaml", "output_dir: <b>out\nlearning_rate: 0.125\n"));
        QTRY_VERIFY(shown<QPlainTextEdit>("unmatched"));
        QCOMPARE(textOf("unmatched"), "output_dir: <b>out");
        shown<QDialog>()->close();
    }

    void inGermanNumbersFollowTheLocaleAndFilesDoNot()
    {
        choose(shown<QPushButton>("language")->findChild<QMenu*>(), 2);
        QTRY_VERIFY(shown<QLineEdit>("learning_rate") && shown<QLineEdit>("learning_rate")->text() == "0,125" &&
                    shown<QPushButton>("new-run")->text() == "Neuer Lauf");
        int number = 0;
        for (const auto& [typed, saved] :
             {std::pair{"0,0001", "1e-04"}, {"1e-4", "1e-04"}, {"0.001", "0.001"}, {"1.000", "1000"}}) {
            const fs::path file = m_scratch->path(std::to_string(++number) + ".yaml");
            type("learning_rate", typed);
            click("save");
            answerFileDialog(file);
            QTRY_VERIFY(fs::exists(file));
            VERIFY_CONTAINS(text(contentOf(file)), QString("\nlearning_rate: %1\n").arg(saved));
        }
    }

    void everyControlHasAName()
    {
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            const bool input = qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QTableView*>(widget) ||
                               qobject_cast<const QPlainTextEdit*>(widget) || qobject_cast<const QComboBox*>(widget);
            if (input && widget->window() == m_window.get() && !widget->objectName().startsWith("qt_"))
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
        }
    }
};

const Suite<WorkingDayTest> workingDaySuite("working_day");
#include "working_day_test.moc"
