#include "gui/inspect/errors_view.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"
#include "text/data_files.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTableView>
#include <nlohmann/json.hpp>

namespace truestep {

ErrorsView::ErrorsView(Home home)
    : m_home(std::move(home)), m_reading([this] { display(); }), m_which(new QComboBox),
      m_note(makeParagraph({}, "muted")), m_showAll(makeButton(tr("Show all"), "allErrors", "link")),
      m_rowsModel(new GridModel(this)), m_matrixModel(new GridModel(this)),
      m_table(makeTable(m_rowsModel, "evaluated", tr("Evaluation examples"))),
      m_matrix(makeTable(m_matrixModel, "confusion", tr("Confusion matrix"))),
      m_matrixPane(widgetOf(column({{m_matrix, 1},
                                    makeParagraph(tr("Rows are labels and columns are predictions, with the most "
                                                     "errors first. Choose a cell to read its examples."),
                                                  "muted")},
                                   4))),
      m_text(new ExampleText("evaluatedText", tr("The selected example")))
{
    m_which->addItems({tr("Last evaluation"), tr("Best evaluation")});
    m_which->setObjectName("whichEvaluation");
    m_which->setAccessibleName(tr("Evaluation"));
    m_note->setObjectName("errorsNote");
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance('x') * 27);
    m_matrix->setProperty("role", "matrix");
    m_matrix->setSelectionBehavior(QTableView::SelectItems);
    m_matrix->setSelectionMode(QTableView::SingleSelection);

    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_matrix->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_matrix->verticalHeader()->show();
    m_matrix->verticalHeader()->setHighlightSections(false);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);

    auto* splitter = new QSplitter;
    splitter->addWidget(widgetOf(column({{m_table, 3}, {m_text, 1}}, 6)));
    splitter->addWidget(m_matrixPane);
    splitter->setSizes({6000, 4000});
    setLayout(column({row({m_which, {m_note, 1}, m_showAll}), {splitter, 1}}, 6));

    connect(m_which, &QComboBox::currentIndexChanged, this, &ErrorsView::ask);
    connect(m_showAll, &QPushButton::clicked, m_matrix, &QTableView::clearSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ErrorsView::showSelected);
    connect(m_matrix->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex index = m_matrix->selectionModel()->selectedIndexes().value(0);
        showRows(index.isValid() ? std::optional(Cell(m_shown->confusions.order[index.row()],
                                                      m_shown->confusions.order[index.column()]))
                                 : std::nullopt);
    });
}

ErrorsView::Evaluation ErrorsView::read(const RunRecord& run, bool best, const Home& home, const Progress& progress)
{
    Evaluation evaluation{evaluatedExamples(run, best, home, progress)};
    evaluation.confusions = confusionsOf(evaluation.scored, objectiveOf(run.settings));
    return evaluation;
}

void ErrorsView::setRun(const RunRecord& run, size_t evaluations)
{
    const bool other = std::exchange(m_run, run).id != run.id;
    // While it is studied, a later evaluation does not take its place.
    if (other || !m_shown || !isVisible())
        m_evaluations = evaluations;
    ask();
}

void ErrorsView::ask()
{
    if (!isVisible())
        return;
    const bool best = m_which->currentIndex() == 1;
    m_reading.ask(
        m_run.state == RunState::None ? "" : jsonText({m_run.id, m_run.rewinds, m_evaluations, best}), 0,
        [run = m_run, best, home = m_home](const Progress& progress) { return read(run, best, home, progress); });
    if (!m_reading.value())
        display();
}

void ErrorsView::display()
{
    m_rowsModel->setContent({});
    m_matrixModel->setContent({});
    m_shown = m_reading.value();
    showMatrix();
    showRows({});
}

std::vector<std::string> ErrorsView::namesOf(const std::vector<std::int32_t>& classes) const
{
    std::vector<std::string> names(classes.size());
    std::ranges::transform(classes, names.begin(),
                           [&](std::int32_t id) { return m_shown->scored.examples->classes()[id]; });
    return names;
}

void ErrorsView::showMatrix()
{
    m_matrixPane->setVisible(m_shown && !m_shown->confusions.order.empty());
    if (m_matrixPane->isHidden())
        return;
    QStringList numbers;
    QStringList names;
    for (const std::string& name : namesOf(m_shown->confusions.order)) {
        numbers << QString::number(numbers.size() + 1);
        names << numbers.last() + "  " +
                     fontMetrics().elidedText(QString::fromStdString(name).simplified(), Qt::ElideMiddle,
                                              11 * fontMetrics().height());
    }
    std::array<std::int64_t, 2> most{1, 1};
    for (const auto& [cell, count] : m_shown->confusions.counts)
        most[cell.first == cell.second ? 1 : 0] = std::max(most[cell.first == cell.second ? 1 : 0], count);
    const auto cell = [this, most](int row, int column, int role) -> QVariant {
        const auto found =
            m_shown->confusions.counts.find({m_shown->confusions.order[row], m_shown->confusions.order[column]});
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (found == m_shown->confusions.counts.end())
            return {};
        const Theme& theme = Theme::current();
        const float share = static_cast<float>(found->second) / static_cast<float>(most[row == column ? 1 : 0]);
        if (role == Qt::BackgroundRole)
            return theme.faded(row == column ? theme.accent : theme.contrast, 0.12F + 0.45F * share);
        return role == Qt::DisplayRole ? countText(found->second) : QVariant();
    };
    m_matrix->horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(countText(std::max({most[0], most[1], std::int64_t{99}}))) + 16);
    m_matrixModel->setContent({numbers, static_cast<int>(names.size()), cell, names});
}

void ErrorsView::showRows(std::optional<Cell> cell)
{
    m_rowsModel->setContent({});
    m_rows.clear();
    m_showAll->setVisible(cell.has_value());
    if (!m_shown) {
        m_text->clear();
        return m_note->setText(m_reading.error() ? m_reading.error()->what() : tr("Reading…"));
    }
    for (const ScoredExample& row : m_shown->scored.rows) {
        bool wanted = !cell;
        for (size_t target = 0; !wanted && target < row.labels.size(); ++target)
            wanted = cell == Cell(row.labels[target], row.predictions[target]);
        if (wanted)
            m_rows.push_back(&row);
    }
    const QString count = countText(std::ssize(m_rows));
    const auto names = namesOf(cell ? std::vector{cell->first, cell->second} : std::vector<std::int32_t>());
    m_note->setText(cell ? tr("Labelled %1 and predicted %2: %3")
                               .arg(QString::fromStdString(names[0]), QString::fromStdString(names[1]), count)
                         : tr("Examples, the highest loss first: %1").arg(count));
    const bool whole = labelsWholeTexts(objectiveOf(m_run.settings));
    const bool table = !m_rows.empty() && m_shown->scored.view(*m_rows[0]).place.sheetRow > 0;
    m_rowsModel->setContent({{tr("Loss"), table ? tr("Row") : tr("Line"), whole ? tr("Label") : tr("Targets"),
                              whole ? tr("Prediction") : tr("Right"), tr("Example")},
                             static_cast<int>(m_rows.size()),
                             [this](int row, int column, int role) {
                                 return role == Qt::DisplayRole ? cellText(*m_rows[row], column) : QVariant();
                             }});
    m_table->selectRow(0);
    showSelected();
}

QString ErrorsView::cellText(const ScoredExample& example, int column) const
{
    const Objective objective = objectiveOf(m_run.settings);
    if (column == 0)
        return figureText(example.loss);
    if (column == 3 && !labelsWholeTexts(objective))
        return RunText::percent(example.accuracy());
    if (column == 3)
        return hasClasses(objective) ? QString::fromStdString(listText(namesOf(example.predictions)))
                                     : figureText(example.value);
    if (column == 2 && !labelsWholeTexts(objective))
        return countText(example.targets);
    const ExampleView view = m_shown->scored.view(example);
    return column == 1 ? QString::number(shownRowNumber(view.place.line, view.place.sheetRow))
                       : QString::fromStdString(column == 2 ? view.label : view.text(200));
}

void ErrorsView::showSelected()
{
    const QModelIndex index = m_table->selectionModel()->selectedRows().value(0);
    if (!index.isValid())
        return m_text->clear();
    const ScoredExample& example = *m_rows[index.row()];
    if (objectiveOf(m_run.settings) == Objective::Tag)
        m_text->showEntities(m_shown->scored.view(example), namesOf(example.predictions));
    else
        m_text->showTokens(m_shown->scored.view(example));
}

void ErrorsView::showEvent(QShowEvent*)
{
    ask();
}

void ErrorsView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showSelected();
    QWidget::changeEvent(event);
}

} // namespace truestep
