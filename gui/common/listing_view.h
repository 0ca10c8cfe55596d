#pragma once

#include "gui/common/file_work.h"
#include "gui/common/grid_model.h"
#include "report/listing.h"
#include "runlog/home.h"

#include <QWidget>

class QLineEdit;

namespace truestep {

/// A table that can be searched, sorted, copied and exported. Its rows are numbered as in the listing, whatever their
/// order on screen.
class ListingView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ListingView)

public:
    /// The table gets the `objectName`. The `heading` stands before the search field.
    ListingView(Home home, const char* objectName, const QString& accessibleName, QWidget* heading = nullptr);

    /// With all its rows, or only the `chosen`. Null for none.
    void setListing(std::shared_ptr<const Listing> listing, std::optional<std::vector<int>> chosen = {});
    /// One with the same rows and columns. Order and selection stay.
    void replaceCells(std::shared_ptr<const Listing> listing);
    /// From the top.
    std::vector<int> selectedRows() const;
    void selectNext();
    void onSelection(std::function<void()> changed) { m_selectionChanged = std::move(changed); }
    QTableView* table() const { return m_table; }

private:
    void arrange();
    void showRows(std::vector<int> rows);
    void copy() const;
    void exportRows();

    Home m_home;
    std::shared_ptr<const Listing> m_listing;
    std::vector<int> m_chosen;
    std::vector<int> m_shown;
    std::function<void()> m_selectionChanged = [] {};
    BackgroundJob<std::vector<int>> m_arranging;
    FileWork m_writing;
    QLineEdit* m_search;
    GridModel* m_model;
    QTableView* m_table;
};

/// For a dialog that saves a table. The kind of `like` comes first.
QStringList tableFilters(const fs::path& like = {});

} // namespace truestep
