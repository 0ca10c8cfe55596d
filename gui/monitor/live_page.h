#pragma once

#include "runlog/run_log.h"

#include <QStackedWidget>

namespace truestep {

class Engine;
class LogWatcher;
class RunView;

/// The run that is training, whichever process started it. It stays after it ends, until another starts.
class LivePage : public QStackedWidget {
    Q_OBJECT

public:
    LivePage(Engine& engine, LogWatcher& watcher);

    void showRun(RunId run);

signals:
    void newRunWanted();

private:
    RunView* m_view;
};

} // namespace truestep
