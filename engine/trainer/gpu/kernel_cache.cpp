#include "trainer/gpu/kernel_cache.h"

#include "base/files.h"
#include "base/random.h"

#include <torch/version.h>

#include <sstream>
#include <thread>

namespace truestep {
namespace {

fs::path kernelCacheFolder()
{
    const auto variable = [](const char* name) { return fs::path(std::getenv(name) ? std::getenv(name) : ""); };
    if (fs::path chosen = variable("TRUESTEP_KERNEL_CACHE"); !chosen.empty())
        return chosen;
    const fs::path caches =
        variable("XDG_CACHE_HOME").is_absolute() ? variable("XDG_CACHE_HOME") : "/" / variable("HOME") / ".cache";
    return caches / "truestep/kernels";
}

std::string hashText(std::string_view bytes)
{
    return std::to_string(RandomKey(0).with(bytes).bits());
}

std::string buildIdentity()
{
    const fs::path program = "/proc/self/exe";
    return TORCH_VERSION " " + std::to_string(fs::file_size(program)) + " " +
           std::to_string(fs::last_write_time(program).time_since_epoch().count());
}

/// Nothing if the file is absent, or does not match the hash on its first line.
std::optional<std::string> checkedContent(const fs::path& path)
{
    std::ifstream file(path, std::ios::binary);
    std::string hash;
    std::getline(file, hash);
    std::ostringstream content;
    content << file.rdbuf();
    return hash == hashText(content.view()) ? std::optional(content.str()) : std::nullopt;
}

/// Waits for it. Nothing if it cannot be had at all.
std::optional<FileLock> lockEntry(const fs::path& path)
{
    try {
        fs::create_directories(path.parent_path());
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
            if (FileLock lock(path.string() + ".lock"); lock.held())
                return lock;
        }
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

KernelCacheEntry::KernelCacheEntry(const std::string& key)
    : m_path(kernelCacheFolder() / hashText(buildIdentity() + " " + key))
{
}

std::string KernelCacheEntry::obtain(const std::function<std::string()>& make) const
{
    const std::optional<FileLock> lock = lockEntry(m_path);
    if (const auto content = checkedContent(m_path))
        return *content;
    std::string content = make();
    replace(content);
    return content;
}

void KernelCacheEntry::replace(const std::string& content) const
{
    try {
        fs::create_directories(fs::path(m_path).parent_path());
        writeFile(m_path, hashText(content) + "\n" + content);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "The kernel cache was not written: %s\n", error.what());
    }
}

} // namespace truestep
