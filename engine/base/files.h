#pragma once

#include "base/error.h"
#include "base/json.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>
#include <vector>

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

/// A lock on a file. It is free again once this and every process that inherited it are gone.
class FileLock {
public:
    enum class Kind : std::uint8_t { Exclusive, Shared };

    /// Never waits: ask `held` whether it worked. Throws if the file system has no locks.
    explicit FileLock(const fs::path& path, Kind kind = Kind::Exclusive);
    ~FileLock();
    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;

    bool held() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor = -1;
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
    /// Removes a folder so that no half of it is ever at its path. A `lock` on a file inside is held until it has left
    /// that path: NFS cannot remove a folder in which a file is open.
    static void discard(const fs::path& folder, std::optional<FileLock> lock = {});

private:
    fs::path m_path;
};

/// Whether it is named as these two name what they have not finished.
bool isStagingName(const fs::path& path);

/// What `errno` says.
std::string systemErrorText();

/// With the reason that `errno` gives.
Error writeFailure(const fs::path& path);
/// The number after `name` in a file such as /proc/meminfo, or 0.
double systemFigure(const fs::path& file, const std::string& name);

void writeFile(const fs::path& path, std::string_view bytes);
void linkOrCopy(const fs::path& file, const fs::path& target);
/// Their sizes and times, which change whenever one of them is written, replaced or removed.
std::string stampOf(const std::vector<fs::path>& files);
/// Whether `path` is that folder or lies below it, once links are followed.
bool isWithin(const fs::path& path, const fs::path& folder);
Json readJsonFile(const fs::path& path);

/// Never throws: bytes that are not UTF-8 become U+FFFD. All control characters are escaped.
std::string jsonText(const Json& value, int indent = -1);

} // namespace truestep
