#include "trainer/models/safetensors.h"

#include "core/error.h"

#include <ATen/ops/from_blob.h>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

const std::map<std::string, at::ScalarType>& storedTypes()
{
    static const std::map<std::string, at::ScalarType> types{
        {"F64", at::kDouble}, {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}, {"I64", at::kLong},
        {"I32", at::kInt},    {"I16", at::kShort}, {"I8", at::kChar},  {"U8", at::kByte},       {"BOOL", at::kBool}};
    return types;
}

} // namespace

NamedTensors readSafetensors(const fs::path& path)
{
    const auto damaged = [&](const Message& reason) {
        return badInput(Message::tr("The weights file %1 is damaged: %2. Delete it and download or copy it again.")
                            .arg(path.string())
                            .arg(reason.text()),
                        "model");
    };
    const auto file = std::make_shared<MappedFile>(path);
    const std::string_view bytes = file->bytes();
    std::uint64_t headerSize = 0;
    const size_t start = bytes.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    if (start < sizeof headerSize || headerSize > bytes.size() - start)
        throw damaged(Message::tr("it does not begin with a safetensors header"));
    const std::string_view data = bytes.substr(start + headerSize);

    NamedTensors tensors;
    try {
        const auto header = nlohmann::json::parse(bytes.substr(start, headerSize));
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__")
                continue;
            const auto type = storedTypes().find(entry.at("dtype"));
            const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
            const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
            if (begin > end || end > data.size())
                throw damaged(Message::tr("it ends before %1 does").arg(name));
            double size = type == storedTypes().end() ? -1 : static_cast<double>(at::elementSize(type->second));
            for (const std::int64_t extent : shape)
                size *= extent < 0 ? std::nan("") : static_cast<double>(extent);
            if (size != static_cast<double>(end - begin))
                throw damaged(Message::tr("the type and shape of %1 do not fit its size").arg(name));
            // The deleter owns the mapping.
            tensors[name] = at::from_blob(
                const_cast<char*>(data.data() + begin), shape, [file](void*) {}, type->second);
        }
    } catch (const nlohmann::json::exception&) {
        throw damaged(Message::tr("its header cannot be read"));
    }
    return tensors;
}

SafetensorsWriter::SafetensorsWriter(const fs::path& path, const NamedList& layout) : m_file(path)
{
    nlohmann::json header{{"__metadata__", {{"format", "pt"}}}};
    size_t offset = 0;
    for (const auto& [name, tensor] : layout) {
        const auto type =
            std::ranges::find(storedTypes(), tensor.scalar_type(), [](const auto& entry) { return entry.second; });
        header[name] = {{"dtype", type->first},
                        {"shape", tensor.sizes().vec()},
                        {"data_offsets", {offset, offset + tensor.nbytes()}}};
        offset += tensor.nbytes();
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t headerSize = text.size();

    m_file.write(&headerSize, sizeof headerSize);
    m_file.write(text);
}

void SafetensorsWriter::append(const at::Tensor& tensor)
{
    const at::Tensor values = tensor.contiguous().cpu();
    m_file.write(values.const_data_ptr(), values.nbytes());
}

void writeSafetensors(const fs::path& path, const NamedTensors& tensors)
{
    SafetensorsWriter file(path, {tensors.begin(), tensors.end()});
    for (const auto& [name, tensor] : tensors)
        file.append(tensor);
    file.commit();
}

} // namespace truestep
