#pragma once

#include "runlog/run_log.h"
#include "supervisor/background_job.h"

#include <QCoreApplication>
#include <QPushButton>

namespace truestep {

/// Asks, then deletes the runs in the background, and tells of one that is refused.
class DeleteButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(DeleteButton)

public:
    DeleteButton(Home home, std::function<std::vector<RunRecord>()> selection);

private:
    void ask(const std::vector<RunRecord>& runs);
    void remove(const std::vector<RunRecord>& runs);

    Home m_home;
    BackgroundJob<bool> m_deleting;
};

} // namespace truestep
