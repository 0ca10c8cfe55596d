#include "gui/monitor/live_page.h"

#include "gui/common/widgets.h"
#include "gui/monitor/queue_panel.h"
#include "gui/monitor/run_view.h"

#include <QStackedWidget>

namespace truestep {

LivePage::LivePage(const Workspace& workspace) : m_pages(new QStackedWidget), m_view(new RunView(workspace, "live"))
{
    auto* queue = new QueuePanel(workspace);
    QPushButton* newRun = makeButton(tr("New run"), "newRunFromLive", "primary");
    m_pages->addWidget(makeEmptyState(tr("Nothing is training"),
                                      tr("Start a run, and its curves appear here as it trains."), {newRun}));
    m_pages->addWidget(m_view);
    setLayout(row({{m_pages, 1}, queue}, 14));

    connect(newRun, &QPushButton::clicked, this, &LivePage::newRunWanted);
    connect(queue, &QueuePanel::chosen, this, &LivePage::showRun);
    connect(&workspace.engine, &Engine::submitted, this, [this](RunId run) {
        if (const RunRecord& shown = m_view->run(); !shown.active() && (shown.id == 0 || shown.state != RunState::None))
            showRun(run);
    });
    connect(&workspace.engine, &Engine::started, this, [this](RunId run) {
        if (!m_view->isStudied())
            showRun(run);
    });
    connect(&workspace.watcher, &LogWatcher::runsChanged, this, [this, queue](const RunList& runs) {
        follow(runs);
        queue->setRuns(runs, m_view->run().id);
    });
}

void LivePage::follow(const RunList& runs)
{
    const RunRecord& shown = m_view->run();
    if (shown.active() || m_view->isStudied() || (shown.id > 0 && shown.state == RunState::None))
        return;
    const auto live =
        std::ranges::find_if(runs, [](const auto& run) { return run->active() && run->state != RunState::Queued; });
    if (live != runs.end())
        showRun((*live)->id);
    else if (std::ranges::count(runs, shown.id, &RunRecord::id) == 0)
        showRun(0);
}

void LivePage::showRun(RunId run)
{
    m_view->showRun(run);
    m_pages->setCurrentIndex(run > 0 ? 1 : 0);
}

} // namespace truestep
