#pragma once

#include "base/error.h"

#include <nlohmann/json.hpp>

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, source, arguments)

} // namespace truestep
