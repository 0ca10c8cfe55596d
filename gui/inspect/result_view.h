#pragma once

#include "gui/common/listing_view.h"
#include "gui/common/live_result.h"
#include "gui/common/workspace.h"
#include "study/verdict.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace truestep {

/// How good a run's model is, what speaks against it, and what to do next.
class ResultView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultView)

public:
    /// They show other tabs of the run.
    struct Actions {
        std::function<void()> tryIt;
        std::function<void()> checkLabels;
    };

    ResultView(const Workspace& workspace, const Actions& actions);

    /// One that has ended with a model.
    void setRun(const RunRecord& run);

private:
    /// The result on the evaluation rows, or on a file.
    struct Page {
        QString title;
        QString score;
        QString baselines;
        std::shared_ptr<const Listing> classes, confusions, thresholds, answers;
    };
    struct Reading {
        std::vector<Page> pages;
        std::vector<Concern> concerns;
    };

    static Page pageOf(const Assessment& assessment, const std::string& files);
    static Reading read(const RunRecord& run, const Home& home, const Progress& progress);
    void display();
    void showPage();
    QWidget* makeConcern(const Concern& concern);
    void scoreFile();
    void labelFile();

    const Workspace& m_workspace;
    RunRecord m_run;
    LiveResult<Reading> m_reading;
    FileWork m_work;
    /// The newest file's page is to be shown once it has been read.
    bool m_justScored = false;
    QLabel* m_score;
    QLabel* m_baselines;
    QComboBox* m_pages;
    QBoxLayout* m_concerns;
    QPushButton* m_checkLabels;
    QPushButton* m_improve;
    ListingView* m_classes;
    ListingView* m_confusions;
    ListingView* m_thresholds;
    ListingView* m_answers;
};

} // namespace truestep
