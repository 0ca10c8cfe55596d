#pragma once

#include "jobs/background_job.h"
#include "runlog/records.h"

#include <QCoreApplication>
#include <QDialog>

namespace truestep {

/// Changes one run's name, tags and note, or the tags of several. It stays open if the log refuses.
class NotesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NotesDialog)

public:
    NotesDialog(const Home& home, const RunList& runs, QWidget* parent);

private:
    BackgroundJob<bool> m_saving;
};

} // namespace truestep
