#pragma once

#include "gui/charts/chart.h"
#include "gui/shell/main_window.h"
#include "runs/example.h"
#include "tests/support/fixtures.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

namespace truestep {

/// Uses the real window as a person would. Every table's model is under `QAbstractItemModelTester` meanwhile.
class WindowDriver : public QObject {
protected:
    static constexpr int patience = 120'000;
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MainWindow> m_window;

    /// The one with this name that the user can see.
    template <class Widget>
    Widget* shown(const char* name = nullptr) const
    {
        for (Widget* widget : m_window->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    QString labelText(const char* name) const { return shown<QLabel>(name) ? shown<QLabel>(name)->text() : QString(); }

    void click(const char* name) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(shown<QPushButton>(name) && shown<QPushButton>(name)->isEnabled(), name, patience);
        QTest::mouseClick(shown<QPushButton>(name), Qt::LeftButton);
    }

    void type(const char* name, const std::string& value) const
    {
        auto* field = shown<QLineEdit>(name);
        QVERIFY2(field, name);
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, text(value));
    }

    void answerFileDialog(const fs::path& path) const
    {
        QTRY_VERIFY(shown<QFileDialog>());
        shown<QLineEdit>("fileNameEdit")->setText(text(path));
        QMetaObject::invokeMethod(shown<QFileDialog>(), "accept");
    }

    void openWindow()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(m_scratch->home());
        m_window->show();
        for (const QTableView* table : m_window->findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table->model());
    }

    void fillInTheForm() const
    {
        writeExample(m_scratch->path("inputs"));
        type("model", m_scratch->path("inputs/tiny-bert"));
        type("train_file", m_scratch->path("inputs/tickets.csv"));
        click("unfold");
        QTest::keyClick(shown<QWidget>("from_scratch"), Qt::Key_Space);
    }

    void startEndless() const
    {
        fillInTheForm();
        type("num_train_epochs", "9000");
        click("start");
        QTRY_VERIFY_WITH_TIMEOUT(points() > 0, patience);
    }

    void drop(const fs::path& path) const
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(text(path))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window.get(), &enter);
        QCoreApplication::sendEvent(m_window.get(), &release);
    }

    /// From a settings file, which resets the other fields.
    void loadDevices(const std::string& devices, const QString& shownAs) const
    {
        drop(m_scratch->write("devices.yaml", "devices: " + devices + "\n"));
        QTRY_COMPARE(shown<QComboBox>("devices")->currentText(), shownAs);
    }

    static void choose(QMenu* menu, int entry)
    {
        QVERIFY(menu);
        emit menu->aboutToShow();
        menu->actions().at(entry)->trigger();
        menu->close();
    }

    /// It turns from a finished run's result to its charts.
    Chart* chart(const char* name = step_curve::loss) const
    {
        if (shown<QPushButton>("labelFile"))
            showTab("Charts");
        return dynamic_cast<Chart*>(shown<QFrame>(name));
    }
    const Curve* curve(const char* name = step_curve::loss) const
    {
        return chart(name) ? chart(name)->figure().traces.at(0).curves->find(name) : nullptr;
    }
    std::int64_t points(const char* name = step_curve::loss) const
    {
        return curve(name) ? std::ssize(*curve(name)) : 0;
    }

    void showTab(const QString& title) const
    {
        auto* bar = shown<QTabBar>();
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->tabText(index) == title)
                return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        }
        QFAIL(qPrintable(title));
    }

    void trigger(const char* action) const
    {
        QTRY_VERIFY(m_window->findChild<QAction*>(action)->isEnabled());
        m_window->findChild<QAction*>(action)->trigger();
    }

    int rows(const char* table) const
    {
        return shown<QTableView>(table) ? shown<QTableView>(table)->model()->rowCount() : -1;
    }
    int columnOf(const char* table, const QString& title) const
    {
        const QAbstractItemModel* model = shown<QTableView>(table)->model();
        int column = model->columnCount() - 1;
        while (column >= 0 && model->headerData(column, Qt::Horizontal) != title)
            --column;
        return column;
    }
    QString cell(const char* table, int row, const QString& title) const
    {
        return rows(table) > row
                   ? shown<QTableView>(table)->model()->index(row, columnOf(table, title)).data().toString()
                   : QString();
    }
    void clickCell(const char* table, int row, int column = 0, Qt::KeyboardModifiers keys = {}) const
    {
        auto* view = shown<QTableView>(table);
        view->scrollTo(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, keys,
                          view->visualRect(view->model()->index(row, column)).center());
    }

    RunRecord record(RunId id = 1) const { return RunLog(m_scratch->home()).run(id); }
};

} // namespace truestep
