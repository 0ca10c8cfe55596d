#pragma once

#include "base/files.h"

#include <QTemporaryDir>

#include <optional>

namespace truestep {

/// A temporary folder named PREFIX-XXXXXX. If its process is killed, the next one with that prefix removes it.
class ScratchFolder {
public:
    explicit ScratchFolder(const fs::path& prefix);

    fs::path path() const { return m_folder.path().toStdString(); }
    /// Leaves it in place for good.
    void keep();

private:
    QTemporaryDir m_folder;
    std::optional<FileLock> m_lock;
};

} // namespace truestep
