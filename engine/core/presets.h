#pragma once

#include "core/settings.h"

namespace truestep {

/// Training settings to start from. All presets set the same keys, so one replaces another.
struct Preset {
    const char* name;
    Message label;
    SettingTexts texts;
};

std::vector<Preset> presetsFor(const std::string& task);
/// Throws if there is none.
Preset findPreset(const std::string& task, const std::string& name);
/// A small model that suits the task.
const char* suggestedModel(const std::string& task);

} // namespace truestep
