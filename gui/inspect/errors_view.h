#pragma once

#include "gui/common/grid_model.h"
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
    };

    static Evaluation read(const RunRecord& run, bool best, const Home& home, const Progress& progress);
    void ask();
    void display();
    void showMatrix();
    void showRows(std::optional<Cell> cell);
    QString cellText(const ScoredExample& example, int column) const;
    void showSelected();
    std::vector<std::string> namesOf(const std::vector<std::int32_t>& classes) const;

    Home m_home;
    RunRecord m_run;
    size_t m_evaluations = 0;
    LiveResult<Evaluation> m_reading;
    std::shared_ptr<const Evaluation> m_shown;
    std::vector<const ScoredExample*> m_rows;
    QComboBox* m_which;
    QLabel* m_note;
    QPushButton* m_showAll;
    GridModel* m_rowsModel;
    GridModel* m_matrixModel;
    QTableView* m_table;
    QTableView* m_matrix;
    QWidget* m_matrixPane;
    ExampleText* m_text;
};

} // namespace truestep
