#pragma once

#include "jobs/background_job.h"
#include "runlog/records.h"

#include <QCoreApplication>
#include <QWidget>

class QPlainTextEdit;

namespace truestep {

/// What befell a run, and what its workers printed.
class EventsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EventsView)

public:
    explicit EventsView(Home home);

    void display(const RunRecord& run, const std::vector<RunEvent>& events);

private:
    Home m_home;
    QPlainTextEdit* m_events;
    QPlainTextEdit* m_output;
    /// The run and its rewinds, and how many of its events are shown.
    std::pair<RunId, std::int64_t> m_history;
    size_t m_shown = 0;
    BackgroundJob<QString> m_reading;
};

} // namespace truestep
