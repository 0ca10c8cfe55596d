#include "gui/inspect/step_panel.h"

#include "contract/excluded_rows.h"
#include "gui/common/widgets.h"
#include "jobs/branch.h"
#include "report/run_text.h"
#include "runlog/run_weights.h"

#include <QTableView>

namespace truestep {

StepPanel::StepPanel(const Workspace& workspace)
    : m_workspace(workspace), m_title(makeLabel({}, "heading")), m_note(makeParagraph({}, "muted")),
      m_model(new GridModel(this)), m_table(makeTable(m_model, "stepExamples", tr("The step's examples"))),
      m_text(new ExampleText("stepText", tr("The selected example"))),
      m_exclude(makeButton(tr("Branch without these rows…"), "exclude")), m_branch(makeButton(tr("Branch…"), "branch"))
{
    QPushButton* previous = makeButton("←", "previousStep", "link");
    QPushButton* next = makeButton("→", "nextStep", "link");
    QPushButton* close = makeButton(tr("Close"), "closeStep", "link");
    previous->setAccessibleName(tr("The step before"));
    next->setAccessibleName(tr("The step after"));
    m_title->setObjectName("stepTitle");
    m_note->setObjectName("stepNote");
    m_branch->setToolTip(tr("Fills in the form to go on from before this step, with any setting that you change."));
    setLayout(column({row({m_title, previous, next, Stretch(), close}, 2),
                      {m_table, 3},
                      {m_text, 1},
                      m_note,
                      row({m_exclude, m_branch, Stretch()})},
                     6));

    connect(previous, &QPushButton::clicked, this, [this] { showStep(m_run, std::max<std::int64_t>(m_step - 1, 1)); });
    connect(next, &QPushButton::clicked, this,
            [this] { showStep(m_run, std::min(m_step + 1, std::max(m_run.lastStep, m_step))); });
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_exclude, &QPushButton::clicked, this, [this] { branch(true); });
    connect(m_branch, &QPushButton::clicked, this, [this] { branch(false); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &StepPanel::showSelected);
}

void StepPanel::showStep(const RunRecord& run, std::int64_t step)
{
    m_run = run;
    m_step = step;
    m_title->setText(tr("Step %1").arg(countText(step)));
    display({});
    m_note->setText(tr("Reading…"));
    show();
    const auto work = [run, step, home = m_workspace.home](const Progress& progress) {
        Found found{examplesOfStep(run, step, home, progress)};
        for (const RunWeights weights(run, home); const WeightSet& checkpoint : weights.checkpoints())
            found.checkpoint = std::max(found.checkpoint, checkpoint.step < step ? checkpoint.step : 0);
        return found;
    };
    m_loading.start(work, {[this](const Found& found) { display(found); },
                           [this](const Error& error) { m_note->setText(error.what()); }});
}

void StepPanel::display(const Found& found)
{
    m_model->setContent({});
    m_found = found;
    // The line is what exclude_rows takes. The row is shown where a spreadsheet counts otherwise.
    const auto drifts = [&](const ScoredExample& example) {
        const Example source = found.examples.examples->data().train[example.number];
        return source.sheetRow > 0 && source.sheetRow != source.line;
    };
    QStringList titles{tr("Loss"), tr("Line"), tr("Example")};
    const bool withRow = std::ranges::any_of(found.examples.rows, drifts);
    if (withRow)
        titles.insert(2, tr("Row"));
    const auto cell = [this, withRow](int row, int column, int role) -> QVariant {
        const ScoredExample& example = m_found.examples.rows[row];
        if (role != Qt::DisplayRole)
            return {};
        if (column == 0)
            return std::isinf(example.loss) ? tr("not finite") : figureText(example.loss);
        if (column == 1)
            return QString::fromStdString(
                ExcludedRows::nameOf(m_found.examples.examples->data().train, example.number));
        const ExampleView view = m_found.examples.view(example);
        if (column == 2 && withRow)
            return QString::number(view.place.sheetRow);
        return QString::fromStdString(view.text(200) + (view.label.empty() ? "" : " → " + view.label));
    };
    m_model->setContent({titles, static_cast<int>(found.examples.rows.size()), cell});
    m_table->selectRow(0);
    showSelected();
    m_branch->setEnabled(found.examples.examples != nullptr);
    m_note->setText(found.checkpoint > 0
                        ? tr("A branch goes on from the checkpoint of step %1.").arg(countText(found.checkpoint))
                        : tr("There is no checkpoint before this step, so a branch starts from the beginning."));
}

void StepPanel::showSelected()
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    m_exclude->setEnabled(!rows.isEmpty());
    const ExampleView view =
        rows.isEmpty() ? ExampleView() : m_found.examples.view(m_found.examples.rows[rows.last().row()]);
    m_text->showTokens(view);
    if (!view.label.empty())
        m_text->appendHtml("→ <b>" + QString::fromStdString(view.label).toHtmlEscaped() + "</b>");
}

void StepPanel::branch(bool withoutSelected)
{
    QStringList lines;
    for (const QModelIndex& index : withoutSelected ? m_table->selectionModel()->selectedRows(1) : QModelIndexList())
        lines << index.data().toString();
    m_workspace.fillForm([run = m_run, step = m_step, lines, home = m_workspace.home] {
        RunSettings settings = settingsToBranch(run, home, step - 1);
        for (const QString& line : lines)
            settings.excludeRows += (settings.excludeRows.empty() ? "" : ", ") + line.toStdString();
        return settings;
    });
}

} // namespace truestep
