#pragma once

#include "base/files.h"
#include "contract/protocol.h"

namespace truestep {

/// Rank 0's own copy of what belongs in the run log, since it last started. The engine may die before it has logged
/// the steps that a checkpoint covers.
class Journal {
public:
    static fs::path pathIn(const fs::path& runFolder) { return runFolder / "journal.jsonl"; }
    /// It ends at a torn line.
    static void replay(const fs::path& runFolder, const std::function<void(const Event&)>& visit);

    explicit Journal(const fs::path& runFolder);

    /// Keeps steps, metrics and the run's events.
    void add(const Event& event);
    void sync();

private:
    fs::path m_path;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file;
};

} // namespace truestep
