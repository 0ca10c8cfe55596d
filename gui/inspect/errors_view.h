#pragma once

#include "gui/common/listing_view.h"
#include "gui/common/live_result.h"
#include "gui/inspect/example_text.h"
#include "study/run_examples.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace truestep {

/// A run's evaluation examples by loss, beside a confusion matrix whose cells open their rows.
class ErrorsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ErrorsView)

public:
    explicit ErrorsView(Home home);

    /// It reads only while it is in sight. `evaluations` tells when there is a new one.
    void setRun(const RunRecord& run, size_t evaluations);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    using Cell = Confusions::Cell;

    struct Evaluation {
        ScoredExamples scored;
        Confusions confusions;
        std::shared_ptr<const Listing> listing;
    };

    static Evaluation read(const RunRecord& run, bool best, const Home& home, const Progress& progress);
    static Listing listingOf(const ScoredExamples& scored, Objective objective);
    void ask();
    void display();
    void showMatrix();
    QString captionOf(Cell cell, std::int64_t count) const;
    void showRows(std::optional<Cell> cell);
    void showSelected();

    Home m_home;
    RunRecord m_run;
    size_t m_evaluations = 0;
    LiveResult<Evaluation> m_reading;
    std::shared_ptr<const Evaluation> m_shown;
    QComboBox* m_which;
    QLabel* m_note;
    QPushButton* m_showAll;
    GridModel* m_matrixModel;
    ListingView* m_list;
    QTableView* m_matrix;
    QWidget* m_matrixPane;
    ExampleText* m_text;
};

} // namespace truestep
