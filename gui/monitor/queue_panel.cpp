#include "gui/monitor/queue_panel.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QHeaderView>
#include <QTableView>

namespace truestep {

QueuePanel::QueuePanel(const Workspace& workspace)
    : m_model(new GridModel(this)), m_table(makeTable(m_model, "queue", tr("Queue"))),
      m_earlier(makeButton("↑", "earlier")), m_later(makeButton("↓", "later")),
      m_remove(makeButton(tr("Remove"), "unqueue"))
{
    m_table->horizontalHeader()->hide();

    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setTextElideMode(Qt::ElideLeft); // A sweep's names differ at their ends.
    for (const auto& [button, name] : {std::pair{m_earlier, tr("Start earlier")}, {m_later, tr("Start later")}}) {
        button->setAccessibleName(name);
        button->setToolTip(name);
    }
    m_earlier->setShortcut(Qt::ALT | Qt::Key_Up);
    m_later->setShortcut(Qt::ALT | Qt::Key_Down);
    m_remove->setToolTip(tr("Pauses the run. Resume queues it again."));
    setLayout(
        column({makeLabel(tr("Queue"), "heading"), {m_table, 1}, row({m_earlier, m_later, Stretch(), m_remove}, 4)}));
    setFixedWidth(fontMetrics().height() * 16);
    hide();

    for (const auto& [button, offset] : {std::pair{m_earlier, -1}, {m_later, 1}}) {
        connect(button, &QPushButton::clicked, this, [this, &workspace, offset = offset] {
            workspace.engine.swapTurns(queuedAt(0)->id, queuedAt(offset)->id);
            // At once, so that a second click counts from the new place.
            const int row = m_table->currentIndex().row();
            std::swap(m_runs[row], m_runs[row + offset]);
            m_table->selectRow(row + offset);
            m_table->viewport()->update();
        });
    }
    connect(m_remove, &QPushButton::clicked, this,
            [this, &workspace] { workspace.engine.askToEnd(queuedAt(0)->id, RunState::Paused); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &QueuePanel::enable);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_table, signal, this, [this](const QModelIndex& index) {
            if (!queuedAt(0))
                emit chosen(m_runs[index.row()]->id);
        });
    }
}

void QueuePanel::setRuns(const RunList& all, RunId shown)
{
    const RunId selected = m_table->currentIndex().isValid() ? m_runs[m_table->currentIndex().row()]->id : 0;
    m_runs.clear();
    std::ranges::copy_if(all, std::back_inserter(m_runs), &RunRecord::active);
    std::ranges::sort(m_runs, {},
                      [](const auto& run) { return std::tuple(run->state == RunState::Queued, run->turn, run->id); });
    const auto cell = [this](int row, int, int role) -> QVariant {
        if (row >= std::ssize(m_runs))
            return {};
        const RunRecord& run = *m_runs[row];
        const QString name = QString::fromStdString(run.settings.name).simplified();
        switch (role) {
        case Qt::DisplayRole: return name;
        case Qt::ToolTipRole: return plainToolTip(name + "\n" + RunText::state(run.state));
        case Qt::AccessibleDescriptionRole: return RunText::state(run.state);
        case Qt::DecorationRole: return swatch(Theme::current().runColor(run.id - 1), run.state != RunState::Queued);
        default: return {};
        }
    };
    m_model->setContent({{tr("Queue")}, static_cast<int>(m_runs.size()), cell});
    const auto row = static_cast<int>(std::ranges::find(m_runs, selected, &RunRecord::id) - m_runs.begin());
    if (row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_model->index(row, 0));
    setVisible(std::ranges::any_of(m_runs, [&](const auto& run) { return run->id != shown; }));
    enable();
}

const RunRecord* QueuePanel::queuedAt(int offset) const
{
    const int row = m_table->currentIndex().isValid() ? m_table->currentIndex().row() + offset : -1;
    return row >= 0 && row < std::ssize(m_runs) && m_runs[row]->state == RunState::Queued ? m_runs[row].get() : nullptr;
}

void QueuePanel::enable()
{
    m_remove->setEnabled(queuedAt(0) != nullptr);
    m_earlier->setEnabled(queuedAt(0) && queuedAt(-1));
    m_later->setEnabled(queuedAt(0) && queuedAt(1));
}

} // namespace truestep
