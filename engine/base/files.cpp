#include "base/files.h"

#include "base/error.h"

#include <nlohmann/json.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace truestep {
Error writeFailure(const fs::path& path)
{
    const std::string reason = systemErrorText();
    return failure(Message::tr("Cannot write %1: %2. Check the folder, its permissions and the free space.")
                       .arg(path.string())
                       .arg(reason));
}

std::string systemErrorText()
{
    return std::generic_category().message(errno);
}

MappedFile::MappedFile(const fs::path& path)
{
    std::error_code problem;
    const size_t size = fs::file_size(path, problem);
    if (!problem && size > 0) {
        const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
        void* data = descriptor < 0 ? MAP_FAILED : ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
        if (data == MAP_FAILED)
            problem.assign(errno, std::generic_category());
        else
            m_bytes = {static_cast<const char*>(data), size};
        if (descriptor >= 0)
            ::close(descriptor);
    }
    if (problem)
        throw badInput(Message::tr("Cannot read %1: %2. Check the path and its permissions.")
                           .arg(path.string())
                           .arg(problem.message()));
}

MappedFile::~MappedFile()
{
    if (!m_bytes.empty())
        ::munmap(const_cast<char*>(m_bytes.data()), m_bytes.size());
}

void MappedFile::releasePages() const
{
    ::madvise(const_cast<char*>(m_bytes.data()), m_bytes.size(), MADV_DONTNEED);
}

StagedFile::StagedFile(fs::path path)
    : m_path(std::move(path)), m_stagingPath(m_path.string() + ".part" + std::to_string(::gettid())),
      m_file(std::fopen(m_stagingPath.c_str(), "w+be"))
{
    if (!m_file)
        fail();
}

StagedFile::~StagedFile()
{
    std::fclose(m_file);
    ::unlink(m_stagingPath.c_str());
}

void StagedFile::write(const void* data, size_t size)
{
    if (size > 0 && std::fwrite(data, 1, size, m_file) != size)
        fail();
    m_size += static_cast<std::int64_t>(size);
}

void StagedFile::write(StagedFile& other)
{
    if (std::fseek(other.m_file, 0, SEEK_SET) != 0)
        other.fail();
    std::vector<char> buffer(1 << 16);
    for (auto left = static_cast<size_t>(other.m_size); left > 0; left -= buffer.size()) {
        buffer.resize(std::min(buffer.size(), left));
        if (std::fread(buffer.data(), 1, buffer.size(), other.m_file) != buffer.size())
            other.fail();
        write(buffer.data(), buffer.size());
    }
}

void StagedFile::commit()
{
    if (std::fflush(m_file) != 0 || ::fsync(::fileno(m_file)) != 0 ||
        std::rename(m_stagingPath.c_str(), m_path.c_str()) != 0)
        fail();
}

void StagedFile::fail() const
{
    throw writeFailure(m_path);
}

StagedFolder::StagedFolder(fs::path path) : m_path(std::move(path))
{
    fs::remove_all(this->path());
    if (std::error_code problem; !fs::create_directories(this->path(), problem))
        throw writeFailure(m_path);
}

StagedFolder::~StagedFolder()
{
    std::error_code ignored;
    fs::remove_all(path(), ignored);
}

void StagedFolder::commit() const
{
    const auto sync = [](const fs::path& folder) {
        // Not every file system can do this for a folder.
        if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
            ::fsync(descriptor);
            ::close(descriptor);
        }
    };
    sync(path());
    // The exchange leaves the old folder to the destructor. Where there is none, or no such call, a rename does.
    if (::renameat2(AT_FDCWD, path().c_str(), AT_FDCWD, m_path.c_str(), RENAME_EXCHANGE) != 0) {
        discard(m_path);
        fs::rename(path(), m_path);
    }
    sync(m_path.parent_path());
}

void StagedFolder::discard(const fs::path& folder, std::optional<FileLock> lock)
{
    const fs::path doomed = folder.string() + ".part-removed";
    fs::remove_all(doomed);
    if (fs::exists(folder))
        fs::rename(folder, doomed);
    lock.reset();
    std::error_code inUse; // What is left is removed with the other leftovers.
    fs::remove_all(doomed, inUse);
}

bool isStagingName(const fs::path& path)
{
    const std::string extension = path.extension();
    return extension == ".part-removed" ||
           (extension.starts_with(".part") && extension.find_first_not_of("0123456789", 5) == std::string::npos);
}

FileLock::FileLock(const fs::path& path, Kind kind)
{
    const bool shared = kind == Kind::Shared;
    if (!shared)
        m_descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
    // Another user's lock file, or one on a read-only disk, can only be opened to read.
    const int reason = errno;
    if (m_descriptor < 0)
        m_descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (m_descriptor < 0 && shared)
        return;
    if (m_descriptor < 0) {
        errno = reason;
        throw writeFailure(path);
    }
    int result = ::flock(m_descriptor, (shared ? LOCK_SH : LOCK_EX) | LOCK_NB);
    // Some network file systems have only these, which are inherited in the same way.
    if (struct flock whole{.l_type = static_cast<short>(shared ? F_RDLCK : F_WRLCK)};
        result != 0 && errno != EWOULDBLOCK)
        result = ::fcntl(m_descriptor, F_OFD_SETLK, &whole);
    if (result == 0)
        return;
    const bool taken = errno == EWOULDBLOCK || errno == EACCES;
    const std::string problem = systemErrorText();
    ::close(std::exchange(m_descriptor, -1));
    if (!taken && !shared)
        throw failure(Message::tr("Cannot lock %1: %2. Use a folder on a file system that has file locks.")
                          .arg(path.string())
                          .arg(problem));
}

FileLock::~FileLock()
{
    if (held())
        ::close(m_descriptor);
}

FileLock::FileLock(FileLock&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

double systemFigure(const fs::path& file, const std::string& name)
{
    std::ifstream words(file);
    double figure = 0;
    for (std::string word; words >> word;) {
        if (word == name && words >> figure)
            break;
    }
    return figure;
}

void writeFile(const fs::path& path, std::string_view bytes)
{
    StagedFile file(path);
    file.write(bytes);
    file.commit();
}

void linkOrCopy(const fs::path& file, const fs::path& target)
{
    std::error_code problem;
    fs::create_hard_link(file, target, problem);
    if (problem)
        writeFile(target, MappedFile(file).bytes());
}

std::string stampOf(const std::vector<fs::path>& files)
{
    std::string stamp;
    for (const fs::path& file : files) {
        if (struct stat status{}; ::stat(file.c_str(), &status) == 0)
            stamp += std::to_string(status.st_size) + " " + std::to_string(status.st_mtim.tv_sec) + "." +
                     std::to_string(status.st_mtim.tv_nsec);
        stamp += ";";
    }
    return stamp;
}

bool isWithin(const fs::path& path, const fs::path& folder)
{
    std::error_code ignored;
    const fs::path relative =
        fs::weakly_canonical(path, ignored).lexically_relative(fs::weakly_canonical(folder, ignored));
    return !relative.empty() && *relative.begin() != "..";
}

Json readJsonFile(const fs::path& path)
{
    try {
        return Json::parse(MappedFile(path).bytes());
    } catch (const Json::exception& error) {
        throw badInput(Message::tr("%1 is not valid JSON (%2). Restore it or download it again.")
                           .arg(path.string())
                           .arg(error.what()));
    }
}

std::string jsonText(const Json& value, int indent)
{
    std::string text = value.dump(indent, ' ', false, Json::error_handler_t::replace);
    // JSON demands it only of those below U+0020.
    if (text.find_first_of("\x7f\xc2\xe2") == std::string::npos)
        return text;
    std::string escaped;
    for (std::string_view rest = text; !rest.empty();) {
        const size_t length = controlCharacterAt(rest);
        if (length > 0)
            escaped += Json(rest.substr(0, length)).dump(-1, ' ', true).substr(1, 6);
        else
            escaped += rest[0];
        rest.remove_prefix(std::max<size_t>(length, 1));
    }
    return escaped;
}

} // namespace truestep
