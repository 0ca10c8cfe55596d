#include "spec/weights/safetensors_header.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace truestep {
namespace {

/// NaN for a type or a shape that cannot be.
double bytesOf(const StoredTensor& tensor)
{
    double size = storedTypeWidth(tensor.type) > 0 ? storedTypeWidth(tensor.type) : std::nan("");
    for (const std::int64_t extent : tensor.shape)
        size *= extent < 0 ? std::nan("") : static_cast<double>(extent);
    return size;
}

} // namespace

int storedTypeWidth(const std::string& type)
{
    static const std::map<std::string, int> widths{{"F64", 8}, {"F32", 4}, {"F16", 2}, {"BF16", 2}, {"I64", 8},
                                                   {"I32", 4}, {"I16", 2}, {"I8", 1},  {"U8", 1},   {"BOOL", 1}};
    return widths.contains(type) ? widths.at(type) : 0;
}

Error damagedWeights(const fs::path& path, const Message& reason)
{
    return badInput(Message::tr("The weights file %1 is damaged: %2. Delete it and download or copy it again.")
                        .arg(path.string())
                        .arg(reason.text()),
                    "model");
}

std::vector<StoredTensor> parseSafetensors(std::string_view file, const fs::path& path)
{
    const auto damaged = [&](const Message& reason) { return damagedWeights(path, reason); };
    constexpr std::uint64_t largestHeader = 100'000'000; // As in the safetensors library.
    std::uint64_t headerSize = 0;
    const size_t start = file.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    if (start < sizeof headerSize || headerSize > file.size() - start || headerSize > largestHeader)
        throw damaged(Message::tr("it does not begin with a safetensors header"));
    const std::string_view data = file.substr(start + headerSize);

    std::vector<StoredTensor> tensors;
    try {
        const auto header = nlohmann::json::parse(file.substr(start, headerSize));
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__")
                continue;
            const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
            if (begin > end || end > data.size())
                throw damaged(Message::tr("it ends before %1 does").arg(name));
            tensors.push_back({name, entry.at("dtype"), entry.at("shape"), data.substr(begin, end - begin)});
            if (bytesOf(tensors.back()) != static_cast<double>(end - begin))
                throw damaged(Message::tr("the type and shape of %1 do not fit its size").arg(name));
        }
    } catch (const nlohmann::json::exception&) {
        throw damaged(Message::tr("its header cannot be read"));
    }
    return tensors;
}

} // namespace truestep
