#pragma once

#include "base/files.h"
#include "settings/settings.h"

namespace truestep {

/// Writes the bundled example into `folder`: made-up support tickets in six classes, and the config and tokenizer
/// of a small BERT to train on them from scratch. Files that are there stay. Gives its settings.
SettingTexts writeExample(const fs::path& folder);

} // namespace truestep
