#pragma once

#include "core/files.h"
#include "core/settings.h"

namespace truestep {

/// Settings as another tool has them, in ours.
struct TrainerArguments {
    SettingTexts texts;
    /// "key: value" for each that has no counterpart. A secret's value is left out.
    std::vector<std::string> unmatched;
};

/// From a flat object of `TrainingArguments`, or of TRL's or an example script's arguments.
TrainerArguments translateArguments(const Json& arguments);

/// A settings file of ours, in which nothing is unmatched, or one of transformers or TRL.
TrainerArguments readSettingsOrArguments(const fs::path& path);

} // namespace truestep
