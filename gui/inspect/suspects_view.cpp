#include "gui/inspect/suspects_view.h"

#include "exports/table_writer.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"
#include "report/verdict_text.h"

#include <QAction>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableView>

namespace truestep {

SuspectsView::SuspectsView(const Workspace& workspace)
    : m_workspace(workspace), m_suspects([this] { display(); }),
      m_work(this, [this](const QString& text) { showToast(this, text); }), m_note(makeParagraph({}, "muted")),
      m_list(new ListingView(workspace.home, "suspects", tr("Suspect labels"), m_note)),
      m_text(makeTextView("suspectText", tr("The selected example"))), m_newLabel(new QComboBox),
      m_save(makeButton(tr("Save a copy…"), "saveCorrected")),
      m_trainAgain(makeButton(tr("Save and train again…"), "trainAgain", "primary"))
{
    m_note->setObjectName("suspectsNote");
    m_text->setFixedHeight(4 * fontMetrics().height());
    m_newLabel->setObjectName("newLabel");
    m_newLabel->setAccessibleName(tr("New label"));
    m_newLabel->setEditable(true);
    m_newLabel->setInsertPolicy(QComboBox::NoInsert);
    m_newLabel->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_newLabel->setMinimumContentsLength(14);
    m_newLabel->lineEdit()->setAccessibleName(m_newLabel->accessibleName());
    m_newLabel->lineEdit()->setPlaceholderText(tr("Change to… (C)"));
    m_newLabel->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_newLabel->completer()->setFilterMode(Qt::MatchContains);
    m_trainAgain->setToolTip(tr("Saves a corrected copy, and trains on it with the same settings and held-out rows."));

    const auto accept = [this] {
        // A number is suggested with more digits than anyone would type.
        decide([](const Suspect& row) {
            return row.suggested.is_number() ? Json(QString::number(row.suggested.get<double>(), 'g', 4).toDouble())
                                             : row.suggested;
        });
    };
    m_list->table()
        ->addAction(tr("Change"), Qt::Key_C, this, [this] { m_newLabel->setFocus(); })
        ->setShortcutContext(Qt::WidgetShortcut);
    setLayout(column({{m_list, 1},
                      m_text,
                      row({makeDecision(tr("Accept (A)"), "acceptLabel", {Qt::Key_A, Qt::Key_Return}, accept),
                           makeDecision(tr("Keep (K)"), "keepLabel", {Qt::Key_K},
                                        [this] { decide([](const Suspect&) { return std::optional<Json>(); }); }),
                           makeDecision(tr("Drop (D)"), "dropRow", {Qt::Key_D, Qt::Key_Delete},
                                        [this] { decide([](const Suspect&) { return std::make_optional<Json>(); }); }),
                           m_newLabel, Stretch(), m_save, m_trainAgain})},
                     6));
    setFocusProxy(m_list->table());

    m_list->onSelection([this] { showSelected(); });
    // Not on `activated`, which the arrow keys and the wheel emit too. Later, once the box has taken the choice.
    const auto take = [this](const QModelIndex& index) {
        m_newLabel->hidePopup();
        m_newLabel->setEditText(index.data().toString());
        takeTypedLabel();
    };
    for (const QAbstractItemView* list : {m_newLabel->view(), m_newLabel->completer()->popup()})
        connect(list, &QAbstractItemView::pressed, this, take, Qt::QueuedConnection);
    connect(m_newLabel->lineEdit(), &QLineEdit::returnPressed, this, &SuspectsView::takeTypedLabel,
            Qt::QueuedConnection);
    connect(m_save, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_trainAgain, &QPushButton::clicked, this, [this] { save(true); });
}

QPushButton* SuspectsView::makeDecision(const QString& text, const char* name, const QList<QKeySequence>& keys,
                                        const std::function<void()>& action)
{
    QPushButton* button = makeButton(text, name);
    connect(button, &QPushButton::clicked, this, action);
    QAction* entry = m_list->table()->addAction(text, this, action);
    entry->setShortcuts(keys);
    entry->setShortcutContext(Qt::WidgetShortcut);
    return button;
}

void SuspectsView::setRun(const RunRecord& run)
{
    m_run = run;
    // More than anyone goes through by hand.
    constexpr std::int64_t mostListed = 2000;
    m_suspects.ask(std::to_string(run.id), 0, [id = run.id, home = m_workspace.home](const Progress& progress) {
        return findSuspects(RunLog(home), id, mostListed, "auto", progress);
    });
    if (!m_suspects.value())
        display();
}

void SuspectsView::display()
{
    const auto found = m_suspects.value();
    m_newLabel->clear();
    for (const std::string& name : found ? found->classes : std::vector<std::string>())
        m_newLabel->addItem(QString::fromStdString(name));
    m_newLabel->setCurrentIndex(-1);
    m_list->setListing(found ? std::make_shared<Listing>(listingWithDecisions()) : nullptr);
    if (found && isVisible())
        setFocus();
}

Listing SuspectsView::listingWithDecisions() const
{
    const Suspects& found = *m_suspects.value();
    Listing listing = VerdictText::suspects(found);
    listing.columns.insert(listing.columns.begin() + 1, {tr("Decision")});
    const auto made = m_corrections.find(m_run.id);
    for (size_t row = 0; row < found.rows.size(); ++row) {
        std::string decision;
        if (made != m_corrections.end() && made->second.contains(found.rows[row].cacheRow)) {
            const Json& label = made->second.at(found.rows[row].cacheRow);
            decision = label.is_null() ? tr("Dropped").toStdString() : "→ " + plainCellText(label);
        }
        listing.rows[row].emplace(listing.rows[row].begin() + 1, decision);
    }
    return listing;
}

void SuspectsView::showSelected()
{
    const auto found = m_suspects.value();
    const std::vector<int> rows = m_list->selectedRows();
    m_text->setPlainText(found && !rows.empty() ? QString::fromStdString(found->rows[rows[0]].text) : QString());
    const size_t decided = m_corrections[m_run.id].size();
    for (QPushButton* button : {m_save, m_trainAgain})
        button->setEnabled(decided > 0);
    if (!found)
        return m_note->setText(m_suspects.error() ? m_suspects.error()->what() : tr("Checking the labels…"));
    m_note->setText(
        tr("Suspect: %1 of %2 rows, the likeliest first. Corrected: %3. Your file is never changed.")
            .arg(countText(found->count), countText(found->checked), countText(static_cast<std::int64_t>(decided))));
}

void SuspectsView::decide(const std::function<std::optional<Json>(const Suspect&)>& choose)
{
    if (!m_suspects.value())
        return;
    Corrections& corrections = m_corrections[m_run.id];
    for (const int row : m_list->selectedRows()) {
        const Suspect& suspect = m_suspects.value()->rows[row];
        corrections.erase(suspect.cacheRow);
        if (const auto label = choose(suspect); label && *label != suspect.label)
            corrections[suspect.cacheRow] = *label;
    }
    m_list->replaceCells(std::make_shared<Listing>(listingWithDecisions()));
    m_list->selectNext();
    showSelected();
    setFocus();
}

void SuspectsView::takeTypedLabel()
{
    const QString typed = m_newLabel->currentText().trimmed();
    if (typed.isEmpty())
        return;
    Json label;
    if (objectiveOf(m_run.settings) == Objective::Value) {
        bool valid = false;
        const double number = QString(typed).replace(QLocale().decimalPoint(), ".").toDouble(&valid);
        label = valid && std::isfinite(number) ? Json(number) : Json();
    } else {
        // Its whole name, or a part that only one class has.
        const QAbstractItemModel& classes = *m_newLabel->model();
        const QModelIndexList partly = classes.match(classes.index(0, 0), Qt::DisplayRole, typed, 2, Qt::MatchContains);
        if (m_newLabel->findText(typed) >= 0)
            label = typed.toStdString();
        else if (partly.size() == 1)
            label = partly[0].data().toString().toStdString();
    }
    if (label.is_null())
        return showToast(this, tr("\"%1\" is not one label of this run.").arg(typed));
    m_newLabel->setCurrentIndex(-1);
    m_newLabel->clearEditText();
    decide([&](const Suspect&) { return std::make_optional<Json>(label); });
}

void SuspectsView::save(bool trainsAgain)
{
    const auto write = [this, trainsAgain, id = m_run.id](const QString& path) {
        const auto settings = std::make_shared<RunSettings>();
        const auto work = [id, settings, corrections = m_corrections[id], home = m_workspace.home,
                           file = path.toStdString()](const Progress& progress) {
            // The dialog has asked before replacing a file.
            const CorrectedCopy copy = writeCorrectedCopy(id, corrections, file, true, RunLog(home), progress);
            *settings = copy.settings;
            return copy.summary;
        };
        m_work.start(work, [this, trainsAgain, settings] {
            if (trainsAgain)
                m_workspace.engine.submit(*settings);
        });
    };
    static const QRegularExpression numbered(R"(-corrected(?:-(\d+))?\z)");
    const QFileInfo file(QString::fromStdString(m_run.settings.trainFile));
    const QRegularExpressionMatch earlier = numbered.match(file.completeBaseName());
    const QString name =
        file.completeBaseName().remove(numbered) + "-corrected" +
        (earlier.hasMatch() ? "-" + QString::number(std::max(earlier.captured(1).toInt(), 1) + 1) : "");
    FileQuestion{FileQuestion::Kind::Save, tr("Save the corrected copy"), tableFilters(m_run.settings.trainFile),
                 file.dir().filePath(name)}
        .ask(this, write);
}

} // namespace truestep
