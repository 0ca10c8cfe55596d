#include "contract/manifest.h"

#include "base/content_hash.h"
#include "base/random.h"

#include <sstream>

namespace truestep::manifest {
namespace {

/// Format 1's checksum, in decimal. Each 8 bytes go through `RandomKey`'s mixer, which is one to one, in one of four
/// chains.
std::string firstChecksumOf(std::istream&& bytes, const Progress& progress)
{
    std::array chains{RandomKey(0), RandomKey(1), RandomKey(2), RandomKey(3)};
    std::vector<std::int64_t> words(1 << 15);
    std::int64_t size = 0;
    while (bytes) {
        std::ranges::fill(words, 0);
        size += bytes.read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 8).gcount();
        for (std::int64_t word = 0; 8 * word < bytes.gcount(); word += 4) {
            for (size_t chain = 0; chain < chains.size(); ++chain)
                chains[chain] = RandomKey(static_cast<std::int64_t>(chains[chain].bits()) ^ words[word + chain]);
        }
        progress.report({Message::tr("Checking the saved weights")});
    }
    RandomKey all(size);
    for (const RandomKey chain : chains)
        all = all.with(static_cast<std::int64_t>(chain.bits()));
    return std::to_string(all.bits());
}

bool isOfFirstFormat(const nlohmann::json& checksum)
{
    constexpr size_t hashDigits = 32;
    return checksum.is_string() && checksum.get_ref<const std::string&>().size() < hashDigits;
}

bool hasOwnChecksum(nlohmann::json content)
{
    const nlohmann::json checksum = content["checksum"];
    content.erase("checksum");
    const std::string text = content.dump();
    return checksum == (isOfFirstFormat(checksum) ? firstChecksumOf(std::istringstream(text), {}) : hashOfBytes(text));
}

} // namespace

void write(const fs::path& path, nlohmann::json content)
{
    content["format_version"] = formatVersion;
    content["checksum"] = hashOfBytes(content.dump());
    writeFile(path, content.dump(2) + "\n");
}

nlohmann::json read(const fs::path& path)
{
    auto content = nlohmann::json::parse(std::ifstream(path), nullptr, false);
    if (!content.contains("checksum") || !hasOwnChecksum(content))
        return nullptr;
    if (content["format_version"] > formatVersion)
        throw badInput(Message::tr("%1 was written by a newer Truestep. Update Truestep.").arg(path.string()));
    return content;
}

bool isWhole(const fs::path& folder, const std::string& name, const nlohmann::json& checksum, const Progress& progress)
{
    if (name.starts_with('/') || name.find("..") != std::string::npos || !fs::exists(folder / name))
        return false;
    if (isOfFirstFormat(checksum))
        return checksum == firstChecksumOf(std::ifstream(folder / name, std::ios::binary), progress);
    return checksum == readHashOfFiles({folder / name}, progress);
}

} // namespace truestep::manifest
