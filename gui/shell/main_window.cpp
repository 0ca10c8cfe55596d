#include "gui/shell/main_window.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "gui/history/runs_page.h"
#include "gui/monitor/live_page.h"
#include "gui/setup/setup_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

#include "gui/shell/notifier.h"
#include "interchange/import.h"
#include "report/language.h"
#include <QMenu>
#include <csignal>

namespace truestep {

MainWindow::MainWindow(const Home& home)
    : m_engine(home), m_watcher(home),
      m_preferences(QString::fromStdString(home.root / "window.ini"), QSettings::IniFormat),
      m_workspace{home,
                  m_engine,
                  m_watcher,
                  m_preferences,
                  [this](const auto& read) {
                      showPage(NewRun);
                      m_setup->fill(read);
                  },
                  [this](RunId run) {
                      showPage(Runs);
                      m_runs->open(run);
                  }}
{
    setLayout(row({}));
    Theme::apply(m_preferences.value("dark", Theme::systemIsDark()).toBool());
    build();
    setAcceptDrops(true);
    setWindowTitle("Truestep");
    resize(1240, 700);
    restoreGeometry(m_preferences.value("geometry").toByteArray());

    connect(&m_pageButtons, &QButtonGroup::idClicked, this, &MainWindow::showPage);
    connect(&m_engine, &Engine::ended, this, [home](RunId run) { notifyOfEnd(home, run); });
    connect(&m_engine, &Engine::submitted, this, [this] { showPage(Live); });
    connect(&m_engine, &Engine::started, this, [this] { m_training = true; });
    connect(&m_engine, &Engine::idle, this, [this] {
        m_training = false;
        if (m_closesWhenIdle && close())
            QCoreApplication::quit();
    });

    m_watcher.start();
    m_engine.adoptQueuedRuns();
}

MainWindow::~MainWindow()
{
    delete m_content; // It refers to the engine and the watcher.
}

void MainWindow::build()
{
    useLanguage(m_preferences.value("language").toString());
    const int page = m_pages ? m_pages->currentIndex() : NewRun;
    const auto typed = m_setup ? std::optional(m_setup->settings()) : std::nullopt;
    delete m_content;

    QWidget* sidebar = makeSidebar();
    auto* live = new LivePage(m_workspace);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_setup = new SetupPage(m_workspace.home, m_engine, m_watcher));
    m_pages->addWidget(live);
    m_pages->addWidget(m_runs = new RunsPage(m_workspace));
    QLabel* logProblem = makeParagraph({}, "problem");
    logProblem->hide();
    QBoxLayout* content = column({logProblem, {m_pages, 1}});
    content->setContentsMargins(16, 12, 16, 12);
    layout()->addWidget(m_content = widgetOf(row({sidebar, {content, 1}}, 0)));
    showIcons();
    showPage(page);
    if (typed)
        m_setup->fill([settings = *typed] { return settings; });

    connect(live, &LivePage::newRunWanted, this, [this] { showPage(NewRun); });
    connect(m_runs, &RunsPage::newRunWanted, this, [this] { showPage(NewRun); });
    connect(&m_watcher, &LogWatcher::failed, logProblem,
            [logProblem](const QString& message) { setOptionalText(logProblem, message); });
    connect(&m_watcher, &LogWatcher::runsChanged, logProblem, &QLabel::hide);
    m_watcher.refresh();
}

QPushButton* MainWindow::makeLanguageButton()
{
    QPushButton* button = makeButton(tr("Language"), "language", "navigation");
    // With `setMenu` its icon would stand out of line.
    auto* menu = new QMenu(button);
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().topRight())); });
    for (const auto& [code, name] : QList<std::pair<QString, QString>>{{"", tr("As the system")}} + languages()) {
        QAction* action = menu->addAction(name, this, [this, code = code] {
            m_preferences.setValue("language", code);
            QTimer::singleShot(0, this, &MainWindow::build); // Not from within the menu that it deletes.
        });
        action->setCheckable(true);
        action->setChecked(m_preferences.value("language").toString() == code);
    }
    menu->addSeparator();
    menu->addAction(tr("All but English are model-translated"))->setEnabled(false);
    return button;
}

QWidget* MainWindow::makeSidebar()
{
    QBoxLayout* items = column({makeLabel("Truestep", "brand")}, 2);
    const QStringList titles{tr("New run"), tr("Live"), tr("Runs")};
    const std::array names{"new-run", "live", "runs"};
    for (const Page page : {NewRun, Live, Runs}) {
        QPushButton* button = makeButton(titles[page], names.at(page), "navigation");
        button->setCheckable(true);
        button->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        m_pageButtons.addButton(button, page);
        items->addWidget(button);
    }
    items->addStretch();
    items->addWidget(m_languageButton = makeLanguageButton());
    items->addWidget(m_themeButton = makeButton({}, "theme", "navigation"));
    connect(m_themeButton, &QPushButton::clicked, this, [this] {
        Theme::apply(!Theme::current().dark);
        showIcons();
        m_preferences.setValue("dark", Theme::current().dark);
    });
    return makeCard(items, "sidebar");
}

void MainWindow::showPage(int page)
{
    m_pageButtons.button(page)->setChecked(true);
    m_pages->setCurrentIndex(page);
    m_pages->currentWidget()->setFocus();
    if (page == Runs)
        m_runs->showTable();
}

void MainWindow::showIcons()
{
    m_languageButton->setIcon(themedIcon("language"));
    for (QAbstractButton* button : m_pageButtons.buttons())
        button->setIcon(themedIcon(button->objectName()));
    m_themeButton->setIcon(themedIcon("theme"));
    m_themeButton->setText(Theme::current().dark ? tr("Light") : tr("Dark"));
    setWindowIcon(themedIcon("truestep"));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        // Never a move, after which a file manager would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const auto take = [this, paths](bool logs) {
        showPage(logs ? Runs : NewRun);
        logs ? m_runs->import(paths) : m_setup->take(paths);
    };
    m_sorting.start(
        [first = paths[0].toStdString()](const Progress& progress) { return holdsForeignRuns(first, progress); },
        {take, [take](const Error&) { take(false); }});
}

void MainWindow::pauseAndClose()
{
    showPage(Live);
    m_closesWhenIdle = true;
    m_engine.shutDown();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_preferences.setValue("geometry", saveGeometry());
    if (!m_training)
        return;
    event->ignore();
    QMessageBox* question = makeQuestion(this, tr("A run is training"),
                                         tr("It can go on in the background, with any runs that are queued; open "
                                            "Truestep again to watch. Or pause it, and resume it later."));
    QPushButton* pause = makeButton(tr("Pause and close"), "pauseAndClose");
    QPushButton* goOn = makeButton(tr("Keep training"), "keepTraining", "primary");
    question->addButton(pause, QMessageBox::ActionRole);
    question->addButton(goOn, QMessageBox::AcceptRole);
    connect(pause, &QPushButton::clicked, this, &MainWindow::pauseAndClose);
    connect(goOn, &QPushButton::clicked, this, [this] {
        std::signal(SIGHUP, SIG_IGN); // The terminal that started it may close next.
        QApplication::setQuitOnLastWindowClosed(false);
        m_closesWhenIdle = true;
        hide();
        m_engine.adoptQueuedRuns(); // It answers with `idle` if the run has ended meanwhile.
    });
    question->open();
}

} // namespace truestep
