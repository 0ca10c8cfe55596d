#pragma once

#include "core/error.h"
#include "core/json.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>

namespace truestep {

namespace fs = std::filesystem;

/// A whole file, read-only, in the address space.
class MappedFile {
public:
    explicit MappedFile(const fs::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    std::string_view bytes() const { return m_bytes; }
    /// What has been read no longer counts as this process's memory. It is read again when needed.
    void releasePages() const;

private:
    std::string_view m_bytes;
};

/// Appears at its path whole and synced on `commit`, or not at all.
class StagedFile {
public:
    explicit StagedFile(fs::path path);
    ~StagedFile();
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    void write(const void* data, size_t size);
    void write(std::string_view bytes) { write(bytes.data(), bytes.size()); }
    /// Appends all that has been written to `other`.
    void write(StagedFile& other);
    std::int64_t size() const { return m_size; }
    void commit();

private:
    [[noreturn]] void fail() const;

    fs::path m_path;
    fs::path m_stagingPath;
    std::FILE* m_file = nullptr;
    std::int64_t m_size = 0;
};

/// Appears at its path whole and synced on `commit`, or not at all. Its files must be synced by then.
class StagedFolder {
public:
    explicit StagedFolder(fs::path path);
    ~StagedFolder();
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    /// Where to write meanwhile.
    fs::path path() const { return m_path.string() + ".part"; }
    void commit() const;
    /// Removes a folder so that no half of it is ever at its path.
    static void discard(const fs::path& folder);

private:
    fs::path m_path;
};

/// An exclusive `flock`. It is free again once this and every process that inherited it are gone.
class FileLock {
public:
    /// Never waits: ask `held` whether it worked.
    explicit FileLock(const fs::path& path);
    ~FileLock();
    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;

    bool held() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor = -1;
};

/// What `errno` says.
std::string systemErrorText();

/// With the reason that `errno` gives.
Error writeFailure(const fs::path& path);
/// The number after `name` in a file such as /proc/meminfo, or 0.
double systemFigure(const fs::path& file, const std::string& name);

void writeFile(const fs::path& path, std::string_view bytes);
Json readJsonFile(const fs::path& path);

/// Never throws: bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& value, int indent = -1);

} // namespace truestep
