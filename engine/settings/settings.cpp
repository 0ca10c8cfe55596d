#include "settings/settings.h"

#include "settings/presets.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <unordered_map>

namespace truestep {
namespace {

constexpr const char* automatic = "auto";

std::string lowered(std::string text)
{
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

double parseNumber(const char* key, const Setting::Range& range, const std::string& typed)
{
    const std::string text = trimmed(typed);
    double value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        throw badInput(
            Message::tr("%1 is \"%2\", which is not a number. Write it like 32, 0.1 or 5e-5.").arg(key).arg(text), key);
    const auto outside = [&](const Message& message, double bound) {
        return badInput(message.arg(key).arg(text).arg(bound), key);
    };
    if (range.excludesLow && value <= range.low)
        throw outside(Message::tr("%1 is %2. It must be more than %3."), range.low);
    if (value < range.low)
        throw outside(Message::tr("%1 is %2. It must be at least %3."), range.low);
    if (range.excludesHigh && value >= range.high)
        throw outside(Message::tr("%1 is %2. It must be less than %3."), range.high);
    if (value > range.high)
        throw outside(Message::tr("%1 is %2. It must be at most %3."), range.high);
    return value;
}

std::int64_t parseWholeNumber(const char* key, const Setting::Range& range, const std::string& text)
{
    const double value = parseNumber(key, range, text);
    if (value != std::floor(value))
        throw badInput(Message::tr("%1 is %2. It must be a whole number.").arg(key).arg(text), key);
    return static_cast<std::int64_t>(value);
}

void parseInto(double& value, const Setting& setting, const std::string& text)
{
    value = parseNumber(setting.key, setting.range, text);
}

void parseInto(std::int64_t& value, const Setting& setting, const std::string& text)
{
    value = parseWholeNumber(setting.key, setting.range, text);
}

void parseInto(bool& value, const Setting& setting, const std::string& text)
{
    const std::string word = lowered(trimmed(text));
    value = word == "true" || word == "yes" || word == "on" || word == "1";
    if (!value && word != "false" && word != "no" && word != "off" && word != "0")
        throw badInput(Message::tr("%1 is \"%2\". It must be true or false.").arg(setting.key).arg(text), setting.key);
}

void parseInto(std::string& value, const Setting& setting, const std::string& text)
{
    const std::vector<std::string> allowed = setting.allowedValues();
    const std::string word = allowed.empty() ? trimmed(text) : lowered(trimmed(text));
    if (!allowed.empty() && std::ranges::find(allowed, word) == allowed.end())
        throw badInput(
            Message::tr("%1 is \"%2\". Choose one of: %3.").arg(setting.key).arg(text).arg(listText(allowed)),
            setting.key);
    value = word;
}

template <class Enum>
std::enable_if_t<std::is_enum_v<Enum>> parseInto(Enum& value, const Setting& setting, const std::string& text)
{
    std::string word;
    parseInto(word, setting, text);
    value =
        static_cast<Enum>(std::ranges::find(setting.choices, word, &Setting::Choice::value) - setting.choices.begin());
}

template <class Number>
void parseInto(std::optional<Number>& value, const Setting& setting, const std::string& text)
{
    if (const std::string word = lowered(trimmed(text)); word == automatic || word.empty())
        value.reset();
    else
        parseInto(value.emplace(), setting, text);
}

template <class Value>
Json settingJson(const Value& value)
{
    if constexpr (std::is_enum_v<Value>)
        return nameOf(value);
    else
        return value;
}

template <class Number>
Json settingJson(const std::optional<Number>& value)
{
    return value ? Json(*value) : Json(automatic);
}

std::string scalarText(const Json& value)
{
    if (value.is_number_float())
        return numberText(value.get<double>());
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Turns Trainer's way of stating the batch into ours.
void foldPerDeviceKeys(RunSettings& settings, const std::map<std::string, std::string>& given,
                       const RankCounter& countRanks)
{
    if (!given.contains(perDeviceKey) && !given.contains(accumulationKey))
        return;
    if (given.contains("batch_size") || given.contains("micro_batch_size"))
        throw badInput(
            Message::tr("%1 and %2 stand in for batch_size and micro_batch_size. Give one pair or the other.")
                .arg(perDeviceKey)
                .arg(accumulationKey),
            "batch_size");
    const auto read = [&](const char* key, std::int64_t initial) {
        return given.contains(key) ? parseWholeNumber(key, {1, 1e6}, given.at(key)) : initial;
    };
    const std::int64_t perDevice = read(perDeviceKey, formerSettings().batchSize);
    std::int64_t ranks = 1;
    if (!settings.pipelined())
        ranks = countRanks ? countRanks(settings.devices)
                           : std::max<std::int64_t>(std::ssize(deviceList(settings.devices)), 1);
    settings.microBatchSize = perDevice;
    findSetting("batch_size").assign(settings, std::to_string(perDevice * read(accumulationKey, 1) * ranks));
}

} // namespace

bool Setting::appliesTo(Task task) const
{
    const auto reads = [this](const TaskInfo& each) { return std::ranges::count(each.settings, key) > 0; };
    return reads(infoOf(task)) || std::ranges::none_of(allTasks(), reads);
}

std::vector<std::string> Setting::allowedValues() const
{
    std::vector<std::string> values(choices.size());
    std::ranges::transform(choices, values.begin(), &Choice::value);
    if (isChosen() && !values.empty())
        values.emplace(values.begin(), automatic);
    return values;
}

Json Setting::value(const RunSettings& settings) const
{
    if (settings.automatic.contains(key))
        return automatic;
    return std::visit([&](auto member) { return settingJson(settings.*member); }, field);
}

std::string Setting::text(const RunSettings& settings) const
{
    return scalarText(value(settings));
}

void Setting::assign(RunSettings& settings, const std::string& text) const
{
    const bool leftOpen = isChosen() && (lowered(trimmed(text)) == automatic || trimmed(text).empty());
    std::visit([&](auto member) { parseInto(settings.*member, *this, leftOpen ? former : text); }, field);
    if (leftOpen)
        settings.automatic.insert(key);
    else
        settings.automatic.erase(key);
}

const Setting& findSetting(const std::string& key)
{
    static const auto byKey = [] {
        std::unordered_map<std::string_view, const Setting*> all;
        for (const Setting& setting : settingsSchema())
            all[setting.key] = &setting;
        return all;
    }();
    if (const auto found = byKey.find(key); found != byKey.end())
        return *found->second;
    std::vector<std::string_view> known{perDeviceKey, accumulationKey};
    for (const Setting& setting : settingsSchema())
        known.emplace_back(setting.key);
    // People shorten keys ("epochs") as often as they misspell them.
    const auto distance = [&](std::string_view candidate) {
        const size_t edits = editDistance(key, candidate);
        return std::pair(key.size() > 3 && candidate.find(key) != std::string_view::npos ? 1 : edits, edits);
    };
    std::ranges::reverse(known);
    throw badInput(Message::tr("There is no setting \"%1\". Did you mean %2?")
                       .arg(key)
                       .arg(std::ranges::min(known, {}, distance)));
}

const RunSettings& defaultSettings()
{
    static const RunSettings defaults = [] {
        RunSettings settings;
        for (const Setting& setting : settingsSchema())
            setting.assign(settings, setting.initial);
        return settings;
    }();
    return defaults;
}

const RunSettings& formerSettings()
{
    static const RunSettings former = [] {
        RunSettings settings;
        for (const Setting& setting : settingsSchema())
            setting.assign(settings, setting.former ? setting.former : setting.initial);
        return settings;
    }();
    return former;
}

RunSettings parseSettings(const SettingTexts& texts, const RankCounter& countRanks)
{
    RunSettings settings = defaultSettings();
    std::map<std::string, std::string> given;
    for (const auto& [key, text] : texts) {
        if (key != presetKey)
            given[key] = text;
        for (const auto& [presetsKey, value] : key == presetKey ? findPreset(text).texts : SettingTexts())
            findSetting(presetsKey).assign(settings, value);
    }
    for (const auto& [key, text] : given) {
        if (key != perDeviceKey && key != accumulationKey)
            findSetting(key).assign(settings, text);
    }
    foldPerDeviceKeys(settings, given, countRanks);
    return settings;
}

void requireUsableName(const std::string& name)
{
    if (name.find_first_not_of("0123456789") == std::string::npos)
        throw badInput(Message::tr("The name \"%1\" would read as a run's id. Add a letter to it.").arg(name), "name");
    if (withoutControlCharacters(name) != name || name.find_first_of("\t\n") != std::string::npos)
        throw badInput(Message::tr("The name holds a line break or another control character. Remove it."), "name");
}

void validateSettings(const RunSettings& settings)
{
    for (const Setting& setting : settingsSchema()) {
        if (setting.required && setting.text(settings).empty())
            throw badInput(Message::tr("%1 is not set. %2").arg(setting.key).arg(setting.help.text()), setting.key);
    }
    if (!settings.name.empty())
        requireUsableName(settings.name);
    parseRowList(settings.excludeRows, "exclude_rows");
    if (!parseRowList(settings.evalRows, "eval_rows").empty() && !settings.evalFile.empty())
        throw badInput(Message::tr("eval_rows and eval_file both say what to evaluate on. Clear one."), "eval_rows");
    if (objectiveOf(settings) == Objective::Classes &&
        (settings.labelSmoothingFactor > 0 || settings.classWeights != formerSettings().classWeights))
        throw badInput(Message::tr("class_weights and label_smoothing_factor need one class for each text. Set them to "
                                   "auto, or turn multi_label off."),
                       "multi_label");
    for (const auto& [key, steps] : {std::pair{"warmup_steps", settings.warmupSteps},
                                     {"decay_steps", settings.decaySteps},
                                     {"eval_steps", settings.evalSteps},
                                     {"save_steps", settings.saveSteps}}) {
        if (steps > 1 && steps != std::floor(steps))
            throw badInput(Message::tr("%1 is %2. Give a whole number of steps, or a share of the run below 1.")
                               .arg(key)
                               .arg(steps),
                           key);
    }
    if (settings.loraRank > 0 && settings.fromScratch)
        throw badInput(Message::tr("LoRA leaves the model's weights as they are, so they cannot be random. Set "
                                   "lora_rank to 0, or turn from_scratch off."),
                       "lora_rank");
    if (settings.minLearningRate > settings.learningRate && !settings.automatic.contains("learning_rate"))
        throw badInput(Message::tr("min_learning_rate is above learning_rate. Lower it."), "min_learning_rate");
    if (!settings.automatic.contains("task"))
        metricForBestModel(settings);
    const auto devices = deviceList(settings.devices);
    if (std::set(devices.begin(), devices.end()).size() < devices.size() &&
        deviceKindOf(settings.devices) == DeviceKind::Cuda)
        throw badInput(Message::tr("devices is \"%1\". Name each GPU once.").arg(settings.devices), "devices");
}

Objective objectiveOf(const RunSettings& settings)
{
    const Objective objective = infoOf(settings.task).objective;
    return objective == Objective::Class && settings.multiLabel ? Objective::Classes : objective;
}

const MetricInfo& metricForBestModel(const RunSettings& settings)
{
    std::vector<std::string> known;
    for (const MetricInfo& metric : metricCatalog()) {
        if (!metric.fits(objectiveOf(settings)))
            continue;
        // Trainer takes the name with or without its prefix.
        for (const char* prefix : {"", "eval_", "eval/"}) {
            if (settings.metricForBestModel == prefix + std::string(metric.name))
                return metric;
        }
        known.emplace_back(metric.name);
    }
    throw badInput(Message::tr("metric_for_best_model is \"%1\", which this task does not have. Choose one of: %2.")
                       .arg(settings.metricForBestModel)
                       .arg(listText(known)),
                   "metric_for_best_model");
}

Json settingsToJson(const RunSettings& settings, Aspect aspect)
{
    Json json = Json::object();
    for (const Setting& setting : settingsSchema()) {
        if (setting.bearsOn(aspect))
            json[setting.key] = setting.value(settings);
    }
    return json;
}

Json settingsToJson(const RunSettings& settings)
{
    Json json = Json::object();
    for (const Setting& setting : settingsSchema())
        json[setting.key] = setting.value(settings);
    return json;
}

RunSettings settingsFromJson(const Json& json, std::vector<std::string>* unknown)
{
    RunSettings settings = formerSettings();
    for (const auto& [key, value] : json.items()) {
        try {
            findSetting(key).assign(settings, scalarText(value));
        } catch (const Error&) {
            if (!unknown)
                throw;
            unknown->push_back(key);
        }
    }
    return settings;
}

std::set<FileAndLine> parseRowList(const std::string& text, const char* key)
{
    std::set<FileAndLine> places;
    for (const std::string& item : commaSeparated(text)) {
        if (item.empty())
            continue;
        std::istringstream parts(item.find(':') == std::string::npos ? "1:" + item : item);
        FileAndLine place;
        if (char colon = 0; !(parts >> place.first >> colon >> place.second) || colon != ':' || !parts.eof())
            throw badInput(
                Message::tr("%2 has \"%1\". List lines, as in 17, 214. Write 2:214 for one in the second file.")
                    .arg(item)
                    .arg(key),
                key);
        places.insert(place);
    }
    return places;
}

DeviceKind deviceKindOf(const std::string& devices)
{
    const std::vector<std::string> list = deviceList(devices);
    if (list.empty())
        return DeviceKind::Automatic;
    return list[0] == "cpu" ? DeviceKind::Cpu : DeviceKind::Cuda;
}

std::vector<std::string> deviceList(const std::string& devices)
{
    std::vector<std::string> list;
    if (lowered(devices) == automatic || devices == anyDevice)
        return list;
    const auto refuse = [&](const Message& message) { return badInput(message.arg(devices), "devices"); };
    for (const std::string& typed : commaSeparated(lowered(devices))) {
        const std::string item = typed == "cuda" ? "cuda:0" : typed;
        const bool gpu = item.starts_with("cuda:") && item.size() > 5 && item.size() < 9 &&
                         item.find_first_not_of("0123456789", 5) == std::string::npos;
        if (!gpu && item != "cpu")
            throw refuse(
                Message::tr("devices is \"%1\". Write auto, any, or a list such as cpu,cpu or cuda:0,cuda:1."));
        list.push_back(gpu ? "cuda:" + std::to_string(std::stoi(item.substr(5))) : item);
    }
    const auto cpus = std::ranges::count(list, "cpu");
    if (cpus > 0 && cpus < std::ssize(list))
        throw refuse(Message::tr("devices is \"%1\". One run uses either CPUs or GPUs."));
    if (constexpr size_t mostDevices = 64; list.size() > mostDevices)
        throw refuse(Message::tr("devices is \"%1\". One run uses at most 64 devices."));
    return list;
}

} // namespace truestep
