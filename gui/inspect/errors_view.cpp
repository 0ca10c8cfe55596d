#include "gui/inspect/errors_view.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"
#include "text/data_files.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <nlohmann/json.hpp>

namespace truestep {

namespace {

std::vector<std::string> classNames(const ScoredExamples& scored, const std::vector<std::int32_t>& classes)
{
    std::vector<std::string> names(classes.size());
    std::ranges::transform(classes, names.begin(), [&](std::int32_t id) { return scored.examples->classes()[id]; });
    return names;
}

} // namespace

ErrorsView::ErrorsView(Home home)
    : m_home(std::move(home)), m_reading([this] { display(); }), m_which(new QComboBox),
      m_note(makeParagraph({}, "muted")), m_showAll(makeButton(tr("Show all"), "allErrors", "link")),
      m_matrixModel(new GridModel(this)), m_list(new ListingView(m_home, "evaluated", tr("Evaluation examples"),
                                                                 widgetOf(row({m_which, {m_note, 1}, m_showAll})))),
      m_matrix(makeTable(m_matrixModel, "confusion", tr("Confusion matrix"))),
      m_matrixPane(
          widgetOf(column({{m_matrix, 1},
                           makeParagraph(tr("Rows are labels and columns are predictions. Classes that are taken for "
                                            "each other stand together. Choose a cell to read its examples."),
                                         "muted")},
                          4))),
      m_text(new ExampleText("evaluatedText", tr("The selected example")))
{
    m_which->addItems({tr("Last evaluation"), tr("Best evaluation")});
    m_which->setObjectName("whichEvaluation");
    m_which->setAccessibleName(tr("Evaluation"));
    m_note->setObjectName("errorsNote");
    m_matrix->setProperty("role", "matrix");
    m_matrix->setSelectionBehavior(QTableView::SelectItems);
    m_matrix->setSelectionMode(QTableView::SingleSelection);

    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_matrix->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_matrix->horizontalHeader()->setMinimumSectionSize(1);
    m_matrix->verticalHeader()->show();
    m_matrix->verticalHeader()->setHighlightSections(false);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);

    auto* splitter = new QSplitter;
    splitter->addWidget(widgetOf(column({{m_list, 4}, {m_text, 1}}, 6)));
    splitter->addWidget(m_matrixPane);
    splitter->setSizes({5700, 4300});
    m_list->table()->horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance('x') * 18);
    setLayout(column({{splitter, 1}}, 6));

    connect(m_which, &QComboBox::currentIndexChanged, this, &ErrorsView::ask);
    // Among many classes, the confusions lie along the diagonal, so the columns follow the rows.
    m_matrix->setHorizontalScrollMode(QTableView::ScrollPerItem);
    m_matrix->setVerticalScrollMode(QTableView::ScrollPerItem);
    connect(m_matrix->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int row) {
        QScrollBar* columns = m_matrix->horizontalScrollBar();
        columns->setValue(row * columns->maximum() / std::max(m_matrix->verticalScrollBar()->maximum(), 1));
    });
    connect(m_showAll, &QPushButton::clicked, m_matrix, &QTableView::clearSelection);
    m_list->onSelection([this] { showSelected(); });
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
    evaluation.listing = std::make_shared<Listing>(listingOf(evaluation.scored, objectiveOf(run.settings)));
    return evaluation;
}

Listing ErrorsView::listingOf(const ScoredExamples& scored, Objective objective)
{
    using enum Listing::Column::Kind;
    const bool whole = labelsWholeTexts(objective);
    const Dataset& data = scored.examples->data().eval;
    Listing listing{{{tr("Loss"), Figure},
                     {data.size() > 0 && data[0].sheetRow > 0 ? tr("Row") : tr("Line"), Plain},
                     {whole ? tr("Label") : tr("Targets"), Plain},
                     {whole ? tr("Prediction") : tr("Right"), whole ? Figure : Share},
                     {tr("Example")}}};
    for (const ScoredExample& row : scored.rows) {
        const Example example = data[scored.examples->locate(row.number).second];
        std::pair<Json, Json> outcome{row.targets, row.accuracy()};
        if (objective == Objective::Value)
            outcome = {example.value, row.value};
        else if (whole)
            outcome = {listText(classNames(scored, row.labels)), listText(classNames(scored, row.predictions))};
        listing.rows.push_back(
            {row.loss, shownRowNumber(example.line, example.sheetRow), outcome.first, outcome.second, row.text});
    }
    return listing;
}

void ErrorsView::setRun(const RunRecord& run, size_t evaluations)
{
    const bool other = std::exchange(m_run, run).id != run.id;
    if (const QSignalBlocker blocker(m_which); other || (!m_shown && !isVisible()))
        m_which->setCurrentIndex(modelIsOfBestEvaluation(run) ? 1 : 0);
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
    m_list->setListing(nullptr);
    m_matrixModel->setContent({});
    m_shown = m_reading.value();
    showMatrix();
    showRows({});
}

void ErrorsView::showMatrix()
{
    m_matrixPane->setVisible(m_shown && !m_shown->confusions.order.empty());
    if (m_matrixPane->isHidden())
        return;
    QStringList numbers;
    QStringList names;
    for (const std::string& name : classNames(m_shown->scored, m_shown->confusions.order)) {
        numbers << QString::number(numbers.size() + 1);
        names << numbers.last() + "  " +
                     fontMetrics().elidedText(QString::fromStdString(name).simplified(), Qt::ElideMiddle,
                                              9 * fontMetrics().height());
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
        if (role == Qt::ToolTipRole)
            return plainToolTip(captionOf(found->first, found->second));
        const Theme& theme = Theme::current();
        const float share = static_cast<float>(found->second) / static_cast<float>(most[row == column ? 1 : 0]);
        if (role == Qt::BackgroundRole)
            return theme.faded(row == column ? theme.accent : theme.contrast, 0.12F + 0.45F * share);
        return role == Qt::DisplayRole ? countText(found->second) : QVariant();
    };
    m_matrix->horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(countText(std::max({most[0], most[1], std::int64_t{99}}))) + 9);
    m_matrixModel->setContent({numbers, static_cast<int>(names.size()), cell, names});
}

QString ErrorsView::captionOf(Cell cell, std::int64_t count) const
{
    const auto names = classNames(m_shown->scored, {cell.first, cell.second});
    return tr("Labelled %1 and predicted %2: %3")
        .arg(QString::fromStdString(names[0]), QString::fromStdString(names[1]), countText(count));
}

void ErrorsView::showRows(std::optional<Cell> cell)
{
    m_showAll->setVisible(cell.has_value());
    if (!m_shown)
        return m_note->setText(m_reading.error() ? m_reading.error()->what() : tr("Reading…"));
    std::vector<int> rows;
    for (int index = 0; const ScoredExample& row : m_shown->scored.rows) {
        bool wanted = !cell;
        for (size_t target = 0; !wanted && target < row.labels.size(); ++target)
            wanted = cell == Cell(row.labels[target], row.predictions[target]);
        if (wanted)
            rows.push_back(index);
        ++index;
    }
    m_note->setText(cell ? captionOf(*cell, std::ssize(rows))
                         : tr("Examples, the highest loss first: %1").arg(countText(std::ssize(rows))));
    m_list->setListing(m_shown->listing, rows);
}

void ErrorsView::showSelected()
{
    const std::vector<int> rows = m_list->selectedRows();
    if (rows.empty() || !m_shown)
        return m_text->clear();
    const ScoredExample& example = m_shown->scored.rows[rows[0]];
    if (objectiveOf(m_run.settings) == Objective::Tag)
        m_text->showEntities(m_shown->scored.view(example), classNames(m_shown->scored, example.predictions));
    else
        m_text->showTokens(m_shown->scored.view(example), example.text);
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
