#include "report/export/summary.h"

#include "data/settings_file.h"
#include "report/arithmetic.h"
#include "report/run_fields.h"
#include "report/run_text.h"
#include "supervisor/branch.h"
#include "supervisor/study/comparison.h"
#include "supervisor/study/run_examples.h"

#include <QRegularExpression>

namespace truestep {
namespace {

QString fromUtf8(const std::string& text)
{
    return QString::fromStdString(text);
}

QString shellWord(const std::string& text)
{
    static const QRegularExpression plain(R"(\A[\w./,:+-]+\z)");
    return plain.match(fromUtf8(text)).hasMatch() ? fromUtf8(text) : "'" + fromUtf8(text).replace("'", R"('\'')") + "'";
}

/// Those that are not the defaults.
Json changedSettings(const RunRecord& run, const RunSettings& settings)
{
    Json changed = Json::object();
    for (const Setting& setting : settingsSchema()) {
        if (run.knows(setting.key) && setting.key != std::string_view("name") &&
            setting.value(settings) != setting.value(defaultSettings()))
            changed[setting.key] = setting.value(settings);
    }
    return changed;
}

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
                add(Document::Paragraph{fromUtf8(text)});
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
            for (const std::string& name : {RunText::headline(run).logName(), std::string("eval/loss")}) {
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
                runsBySentence[(arithmetic.batches() + arithmetic.totals()).join(' ')] << fromUtf8(run.settings.name);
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
            rows << QStringList{fromUtf8(key), RunField(key).text(run), findSetting(key).initial};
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
                                           .arg(countText(examples), fromUtf8(file), fromUtf8(origin.fact(hash)))
                                     : QString();
        };
        const fs::path folder = origin.fact("model_folder");
        const bool heldOut = run.settings.evalFile.empty();
        return {run.imported() ? QString() : fromUtf8(run.settings.task),
                fromUtf8(run.settings.model),
                fromUtf8(folder.parent_path().filename() == "snapshots" ? folder.filename().string()
                                                                        : origin.fact("model_hash")),
                data(run.facts.trainExamples, run.settings.trainFile, "train_hash"),
                data(run.facts.evalExamples, heldOut ? run.settings.trainFile : run.settings.evalFile,
                     heldOut ? "train_hash" : "eval_hash"),
                fromUtf8(origin.fact("hardware")),
                fromUtf8(run.source),
                fromUtf8(run.tags),
                m_runs.size() > 1 ? fromUtf8(run.note) : QString(),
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
        const ScoredExamples scored = evaluatedExamples(run, false, m_home, m_progress);
        QList<QStringList> rows{{tr("Loss"), tr("Text"), tr("Label")}};
        for (const ScoredExample& row : std::span(scored.rows).first(std::min<size_t>(scored.rows.size(), 10)))
            rows << QStringList{figureText(row.loss), fromUtf8(scored.view(row).text(400)),
                                fromUtf8(scored.view(row).label)};
        table(tr("The hardest evaluation examples of %1").arg(fromUtf8(run.settings.name)), rows);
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
                command += " --" + fromUtf8(key) + " " + shellWord(findSetting(key).text(given));
            if (std::exchange(first, false))
                section(tr("To repeat it"), Document::Code{fromUtf8(settingsYaml(changed)).trimmed()});
            if (m_runs.size() > 1)
                add(Document::Paragraph{fromUtf8(run.settings.name)});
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

std::string modelCard(const RunLog& log, const RunRecord& run, std::int64_t step, bool adapter)
{
    const RunSettings& settings = run.settings;
    const auto withoutFolder = [](const std::string& path) {
        return path.starts_with('/') ? fs::path(path).filename().string() : path;
    };
    const std::map<Objective, const char*> pipelines{{Objective::Tag, "token-classification"},
                                                     {Objective::MaskedToken, "fill-mask"},
                                                     {Objective::NextToken, "text-generation"}};
    const Objective objective = objectiveOf(settings);
    std::string head = std::string("---\nlibrary_name: ") + (adapter ? "peft" : "transformers") + "\npipeline_tag: " +
                       (labelsWholeTexts(objective) ? "text-classification" : pipelines.at(objective)) + "\n";
    if (!settings.model.starts_with('/') && !settings.fromScratch)
        head += "base_model: " + jsonText(settings.model) + "\n";

    Document card{fromUtf8(settings.name),
                  {Document::Paragraph{Summary::tr("%1, trained with Truestep for %2 steps on %3 examples.")
                                           .arg(fromUtf8(withoutFolder(settings.model)), countText(step),
                                                countText(run.facts.trainExamples))}}};
    QList<QStringList> metrics{{Summary::tr("Metric"), Summary::tr("Value")}};
    for (const MetricRecord& metric : log.history().metrics(run.id)) {
        if (metric.step == step && findMetric(metric.name))
            metrics << QStringList{RunText::metricTitle(metric.name), RunText::metric(metric.name, metric.value)};
    }
    if (metrics.size() > 1)
        card.blocks.insert(card.blocks.end(), {Document::Heading{Summary::tr("Outcome")}, Document::Table{metrics}});
    RunSettings shown = settings;
    shown.model = withoutFolder(settings.model);
    for (std::string* files : {&shown.trainFile, &shown.evalFile})
        *files = fs::path(*files).filename();
    card.blocks.insert(card.blocks.end(),
                       {Document::Heading{Summary::tr("Settings that are not the defaults")},
                        Document::Code{fromUtf8(settingsYaml(changedSettings(run, shown))).trimmed()}});
    return head + "---\n\n" + markdownOf(card).toStdString();
}

QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress)
{
    std::map<std::string, std::vector<std::string>> namesByRows;
    for (const RunRecord& run : runs) {
        if (const std::string identity = evaluationIdentity(run, home); !identity.empty())
            namesByRows[identity].push_back(run.settings.name);
    }
    if (namesByRows.size() > 1) {
        QStringList groups;
        for (const auto& [identity, names] : namesByRows)
            groups << fromUtf8(listText(names));
        return {Summary::tr("These runs were evaluated on different data, so their metrics do not compare: %1.")
                    .arg(groups.join(" | "))};
    }
    if (runs.size() != 2 || namesByRows.empty() || namesByRows.begin()->second.size() != 2)
        return {};
    QStringList lines{
        Summary::tr("From \"%2\" to \"%1\", on the same evaluation rows, with 95% paired bootstrap intervals:")
            .arg(fromUtf8(runs[1].settings.name), fromUtf8(runs[0].settings.name))};
    try {
        for (const PairedDifference& each : compareEvaluations(runs[0], runs[1], home, progress)) {
            const std::string name = "eval/" + each.metric;
            const auto signedText = [&](double value) { return (value > 0 ? "+" : "") + RunText::metric(name, value); };
            lines << (each.low > 0 || each.high < 0 ? Summary::tr("%1: %2 (%3 to %4), a clear difference.")
                                                    : Summary::tr("%1: %2 (%3 to %4), which may be chance."))
                         .arg(RunText::metricTitle(name), signedText(each.second - each.first), signedText(each.low),
                              signedText(each.high));
        }
    } catch (const Error& error) {
        return {error.what()};
    }
    return lines;
}

} // namespace truestep
