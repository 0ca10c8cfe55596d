#pragma once

#include "base/files.h"

#include <vector>

namespace truestep {

/// One tensor of a weights file. Its type and shape are known to fit its bytes.
struct StoredTensor {
    std::string name;
    /// Such as "F32".
    std::string type;
    std::vector<std::int64_t> shape;
    std::string_view bytes;
    /// In elements. None if it is contiguous.
    std::vector<std::int64_t> strides;
};

/// In bytes. 0 for a type that is not known.
int storedTypeWidth(const std::string& type);
Error damagedWeights(const fs::path& path, const Message& reason);

/// Views into `file`, the content of `path`. Throws if it is damaged.
std::vector<StoredTensor> parseSafetensors(std::string_view file, const fs::path& path);

} // namespace truestep
