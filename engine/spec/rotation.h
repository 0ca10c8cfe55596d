#pragma once

#include "spec/config.h"

#include <vector>

namespace truestep {

/// Rotary position embeddings (RoPE).
struct Rotation {
    /// The angle by which each pair of a head's first elements turns from one position to the next.
    std::vector<double> frequencies;
    /// LongRoPE has others for a text of more than `shortLength` tokens.
    std::vector<double> longFrequencies;
    std::int64_t shortLength = 0;
    /// Multiplies the turned elements.
    double amplitude = 1;
    /// The length that YaRN stretches it to, or 0.
    std::int64_t reach = 0;
    /// The keys that state it to transformers 4 and 5 alike, as a JSON object.
    std::string configKeys;

    bool isLong(std::int64_t length) const { return !longFrequencies.empty() && length > shortLength; }
};

/// Where a config has a rotation's settings.
struct RotationKeys {
    /// Its entry in `rope_parameters`, if each type of layer has one.
    const char* layerType = nullptr;
    /// The key of its base in transformers 4.
    const char* theta = "rope_theta";
    bool followsRopeScaling = true;
    /// The family follows `partial_rotary_factor`.
    bool mayBePartial = false;
};

/// From either spelling of the settings. Refuses what is not implemented.
Rotation readRotation(const Config& config, std::int64_t headSize, const RotationKeys& keys = {});

} // namespace truestep
