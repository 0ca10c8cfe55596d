#include "trainer/weights/safetensors.h"

#include "spec/weights/model_weights.h"

#include <ATen/TensorUtils.h>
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

NamedTensors readTensors(const fs::path& path)
{
    const auto file = std::make_shared<MappedFile>(path);
    NamedTensors tensors;
    for (const StoredTensor& stored : parseWeights(file->bytes(), path)) {
        const std::vector<std::int64_t> strides =
            stored.strides.empty() ? at::detail::defaultStrides(stored.shape) : stored.strides;
        // The deleter owns the mapping.
        tensors[stored.name] = at::from_blob(
            const_cast<char*>(stored.bytes.data()), stored.shape, strides, [file](void*) {},
            storedTypes().at(stored.type));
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
