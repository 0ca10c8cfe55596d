#pragma once

#include "base/files.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace truestep {

using NamedTensors = std::map<std::string, at::Tensor>;
using NamedList = std::vector<std::pair<std::string, at::Tensor>>;

/// Of a safetensors file or a PyTorch .bin: read-only views into the mapped file, which stays mapped while any of them
/// lives.
NamedTensors readTensors(const fs::path& path);
void writeSafetensors(const fs::path& path, const NamedTensors& tensors);

/// Takes the tensors one at a time, so that they need not all be in memory.
class SafetensorsWriter {
public:
    /// Only the names, shapes and types of the `layout` matter. The values follow in its order.
    SafetensorsWriter(const fs::path& path, const NamedList& layout);

    void append(const at::Tensor& tensor);
    void commit() { m_file.commit(); }

private:
    StagedFile m_file;
};

} // namespace truestep
