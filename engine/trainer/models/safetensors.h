#pragma once

#include "core/files.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace truestep {

using NamedTensors = std::map<std::string, at::Tensor>;

/// Read-only views into the mapped file, which stays mapped while any of them lives.
NamedTensors readSafetensors(const fs::path& path);
void writeSafetensors(const fs::path& path, const NamedTensors& tensors);

} // namespace truestep
