#include "cli/commands.h"
#include "cli/console.h"
#include "interchange/settings_file.h"
#include "jobs/device_probe.h"
#include "jobs/unlogged_job.h"
#include "report/run_text.h"
#include "runs/engine.h"
#include "runs/log_watcher.h"

#include <QEventLoop>

namespace truestep {
namespace {

/// Hosts the engine for a run or a sweep, and shows the progress of the run that started last.
class TrainingSession : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TrainingSession)

public:
    TrainingSession(const Invocation& call, const Launcher& launcher)
        : m_call(call), m_engine(call.home, launcher), m_watcher(call.home)
    {
        connect(&m_engine, &Engine::submitted, this, [this](RunId run) { m_ids.push_back(run); });
        connect(&m_engine, &Engine::started, this, [this](RunId run) {
            m_watcher.unfollow(std::exchange(m_subscription, m_watcher.follow(run)));
            m_tally = {};
        });
        connect(&m_engine, &Engine::refused, this, [this](const QString& message, bool badInput) {
            noteProblem(message, badInput);
            m_loop.quit();
        });
        connect(&m_engine, &Engine::ended, this,
                [this](RunId, const QString& message, bool badInput) { noteProblem(message, badInput); });
        connect(&m_engine, &Engine::idle, &m_loop, &QEventLoop::quit);
        connect(&m_engine, &Engine::progressed, this, &TrainingSession::showProgress);
        connect(&m_watcher, &LogWatcher::runUpdated, this, &TrainingSession::absorb);
    }

    ExitStatus run(const std::function<void(Engine&)>& begin)
    {
        m_watcher.start(false);
        begin(m_engine);
        m_loop.exec();
        m_status.clear();
        if (m_ids.size() == 1)
            printRun(m_call, m_call.openLog(), m_ids[0]);
        else if (!m_ids.empty())
            printRuns(m_call, [&](const RunRecord& run) { return std::ranges::count(m_ids, run.id) > 0; });
        std::ranges::for_each(m_errors, printError);
        if (!m_errors.isEmpty())
            return m_badInput ? BadInput : Failed;
        if (!m_call.json && m_ids.size() == 1 && m_call.openLog().run(m_ids[0]).resumable())
            m_status.note(tr("To go on: truestep resume %1").arg(m_ids[0]));
        return interruptions() > 0 ? Interrupted : Done;
    }

private:
    void noteProblem(const QString& message, bool badInput)
    {
        if (message.isEmpty())
            return;
        m_errors << message;
        m_badInput = badInput;
    }

    void absorb(const RunUpdate& update)
    {
        if (update.subscription != m_subscription)
            return;
        m_run = update.run;
        if (update.whole || !update.steps.empty())
            m_tally = update.whole ? update.whole->tally() : update.steps.back().reached;
        for (const RunEvent& event : update.whole ? update.whole->events() : update.added.events) {
            const bool announced = event.kind == event_kind::unusedGpu && m_run.id == m_ids.front();
            if (event.kind != event_kind::checkpoint && !announced && event.wallTime > m_toldUntil) {
                m_status.note(RunText::event(event));
                m_toldUntil = event.wallTime;
            }
        }
        for (const MetricRecord& metric : update.added.metrics) {
            if (metric.name == "eval/loss")
                m_status.note(tr("Step %1: evaluation loss %2").arg(countText(metric.step), figureText(metric.value)));
        }
    }

    void showProgress(const RunActivity& activity)
    {
        if (interruptions() > 1) {
            m_engine.abort();
        } else if (interruptions() == 1 && !std::exchange(m_stopping, true)) {
            m_status.note(tr("Pausing. Press Ctrl-C again to end at once, without a checkpoint."));
            m_engine.shutDown();
            // So that they do not start unasked, when the window next opens.
            for (const RunId id : m_ids)
                m_engine.askToEnd(id, RunState::Paused);
        }
        if (activity.run != m_run.id)
            return;
        if (m_tally.steps == 0 || std::holds_alternative<Activity>(activity.doing))
            return m_status.show(RunText::position(m_run, &activity));
        m_status.show(tr("%1 left · loss %2 · %3 · %4 tokens/s")
                          .arg(RunText::duration(m_tally.secondsLeft(m_run.totalSteps)), figureText(m_run.loss),
                               RunText::position(m_run, &activity), figureText(m_tally.tokensPerSecond())),
                      static_cast<double>(m_tally.lastStep) / static_cast<double>(m_run.totalSteps));
    }

    const Invocation& m_call;
    Engine m_engine;
    LogWatcher m_watcher;
    QEventLoop m_loop;
    StatusLine m_status;
    std::vector<RunId> m_ids;
    int m_subscription = 0;
    RunRecord m_run;
    RunTally m_tally;
    double m_toldUntil = wallTimeNow();
    bool m_stopping = false;
    QStringList m_errors;
    bool m_badInput = false;
};

} // namespace

ExitStatus trainCommand(const Invocation& call)
{
    const Launcher launcher = Launcher::fromEnvironment();
    const RunSettings settings = settingsOf(call, launcher);
    if (launcher.cluster.processes > 1 && !settings.sweep.empty())
        throw badInput(Message::tr("A sweep cannot run over several machines. Start its runs one by one."), "sweep");
    if (const Cluster& cluster = launcher.cluster; cluster.processes > 1)
        StatusLine().note(translated(
            Message::tr(
                "A launcher has started this as process %1 of %2. It waits for the others, which meet at %3, port %4.")
                .arg(cluster.index + 1)
                .arg(cluster.processes)
                .arg(cluster.host)
                .arg(cluster.port)));
    if (launcher.cluster.index > 0) {
        // The first process keeps the log and the model. This one only lends its devices.
        const Preparation preparation = prepareRun(settings, call.home, ModelParts::All, launcher, {});
        StatusLine().warn(preparation.notices);
        countInterruptions();
        runUnlogged(
            preparation, call.home, [](const Event&) {}, [] { return interruptions() > 0; },
            [](const Message& note) { StatusLine().warn({note}); });
        return interruptions() > 0 ? Interrupted : Done;
    }
    countInterruptions();
    announceRun(call, settings, launcher);
    return TrainingSession(call, launcher).run([&](Engine& engine) { engine.submit(settings); });
}

ExitStatus resumeCommand(const Invocation& call)
{
    SettingTexts placement = flagsOf(call);
    requireResumableWith(placement);
    for (auto& [key, text] : placement)
        text = locatedText(key, text, ".");
    const RunLog log = call.openLog();
    const RunId id = log.find(call.operands[0].toStdString()).id;
    countInterruptions();
    claimRun(log, id, StatusLine().progress());
    StatusLine().warn(noticesOfAttempt(log.run(id), placement, call.home, probeDevices()));
    return TrainingSession(call, Launcher::fromEnvironment()).run([&](Engine& engine) {
        engine.resume(id, placement);
    });
}

} // namespace truestep
