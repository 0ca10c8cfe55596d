#pragma once

#include "base/files.h"
#include "settings/settings.h"

namespace truestep {

/// Flat YAML, or JSON. A relative path that exists beside the file is taken from there.
SettingTexts readSettingsFile(const fs::path& path);
/// Any YAML or JSON map of that size. Its scalars are all texts, and what is nested very deeply is null.
Json readYamlObject(const fs::path& path);
/// `settings` is an object, as `settingsToJson` gives.
std::string settingsYaml(const Json& settings);
std::string settingsYaml(const RunSettings& settings);

/// The text of that key, with its paths taken from `base` where they exist there.
std::string locatedText(const std::string& key, const std::string& text, const fs::path& base);
/// Expands "~", and makes absolute the paths that exist below `base`.
RunSettings withAbsolutePaths(RunSettings settings, const fs::path& base = ".");

} // namespace truestep
