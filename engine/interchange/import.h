#pragma once

#include "base/progress.h"
#include "runlog/run_log.h"

namespace truestep {

/// The files of one run of another tool.
struct ForeignSource {
    /// What the run is known by, when it is imported again.
    fs::path place;
    std::string name;
    std::vector<fs::path> files;
};

/// The runs in a file or below a folder. There may be none.
std::vector<ForeignSource> findForeignRuns(const fs::path& path, const Progress& progress);
/// Whether a path that is dropped on the window holds logs, and not data or a model.
bool holdsForeignRuns(const fs::path& path, const Progress& progress);

/// Imports what is at a path, and later brings those runs up to date. One thread at a time; its calls block.
class Importer {
public:
    /// A `name` stands in for that of the folder, and a new name makes a new run. While it `follows`, a run whose log
    /// is growing shows as running.
    Importer(fs::path path, std::string name, bool follows);

    struct Imported {
        RunId run = 0;
        /// False if the run had all that its files have.
        bool hasNews = false;
    };

    /// The runs whose files have changed since the last call. Unless it follows, it throws if there are no runs.
    std::vector<Imported> update(const RunLog& log, const Progress& progress);

private:
    struct Seen {
        std::string stamp;
        /// The run that it was last imported as.
        RunId run = 0;
        /// Held while it shows as running.
        std::optional<FileLock> lock;
    };

    struct Earlier {
        RunId id = 0;
        RunHistory history;
        /// It has all that the source has now, and more.
        bool fuller = false;
    };

    /// The run of this source that the history belongs to. None if updating any would lose some of it.
    std::optional<Earlier> findEarlier(const RunLog& log, const ForeignSource& source, const RunHistory& history,
                                       const Seen& seen) const;
    Imported import(const RunLog& log, const ForeignSource& source, bool growing, Seen& seen) const;

    fs::path m_path;
    std::string m_name;
    bool m_follows;
    std::map<fs::path, Seen> m_seen;
};

} // namespace truestep
