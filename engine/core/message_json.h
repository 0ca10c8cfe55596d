#pragma once

#include "core/error.h"

#include <nlohmann/json.hpp>

namespace truestep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Message, source, arguments)

} // namespace truestep
