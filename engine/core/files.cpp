#include "core/files.h"

#include "core/error.h"

#include <nlohmann/json.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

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

void StagedFolder::discard(const fs::path& folder)
{
    const fs::path doomed = folder.string() + ".part-removed";
    fs::remove_all(doomed);
    if (fs::exists(folder))
        fs::rename(folder, doomed);
    fs::remove_all(doomed);
}

FileLock::FileLock(const fs::path& path)
{
    // In a shared folder, another user's lock file can only be opened to read.
    m_descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
    if (m_descriptor < 0 && errno == EACCES)
        m_descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (m_descriptor < 0)
        throw writeFailure(path);
    if (::flock(m_descriptor, LOCK_EX | LOCK_NB) != 0)
        ::close(std::exchange(m_descriptor, -1));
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
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace truestep
