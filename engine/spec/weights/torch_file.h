#pragma once

#include "spec/weights/safetensors_header.h"

namespace truestep {

/// The tensors that torch.save wrote, in its zip format or the one before. Views into `file`, the content of `path`.
/// Nothing in it is run. Throws if it is damaged, or holds anything but named tensors.
std::vector<StoredTensor> parseTorchFile(std::string_view file, const fs::path& path);

} // namespace truestep
