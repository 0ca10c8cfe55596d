#pragma once

#include "runlog/records.h"

#include <nlohmann/json.hpp>

namespace truestep {

/// What a run started from: its settings as they were given or chosen, the hashes of its inputs, and the hardware.
class Origin {
public:
    /// A run that only 0.3 has trained lacks this fact.
    static constexpr const char* examplesHashKey = "examples_hash";

    static fs::path pathIn(const fs::path& runFolder) { return runFolder / "origin.json"; }

    Origin(const RunRecord& run, Home home);

    /// Whether it has been written, by the run's first start.
    bool recorded() const { return m_recorded; }
    std::string text() const { return jsonText(m_json, 2) + "\n"; }
    /// With the run's name of today.
    RunSettings settings() const;
    /// The very folder if it is still there, since a Hub model may have moved on. Else empty.
    std::string modelFolder() const;
    /// Empty if it was not noted.
    std::string fact(const char* key) const { return m_json.value(key, ""); }

    /// Only the first value counts.
    void note(const char* key, const Json& value) { m_json.emplace(key, Json(value)); }
    void replace(const char* key, const Json& value) { m_json[key] = value; }
    /// Fixes the settings that were left to be chosen, so that no later rule changes the run.
    void settle(const RunSettings& resolved);
    /// Whether the value was chosen for the user.
    bool chose(const char* key) const;
    /// For data files that the user has moved. `hold` still insists on their content.
    void relocateData(const RunSettings& settings);
    /// Notes the value at first, and later insists on it.
    void hold(const char* key, const Json& value, const Message& what);

private:
    /// The example and earlier runs' models move with the home.
    std::string inHomeOfToday(const std::string& paths) const;

    Home m_home;
    std::string m_name;
    bool m_recorded;
    Json m_json;
};

/// With the paths as they are today, should the home have moved. For a run whose origin cannot be read, the log's.
RunSettings settingsOfToday(const RunRecord& run, const Home& home);

} // namespace truestep
