#include "study/improvement.h"

#include "jobs/branch.h"
#include "settings/presets.h"
#include "study/verdict.h"

#include <QElapsedTimer>
#include <QThread>

namespace truestep {
namespace {

using Move = std::function<SettingTexts(const RunSettings&)>;

Move rateTimes(double factor)
{
    return [factor](const RunSettings& from) {
        return SettingTexts{{"learning_rate", numberText(factor * from.learningRate)}};
    };
}

Move lengthTimes(double factor)
{
    return [factor](const RunSettings& from) { return lengthScaledBy(from, factor); };
}

Move batchTimes(double factor)
{
    return [factor](const RunSettings& from) {
        return SettingTexts{{"batch_size", numberText(std::ceil(factor * static_cast<double>(from.batchSize)))}};
    };
}

SettingTexts otherSmoothing(const RunSettings& from)
{
    if (objectiveOf(from) != Objective::Class && objectiveOf(from) != Objective::Tag)
        return {};
    return {{"label_smoothing_factor", from.labelSmoothingFactor > 0 ? "0" : "0.1"}};
}

SettingTexts automaticChoices(const RunSettings& /*from*/)
{
    SettingTexts texts{{"max_steps", "0"}};
    for (const auto& [key, text] : findPreset("standard").texts) {
        if (findSetting(key).isChosen())
            texts.emplace_back(key, text);
    }
    return texts;
}

double examplesSeenBy(const RunSettings& settings, std::int64_t examples)
{
    const Plan plan(settings, examples);
    return plan.epochsAfter(plan.totalSteps()) * static_cast<double>(examples);
}

class Search {
public:
    Search(RunId id, double seconds, const Home& home, const std::function<void(RunId)>& queued,
           const Progress& progress)
        : m_log(home), m_queued(queued), m_progress(progress), m_start(m_log.run(id)), m_best(m_start),
          m_secondsLeft(seconds)
    {
        const auto assessment = m_start.state == RunState::Finished && !m_start.imported()
                                    ? verdictOf(m_start, m_log, progress).assessment
                                    : std::nullopt;
        if (!assessment)
            throw badInput(Message::tr("Only a run that Truestep has finished and evaluated can be improved."));
        m_margin = std::abs(assessment->interval.high - assessment->interval.low) / 2;
        m_tried.push_back(settingsOfBest());
    }

    Improvement run() &&
    {
        if (!Origin(m_start, m_log.home()).chose("learning_rate"))
            attempt(automaticChoices);
        const std::vector<Move> moves{rateTimes(2),   rateTimes(0.5),   lengthTimes(2), batchTimes(0.5),
                                      otherSmoothing, lengthTimes(0.5), batchTimes(2)};
        for (bool gained = true; std::exchange(gained, false);) {
            for (const Move& move : moves) {
                while (attempt(move))
                    gained = true;
            }
        }
        m_outcome.winner = m_best.id;
        return std::move(m_outcome);
    }

private:
    RunSettings settingsOfBest() const
    {
        RunSettings settings = settingsToRepeat(m_best, m_log.home());
        settings.parent.clear();
        settings.parentStep.reset();
        settings.loadBestModelAtEnd = true;
        return settings;
    }

    double meritOf(const RunRecord& run) const
    {
        return m_start.headline().merit(run.score(m_start.headline().logName()));
    }

    /// The best merit of its evaluations up to a share of its steps, and of the first at or past that.
    double meritBy(const RunRecord& run, double share) const
    {
        double best = -HUGE_VAL;
        for (const MetricRecord& each : m_log.history().metrics(run.id)) {
            if (each.name != m_start.headline().logName() || each.step == 0)
                continue;
            best = std::max(best, m_start.headline().merit(each.value));
            if (static_cast<double>(each.step) >= share * static_cast<double>(run.totalSteps))
                break;
        }
        return best;
    }

    /// In its second half, it is clearly behind where the best run was in half the time. A higher rate starts slowly.
    bool fallsBehind(const RunRecord& run) const
    {
        const double share = static_cast<double>(run.lastStep) / static_cast<double>(std::max(run.totalSteps, 1L));
        if (share < 0.5 || share > 0.9)
            return false;
        const double own = meritBy(run, 1);
        return std::isfinite(own) && own < meritBy(m_best, share / 2) - m_margin;
    }

    /// True if it gave a new best.
    bool attempt(const Move& move)
    {
        RunSettings settings = settingsOfBest();
        const SettingTexts changes = move(settings);
        for (const auto& [key, text] : changes)
            findSetting(key).assign(settings, text);
        const std::int64_t examples = m_best.facts.trainExamples;
        const double expected = m_log.blocks().tally(m_best.id).elapsedSeconds * examplesSeenBy(settings, examples) /
                                examplesSeenBy(m_best.settings, examples);
        if (m_ended || expected > m_secondsLeft || std::ranges::count(m_tried, settings) > 0 ||
            settings.minLearningRate > settings.learningRate)
            return false;
        m_tried.push_back(settings);

        const RunId id = m_log.create(settings, m_start.settings.name + " trial").id;
        m_log.annotate(id, {.tags = "improve-" + std::to_string(m_start.id)});
        Improvement::Trial& trial = m_outcome.trials.emplace_back(Improvement::Trial{id, changes});
        const RunRecord run = follow(trial);
        const bool wins = run.state == RunState::Finished && std::pair(meritOf(run), -run.score("eval/loss")) >
                                                                 std::pair(meritOf(m_best), -m_best.score("eval/loss"));
        if (wins) {
            m_best = run;
            m_tried.push_back(settingsOfBest());
        }
        return wins;
    }

    RunRecord follow(Improvement::Trial& trial)
    {
        QElapsedTimer clock;
        for (clock.start();; QThread::msleep(100)) {
            m_log.noticeInterrupted();
            RunRecord run = m_log.run(trial.run);
            const double elapsed = static_cast<double>(clock.restart()) / 1000;
            m_secondsLeft -= run.state == RunState::Queued ? 0 : elapsed;
            if (!run.active()) {
                // One that diverged is only a poor trial. Any other end is someone's wish to stop.
                m_ended = m_ended ||
                          (!trial.stoppedEarly && run.state != RunState::Finished && run.state != RunState::Failed);
                return run;
            }
            m_ended = m_ended || m_secondsLeft < 0 || m_progress.stop.stop_requested();
            if (!trial.stoppedEarly && (m_ended || fallsBehind(run))) {
                trial.stoppedEarly = true;
                m_log.requestEnd(run.id, RunState::Stopped);
            }
            // Another process may have held its lock for a moment, just to look.
            if (run.state == RunState::Queued && !m_ended)
                m_queued(run.id);
            if (m_progress.observer)
                m_progress.observer({Message::tr("Trial %1, with %2 s left. The best so far is \"%3\".")
                                         .arg(m_outcome.trials.size())
                                         .arg(std::llround(std::max(m_secondsLeft, 0.0)))
                                         .arg(m_best.settings.name)});
        }
    }

    RunLog m_log;
    const std::function<void(RunId)>& m_queued;
    const Progress& m_progress;
    RunRecord m_start;
    RunRecord m_best;
    double m_secondsLeft;
    double m_margin = 0;
    bool m_ended = false;
    std::vector<RunSettings> m_tried;
    Improvement m_outcome;
};

} // namespace

Improvement improveRun(RunId id, double seconds, const Home& home, const std::function<void(RunId)>& queued,
                       const Progress& progress)
{
    return Search(id, seconds, home, queued, progress).run();
}

} // namespace truestep
