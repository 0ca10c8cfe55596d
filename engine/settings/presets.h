#pragma once

#include "settings/settings.h"

namespace truestep {

/// Training settings to start from. All presets set the same keys, so one replaces another.
struct Preset {
    const char* name;
    Message label;
    SettingTexts texts;
};

std::vector<Preset> presetsFor(Task task);
/// Throws if there is none.
Preset findPreset(Task task, const std::string& name);

} // namespace truestep
