#include "gui/common/listing_view.h"

#include "base/random.h"
#include "exports/row_copies.h"
#include "exports/table_writer.h"
#include "gui/common/widgets.h"
#include "text/data_files.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace truestep {

QStringList tableFilters(const fs::path& like)
{
    QStringList filters{"Excel (*.xlsx)", "CSV (*.csv)", "TSV (*.tsv)", "JSON Lines (*.jsonl)"};
    const std::string extension = extensionOf(like);
    if (!like.empty() && extension != ".xlsx")
        filters.move(extension == ".csv" ? 1 : extension == ".tsv" ? 2 : 3, 0);
    return filters;
}

ListingView::ListingView(Home home, const char* objectName, const QString& accessibleName, QWidget* heading)
    : m_home(std::move(home)), m_writing(this, [this](const QString& text) { showToast(this, text); }),
      m_search(new QLineEdit), m_model(new GridModel(this)), m_table(makeTable(m_model, objectName, accessibleName))
{
    m_search->setObjectName(QString(objectName) + "Search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(fontMetrics().horizontalAdvance('x') * 22);
    QPushButton* save = makeButton(tr("Export…"), (std::string(objectName) + "Export").c_str(), "link");
    setLayout(column({row({{heading ? heading : new QWidget, 1}, m_search, save}, 4), {m_table, 1}}, 4));

    QHeaderView* header = m_table->horizontalHeader();
    header->setMaximumSectionSize(fontMetrics().horizontalAdvance('x') * 30);
    header->setSectionsClickable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(tr("Copy"), QKeySequence::Copy, this, &ListingView::copy)
        ->setShortcutContext(Qt::WidgetShortcut);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &ListingView::arrange);
    connect(m_search, &QLineEdit::textChanged, this, &ListingView::arrange);
    connect(save, &QPushButton::clicked, this, &ListingView::exportRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { m_selectionChanged(); });
}

void ListingView::setListing(std::shared_ptr<const Listing> listing, std::optional<std::vector<int>> chosen)
{
    m_listing = nullptr;
    showRows({});
    m_listing = std::move(listing);
    m_chosen = chosen ? std::move(*chosen) : countUpTo<int>(m_listing ? std::ssize(m_listing->rows) : 0);
    arrange();
}

void ListingView::replaceCells(std::shared_ptr<const Listing> listing)
{
    m_listing = std::move(listing);
    m_table->viewport()->update();
}

void ListingView::arrange()
{
    m_arranging.cancel();
    const int column = m_table->horizontalHeader()->sortIndicatorSection();
    if (!m_listing || (column < 0 && m_search->text().isEmpty()))
        return showRows(m_chosen);
    const auto work = [listing = m_listing, rows = m_chosen, words = m_search->text(), column,
                       order = m_table->horizontalHeader()->sortIndicatorOrder()](const Progress&) {
        return listing->arrange(rows, words, column, order);
    };
    m_arranging.start(work, {[this](std::vector<int> rows) { showRows(std::move(rows)); }, [](const Error&) {}});
}

void ListingView::showRows(std::vector<int> rows)
{
    // The titles stay, or the header would forget its sorting.
    const QStringList titles = m_listing ? m_listing->titles() : QStringList();
    m_model->setContent({titles});
    m_shown = std::move(rows);
    const auto cell = [this](int row, int column, int role) -> QVariant {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = m_listing->text(m_shown[row], column);
        if (role == Qt::DisplayRole)
            return text.left(400).simplified();
        return text.size() > 25 ? plainToolTip(text.left(1500)) : QVariant();
    };
    m_model->setContent({titles, static_cast<int>(m_shown.size()), cell});
    m_table->selectRow(0);
    m_selectionChanged();
}

std::vector<int> ListingView::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    std::ranges::transform(rows, rows.begin(), [this](int row) { return m_shown[row]; });
    return rows;
}

void ListingView::selectNext()
{
    m_table->selectRow(std::min(m_table->currentIndex().row() + 1, m_model->rowCount() - 1));
}

void ListingView::copy() const
{
    std::string text;
    for (const int row : selectedRows()) {
        for (size_t column = 0; column < m_listing->columns.size(); ++column)
            text += (column > 0 ? "\t" : "") + delimitedCell(m_listing->rows[row][column], false);
        text += '\n';
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

void ListingView::exportRows()
{
    if (!m_listing)
        return;
    const auto write = [this, listing = m_listing, rows = m_shown](const QString& path) {
        m_writing.start([home = m_home, listing, rows, file = path.toStdString()](const Progress&) {
            exportListing(*listing, rows, file, true, RunLog(home)); // The dialog has asked.
            return Message::tr("Wrote %1").arg(file);
        });
    };
    FileQuestion{FileQuestion::Kind::Save, tr("Export"), tableFilters(), m_table->objectName()}.ask(this, write);
}

} // namespace truestep
