#pragma once

#include "core/files.h"

namespace truestep {

using RunId = std::int64_t;

/// Where Truestep keeps everything.
struct Home {
    fs::path root;

    /// $TRUESTEP_HOME, or else the XDG data folder.
    static Home fromEnvironment();

    fs::path log() const { return root / "runs.db"; }
    fs::path tokenCaches() const { return root / "cache"; }
    fs::path example() const { return root / "example"; }
    fs::path runFolder(RunId run) const { return root / "runs" / std::to_string(run); }
    /// Whoever holds it owns the run.
    FileLock lockRun(RunId run) const;
    /// Its engine holds this one too, and its workers do not.
    FileLock lockEngineOf(RunId run) const { return FileLock(runFolder(run) / "engine.lock"); }
};

} // namespace truestep
