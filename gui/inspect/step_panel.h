#pragma once

#include "gui/common/listing_view.h"
#include "gui/common/workspace.h"
#include "gui/inspect/example_text.h"
#include "study/run_examples.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace truestep {

/// The examples of one step, the highest loss first, and the way to a new run from before it.
class StepPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(StepPanel)

public:
    explicit StepPanel(const Workspace& workspace);

    void showStep(const RunRecord& run, std::int64_t step);

private:
    struct Found {
        ScoredExamples examples;
        /// That of the last checkpoint before the step, or 0.
        std::int64_t checkpoint = 0;
        std::shared_ptr<const Listing> listing;
    };

    static Listing listingOf(const ScoredExamples& scored);
    void display(const Found& found);
    void showSelected();
    void branch(bool withoutSelected);

    const Workspace& m_workspace;
    RunRecord m_run;
    std::int64_t m_step = 0;
    Found m_found;
    BackgroundJob<Found> m_loading;
    QLabel* m_title;
    QLabel* m_note;
    ListingView* m_list;
    ExampleText* m_text;
    QPushButton* m_exclude;
    QPushButton* m_branch;
};

} // namespace truestep
