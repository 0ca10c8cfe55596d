#pragma once

#include "runs/engine.h"
#include "runs/log_watcher.h"

class QSettings;

namespace truestep {

/// What the pages of a window share. It outlives them.
struct Workspace {
    Home home;
    Engine& engine;
    LogWatcher& watcher;
    QSettings& preferences;
    /// Shows the form, with the settings that `read` gives in the background.
    std::function<void(const std::function<RunSettings()>& read)> fillForm;
    std::function<void(RunId)> openRun;
};

} // namespace truestep
