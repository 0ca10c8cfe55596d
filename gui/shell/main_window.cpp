#include "gui/shell/main_window.h"

#include "gui/history/runs_page.h"
#include "gui/monitor/live_page.h"
#include "gui/setup/setup_page.h"
#include "gui/style/theme.h"
#include "gui/style/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

#include <csignal>

namespace truestep {

MainWindow::MainWindow(const Home& home)
    : m_engine(home), m_watcher(home),
      m_preferences(QString::fromStdString(home.root / "window.ini"), QSettings::IniFormat),
      m_pages(new QStackedWidget), m_themeButton(makeButton({}, "theme", "navigation"))
{
    QWidget* sidebar = makeSidebar();
    setDark(m_preferences.value("dark", Theme::systemIsDark()).toBool());
    auto* live = new LivePage(m_engine, m_watcher);
    auto* runs = new RunsPage(home, m_engine, m_watcher);
    m_pages->addWidget(m_setup = new SetupPage(home, m_engine, m_watcher));
    m_pages->addWidget(live);
    m_pages->addWidget(runs);
    QLabel* logProblem = makeParagraph({}, "problem");
    QBoxLayout* content = column({logProblem, {m_pages, 1}});
    content->setContentsMargins(18, 14, 18, 16);
    setLayout(row({sidebar, {content, 1}}, 0));
    logProblem->hide();

    setAcceptDrops(true);
    setWindowTitle("Truestep");
    resize(1240, 700);
    restoreGeometry(m_preferences.value("geometry").toByteArray());
    showPage(NewRun);

    connect(&m_pageButtons, &QButtonGroup::idClicked, this, &MainWindow::showPage);
    connect(&m_pageButtons, &QButtonGroup::idClicked, runs, [runs](int page) {
        if (page == Runs)
            runs->showTable();
    });
    connect(live, &LivePage::newRunWanted, this, [this] { showPage(NewRun); });
    connect(runs, &RunsPage::newRunWanted, this, [this] { showPage(NewRun); });
    connect(&m_watcher, &LogWatcher::failed, this,
            [logProblem](const QString& message) { setOptionalText(logProblem, message); });
    connect(&m_watcher, &LogWatcher::runsChanged, logProblem, &QLabel::hide);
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
    delete m_pages; // They refer to the engine and the watcher.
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
    items->addWidget(m_themeButton);
    connect(m_themeButton, &QPushButton::clicked, this, [this] {
        setDark(!Theme::current().dark);
        m_preferences.setValue("dark", Theme::current().dark);
    });
    return makeCard(items, "sidebar");
}

void MainWindow::showPage(int page)
{
    m_pageButtons.button(page)->setChecked(true);
    m_pages->setCurrentIndex(page);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::setDark(bool dark)
{
    Theme::apply(dark);
    for (QAbstractButton* button : m_pageButtons.buttons())
        button->setIcon(themedIcon(button->objectName()));
    m_themeButton->setIcon(themedIcon("theme"));
    m_themeButton->setText(dark ? tr("Light") : tr("Dark"));
    setWindowIcon(themedIcon("live", Theme::current().accent));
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
    showPage(NewRun);
    m_setup->take(paths);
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
