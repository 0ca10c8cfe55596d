#include "spec/weights/torch_file.h"

#include "spec/weights/pickle.h"

#include <algorithm>

namespace truestep {
namespace {

/// By their keys.
using TorchStorages = std::map<std::string, std::string_view>;

void requireWellFormed(bool condition)
{
    if (!condition)
        throw MalformedBytes();
}

/// A reader at the first entry of a zip archive's directory.
ByteReader zipDirectory(std::string_view file)
{
    const size_t end = file.rfind("PK\5\6");
    requireWellFormed(end != std::string_view::npos);
    constexpr size_t locatorSize = 20;
    if (end < locatorSize || !file.substr(end - locatorSize).starts_with("PK\6\7"))
        return ByteReader(file, ByteReader(file, end + 16).read<std::uint32_t>());
    ByteReader record(file, ByteReader(file, end - locatorSize + 8).read<std::uint64_t>());
    record.take(48);
    return ByteReader(file, record.read<std::uint64_t>());
}

/// Numbers that do not fit 32 bits stand in an extra field, in this order.
void widenZipNumbers(ByteReader extras, std::initializer_list<std::uint64_t*> numbers)
{
    while (extras.rest().size() >= 4) {
        const auto kind = extras.read<std::uint16_t>();
        ByteReader field(extras.take(extras.read<std::uint16_t>()));
        for (std::uint64_t* number : numbers) {
            if (kind == 1 && *number == 0xffffffff)
                *number = field.read<std::uint64_t>();
        }
    }
}

/// By their paths below the archive's one folder. torch.save does not compress.
std::map<std::string, std::string_view> uncompressedZipEntries(std::string_view file)
{
    std::map<std::string, std::string_view> entries;
    for (ByteReader directory = zipDirectory(file); directory.rest().starts_with("PK\1\2");) {
        const std::string_view header = directory.take(46);
        const auto shortAt = [](std::string_view bytes, size_t at) {
            return ByteReader(bytes, at).read<std::uint16_t>();
        };
        const auto longAt = [&](size_t at) { return ByteReader(header, at).read<std::uint32_t>(); };
        std::uint64_t packedSize = longAt(20);
        std::uint64_t size = longAt(24);
        std::uint64_t start = longAt(42);
        const std::string_view name = directory.take(shortAt(header, 28));
        widenZipNumbers(ByteReader(directory.take(shortAt(header, 30))), {&size, &packedSize, &start});
        directory.take(shortAt(header, 32));
        if (shortAt(header, 10) != 0)
            continue;
        ByteReader entry(file, start);
        const std::string_view localHeader = entry.take(30);
        entry.take(shortAt(localHeader, 26) + shortAt(localHeader, 28));
        entries[std::string(name.substr(name.find('/') + 1))] = entry.take(size);
    }
    return entries;
}

/// A tensor as the pickle describes it.
struct PickledTensor {
    StoredTensor tensor;
    std::string storage;
    std::int64_t offset = 0;
};

std::vector<std::int64_t> pickledExtents(const Pickle::Value& sequence)
{
    constexpr size_t mostDimensions = 16;
    requireWellFormed(sequence.as(Pickle::Kind::Sequence).items.size() <= mostDimensions);
    std::vector<std::int64_t> extents;
    for (const Pickle::Value* item : sequence.items) {
        requireWellFormed(item->as(Pickle::Kind::Integer).integer >= 0);
        extents.push_back(item->integer);
    }
    return extents;
}

PickledTensor pickledTensor(const std::string& name, const Pickle::Value& value, const fs::path& path)
{
    using enum Pickle::Kind;
    static const std::map<std::string, std::string> types{
        {"torch.DoubleStorage", "F64"},    {"torch.FloatStorage", "F32"}, {"torch.HalfStorage", "F16"},
        {"torch.BFloat16Storage", "BF16"}, {"torch.LongStorage", "I64"},  {"torch.IntStorage", "I32"},
        {"torch.ShortStorage", "I16"},     {"torch.CharStorage", "I8"},   {"torch.ByteStorage", "U8"},
        {"torch.BoolStorage", "BOOL"}};
    const Pickle::Value& call =
        value.kind == Call && value.text == "torch._utils._rebuild_parameter" ? value[0][0] : value;
    if (call.kind != Call || call.text != "torch._utils._rebuild_tensor_v2")
        throw badInput(Message::tr("In the weights file %1, \"%2\" is not a plain tensor. Save the model again with "
                                   "transformers.")
                           .arg(path.string())
                           .arg(name),
                       "model");
    const Pickle::Value& arguments = call[0];
    // "storage", its type, its key, its device and its size. In the old format, also the part that it is a view of.
    const Pickle::Value& id = arguments[0].as(Reference)[0];
    requireWellFormed(types.contains(id[1].text) && (id.items.size() < 6 || id[5].kind == Other));
    constexpr size_t longestName = 1000;
    requireWellFormed(name.size() + id[2].text.size() <= longestName);
    return {{name, types.at(id[1].text), pickledExtents(arguments[2]), {}, pickledExtents(arguments[3])},
            id[2].as(Text).text,
            arguments[1].as(Integer).integer};
}

std::vector<PickledTensor> pickledTensors(ByteReader& input, const fs::path& path)
{
    const Pickle pickle(input);
    const Pickle::Value& state = pickle.root().as(Pickle::Kind::Dictionary);
    std::vector<PickledTensor> tensors;
    for (size_t index = 0; index < state.items.size(); index += 2)
        tensors.push_back(pickledTensor(state[index].as(Pickle::Kind::Text).text, state[index + 1], path));
    return tensors;
}

StoredTensor placedInStorage(const PickledTensor& pickled, const TorchStorages& storages)
{
    StoredTensor tensor = pickled.tensor;
    requireWellFormed(storages.contains(pickled.storage) && tensor.shape.size() == tensor.strides.size());
    const std::string_view storage = storages.at(pickled.storage);
    // Doubles cannot overflow here, and are exact for all that a file can hold.
    double reach = 1;
    for (size_t axis = 0; axis < tensor.shape.size(); ++axis)
        reach += static_cast<double>(tensor.shape[axis] - 1) * static_cast<double>(tensor.strides[axis]);
    if (std::ranges::count(tensor.shape, 0) > 0)
        reach = 0;
    const double width = storedTypeWidth(tensor.type);
    const double start = static_cast<double>(pickled.offset) * width;
    requireWellFormed(start >= 0 && start + reach * width <= static_cast<double>(storage.size()));
    tensor.bytes = storage.substr(static_cast<size_t>(start), static_cast<size_t>(reach * width));
    return tensor;
}

/// What follows the tensors in the old format: the storages' keys, then each storage after its number of elements.
TorchStorages trailingStorages(ByteReader& input, const std::vector<PickledTensor>& tensors)
{
    std::map<std::string, std::uint64_t> widths;
    for (const PickledTensor& each : tensors)
        widths[each.storage] = storedTypeWidth(each.tensor.type);
    TorchStorages storages;
    const Pickle keys(input);
    for (const Pickle::Value* key : keys.root().items) {
        const auto count = input.read<std::uint64_t>();
        requireWellFormed(widths.contains(key->text) && count <= input.rest().size());
        storages[key->text] = input.take(count * widths[key->text]);
    }
    return storages;
}

std::vector<StoredTensor> torchTensors(std::string_view file, const fs::path& path)
{
    std::vector<PickledTensor> pickled;
    TorchStorages storages;
    if (file.starts_with("PK")) {
        auto entries = uncompressedZipEntries(file);
        requireWellFormed(entries["byteorder"] != "big");
        ByteReader input(entries["data.pkl"]);
        pickled = pickledTensors(input, path);
        for (const PickledTensor& each : pickled)
            storages[each.storage] = entries["data/" + each.storage];
    } else {
        ByteReader input(file);
        // A magic number, a version, and facts of the machine.
        for (int part = 0; part < 3; ++part)
            const Pickle skipped(input);
        pickled = pickledTensors(input, path);
        storages = trailingStorages(input, pickled);
    }
    std::vector<StoredTensor> tensors;
    tensors.reserve(pickled.size());
    for (const PickledTensor& each : pickled)
        tensors.push_back(placedInStorage(each, storages));
    return tensors;
}

} // namespace

std::vector<StoredTensor> parseTorchFile(std::string_view file, const fs::path& path)
{
    try {
        return torchTensors(file, path);
    } catch (const MalformedBytes&) {
        throw damagedWeights(path, Message::tr("it is not a whole file of tensors as torch.save writes it"));
    }
}

} // namespace truestep
