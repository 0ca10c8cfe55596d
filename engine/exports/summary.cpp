#include "exports/summary.h"

#include "interchange/settings_file.h"
#include "jobs/branch.h"
#include "report/arithmetic.h"
#include "report/comparison_text.h"
#include "report/run_fields.h"
#include "report/run_text.h"
#include "study/run_examples.h"

#include <QRegularExpression>

namespace truestep {
namespace {

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    Summary(const RunLog& log, const std::vector<RunRecord>& runs, const Progress& progress)
        : m_home(log.home()), m_runs(runs), m_progress(progress)
    {
        for (const RunRecord& run : runs) {
            progress.throwIfCancelled();
            const double window = std::clamp(static_cast<double>(log.blocks().tally(run.id).steps) / 50, 1.0, 1000.0);
            m_traces.push_back(traceOf(run, std::make_shared<RunCurves>(log.curves(run, {.window = window}))));
        }
    }

    Document write(bool withExamples)
    {
        const bool alone = m_runs.size() == 1;
        m_document.title = alone ? m_traces[0].label : tr("%1 runs compared").arg(m_runs.size());
        alone ? outcome(m_runs[0], *m_traces[0].curves) : ranking();
        if (const auto figures = figuresOf(m_traces); !figures.empty())
            section(tr("Curves"), Document::Figures{figures});
        if (alone)
            evaluations(*m_traces[0].curves);
        batches();
        alone ? settings(m_runs[0]) : differences();
        facts();
        events();
        for (const RunRecord& run : m_runs) {
            if (withExamples && !run.imported() && run.facts.evalExamples > 0)
                examples(run);
        }
        repeating();
        return m_document;
    }

private:
    void add(Document::Block block) { m_document.blocks.push_back(std::move(block)); }
    void section(const QString& title, Document::Block first)
    {
        add(Document::Heading{title});
        add(std::move(first));
    }
    void table(const QString& title, const QList<QStringList>& rows)
    {
        if (rows.size() > 1)
            section(title, Document::Table{rows});
    }

    /// The index of the best point of a metric, among those of the trained model.
    static std::optional<size_t> bestPoint(const RunCurves& curves, const MetricInfo& info)
    {
        const Curve* curve = curves.find(info.logName());
        const float sign = info.scale == MetricInfo::Scale::LowerIsBetter ? -1 : 1;
        std::optional<size_t> best;
        for (size_t index = 0; curve && index < curve->size(); ++index) {
            if (curves.stepsOf(info.logName())[index] > 0 && std::isfinite(curve->value(index)) &&
                (!best || sign * curve->value(index) > sign * curve->value(*best)))
                best = index;
        }
        return best;
    }

    /// Untrained, best and final.
    static QStringList course(const RunCurves& curves, const std::string& name)
    {
        const Curve* curve = curves.find(name);
        const QString none = figureText(qQNaN());
        if (!curve)
            return {none, none, none};
        const Positions& steps = curves.stepsOf(name);
        const auto at = [&](size_t index) {
            return tr("%1 at step %2")
                .arg(RunText::metric(name, curve->value(index)), countText(std::llround(steps[index])));
        };
        const auto best = findMetric(name) ? bestPoint(curves, *findMetric(name)) : std::nullopt;
        return {steps[0] == 0 ? RunText::metric(name, curve->value(0)) : none, best ? at(*best) : none,
                steps[curve->size() - 1] > 0 ? at(curve->size() - 1) : none};
    }

    void outcome(const RunRecord& run, const RunCurves& curves)
    {
        add(Document::Paragraph{QStringList{RunText::state(run.state), tr("steps: %1").arg(RunText::steps(run)),
                                            tr("last training loss: %1").arg(figureText(run.loss))}
                                    .join(" · ")});
        for (const std::string& text : {run.error, run.note}) {
            if (!text.empty())
                add(Document::Paragraph{QString::fromStdString(text)});
        }
        QList<QStringList> rows{{tr("Metric"), tr("Untrained"), tr("Best"), tr("Final")}};
        for (const Figure& figure : figuresOf(m_traces)) {
            if (!figure.curve.starts_with(':'))
                rows << QStringList{figure.title} + course(curves, figure.curve);
        }
        table(tr("Outcome"), rows);
    }

    void ranking()
    {
        add(Document::Heading{tr("Outcome")});
        std::vector<std::string> names;
        for (const RunRecord& run : m_runs) {
            for (const std::string& name : {run.headline().logName(), std::string("eval/loss")}) {
                if (run.latestMetrics.contains(name) && std::ranges::count(names, name) == 0)
                    names.push_back(name);
            }
        }
        for (const std::string& name : names) {
            QList<QStringList> rows{{RunText::metricTitle(name), tr("Untrained"), tr("Best"), tr("Final")}};
            for (const Trace& trace : m_traces)
                rows << QStringList{trace.label} + course(*trace.curves, name);
            add(Document::Table{rows});
        }
        for (const QString& line : comparisonLines(m_runs, m_home, m_progress))
            add(Document::Paragraph{line});
    }

    void evaluations(const RunCurves& curves)
    {
        constexpr size_t mostRows = 40;
        const EvaluationTable all(curves);
        QList<QStringList> rows{all.titles()};
        for (size_t row = all.rowCount() - std::min(all.rowCount(), mostRows); row < all.rowCount(); ++row)
            rows << all.row(row).mid(0, 8);
        rows[0] = rows[0].mid(0, 8);
        table(all.rowCount() > mostRows ? tr("The last evaluations") : tr("Evaluations"), rows);
    }

    /// Runs with the same arithmetic share a paragraph.
    void batches()
    {
        QMap<QString, QStringList> runsBySentence;
        for (const RunRecord& run : m_runs) {
            if (const Arithmetic arithmetic(run.settings, run.facts); run.facts.trainExamples > 0)
                runsBySentence[(arithmetic.batches() + arithmetic.totals()).join(' ')]
                    << QString::fromStdString(run.settings.name);
        }
        if (!runsBySentence.isEmpty())
            add(Document::Heading{tr("Steps and batches")});
        for (const auto& [sentence, names] : runsBySentence.asKeyValueRange())
            add(Document::Paragraph{runsBySentence.size() > 1 ? names.join(", ") + ": " + sentence : sentence});
    }

    void settings(const RunRecord& run)
    {
        QList<QStringList> rows{{tr("Setting"), tr("Value"), tr("Default")}};
        const Json changed = changedSettings(run, settingsToRepeat(run, m_home));
        for (const auto& [key, value] : changed.items())
            rows << QStringList{QString::fromStdString(key), RunField(key).text(run), findSetting(key).initial};
        table(tr("Settings that are not the defaults"), rows);
    }

    void differences()
    {
        QList<QStringList> rows{{tr("Run")}};
        for (const Trace& trace : m_traces)
            rows << QStringList{trace.label};
        for (const Setting* setting : differingSettings(m_runs)) {
            rows[0] << setting->key;
            for (qsizetype index = 1; index < rows.size(); ++index)
                rows[index] << RunField(setting->key).text(m_runs[index - 1]);
        }
        if (rows[0].size() > 1)
            table(tr("Settings that differ"), rows[0].size() > rows.size() + 1 ? transposed(rows) : rows);
    }

    static QList<QStringList> transposed(const QList<QStringList>& rows)
    {
        QList<QStringList> columns(rows[0].size());
        for (const QStringList& row : rows) {
            for (qsizetype column = 0; column < row.size(); ++column)
                columns[column] << row[column];
        }
        return columns;
    }

    QStringList factsOf(const RunRecord& run, const RunTally& tally) const
    {
        const Origin origin(run, m_home);
        const auto data = [&](std::int64_t examples, const std::string& file, const char* hash) {
            return origin.recorded() ? tr("%1 examples of %2 (XXH3 %3)")
                                           .arg(countText(examples), QString::fromStdString(file),
                                                QString::fromStdString(origin.fact(hash)))
                                     : QString();
        };
        const fs::path folder = origin.fact("model_folder");
        const bool heldOut = run.settings.evalFile.empty();
        return {run.imported() ? QString() : QString(nameOf(run.settings.task)),
                QString::fromStdString(run.settings.model),
                QString::fromStdString(folder.parent_path().filename() == "snapshots" ? folder.filename().string()
                                                                                      : origin.fact("model_hash")),
                data(run.facts.trainExamples, run.settings.trainFile, "train_hash"),
                data(run.facts.evalExamples, heldOut ? run.settings.trainFile : run.settings.evalFile,
                     heldOut ? "train_hash" : "eval_hash"),
                QString::fromStdString(origin.fact("hardware")),
                QString::fromStdString(run.source),
                QString::fromStdString(run.tags),
                m_runs.size() > 1 ? QString::fromStdString(run.note) : QString(),
                RunText::state(run.state),
                RunText::steps(run),
                RunText::localTime(run.createdAt),
                RunText::duration(tally.elapsedSeconds),
                figureText(tally.tokensPerSecond())};
    }

    /// What all runs share is said once.
    void facts()
    {
        QList<QStringList> rows{{tr("Run"), tr("Task"), tr("Model"), tr("Revision"), tr("Training data"),
                                 tr("Evaluation data"), tr("Hardware"), tr("Imported from"), tr("Tags"), tr("Note"),
                                 tr("State"), tr("Steps"), tr("Started"), tr("Time"), tr("Tokens/s")}};
        for (size_t index = 0; index < m_runs.size(); ++index)
            rows << QStringList{m_traces[index].label} + factsOf(m_runs[index], m_traces[index].curves->tally());
        const QList<QStringList> byFact = transposed(rows);
        QList<QStringList> shared;
        QList<QStringList> apart{byFact[0]};
        for (const QStringList& fact : byFact.sliced(1)) {
            if (fact.sliced(1).count(fact[1]) < fact.size() - 1)
                apart << fact;
            else if (!fact[1].isEmpty() && fact[1] != figureText(qQNaN()))
                shared << fact.first(2);
        }
        add(Document::Heading{tr("Data, model and hardware")});
        if (!shared.isEmpty())
            add(Document::Table{shared, false});
        if (apart.size() > 1)
            add(Document::Table{apart.size() > 7 && m_runs.size() < 5 ? apart : transposed(apart)});
    }

    void events()
    {
        constexpr qsizetype mostEvents = 20;
        QList<QStringList> rows{{tr("Run"), tr("Step"), tr("Event")}};
        for (const Trace& trace : m_traces) {
            const qsizetype first = rows.size();
            for (const RunEvent& event : trace.curves->events()) {
                if (event.kind != event_kind::checkpoint && rows.size() - first < mostEvents)
                    rows << QStringList{trace.label, countText(event.step), translated(event.message)};
            }
        }
        table(tr("Events"), m_runs.size() > 1 ? rows : transposed(transposed(rows).sliced(1)));
    }

    void examples(const RunRecord& run)
    {
        const ScoredExamples scored = evaluatedExamples(run, modelIsOfBestEvaluation(run), m_home, m_progress);
        QList<QStringList> rows{{tr("Loss"), tr("Text"), tr("Label")}};
        for (const ScoredExample& row : std::span(scored.rows).first(std::min<size_t>(scored.rows.size(), 10)))
            rows << QStringList{figureText(row.loss), QString::fromStdString(row.text).simplified().left(400),
                                QString::fromStdString(scored.view(row).label)};
        table(tr("The hardest evaluation examples of %1").arg(QString::fromStdString(run.settings.name)), rows);
    }

    void repeating()
    {
        for (bool first = true; const RunRecord& run : m_runs) {
            if (run.imported())
                continue;
            const RunSettings given = settingsToRepeat(run, m_home);
            const Json changed = changedSettings(run, given);
            QString command = "truestep train";
            for (const auto& [key, value] : changed.items())
                command += " --" + QString::fromStdString(key) + " " + shellWord(findSetting(key).text(given));
            if (std::exchange(first, false))
                section(tr("To repeat it"), Document::Code{QString::fromStdString(settingsYaml(changed)).trimmed()});
            if (m_runs.size() > 1)
                add(Document::Paragraph{QString::fromStdString(run.settings.name)});
            add(Document::Code{command});
        }
    }

    const Home& m_home;
    const std::vector<RunRecord>& m_runs;
    const Progress& m_progress;
    std::vector<Trace> m_traces;
    Document m_document;
};

} // namespace

Document summarize(const RunLog& log, const std::vector<RunRecord>& runs, bool withExamples, const Progress& progress)
{
    return Summary(log, runs, progress).write(withExamples);
}

} // namespace truestep
