#include "gui/inspect/step_panel.h"

#include "contract/listed_rows.h"
#include "gui/common/widgets.h"
#include "jobs/branch.h"
#include "report/run_text.h"
#include "runlog/run_weights.h"

#include <QTableView>

namespace truestep {

StepPanel::StepPanel(const Workspace& workspace)
    : m_workspace(workspace), m_title(makeLabel({}, "heading")), m_note(makeParagraph({}, "muted")),
      m_list(new ListingView(workspace.home, "stepExamples", tr("The step's examples"))),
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
                      {m_list, 4},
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
    m_list->onSelection([this] { showSelected(); });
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
        found.listing = std::make_shared<Listing>(listingOf(found.examples));
        return found;
    };
    m_loading.start(work, {[this](const Found& found) { display(found); },
                           [this](const Error& error) { m_note->setText(error.what()); }});
}

Listing StepPanel::listingOf(const ScoredExamples& scored)
{
    using enum Listing::Column::Kind;
    const Dataset& data = scored.examples->data().train;
    // The line is what exclude_rows takes. The row is shown where a spreadsheet counts otherwise.
    const bool withRow = std::ranges::any_of(scored.rows, [&](const ScoredExample& example) {
        return data[example.number].sheetRow > 0 && data[example.number].sheetRow != data[example.number].line;
    });
    Listing listing{{{tr("Loss"), Figure}, {tr("Line"), Plain}, {tr("Example")}}};
    if (withRow)
        listing.columns.insert(listing.columns.begin() + 2, {tr("Row"), Plain});
    for (const ScoredExample& example : scored.rows) {
        const std::string label = scored.view(example).label;
        std::vector<Json>& cells = listing.rows.emplace_back();
        cells = {std::isinf(example.loss) ? Json(tr("not finite").toStdString()) : Json(example.loss),
                 data.cache->facts().fileStarts.empty() ? Json(data[example.number].line)
                                                        : Json(ListedRows::nameOf(data, example.number)),
                 example.text + (label.empty() ? "" : " → " + label)};
        if (withRow)
            cells.emplace(cells.begin() + 2, data[example.number].sheetRow);
    }
    return listing;
}

void StepPanel::display(const Found& found)
{
    m_list->setListing(nullptr);
    m_found = found;
    m_list->setListing(found.listing);
    m_branch->setEnabled(found.examples.examples != nullptr);
    m_note->setText(found.checkpoint > 0
                        ? tr("A branch goes on from the checkpoint of step %1.").arg(countText(found.checkpoint))
                        : tr("There is no checkpoint before this step, so a branch starts from the beginning."));
}

void StepPanel::showSelected()
{
    const std::vector<int> rows = m_list->selectedRows();
    m_exclude->setEnabled(!rows.empty());
    if (rows.empty())
        return m_text->clear();
    const ScoredExample& example = m_found.examples.rows[rows.back()];
    const ExampleView view = m_found.examples.view(example);
    m_text->showTokens(view, example.text);
    if (!view.label.empty())
        m_text->appendHtml("→ <b>" + QString::fromStdString(view.label).toHtmlEscaped() + "</b>");
}

void StepPanel::branch(bool withoutSelected)
{
    QStringList lines;
    for (const int row : withoutSelected ? m_list->selectedRows() : std::vector<int>())
        lines << m_found.listing->text(row, 1);
    m_workspace.fillForm([run = m_run, step = m_step, lines, home = m_workspace.home] {
        RunSettings settings = settingsToBranch(run, home, step - 1);
        for (const QString& line : lines)
            settings.excludeRows += (settings.excludeRows.empty() ? "" : ", ") + line.toStdString();
        return settings;
    });
}

} // namespace truestep
