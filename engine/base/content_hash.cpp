#include "base/content_hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <sys/stat.h>

#include <iomanip>
#include <map>
#include <mutex>
#include <sstream>

namespace truestep {
namespace {

std::string hexadecimalOf(XXH128_hash_t hash)
{
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::hex << std::setfill('0') << std::setw(16) << hash.high64 << std::setw(16) << hash.low64;
    return text.str();
}

/// What any write to the files changes. Empty while the next write might not: some file systems keep times to two
/// seconds.
std::vector<std::int64_t> settledIdentityOf(const std::vector<fs::path>& files)
{
    std::vector<std::int64_t> identity;
    for (const fs::path& file : files) {
        struct stat status {};
        if (::stat(file.c_str(), &status) != 0 || std::time(nullptr) - status.st_ctim.tv_sec <= 2)
            return {};
        identity.insert(identity.end(),
                        {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino),
                         status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec});
    }
    return identity;
}

} // namespace

std::string hashOfBytes(std::string_view bytes)
{
    return hexadecimalOf(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string readHashOfFiles(const std::vector<fs::path>& files, const Progress& progress)
{
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    std::vector<char> bytes(1 << 18);
    for (const fs::path& path : files) {
        std::error_code absent;
        Activity checking{Message::tr("Checking %1").arg(path.filename().string()), 0,
                          static_cast<std::int64_t>(fs::file_size(path, absent))};
        for (std::ifstream file(path, std::ios::binary); file.read(bytes.data(), std::ssize(bytes)).gcount() > 0;) {
            XXH3_128bits_update(&state, bytes.data(), file.gcount());
            checking.done += file.gcount();
            progress.report(checking);
        }
    }
    return hexadecimalOf(XXH3_128bits_digest(&state));
}

std::string hashOfFiles(const std::vector<fs::path>& files, const Progress& progress)
{
    static std::mutex mutex;
    static std::map<std::vector<std::int64_t>, std::string> known;
    const std::vector<std::int64_t> identity = settledIdentityOf(files);
    if (const std::scoped_lock lock(mutex); known.contains(identity))
        return known[identity];
    std::string hash = readHashOfFiles(files, progress);
    if (const std::scoped_lock lock(mutex); !identity.empty())
        known[identity] = hash;
    return hash;
}

} // namespace truestep
