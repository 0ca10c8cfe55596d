#pragma once

#include "core/error.h"
#include "core/json.h"

namespace truestep {

/// A config's RoPE settings, in transformers 5's spelling, whichever it has. Refuses what is not implemented.
Json rotaryParameters(const Json& config);
/// The config keys that state them to transformers 4 and 5 alike.
Json rotaryConfigKeys(const Json& config);
/// The angle by which each pair of a head's elements turns from one position to the next.
std::vector<double> rotaryFrequencies(const Json& config, std::int64_t headSize);

Error unsupportedConfig(const std::string& key, const Json& value);

} // namespace truestep
