#pragma once

#include "runlog/run_log.h"
#include "supervisor/background_job.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace truestep {

/// Asks for a file, writes the runs' summary to it in the background, and says beside itself how that went.
class ExportButton : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExportButton)

public:
    using Selection = std::function<std::vector<RunRecord>()>;

    ExportButton(Home home, const char* objectName, Selection selection);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void ask();
    void write(const std::vector<RunId>& runs, const QString& path);

    Home m_home;
    Selection m_selection;
    QLabel* m_note;
    BackgroundJob<bool> m_writing;
};

} // namespace truestep
