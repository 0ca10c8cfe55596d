#pragma once

#include "settings/settings.h"

namespace truestep {

/// Training settings to start from.
struct Preset {
    const char* name;
    Message label;
    SettingTexts texts;
};

/// It has Trainer's defaults, and leaves nothing to choose but the task.
inline constexpr const char* trainerPreset = "trainer";

/// All set the same keys, so one replaces another.
const std::vector<Preset>& presets();
/// Throws if there is none.
const Preset& findPreset(const std::string& name);

} // namespace truestep
