#pragma once

#include "gui/common/file_work.h"
#include "gui/common/workspace.h"

#include <QPushButton>

namespace truestep {

/// Imports other tools' logs, and follows folders of them, also after a restart.
class ImportButton : public QPushButton {
    Q_OBJECT

public:
    explicit ImportButton(const Workspace& workspace);

    void import(const QStringList& paths);

signals:
    void told(const QString& text);

private:
    void fillMenu();
    void follow(const QString& folder);
    void remember();

    const Workspace& m_workspace;
    FileWork m_importing;
    std::map<QString, BackgroundJob<bool>> m_followed;
};

} // namespace truestep
