#pragma once

#include "base/files.h"
#include "settings/settings.h"

namespace truestep {

/// Settings as another tool has them, in ours.
struct TrainerArguments {
    SettingTexts texts;
    /// "key: value" for each that has no counterpart. A secret's value is left out.
    std::vector<std::string> unmatched;
};

/// From all of a run's `TrainingArguments`, as Trainer logs them.
TrainerArguments translateArguments(const Json& given);

/// A settings file of ours, in which nothing is unmatched, or one of Trainer, TRL, Axolotl or LLaMA-Factory.
/// What such a file does not state has that tool's default. TRL's task follows from the data, which is
/// `trainFile` if that is given apart from the file.
TrainerArguments readSettingsOrArguments(const fs::path& path, const std::string& trainFile = {});

} // namespace truestep
