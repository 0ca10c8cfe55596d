#pragma once

#include "core/files.h"

#include <vector>

namespace truestep {

/// One tensor of a safetensors file. Its type and shape are known to fit its bytes.
struct StoredTensor {
    std::string name;
    /// Such as "F32".
    std::string type;
    std::vector<std::int64_t> shape;
    std::string_view bytes;
};

/// Views into `file`, the content of `path`. Throws if it is damaged.
std::vector<StoredTensor> parseSafetensors(std::string_view file, const fs::path& path);

} // namespace truestep
