#pragma once

#include "gui/common/workspace.h"

#include <QWidget>

class QStackedWidget;

namespace truestep {

class RunView;

/// A run that is training, whichever process started it, beside the queue. It stays after it ends, until another
/// starts and nobody is studying it.
class LivePage : public QWidget {
    Q_OBJECT

public:
    explicit LivePage(const Workspace& workspace);

    void showRun(RunId run);

signals:
    void newRunWanted();

private:
    void follow(const RunList& runs);

    QStackedWidget* m_pages;
    RunView* m_view;
};

} // namespace truestep
