#pragma once

#include "gui/setup/findings_list.h"
#include "preflight/suggestions.h"

class QLabel;
class QPushButton;

namespace truestep {

/// The card beside the form: what the run would be, what speaks against it, and the button that starts it.
class RunSummary : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunSummary)

public:
    struct Actions {
        std::function<void(const Fix&)> apply;
        std::function<void(std::int64_t example)> showExample;
        std::function<void()> measure;
        std::function<void()> cancel;
        std::function<void()> start;
    };
    struct State {
        std::optional<Error> problem;
        std::vector<Finding> findings;
        std::shared_ptr<const ModelSuggestions> suggestions;
        QString measured;
        bool canMeasure = false;
        bool canCancel = false;
        bool canStart = false;
        int runs = 1;
    };

    explicit RunSummary(Actions actions);

    void setPlan(const Preparation& plan);
    void setState(const State& state);
    /// What is going on, or what to do next.
    void setStatus(const QString& text);
    /// The outcome of loading, saving, measuring or starting.
    void setNotice(const QString& text);

private:
    void showSuggestions(const std::shared_ptr<const ModelSuggestions>& suggestions);

    Actions m_actions;
    QLabel* m_batches;
    QLabel* m_totals;
    QLabel* m_chosen;
    QWidget* m_suggestions;
    std::shared_ptr<const ModelSuggestions> m_shownSuggestions;
    QLabel* m_measured;
    QPushButton* m_measure;
    FindingsList* m_findings;
    QLabel* m_notice;
    QLabel* m_problem;
    QWidget* m_problemFix;
    QLabel* m_status;
    QPushButton* m_cancel;
    QPushButton* m_start;
};

} // namespace truestep
