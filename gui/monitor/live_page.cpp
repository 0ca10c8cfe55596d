#include "gui/monitor/live_page.h"

#include "gui/monitor/run_view.h"
#include "gui/style/widgets.h"
#include "supervisor/engine.h"
#include "supervisor/log_watcher.h"

namespace truestep {

LivePage::LivePage(Engine& engine, LogWatcher& watcher)
{
    QLabel* queue = makeLabel({}, "muted");
    m_view = new RunView(engine, watcher, nullptr, queue);
    QPushButton* newRun = makeButton(tr("New run"), "newRunFromLive", "primary");
    addWidget(
        makeEmptyState(tr("Nothing is training"), tr("Start a run, and its curves appear here as it trains."), newRun));
    addWidget(m_view);

    connect(newRun, &QPushButton::clicked, this, &LivePage::newRunWanted);
    connect(&engine, &Engine::started, this, &LivePage::showRun);
    connect(&watcher, &LogWatcher::runsChanged, this, [this, queue](const std::vector<RunRecord>& runs) {
        const auto queued = std::ranges::count(runs, run_state::queued, &RunRecord::state);
        setOptionalText(queue, queued > 0 ? tr("%Ln run(s) queued", nullptr, static_cast<int>(queued)) : QString());
        if (m_view->run().resumable() || m_view->run().state == run_state::finished) {
            // It may have been deleted.
            if (std::ranges::count(runs, m_view->run().id, &RunRecord::id) == 0)
                setCurrentIndex(0);
        }
        const auto isLive = [](const RunRecord& run) { return run.active() && run.state != run_state::queued; };
        const auto live = std::ranges::find_if(runs, isLive);
        if (live != runs.end() && !m_view->run().active() && (m_view->run().id == 0 || !m_view->run().state.empty()))
            showRun(live->id);
    });
}

void LivePage::showRun(RunId run)
{
    m_view->showRun(run);
    setCurrentWidget(m_view);
}

} // namespace truestep
