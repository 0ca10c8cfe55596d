#pragma once

#include "exports/export.h"
#include "gui/common/file_work.h"

#include <QPushButton>

namespace truestep {

/// A menu of all that can be written of some runs. A toast says how that went.
class ExportButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(ExportButton)

public:
    using Selection = std::function<std::vector<RunRecord>()>;

    ExportButton(Home home, const char* objectName, Selection selection);

private:
    void fillMenu();
    void offerFile(const QString& title, const QStringList& filters, const QString& initial,
                   const ExportOptions& options = {});
    void offerModel(const QString& title, const RunRecord& run, const ModelExport& options);

    Home m_home;
    Selection m_selection;
    FileWork m_writing;
};

} // namespace truestep
