#include "data/cache_folder.h"

#include "base/content_hash.h"

namespace truestep {
namespace {

fs::path hashFileOf(const fs::path& cache)
{
    return cache.string() + ".hash";
}

} // namespace

bool isWholeCache(const fs::path& cache, const Progress& progress)
{
    if (std::string hash; !(std::ifstream(hashFileOf(cache)) >> hash) || hash != readHashOfFiles({cache}, progress))
        return false;
    std::error_code readOnly;
    for (const fs::path& file : {cache, hashFileOf(cache)})
        fs::last_write_time(file, fs::file_time_type::clock::now(), readOnly);
    return true;
}

bool isUsableCache(const fs::path& cache, const Progress& progress)
{
    return fs::exists(hashFileOf(cache)) ? isWholeCache(cache, progress) : fs::exists(cache);
}

void publishCache(const fs::path& written, const fs::path& cache, const Progress& progress)
{
    writeFile(hashFileOf(cache), readHashOfFiles({written}, progress));
    fs::rename(written, cache);
}

double removeStaleCaches(const fs::path& folder)
{
    using namespace std::chrono_literals;
    double freed = 0;
    std::error_code ignored; // Another process may be doing the same.
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const auto age = fs::file_time_type::clock::now() - entry.last_write_time(ignored);
        const bool isCache = entry.path().filename().string().find(".tokens") != std::string::npos;
        if (ignored || !isCache || age < (isStagingName(entry) ? 24h : 30 * 24h))
            continue;
        const std::uintmax_t size = entry.file_size(ignored);
        freed += fs::remove(entry, ignored) ? static_cast<double>(size) : 0;
    }
    return freed;
}

} // namespace truestep
