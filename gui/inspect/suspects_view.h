#pragma once

#include "exports/row_copies.h"
#include "gui/common/listing_view.h"
#include "gui/common/live_result.h"
#include "gui/common/workspace.h"
#include "study/suspects.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace truestep {

/// The training rows whose label is probably wrong, to be decided on from the keyboard and saved as a corrected copy.
class SuspectsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SuspectsView)

public:
    explicit SuspectsView(const Workspace& workspace);

    /// Starts the check, unless this run has had it.
    void setRun(const RunRecord& run);

private:
    QPushButton* makeDecision(const QString& text, const char* name, const QList<QKeySequence>& keys,
                              const std::function<void()>& action);
    void display();
    Listing listingWithDecisions() const;
    void showSelected();
    /// For each selected row, `choose` gives its new label, null to drop it, or nothing to keep it as it is.
    void decide(const std::function<std::optional<Json>(const Suspect&)>& choose);
    void takeTypedLabel();
    void save(bool trainsAgain);

    const Workspace& m_workspace;
    RunRecord m_run;
    LiveResult<Suspects> m_suspects;
    /// They stay while other runs are looked at.
    std::map<RunId, Corrections> m_corrections;
    FileWork m_work;
    QLabel* m_note;
    ListingView* m_list;
    QPlainTextEdit* m_text;
    QComboBox* m_newLabel;
    QPushButton* m_save;
    QPushButton* m_trainAgain;
};

} // namespace truestep
