#pragma once

#include <nlohmann/json_fwd.hpp>

namespace truestep {

/// Keeps keys in the order written, so that settings and columns read as declared.
using Json = nlohmann::ordered_json;

} // namespace truestep
