#include "gui/setup/run_summary.h"

#include "gui/common/widgets.h"
#include "report/arithmetic.h"
#include "report/preflight_text.h"
#include "report/run_text.h"

#include <QScrollArea>

namespace truestep {

RunSummary::RunSummary(Actions actions)
    : m_actions(std::move(actions)), m_batches(makeParagraph({}, "lead")), m_totals(makeParagraph({}, "muted")),
      m_chosen(makeParagraph({}, "muted")), m_suggestions(widgetOf(column({}, 4))),
      m_measured(makeParagraph({}, "lead")), m_measure(makeButton(tr("Measure time and memory"), "measure")),
      m_findings(new FindingsList(m_actions.apply, m_actions.showExample)), m_notice(makeParagraph({}, "notice")),
      m_problem(makeParagraph({}, "problem")), m_problemFix(widgetOf(column({}))), m_status(makeParagraph({}, "muted")),
      m_cancel(makeButton(tr("Cancel"), "cancel", "link")), m_start(makeButton(tr("Start"), "start", "primary"))
{
    m_batches->setObjectName("arithmetic");
    m_chosen->setObjectName("chosen");
    m_suggestions->hide();
    m_measured->setObjectName("measured");
    m_problem->setObjectName("problem");
    m_notice->setObjectName("notice");
    m_status->setObjectName("status");
    m_notice->hide();
    connect(m_start, &QPushButton::clicked, this, m_actions.start);
    connect(m_measure, &QPushButton::clicked, this, m_actions.measure);
    connect(m_cancel, &QPushButton::clicked, this, m_actions.cancel);

    auto* scroll = new QScrollArea;
    scroll->setProperty("role", "bare");
    scroll->setWidget(widgetOf(column({m_suggestions, m_findings, m_batches, m_totals, m_chosen, Stretch()}, 12)));
    scroll->widget()->setProperty("role", "bare");
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    setLayout(column({makeCard(column({makeLabel(tr("This run"), "heading"),
                                       {scroll, 1},
                                       m_notice,
                                       m_problem,
                                       m_problemFix,
                                       row({{m_status, 1}, m_cancel}),
                                       m_measured,
                                       m_measure,
                                       m_start}))}));
}

void RunSummary::setPlan(const Preparation& plan)
{
    const Arithmetic arithmetic(plan.job.settings, plan.facts);
    const bool batchIsKnown = !plan.job.settings.automatic.contains("batch_size");
    setOptionalText(m_batches, batchIsKnown ? arithmetic.batches().join("\n\n") : QString());
    QStringList chosen;
    for (const Chosen& each : plan.chosen)
        chosen << tr("%1: %2. %3")
                      .arg(translated(findSetting(each.key).label), PreflightText::value(each), translated(each.why));
    setOptionalText(m_chosen,
                    chosen.isEmpty() ? QString() : tr("Chosen automatically:") + "\n• " + chosen.join("\n• "));
    setOptionalText(m_totals, arithmetic.totals().join('\n'));
}

void RunSummary::setState(const State& state)
{
    setOptionalText(m_problem, state.problem ? state.problem->what() : "");
    for (QWidget* old : m_problemFix->findChildren<QWidget*>()) {
        old->hide();
        old->deleteLater();
    }
    const std::optional<Fix> fix = state.problem ? state.problem->fix() : std::nullopt;
    if (fix)
        m_problemFix->layout()->addWidget(makeFixButton(*fix, m_actions.apply));
    m_problemFix->setVisible(fix.has_value());

    showSuggestions(state.suggestions);
    m_findings->setFindings(state.findings);
    m_findings->setHidden(state.findings.empty());
    setOptionalText(m_measured, state.measured);
    m_measure->setVisible(state.canMeasure);
    m_cancel->setVisible(state.canCancel);
    m_start->setEnabled(state.canStart);
    m_start->setText(state.runs > 1 ? tr("Queue %1 runs").arg(state.runs) : tr("Start"));
    m_start->setShortcut(Qt::CTRL | Qt::Key_Return); // A new text drops it.
}

void RunSummary::showSuggestions(const std::shared_ptr<const ModelSuggestions>& suggestions)
{
    if (std::exchange(m_shownSuggestions, suggestions) == suggestions)
        return;
    for (QWidget* old : m_suggestions->findChildren<QWidget*>()) {
        old->hide();
        old->deleteLater();
    }
    m_suggestions->setVisible(suggestions != nullptr);
    if (!suggestions)
        return;
    m_suggestions->layout()->addWidget(makeLabel(tr("Suggested models"), "heading"));
    for (const SuggestedModel& model : suggestions->models) {
        const QString name = QString::fromStdString(model.id).section('/', 1);
        QPushButton* button = makeButton(name, "suggestedModel", &model == suggestions->models.data() ? "primary" : "");
        button->setToolTip(QString::fromStdString(model.id));
        button->setMinimumWidth(1);
        // Later, since taking it removes the button.
        connect(
            button, &QPushButton::clicked, this,
            [this, id = model.id] {
                m_actions.apply({"model", id});
            },
            Qt::QueuedConnection);
        m_suggestions->layout()->addWidget(button);
        m_suggestions->layout()->addWidget(makeParagraph(PreflightText::suggestion(model), "muted"));
    }
}

void RunSummary::setStatus(const QString& text)
{
    setOptionalText(m_status, text);
}

void RunSummary::setNotice(const QString& text)
{
    setOptionalText(m_notice, text);
}

} // namespace truestep
