#pragma once

#include "base/error.h"
#include "base/json.h"
#include "settings/precision.h"
#include "tasks/metric_catalog.h"
#include "tasks/task.h"

#include <limits>
#include <optional>
#include <set>
#include <variant>

namespace truestep {

/// An empty optional reads and writes as `auto`. Start from `defaultSettings()` or `formerSettings()`.
struct RunSettings {
    std::string name;
    Task task{};
    std::string model;
    bool fromScratch{};

    std::string trainFile;
    std::string evalFile;
    std::string testFile;
    double evalFraction{};
    std::string evalSplit;
    std::string evalRows;
    std::string textColumn;
    std::string textPairColumn;
    std::string labelColumn;
    bool multiLabel{};
    std::string promptColumn;
    std::string completionColumn;
    std::string messagesColumn;
    bool useChatTemplate{};
    double mlmProbability{};
    std::optional<std::int64_t> maxLength;
    bool shuffle{};
    bool skipBadRows{};
    bool dropDuplicates{};
    bool mergeSimilarLabels{};
    std::string sheet;
    std::string header;
    std::string encoding;

    std::int64_t batchSize{};
    double numTrainEpochs{};
    std::int64_t maxSteps{};
    double learningRate{};
    std::string lrSchedulerType;
    double warmupSteps{};
    std::optional<double> minLearningRate;
    double lrPower{};
    double decaySteps{};
    double weightDecay{};
    double maxGradNorm{};
    double adamBeta1{};
    double adamBeta2{};
    double adamEpsilon{};
    std::string headInit;
    double labelSmoothingFactor{};
    std::string classWeights;
    std::int64_t seed{};
    std::optional<double> dropout;
    Precision precision{};
    std::int64_t loraRank{};
    std::optional<double> loraAlpha;
    double loraDropout{};
    std::string loraTargetModules;
    bool mergeLora{};

    std::string devices;
    std::string parallelism;
    std::optional<std::int64_t> microBatchSize;
    bool gradientCheckpointing{};
    double ddpTimeout{};

    double evalSteps{};
    std::int64_t evalGenerations{};
    double saveSteps{};
    double saveMinutes{};
    std::optional<std::int64_t> saveTotalLimit;
    std::string metricForBestModel;
    bool loadBestModelAtEnd{};
    std::int64_t earlyStoppingPatience{};
    double earlyStoppingThreshold{};

    std::string sweep;
    /// A run's id, once the run is created.
    std::string parent;
    std::optional<std::int64_t> parentStep;
    std::string excludeRows;

    /// The keys that are still to be chosen from the model and the data. Until then their fields hold
    /// `Setting::former`.
    std::set<std::string> automatic;

    bool pipelined() const { return parallelism == "pipeline"; }

    bool operator==(const RunSettings&) const = default;
};

/// What can depend on a setting.
enum class Aspect : std::uint8_t {
    /// The rows and columns that are read from the files.
    Rows,
    TokenCache,
    /// The examples, and what is found out about them before a run.
    Examples,
    /// Which weights there are, or which examples a step has. A branch must keep these.
    Checkpoints,
    /// The trained weights, or the logged numbers beyond rounding.
    Result,
    /// The memory that a token of a pass takes.
    Memory,
    Time,
    /// Where and how the work is done. A run may go on with others of these.
    Placement
};

/// The one declaration behind a YAML key, its flag, its form field and its entry in the reference.
struct Setting {
    enum class Group : std::uint8_t { What, Data, Training, Devices, Intervals, ManyRuns };
    enum class Path : std::uint8_t { None, DataFiles, FolderOrHubId };
    struct Range {
        double low = 0;
        double high = 1e9;
        bool excludesLow = false;
        bool excludesHigh = false;
    };
    /// For an enum, in the order of its values.
    struct Choice {
        const char* value;
        Message label;
    };
    template <class... Types>
    using FieldOf = std::variant<Types RunSettings::*...>;

    const char* key;
    FieldOf<std::string, bool, std::int64_t, double, std::optional<std::int64_t>, std::optional<double>, Task,
            Precision>
        field;
    /// As a user would type it.
    const char* initial = "";
    /// What stored settings that lack the key mean, where that is not `initial`. It is Trainer's default.
    const char* former = nullptr;
    Range range{};
    std::vector<Choice> choices{};
    Path path = Path::None;
    Group group;
    /// Shown in the form without unfolding.
    bool essential = false;
    bool required = false;
    std::vector<Aspect> affects{};
    Message label;
    Message help;

    bool isSwitch() const { return std::holds_alternative<bool RunSettings::*>(field); }
    bool isText() const { return std::holds_alternative<std::string RunSettings::*>(field); }

    /// Whether `auto` puts it in `RunSettings::automatic`.
    bool isChosen() const { return former && initial == std::string_view("auto"); }
    bool namesColumn() const { return std::string_view(key).ends_with("_column"); }
    bool appliesTo(Task task) const;
    bool bearsOn(Aspect aspect) const { return std::ranges::count(affects, aspect) > 0; }
    std::vector<std::string> allowedValues() const;
    Json value(const RunSettings& settings) const;
    /// The value as a user would type it.
    std::string text(const RunSettings& settings) const;
    /// Parses and checks `text`. Throws an error that carries this key.
    void assign(RunSettings& settings, const std::string& text) const;
};

/// The value that was chosen for a setting left at `auto`.
struct Chosen {
    std::string key;
    std::string value;
    Message why;
};

/// Not a setting: in `SettingTexts`, it names values for the settings that the texts leave out.
inline constexpr const char* presetKey = "preset";

/// Trainer's way of stating the batch. They are folded into ours when settings are parsed.
inline constexpr const char* perDeviceKey = "per_device_train_batch_size";
inline constexpr const char* accumulationKey = "gradient_accumulation_steps";

/// As `lora_target_modules`: those that PEFT adapts when none are named.
inline constexpr const char* peftDefaultModules = "peft-default";

/// As `devices`: whichever GPU is free.
inline constexpr const char* anyDevice = "any";

/// Keys and their values as typed, in a file, in flags or in the form. A later entry wins.
using SettingTexts = std::vector<std::pair<std::string, std::string>>;

const std::vector<Setting>& settingsSchema();
Message groupTitle(Setting::Group group);
/// Throws for an unknown key, and suggests the nearest.
const Setting& findSetting(const std::string& key);

const RunSettings& defaultSettings();
/// With each `Setting::former`, so that nothing is left to choose.
const RunSettings& formerSettings();
/// How many ranks a run with these `devices` would have.
using RankCounter = std::function<int(const std::string& devices)>;
/// `countRanks` is only called for Trainer's per-device keys. Without it, the listed devices count.
RunSettings parseSettings(const SettingTexts& texts, const RankCounter& countRanks);
/// The checks that concern several settings, or a missing one.
void validateSettings(const RunSettings& settings);
void requireUsableName(const std::string& name);

Objective objectiveOf(const RunSettings& settings);
/// Throws unless the settings' task has it.
const MetricInfo& metricForBestModel(const RunSettings& settings);

Json settingsToJson(const RunSettings& settings);
/// The same with only those that bear on an aspect.
Json settingsToJson(const RunSettings& settings, Aspect aspect);
/// Throws for a key or a value that it does not know, unless it may list those in `unknown`.
RunSettings settingsFromJson(const Json& json, std::vector<std::string>* unknown = nullptr);

/// The file, from 1, and the line.
using FileAndLine = std::pair<std::int64_t, std::int64_t>;
/// Throws unless the text lists lines, each as "214" or, in the second of several files, as "2:214".
std::set<FileAndLine> parseRowList(const std::string& text, const char* key);
enum class DeviceKind : std::uint8_t { Automatic, Cpu, Cuda };
/// Of a device's name, or of a `devices` setting.
DeviceKind deviceKindOf(const std::string& devices);
/// "cpu, cuda" -> {"cpu", "cuda:0"}. Empty for `auto` and `any`.
std::vector<std::string> deviceList(const std::string& devices);

} // namespace truestep
