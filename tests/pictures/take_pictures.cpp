// Goes through the window with the bundled example, and saves each screen.

#include "tests/support/window_driver.h"

#include <QApplication>
#include <QScrollArea>

using namespace truestep;

namespace {

class Tour : public WindowDriver {
public:
    explicit Tour(QString folder) : m_folder(std::move(folder))
    {
        m_scratch = std::make_unique<Scratch>();
        writeExample(m_scratch->path());
        fs::current_path(m_scratch->path());
        openWindow();
        m_window->resize(1280, 720);
    }

    void setUp() const
    {
        click("unfold");
        QTest::keyClick(shown<QWidget>("from_scratch"), Qt::Key_Space);
        take("more-settings", false, 700, shown<QScrollArea>()->widget());
        click("unfold");
        for (const auto& [key, value] : SettingTexts{{"model", "tiny-bert"},
                                                     {"train_file", "tickets.csv"},
                                                     {"name", "tickets"},
                                                     {"eval_steps", "20"},
                                                     {"sweep", "learning_rate: [3e-4, 1e-3], seed: [1, 2]"}})
            type(key.c_str(), value);
        QTRY_VERIFY_WITH_TIMEOUT(shown<QPushButton>("measure"), patience);
        take("new-run");
        shown<QTabBar>()->setCurrentIndex(1);
        take("data");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points() > 200, patience);
        take("queue", false, 0);
        QTRY_VERIFY_WITH_TIMEOUT(record(4).state == RunState::Finished, patience);
    }

    void study() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(rows("classes") > 0, patience);
        take("result");
        click("checkLabels");
        QTRY_VERIFY_WITH_TIMEOUT(rows("suspects") > 0, patience);
        for (const char* decision : {"acceptLabel", "acceptLabel", "dropRow"})
            click(decision);
        take("labels");
        showTab(1);
        take("live");
        QTest::mouseClick(chart()->canvas(), Qt::LeftButton);
        take("step");
        for (const auto& [tab, name] :
             {std::pair{2, "evaluations"}, {3, "errors"}, {5, "try"}, {6, "devices"}, {7, "events"}, {8, "settings"}}) {
            showTab(tab);
            take(name, tab == 3);
        }
        click("runs");
        QTRY_COMPARE(rows("runs"), 4);
        shown<QTableView>("runs")->selectAll();
        take("runs");
        clickCell("runs", 0);
        clickCell("runs", 2, 0, Qt::ControlModifier);
        shown<QTabBar>()->setCurrentIndex(1);
        take("differences", false);
    }

private:
    void showTab(int index) const { shown<QTabBar>()->setCurrentIndex(index); }

    /// Those that the manual does not use are taken only in another language, to check its fit.
    void take(const QString& name, bool inManual = true, int pause = 700, QWidget* part = nullptr) const
    {
        QTest::qWait(pause);
        if ((inManual || QLocale().language() != QLocale::English) &&
            !(part ? part : m_window.get())->grab().save(m_folder + "/" + name + ".png"))
            qFatal("Cannot write to %s", qPrintable(m_folder));
    }

    QString m_folder;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Tour tour(QApplication::arguments().value(1));
    tour.setUp();
    tour.study();
}
