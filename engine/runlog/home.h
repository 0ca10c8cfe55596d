#pragma once

#include "base/files.h"

namespace truestep {

using RunId = std::int64_t;

/// Where Truestep keeps everything.
struct Home {
    fs::path root;

    /// $TRUESTEP_HOME, or else the XDG data folder.
    static Home fromEnvironment();

    /// Unless it is there. A new one is closed to other users.
    void create() const;
    void closeToOthers() const;

    fs::path log() const { return root / "runs.db"; }
    fs::path runs() const { return root / "runs"; }
    fs::path runFolder(RunId run) const { return runs() / std::to_string(run); }
    /// The run in whose folder a path lies, or 0.
    RunId runHolding(const fs::path& path) const;
    fs::path cache() const { return root / "cache"; }
    /// That folder, created. In a home that is full or read-only, one that lasts as long as the process.
    fs::path writableCache() const;
    fs::path example() const { return root / "example"; }
    /// A path that leads into the home, spelled with `root`, so that it is recognised after a move. Any other as it is.
    std::string spelledInHome(const std::string& path) const;
    /// Whoever holds it owns the run.
    FileLock lockRun(RunId run) const;
    /// Its engine holds this one too, and its workers do not.
    FileLock lockEngineOf(RunId run) const { return FileLock(runFolder(run) / "engine.lock"); }
};

/// A file with several hard links counts in equal parts for each, so the sizes of folders add up.
double diskBytesOf(const fs::path& folder);

} // namespace truestep
