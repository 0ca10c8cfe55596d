#include "interchange/settings_file.h"

#include "settings/presets.h"
#include "text/data_files.h"
#include "text/text_file.h"

#include <QDir>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace truestep {
namespace {

constexpr const char* versionKey = "format_version";
constexpr int settingsFormatVersion = 2;

std::string locatedPath(const std::string& typed, const fs::path& base)
{
    std::string path = typed.starts_with("~/") ? QDir::homePath().toStdString() + typed.substr(1) : typed;
    const bool pattern = fs::path(path).filename().string().find('*') != std::string::npos;
    if (std::error_code ignored;
        path.empty() || !fs::exists(pattern ? (base / path).parent_path() / "." : base / path, ignored))
        return path;
    // Only the folder is resolved: a file's own name tells its format, even when it is a link.
    const fs::path whole = fs::absolute(base / path);
    return fs::is_directory(whole) ? fs::canonical(whole) : fs::canonical(whole.parent_path()) / whole.filename();
}

std::string located(const Setting& setting, const std::string& typed, const fs::path& base)
{
    if (setting.path != Setting::Path::DataFiles)
        return setting.path == Setting::Path::None ? typed : locatedPath(typed, base);
    std::string text;
    for (const std::string& path : listedPaths(typed, base))
        text += (text.empty() ? "" : "; ") + locatedPath(path, base);
    return text;
}

/// After a stray comma, `YAML::LoadAll` finds empty documents until the memory is full.
bool hasFewDocuments(const std::string& text)
{
    struct Ignorer : YAML::EventHandler {
        using Style = YAML::EmitterStyle::value;
        void OnDocumentStart(const YAML::Mark&) override {}
        void OnDocumentEnd() override {}
        void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
        void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
        void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t, const std::string&) override {}
        void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t, Style) override {}
        void OnSequenceEnd() override {}
        void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t, Style) override {}
        void OnMapEnd() override {}
    } ignorer;
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    constexpr int mostDocuments = 100;
    for (int count = 0; count < mostDocuments; ++count) {
        if (!parser.HandleNextDocument(ignorer))
            return true;
    }
    return false;
}

YAML::Node loadYaml(const fs::path& path)
{
    TextFile file(path);
    if (file.size() > 1 << 20 || isGzip(path))
        throw badInput(
            Message::tr("%1 is packed or larger than 1 MB, so it is not a settings file. Give data as train_file.")
                .arg(file.name()));
    std::string text;
    for (std::string_view line = file.readLine(); !line.empty(); line = file.readLine())
        text += withUnixLineEnds(line);
    try {
        auto documents = hasFewDocuments(text) ? YAML::LoadAll(text) : std::vector<YAML::Node>();
        std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
        if (documents.size() != 1 || !documents[0].IsMap())
            throw badInput(
                Message::tr("%1 is not one list of settings. Write each on a line of its own, as in batch_size: 32.")
                    .arg(file.name()));
        return documents[0];
    } catch (const YAML::Exception& error) {
        throw badInput(Message::tr("%1, line %2: this is not valid YAML (%3). Correct the line.")
                           .arg(file.name())
                           .arg(error.mark.line + 1)
                           .arg(error.msg));
    }
}

std::string sweepText(const YAML::Node& lists)
{
    std::string text;
    for (const auto& entry : lists) {
        YAML::Emitter values;
        values << YAML::Flow << YAML::BeginSeq;
        // What is no list of scalars comes out empty, and is refused later. Aliases could make it endless.
        for (size_t index = 0; entry.second.IsSequence() && index < entry.second.size(); ++index)
            entry.second[index].IsScalar() ? values << entry.second[index].Scalar() : values << YAML::Null;
        values << YAML::EndSeq;
        text += (text.empty() ? "" : ", ") + entry.first.Scalar() + ": " + values.c_str();
    }
    return text;
}

/// A list, as in `devices: [cuda:0, cuda:1]`, reads as it would be typed in one line.
std::optional<std::string> yamlText(const std::string& key, const YAML::Node& value)
{
    if (value.IsScalar())
        return value.Scalar();
    if (key == "sweep" && value.IsMap())
        return sweepText(value);
    const bool files = key.ends_with("_file");
    if (!value.IsSequence() || (!files && key != "devices" && key != "lora_target_modules"))
        return {};
    std::string text;
    for (const YAML::Node& item : value)
        text += (text.empty() ? "" : files ? "; " : ",") + item.Scalar();
    return text;
}

/// Aliases can make a small file endless, so each node counts against the `room`.
Json yamlAsJson(const YAML::Node& node, int depth, std::int64_t& room)
{
    room -= 100 + std::ssize(node.Scalar());
    if (node.IsScalar() && room > 0)
        return node.Scalar();
    Json json;
    constexpr int deepest = 4;
    for (auto each = node.begin(); each != node.end() && depth < deepest && room > 0; ++each) {
        if (node.IsMap()) {
            room -= std::ssize(each->first.Scalar());
            json[each->first.Scalar()] = yamlAsJson(each->second, depth + 1, room);
        } else {
            json.push_back(yamlAsJson(*each, depth + 1, room));
        }
    }
    return json;
}

} // namespace

std::string locatedText(const std::string& key, const std::string& text, const fs::path& base)
{
    const auto setting = std::ranges::find(settingsSchema(), key, &Setting::key);
    return setting == settingsSchema().end() ? text : located(*setting, text, base);
}

SettingTexts readSettingsFile(const fs::path& path)
{
    SettingTexts texts;
    std::set<std::string> seen;
    for (const auto& entry : loadYaml(path)) {
        const std::string key = stripped(entry.first.Scalar());
        const auto refuse = [&](const Message& message) {
            return badInput(message.arg(path.filename().string()).arg(entry.first.Mark().line + 1).arg(key));
        };
        if (!seen.insert(key).second)
            throw refuse(Message::tr("%1, line %2: %3 is set a second time. Keep one."));
        if (entry.second.IsNull())
            continue;
        auto text = yamlText(key, entry.second);
        if (!text)
            throw refuse(Message::tr("%1, line %2: %3 holds a list or further keys. Give it one value."));
        // In version 1, what a file leaves out is not chosen.
        if (key == versionKey && *text == "1")
            texts.insert(texts.begin(), {{presetKey, trainerPreset},
                                         {"task", findSetting("task").former},
                                         {"eval_split", findSetting("eval_split").former}});
        else if (key == versionKey && *text != std::to_string(settingsFormatVersion))
            throw refuse(Message::tr("%1, line %2: this %3 belongs to a newer Truestep. Update Truestep."));
        if (key != versionKey)
            texts.emplace_back(key, locatedText(key, *text, path.parent_path()));
    }
    return texts;
}

Json readYamlObject(const fs::path& path)
{
    std::int64_t room = 2 << 20;
    Json object = yamlAsJson(loadYaml(path), 0, room);
    if (room <= 0)
        throw badInput(Message::tr("%1 holds too many values to be a settings file. Give data as train_file.")
                           .arg(path.filename().string()));
    return object;
}

std::string settingsYaml(const RunSettings& settings)
{
    return settingsYaml(settingsToJson(settings));
}

std::string settingsYaml(const Json& settings)
{
    const RunSettings parsed = settingsFromJson(settings);
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << YAML::Key << versionKey << YAML::Value << settingsFormatVersion;
    for (const auto& [key, value] : settings.items()) {
        if (const std::string text = findSetting(key).text(parsed); !text.empty())
            yaml << YAML::Key << key << YAML::Value << text;
    }
    yaml << YAML::EndMap;
    return std::string(yaml.c_str()) + "\n";
}

RunSettings withAbsolutePaths(RunSettings settings, const fs::path& base)
{
    for (const Setting& setting : settingsSchema()) {
        if (setting.path != Setting::Path::None)
            setting.assign(settings, located(setting, setting.text(settings), base));
    }
    return settings;
}

} // namespace truestep
