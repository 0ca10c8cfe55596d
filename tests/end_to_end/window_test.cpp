#include "contract/checkpoint.h"
#include "gui/monitor/live_page.h"
#include "interchange/settings_file.h"
#include "tests/support/window_driver.h"

#include <QHeaderView>
#include <QMessageBox>
#include <QTabBar>

using namespace truestep;

class WindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        openWindow();
    }

    void cleanup()
    {
        m_window.reset();
        QVERIFY(workersOf(m_scratch->home()).isEmpty());
    }

    void anotherTaskInAPipeline()
    {
        loadDevices("cpu,cpu", "CPU, 2 workers");
        fillInTheForm();
        type("text_pair_column", "left behind");
        QTest::keyClicks(shown<QWidget>("task"), "Fill");
        QVERIFY(shown<QWidget>("mlm_probability") && !shown<QWidget>("label_column"));
        QTest::keyClick(shown<QWidget>("parallelism"), Qt::Key_Down);
        type("micro_batch_size", "2");
        type("batch_size", "8");
        type("max_steps", "3");
        QTRY_VERIFY_WITH_TIMEOUT(
            labelText("arithmetic")
                .startsWith("8 examples a step = 2 a micro-batch x 4 accumulated x 1 pipeline of 2 devices."),
            patience);
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points("eval/loss") == 2, patience);
        QVERIFY(record().settings.textPairColumn.empty());
        showTab("Evaluations");
        const QAbstractItemModel* table = shown<QTableView>("evaluations")->model();
        QCOMPARE(table->headerData(2, Qt::Horizontal).toString(), "Perplexity");
        QCOMPARE(table->index(1, 0).data().toString(), "3");
    }

    void fromTheFormToAnExport()
    {
        loadDevices("cpu,cpu", "CPU, 2 workers");
        fillInTheForm();
        type("name", "<b>first</b>");
        type("batch_size", "32");
        type("micro_batch_size", "4");
        type("num_train_epochs", "2");
        type("learning_rate", "1e-3");
        type("eval_steps", "40");
        QTRY_COMPARE_WITH_TIMEOUT(
            labelText("arithmetic").simplified(),
            "32 examples a step = 4 a micro-batch x 4 accumulated x 2 devices. 85 steps an epoch, the last with 12 "
            "examples. Evaluates every 40 steps = 1,280 examples.",
            patience);
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points("eval/loss") == 6, patience);
        QCOMPARE(points(), 170);
        QTRY_VERIFY_WITH_TIMEOUT(!shown<QPushButton>("stop"), patience);
        QCOMPARE(record().state, RunState::Finished);

        openWindow();

        click("runs");
        QTRY_VERIFY(shown<QTableView>("runs"));
        QCOMPARE(cell("runs", 0, "Name"), "<b>first</b>");
        QCOMPARE(m_window->focusWidget(), shown<QTableView>("runs"));
        click("open");
        QTRY_VERIFY(points() == 170);
        for (const QLabel* label : m_window->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        choose(shown<QPushButton>("exportOpened")->menu(), 2);
        answerFileDialog(m_scratch->path("summary.json"));
        QTRY_VERIFY(fs::exists(m_scratch->path("summary.json")));
        const Json run = readJsonFile(m_scratch->path("summary.json"))["runs"][0];
        QVERIFY(run["steps"].size() == 170 && run["steps"][0]["micro_batches"] == 8 &&
                run["eval_loss"] < run["steps"][0]["loss"]);
    }

    void pointsArriveUntilStopAndTheQueueGoesOn()
    {
        startEndless();
        const std::int64_t before = points();
        QTRY_VERIFY_WITH_TIMEOUT(points() > before, patience);
        VERIFY_CONTAINS(labelText("position"), "micro-batch");
        click("new-run");
        type("max_steps", "3");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(shown<LivePage>(), patience);
        QCOMPARE(record(2).state, RunState::Queued);

        // Paused from elsewhere, it is let go at once.
        RunLog(m_scratch->home()).requestEnd(2, RunState::Paused);
        QTRY_VERIFY(m_scratch->home().lockRun(2).held());
        click("runs");
        QTRY_VERIFY(cell("runs", 0, "State") == "Paused");
        shown<QTableView>("runs")->selectRow(0);
        click("resumeSelected");
        QTRY_VERIFY(record(2).state == RunState::Queued && shown<LivePage>());
        click("stop");
        QTRY_COMPARE_WITH_TIMEOUT(record(2).state, RunState::Finished, patience);
        QCOMPARE(record().state, RunState::Stopped);
        QVERIFY(fs::exists(record().modelDir + "/model.safetensors"));
        QTRY_COMPARE(points(), 3);
    }

    void closingOffersToPause()
    {
        startEndless();
        QVERIFY(!m_window->close());
        QTRY_VERIFY(shown<QMessageBox>());
        click("pauseAndClose");
        QTRY_VERIFY_WITH_TIMEOUT(!m_window->isVisible(), patience);
        QVERIFY(record().state == RunState::Paused && !record().modelDir.empty());
    }

    void closingOffersToKeepTraining()
    {
        startEndless();
        QVERIFY(!m_window->close());
        click("keepTraining");
        QVERIFY(!m_window->isVisible());
        const std::int64_t before = record().lastStep;
        QTRY_VERIFY_WITH_TIMEOUT(record().lastStep > before + 20, patience);

        // Another window takes it up.
        const auto hidden = std::move(m_window);
        openWindow();
        click("live");
        click("pause");
        QTRY_COMPARE_WITH_TIMEOUT(record().state, RunState::Paused, patience);
    }

    void aRunThatWasCutOffResumesAndIsDeleted()
    {
        startEndless();
        QTRY_VERIFY_WITH_TIMEOUT(points() > 100, patience);
        openWindow();
        click("runs");
        QTRY_VERIFY(shown<QTableView>("runs") && cell("runs", 0, "State") == "Interrupted");
        click("open");
        click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(record().rewinds == 1 && record().lastStep > 0, patience);
        click("pause");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QPushButton>("resume"), patience);
        QCOMPARE(points(), record().lastStep);

        const std::int64_t paused = record().lastStep;
        click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(record().lastStep > paused && shown<QPushButton>("pause"), patience);
        click("pause");
        QTRY_VERIFY_WITH_TIMEOUT(record().state == RunState::Paused && shown<QPushButton>("resume"), patience);
        click("runs");
        const fs::path folder = m_scratch->home().runFolder(1);
        QCOMPARE(Checkpoint::allOf(folder).size(), 2);
        QTRY_VERIFY(cell("runs", 0, "State") == "Paused" && m_scratch->home().lockRun(1).held());
        click("freeSpace");
        QTRY_VERIFY(shown<QPushButton>("confirmFree"));
        click("confirmFree");
        QTRY_VERIFY(Checkpoint::allOf(folder).size() == 1 && m_scratch->home().lockRun(1).held());
        trigger("delete");
        click("confirmDelete");
        QTRY_VERIFY(shown<QPushButton>("newRunFromRuns"));
        QVERIFY(!fs::exists(folder));
    }

    void stepsThatAreNotFiniteAreMarked()
    {
        fillInTheForm();
        type("learning_rate", "100");
        type("warmup_steps", "0");
        type("weight_decay", "1");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("runError").contains("diverged"), patience);
        QTRY_COMPARE(curve()->notFinite().size(), 5);
        showTab("Events");
        VERIFY_CONTAINS(m_window->findChild<LivePage*>()->findChild<QPlainTextEdit*>("events")->toPlainText(),
                        "rows are at lines");
    }

    void theFirstScreenOffersTheExample()
    {
        click("example");
        QTRY_VERIFY_WITH_TIMEOUT(points() > 0, patience);
        QVERIFY(!m_window->findChild<QAbstractButton*>("from_scratch")->isChecked());
    }

    void problemsShowAsYouType()
    {
        fillInTheForm();
        for (const auto& [key, value, message] : {std::tuple{"batch_size", "0", "at least 1"},
                                                  {"label_column", "kind", "no column \"kind\""},
                                                  {"eval_file", "/no/such.csv", "no file"}}) {
            const std::string before = shown<QLineEdit>(key)->text().toStdString();
            type(key, value);
            QTRY_VERIFY_WITH_TIMEOUT(labelText("problem").contains(message), patience);
            QVERIFY(!shown<QPushButton>("start")->isEnabled() && shown<QLineEdit>(key)->property("invalid").toBool());
            type(key, before);
            QVERIFY(shown<QPushButton>("start")->isEnabled() && !shown<QLabel>("problem"));
        }
    }

    void aDroppedFileIsShownCheckedAndMended()
    {
        fillInTheForm();
        QTRY_VERIFY_WITH_TIMEOUT(labelText("model_note").startsWith("Supported: bert"), patience);
        type("eval_fraction", "0");
        drop(m_scratch->write("new.csv", "text,label,kind\n<b>parcel,a,x\ncard,b,Y\ncard,b,y\nlate,,x\n"));
        QTRY_VERIFY(shown<QTableView>("rows") && shown<QTableView>("rows")->model()->rowCount() == 4);
        QCOMPARE(shown<QTableView>("rows")->model()->index(0, 1).data().toString(), "<b>parcel");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("problem").contains("new.csv, line 5") && shown<QLabel>("duplicates"),
                                 patience);
        choose(shown<QPushButton>("rows_duplicates")->menu(), 0);
        QTRY_VERIFY(labelText("exampleCaption").startsWith("new.csv, line 4"));
        VERIFY_CONTAINS(shown<QPlainTextEdit>("exampleTokens")->toPlainText(), "[CLS] card [SEP]");

        emit shown<QTableView>("rows")->horizontalHeader()->sectionClicked(3);
        choose(shown<QMenu>(), 1);
        click("fix_merge_similar_labels");
        click("fix_drop_duplicates");
        QTRY_VERIFY(!shown<QLabel>("duplicates"));
        click("measure");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("measured").startsWith("Takes about"), patience);
        QCOMPARE(shown<QTableView>("classes")->model()->rowCount(), 2);
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points() == 36, patience);
        QVERIFY(record().settings.labelColumn == "kind" && record().facts.droppedRows == 1);
    }

    void aDroppedFileChoosesItsTaskAndAPresetTheRest()
    {
        drop(m_scratch->write("chat.json", "[{\"instruction\": \"a\", \"output\": \"b\"}]"));
        QTRY_VERIFY(!m_window->findChild<QWidget*>("prompt_column")->parentWidget()->isHidden());
        QTRY_VERIFY(shown<QPushButton>("suggestedModel"));
        click("suggestedModel");
        choose(shown<QPushButton>("presets")->menu(), 2);
        QCOMPARE(m_window->findChild<QLineEdit*>("lora_rank")->text(), "16");
        QTRY_VERIFY(labelText("problem").contains("-Instruct is not in the Hub cache"));
    }

    void readingCanBeCancelled()
    {
        fillInTheForm();
        click("cancel");
        QTRY_VERIFY(labelText("status").contains("has not been checked"));
        type("max_steps", "2");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points() == 2, patience);
    }

    void aFailedRunSaysWhy()
    {
        fillInTheForm();
        m_scratch->write("inputs/tiny-bert/model.safetensors", "not a weights file at all");
        QTest::keyClick(shown<QWidget>("from_scratch"), Qt::Key_Space);
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(labelText("runError").contains("is damaged"), patience);
    }

    void settingsSaveAndLoad()
    {
        fillInTheForm();
        type("weight_decay", "0.25");
        click("save");
        answerFileDialog(m_scratch->path("mine"));
        QTRY_VERIFY(fs::exists(m_scratch->path("mine.yaml")));
        QVERIFY(parseSettings(readSettingsFile(m_scratch->path("mine.yaml")), {}).fromScratch);
        openWindow();
        click("load");
        answerFileDialog(m_scratch->path("mine.yaml"));
        QTRY_VERIFY(shown<QLineEdit>("weight_decay"));
        QCOMPARE(shown<QLineEdit>("weight_decay")->text(), "0.25");
    }

    void theTableSortsNumbersAsNumbers()
    {
        const RunLog log(m_scratch->home());
        for (const double loss : {10.0, qQNaN(), 9.0}) {
            const RunId id = log.create(parseSettings({{"model", "m"}, {"train_file", "f"}}, {})).id;
            log.history().append(id, {.metrics = {{0, "eval/loss", loss}}});
            log.finish(id, RunState::Finished);
        }
        click("runs");
        QTRY_VERIFY(shown<QTableView>("runs") && shown<QTableView>("runs")->model()->rowCount() == 3);
        shown<QTableView>("runs")->sortByColumn(columnOf("runs", "Evaluation loss"), Qt::AscendingOrder);
        const auto idAt = [&](int row) { return cell("runs", row, "Id"); };
        QCOMPARE(idAt(0) + idAt(1) + idAt(2), "312");
    }
};

const Suite<WindowTest> windowSuite("window");
#include "window_test.moc"
