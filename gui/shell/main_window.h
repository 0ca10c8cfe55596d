#pragma once

#include "gui/common/workspace.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QSettings>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace truestep {

class SetupPage;
class RunsPage;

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

    /// All that the window holds, anew.
    void build();
    QWidget* makeSidebar();
    QPushButton* makeLanguageButton();
    void showPage(int page);
    void showIcons();

    Engine m_engine;
    LogWatcher m_watcher;
    QSettings m_preferences;
    Workspace m_workspace;
    BackgroundJob<bool> m_sorting;
    QButtonGroup m_pageButtons;
    QWidget* m_content = nullptr;
    QStackedWidget* m_pages = nullptr;
    SetupPage* m_setup = nullptr;
    RunsPage* m_runs = nullptr;
    QPushButton* m_themeButton = nullptr;
    QPushButton* m_languageButton = nullptr;
    bool m_training = false;
    bool m_closesWhenIdle = false;
};

} // namespace truestep
