#pragma once

#include "supervisor/engine.h"
#include "supervisor/log_watcher.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QSettings>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace truestep {

class SetupPage;

/// The sidebar and its three pages. It owns the engine.
class MainWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    explicit MainWindow(const Home& home);
    ~MainWindow() override;

    /// Ends the program once the run that it trains, if any, is paused.
    void pauseAndClose();

protected:
    /// During a run, asks whether to pause it or to go on out of sight.
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page : std::uint8_t { NewRun, Live, Runs };

    QWidget* makeSidebar();
    void showPage(int page);
    void setDark(bool dark);

    Engine m_engine;
    LogWatcher m_watcher;
    QSettings m_preferences;
    QButtonGroup m_pageButtons;
    QStackedWidget* m_pages;
    SetupPage* m_setup = nullptr;
    QPushButton* m_themeButton;
    bool m_training = false;
    bool m_closesWhenIdle = false;
};

} // namespace truestep
