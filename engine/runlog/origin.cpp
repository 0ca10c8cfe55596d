#include "runlog/origin.h"

#include "spec/model_spec.h"

#include <QByteArray>

namespace truestep {

Origin::Origin(const RunRecord& run, Home home)
    : m_home(std::move(home)), m_name(run.settings.name), m_recorded(fs::exists(pathIn(m_home.runFolder(run.id))))
{
    const fs::path path = pathIn(m_home.runFolder(run.id));
    // The log's settings name the columns of the first file only.
    m_json =
        m_recorded
            ? readJsonFile(path)
            : Json{{"format_version", 1}, {"home", m_home.root.string()}, {"settings", settingsToJson(run.settings)}};
    if (m_json.at("format_version") > 1)
        throw badInput(Message::tr("%1 was written by a newer Truestep. Update Truestep.").arg(path.string()));
}

RunSettings Origin::settings() const
{
    RunRecord run;
    RunSettings& settings = run.settings;
    settings = settingsFromJson(m_json.at("settings"), &run.unknownSettings);
    settings.name = m_name;
    run.requireKnownSettings();
    for (std::string* path : {&settings.model, &settings.trainFile, &settings.evalFile, &settings.testFile})
        *path = inHomeOfToday(*path);
    return settings;
}

std::string Origin::modelFolder() const
{
    const std::string folder = inHomeOfToday(fact("model_folder"));
    return !folder.empty() && fs::exists(fs::path(folder) / model_file::config) ? folder : "";
}

void Origin::settle(const RunSettings& resolved)
{
    for (const std::string& key : settings().automatic) {
        m_json["settings"][key] = findSetting(key).value(resolved);
        m_json["chosen"].push_back(key);
    }
}

bool Origin::chose(const char* key) const
{
    const Json keys = m_json.value("chosen", Json::array());
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

void Origin::relocateData(const RunSettings& settings)
{
    const RunSettings before = this->settings();
    for (const Setting& setting : settingsSchema()) {
        if (setting.path == Setting::Path::DataFiles && setting.text(settings) != setting.text(before))
            m_json["settings"][setting.key] = setting.value(settings);
    }
}

void Origin::hold(const char* key, const Json& value, const Message& what)
{
    note(key, value);
    if (m_json[key] != value)
        throw badInput(
            Message::tr("%1 changed since the run started, so it cannot go on. Restore that, or start a new run.")
                .arg(what.text()));
}

std::string Origin::inHomeOfToday(const std::string& paths) const
{
    return QByteArray::fromStdString(paths)
        .replace((fact("home") + "/").c_str(), (m_home.root.string() + "/").c_str())
        .toStdString();
}

RunSettings settingsOfToday(const RunRecord& run, const Home& home)
{
    try {
        return Origin(run, home).settings();
    } catch (const std::exception&) {
        return run.settings; // One unreadable run must not block what concerns the others.
    }
}

} // namespace truestep
