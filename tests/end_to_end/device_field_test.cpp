#include "tests/support/stand_in_worker.h"
#include "tests/support/window_driver.h"

using namespace truestep;

/// The form on machines whose GPUs a stand-in worker reports.
class DeviceFieldTest : public WindowDriver {
    Q_OBJECT

    std::unique_ptr<StandInWorker> m_worker;

    void openOn(const Hardware& hardware)
    {
        m_worker = std::make_unique<StandInWorker>(hardware);
        openWindow();
        QTRY_VERIFY_WITH_TIMEOUT(shown<QLabel>("unused_gpu"), patience);
    }

    QComboBox* field() const { return shown<QComboBox>("devices"); }
    QMenu* list() const { return field()->findChild<QMenu*>(); }

    QAction* entry(const QString& start) const
    {
        if (!list()->isVisible())
            QTest::mouseClick(field(), Qt::LeftButton);
        const QList<QAction*> actions = list()->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(start); });
        return found == actions.end() ? nullptr : *found;
    }

    void pick(const QString& start) const
    {
        QAction* action = entry(start);
        QVERIFY2(action, qPrintable(start));
        QTest::mouseClick(list(), Qt::LeftButton, {}, list()->actionGeometry(action).center());
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void cleanup()
    {
        m_window.reset();
        m_worker.reset();
    }

    void anOldDriverIsNamedBeforeStart()
    {
        openOn(cuda13Hardware({cards::a100}, 12020));
        VERIFY_CONTAINS(labelText("unused_gpu"), "so this runs on the CPU. The NVIDIA driver is too old");
        VERIFY_CONTAINS(labelText("unused_gpu"), "Update the NVIDIA driver to version 580");
        QVERIFY(!entry("cuda:0")->isEnabled() && entry("cuda:0")->text().endsWith("driver too old"));
        pick("CPU");
        QTRY_VERIFY(!shown<QLabel>("unused_gpu"));

        pick("Automatic");
        fillInTheForm();
        type("max_steps", "2");
        QTRY_VERIFY_WITH_TIMEOUT(shown<QPushButton>("measure"), patience);
        QVERIFY(shown<QLabel>("unused_gpu"));
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points("eval/loss") == 2, patience);
        showTab("Events");
        QTRY_VERIFY(shown<QPlainTextEdit>("events")->toPlainText().contains("The NVIDIA driver is too old"));
    }

    void severalCardsAreChosenFromTheList()
    {
        openOn(cuda13Hardware({cards::a100, cards::v100, cards::rtx4090}));
        VERIFY_CONTAINS(labelText("unused_gpu"), "Tesla V100 (cuda:1) cannot be used, and is left out");
        VERIFY_CONTAINS(entry("cuda:1")->toolTip(), "TRUESTEP_BACKEND=cuda12");
        pick("cuda:1");
        QCOMPARE(field()->currentText(), "Automatic");
        pick("cuda:2");
        QVERIFY(list()->isVisible() && field()->currentText().endsWith("RTX 4090"));
        pick("cuda:2");
        QCOMPARE(field()->currentText(), "Automatic");
        list()->close();

        // Past Any free GPU and the CPU, and then past the card that cannot be used.
        QTest::keyClick(field(), Qt::Key_Down);
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return})
            QTest::keyClick(list(), key);
        QVERIFY(!list()->isVisible());
        QCOMPARE(field()->currentText(), "cuda:0, cuda:2");

        fillInTheForm();
        type("max_steps", "2");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points("eval/loss") == 2, patience);
        QCOMPARE(record().settings.devices, "cuda:0,cuda:2");
    }

    void aFileMayNameWhatTheListDoesNotOffer()
    {
        openOn(cuda13Hardware({cards::v100}));
        loadDevices("cpu,cpu", "CPU, 2 workers");
        pick("Automatic");
        pick("CPU, 2");
        type("batch_size", "8");
        VERIFY_CONTAINS(labelText("arithmetic"), "on 2 devices");

        loadDevices("cuda:0", "cuda:0 · Tesla V100");
        VERIFY_CONTAINS(labelText("problem"), "is too old for this build of Truestep (CUDA 13.0). Install the");
        QVERIFY(field()->property("invalid").toBool());
    }
};

const Suite<DeviceFieldTest> deviceFieldSuite("device_field");
#include "device_field_test.moc"
