#include "interchange/trainer_arguments.h"

#include "data/columns.h"
#include "interchange/settings_file.h"
#include "readers/rows.h"
#include "settings/presets.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace truestep {
namespace {

std::string argumentText(const Json& value)
{
    if (!value.is_array())
        return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : jsonText(value);
    std::string list;
    for (const Json& item : value)
        list += (list.empty() ? "" : ",") + argumentText(item);
    return list;
}

/// "" unless `object` is one and has the key.
std::string argumentIn(const Json& object, const std::string& key)
{
    return object.contains(key) ? argumentText(object[key]) : "";
}

/// Another tool's arguments on their way to being our settings. What is no setting at the end is left out.
class Arguments {
public:
    using Names = std::initializer_list<const char*>;
    using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

    explicit Arguments(const Json& given)
    {
        for (const auto& [key, value] : given.items()) {
            if (!value.empty())
                m_all[key] = value;
        }
    }

    bool has(const std::string& key) const { return m_all.contains(key); }
    bool hasAny(Names keys) const
    {
        return std::ranges::any_of(keys, [this](const char* key) { return has(key); });
    }
    Json value(const std::string& key) const { return m_all.value(key, Json()); }
    std::string text(const std::string& key) const { return argumentIn(m_all, key); }
    double number(const std::string& key) const { return QByteArray::fromStdString(text(key)).toDouble(); }
    bool isOn(const char* key) const { return isAmong(key, {"true", "yes", "on", "1"}); }
    bool isOff(const char* key) const { return isAmong(key, {"false", "no", "off", "0"}); }

    void put(const std::string& key, const Json& value) { m_all[key] = value; }
    /// The tool's defaults, where they are not ours.
    void assume(Pairs defaults)
    {
        for (const auto& [key, initial] : defaults)
            m_all.emplace(key, initial);
    }
    std::string take(const std::string& key)
    {
        std::string taken = text(key);
        m_all.erase(key);
        return taken;
    }
    /// One whose value the setting refuses keeps its name, under which it is listed.
    void rename(Pairs names)
    {
        for (const auto& [theirs, ours] : names) {
            if (has(theirs) && accepts(ours, value(theirs)))
                put(ours, take(theirs));
        }
    }

    TrainerArguments result() const
    {
        TrainerArguments arguments;
        for (const auto& [key, each] : m_all.items()) {
            const bool secret = key.ends_with("token") || key.ends_with("key");
            if (accepts(key, each))
                arguments.texts.emplace_back(key, text(key));
            else
                arguments.unmatched.push_back(secret || each.is_structured() ? key : key + ": " + text(key));
        }
        return arguments;
    }

private:
    bool isAmong(const char* key, Names words) const
    {
        return std::ranges::count(words, QByteArray::fromStdString(text(key)).toLower().toStdString()) > 0;
    }

    static bool accepts(const std::string& key, const Json& value)
    {
        if (key == perDeviceKey || key == accumulationKey)
            return true;
        try {
            RunSettings scratch;
            findSetting(key).assign(scratch, argumentText(value));
            return !value.is_object();
        } catch (const Error&) {
            return false;
        }
    }

    Json m_all = Json::object();
};

/// Trainer ignores the steps unless the strategy is `steps`.
void translateIntervals(Arguments& arguments)
{
    if (arguments.has("evaluation_strategy"))
        arguments.put("eval_strategy", arguments.take("evaluation_strategy"));
    if (const std::string strategy = arguments.text("eval_strategy"); strategy == "steps" || strategy == "epoch") {
        arguments.take("eval_strategy");
        if (strategy == "epoch" || !arguments.has("eval_steps"))
            arguments.put("eval_steps", strategy == "epoch" || !arguments.has("logging_steps")
                                            ? "0"
                                            : arguments.text("logging_steps"));
    }
    if (arguments.text("save_strategy") == "steps")
        arguments.take("save_strategy");
    else if (arguments.has("save_strategy"))
        arguments.take("save_steps");
}

void translateSchedule(Arguments& arguments)
{
    if (const std::string ratio = arguments.take("warmup_ratio");
        !ratio.empty() && arguments.number("warmup_steps") <= 0)
        arguments.put("warmup_steps", ratio);
    if (arguments.text("max_steps") == "-1" || arguments.text("max_steps") == "0")
        arguments.take("max_steps");
    if (const Json options = arguments.value("lr_scheduler_kwargs"); options.is_object()) {
        arguments.take("lr_scheduler_kwargs");
        for (const auto& [key, value] : options.items())
            arguments.put("lr_scheduler_kwargs." + key, value);
    }
    const double peak =
        arguments.has("learning_rate") ? arguments.number("learning_rate") : formerSettings().learningRate;
    for (const char* share : {"lr_scheduler_kwargs.min_lr_rate", "lr_scheduler_kwargs.min_lr_ratio"}) {
        if (arguments.has(share))
            arguments.put("min_learning_rate", numberText(peak * arguments.number(share)));
        arguments.take(share);
    }
    arguments.rename({{"lr_scheduler_kwargs.min_lr", "min_learning_rate"},
                      {"lr_scheduler_kwargs.lr_end", "min_learning_rate"},
                      {"lr_scheduler_kwargs.power", "lr_power"},
                      {"lr_scheduler_kwargs.num_decay_steps", "decay_steps"}});
}

void translatePrecision(Arguments& arguments)
{
    if (arguments.isOn("bf16") || arguments.isOn("fp16"))
        arguments.put("precision", arguments.isOn("bf16") ? "bf16" : "fp16");
    else if (arguments.isOff("bf16"))
        arguments.assume({{"precision", "fp32"}});
    arguments.take("bf16");
    arguments.take("fp16");
}

/// What all the tools share, since they are built on Trainer and PEFT.
void translateTrainer(Arguments& arguments)
{
    // Trainer's default for it, which is no name.
    if (arguments.text("run_name") == arguments.text("output_dir"))
        arguments.take("run_name");
    arguments.rename({{"model_name_or_path", "model"},
                      {"run_name", "name"},
                      {"validation_file", "eval_file"},
                      {"max_seq_length", "max_length"},
                      {"block_size", "max_length"},
                      {"dataset_text_field", "text_column"},
                      {"text_column_name", "text_column"},
                      {"label_column_name", "label_column"}});
    // Trainer's scripts predict on it, so it need not have labels.
    if (arguments.has("test_file"))
        arguments.put("test_file (to predict on)", arguments.take("test_file"));
    translateIntervals(arguments);
    translateSchedule(arguments);
    translatePrecision(arguments);
    if (arguments.text("optim").starts_with("adamw_torch") && !arguments.text("optim").ends_with("bit"))
        arguments.take("optim");
    // It divides alpha by the rank's root, in place of the rank.
    if (const double rank = arguments.number("lora_rank"); arguments.isOn("use_rslora") && rank > 0) {
        const double alpha = arguments.has("lora_alpha") ? arguments.number("lora_alpha") : 2 * rank;
        arguments.put("lora_alpha", numberText(alpha * std::sqrt(rank)));
        arguments.take("use_rslora");
    }
}

/// None if the data cannot be read, which preflight then explains.
usual::Names firstColumnsOf(const std::string& files)
{
    try {
        const std::vector<Row> rows =
            files.empty() ? std::vector<Row>() : firstRows(dataFiles(files)[0], defaultSettings(), 1);
        return rows.empty() || rows[0].problem ? usual::Names() : columnsOf({rows[0].fields});
    } catch (const Error&) {
        return {};
    }
}

/// SFTTrainer tells chats, pairs and plain text apart by their columns.
void translateTrlTask(Arguments& arguments, const usual::Names& columns)
{
    const auto has = [&](const char* column) { return std::ranges::count(columns, column) > 0; };
    const bool chats = has("messages") || has("conversations");
    const bool pairs = has("prompt") && has("completion");
    const bool answersOnly = arguments.isOn("assistant_only_loss") || arguments.isOn("completion_only_loss");
    const bool namesText = arguments.hasAny({"dataset_text_field", "text_column"});
    const bool instructs = columns.empty() ? answersOnly || !namesText : chats || pairs || !(namesText || has("text"));
    arguments.assume({{"task", nameOf(instructs ? Task::Instruction : Task::CausalLm)}});
    if (instructs && arguments.text("dataset_text_field") == "text")
        arguments.take("dataset_text_field");
    // By default it trains on every turn of a chat, which is then listed as left out.
    if (instructs && !pairs && !answersOnly)
        arguments.assume({{"assistant_only_loss", "false"}});
    for (const char* key : {"assistant_only_loss", "completion_only_loss"}) {
        if (arguments.isOn(key))
            arguments.take(key);
    }
}

/// `ModelConfig` and `SFTConfig`. LoRA's arguments count only with `use_peft`.
void translateTrl(Arguments& arguments, const std::string& trainFile)
{
    arguments.assume({{"learning_rate", "2e-5"}});
    if (arguments.isOn("use_peft")) {
        arguments.rename({{"lora_r", "lora_rank"}});
        arguments.assume({{"lora_rank", "16"},
                          {"lora_alpha", "32"},
                          {"lora_dropout", "0.05"},
                          {"lora_target_modules", peftDefaultModules}});
    } else if (arguments.has("lora_r")) {
        arguments.put("lora_r", Message::tr("%1 (use_peft is off)").arg(arguments.text("lora_r")).text());
    }
    arguments.take("use_peft");
    if (arguments.text("lora_task_type") != "SEQ_CLS")
        translateTrlTask(arguments, firstColumnsOf(trainFile));
}

/// A path that exists as it is, or else beside the arguments' file. Empty if there is none.
fs::path existingPath(const fs::path& path, const fs::path& folder)
{
    std::error_code ignored;
    if (path.empty() || fs::exists(folder / path, ignored))
        return path.empty() ? path : fs::absolute(folder / path);
    return fs::exists(path, ignored) ? fs::absolute(path) : fs::path();
}

void addDataFile(Arguments& arguments, const char* setting, const fs::path& file)
{
    arguments.put(setting, (arguments.has(setting) ? arguments.text(setting) + "; " : "") + file.string());
}

/// Takes the data sets that are files here. Each other one is listed, as is each option that is not followed.
void translateAxolotlData(Arguments& arguments, const std::string& key, const char* setting, const fs::path& folder)
{
    const Json datasets = arguments.value(key);
    if (!datasets.is_array())
        return;
    arguments.take(key);
    for (size_t index = 0; index < datasets.size(); ++index) {
        Json dataset = datasets[index].is_object() ? datasets[index] : Json{{"path", datasets[index]}};
        const char* source = dataset.contains("data_files") ? "data_files" : "path";
        const Json named = dataset.value(source, Json());
        std::vector<fs::path> files;
        for (const Json& path : named)
            files.push_back(existingPath(argumentText(path), folder));
        const bool found = !files.empty() && std::ranges::count(files, fs::path()) == 0;
        if (found) {
            for (const fs::path& file : files)
                addDataFile(arguments, setting, file);
            for (const char* used : {"path", "data_files", "ds_type"})
                dataset.erase(used);
        }
        if (argumentIn(dataset, "type") == "completion")
            arguments.assume({{"task", nameOf(Task::CausalLm)}});
        for (const auto& [option, value] : dataset.items()) {
            const std::map<std::string, const char*> columns{{"field", "text_column"},
                                                             {"field_messages", "messages_column"}};
            const bool column = columns.contains(option) && found && datasets.size() == 1;
            arguments.put(column ? columns.at(option) : key + "[" + std::to_string(index) + "]." += option, value);
        }
    }
}

void translateAxolotl(Arguments& arguments, const fs::path& folder)
{
    translateAxolotlData(arguments, "datasets", "train_file", folder);
    translateAxolotlData(arguments, "test_datasets", "eval_file", folder);
    if (!arguments.has("rl"))
        arguments.assume({{"task", nameOf(Task::Instruction)}});
    arguments.assume({{"micro_batch_size", "1"},
                      {"num_epochs", "1"},
                      {"sequence_len", "512"},
                      {"lr_scheduler", "cosine"},
                      {"val_set_size", "0"},
                      {"excess_length_strategy", "drop"}});
    if (arguments.text("excess_length_strategy") == "truncate")
        arguments.take("excess_length_strategy");
    if (arguments.number("early_stopping_patience") > 0)
        arguments.assume({{"load_best_model_at_end", "true"}});
    if (arguments.has("warmup_steps"))
        arguments.take("warmup_ratio");
    else
        arguments.assume({{"warmup_ratio", "0.03"}});
    // Its batch_size is that of one device.
    if (const double micro = arguments.number("micro_batch_size"); arguments.has("batch_size") && micro > 0) {
        const std::string passes = numberText(std::floor(arguments.number("batch_size") / micro));
        arguments.assume({{accumulationKey, passes.c_str()}});
        arguments.take("batch_size");
    }
    if (const double evaluations = arguments.number("evals_per_epoch") * arguments.number("num_epochs");
        evaluations > 0) {
        arguments.put("eval_steps", numberText(evaluations > 1 ? 1 / evaluations : 0));
        arguments.take("evals_per_epoch");
    }
    arguments.rename({{"base_model", "model"},
                      {"micro_batch_size", perDeviceKey},
                      {"num_epochs", "num_train_epochs"},
                      {"sequence_len", "max_length"},
                      {"lr_scheduler", "lr_scheduler_type"},
                      {"val_set_size", "eval_fraction"}});
    for (const auto& [theirs, trainers] : {std::pair{"optimizer", "optim"}, {"peft_use_rslora", "use_rslora"}}) {
        if (arguments.has(theirs))
            arguments.put(trainers, arguments.take(theirs));
    }

    // Of qlora, the quantization is left out.
    const std::string adapter = arguments.text("adapter");
    if (adapter != "lora" && adapter != "qlora")
        return;
    if (adapter == "lora")
        arguments.take("adapter");
    arguments.assume({{"lora_r", "8"}, {"lora_target_modules", peftDefaultModules}});
    arguments.rename({{"lora_r", "lora_rank"}});
    if (arguments.isOn("lora_target_linear"))
        arguments.put("lora_target_modules", "all-linear");
    arguments.take("lora_target_linear");
}

/// Takes the roles that have a setting out of a data set's `columns`, and gives those settings.
Json takeFactoryColumns(Json& columns, bool plainText)
{
    const auto take = [&](const char* role) {
        std::string column = argumentIn(columns, role);
        columns.erase(role);
        return column;
    };
    Json settings = Json::object();
    if (plainText) {
        settings["text_column"] = take("prompt");
    } else if (columns.contains("messages")) {
        settings["messages_column"] = take("messages");
    } else if (columns.contains("prompt")) {
        // As a list, so that no column joins it that is not named.
        settings["prompt_column"] = take("prompt") + "," + take("query");
        settings["completion_column"] = take("response");
    }
    return settings;
}

/// Its data sets are names, which `dataset_info.json` explains.
void translateFactoryData(Arguments& arguments, const char* key, const char* setting, const fs::path& folder,
                          Json& chosenColumns)
{
    const fs::path directory = arguments.has("dataset_dir") ? arguments.text("dataset_dir") : "data";
    const fs::path index = existingPath(directory / "dataset_info.json", folder);
    if (!arguments.has(key) || index.empty())
        return;
    const Json known = readJsonFile(index);
    const std::vector<std::string> names = commaSeparated(arguments.take(key));
    std::vector<std::string> missing;
    for (const std::string& name : names) {
        Json dataset = known.contains(name) ? known[name] : Json();
        const fs::path file = existingPath(argumentIn(dataset, "file_name"), index.parent_path());
        if (file.empty()) {
            missing.push_back(name);
            continue;
        }
        addDataFile(arguments, setting, file);
        const Json given = dataset.value("columns", Json::object());
        Json columns = given.is_object() ? given : Json::object();
        const Json settings = takeFactoryColumns(columns, arguments.text("task") == nameOf(Task::CausalLm));
        // One choice of columns serves all files: the first's.
        if (chosenColumns.is_null()) {
            chosenColumns = settings;
            for (const auto& [column, value] : settings.items())
                arguments.put(column, value);
        }
        for (const auto& [role, column] : (settings == chosenColumns ? columns : given).items())
            arguments.put(name + ".columns." += role, column);
        // The format is told from the rows.
        for (const char* used : {"file_name", "columns", "formatting"})
            dataset.erase(used);
        for (const auto& [option, value] : dataset.items())
            arguments.put(name + "." += option, value);
    }
    if (!missing.empty())
        arguments.put(key, argumentText(missing));
}

void translateLlamaFactory(Arguments& arguments, const fs::path& folder)
{
    arguments.assume({{"stage", "sft"}, {"finetuning_type", "lora"}, {"cutoff_len", "2048"}, {"val_size", "0"}});
    if (const std::string stage = arguments.text("stage"); stage == "sft" || stage == "pt")
        arguments.put("task", nameOf(arguments.take("stage") == "pt" ? Task::CausalLm : Task::Instruction));
    Json columns;
    translateFactoryData(arguments, "dataset", "train_file", folder, columns);
    translateFactoryData(arguments, "eval_dataset", "eval_file", folder, columns);
    // It decays over two thirds of the steps after the warm-up.
    if (arguments.text("lr_scheduler_type") == "warmup_stable_decay") {
        const double steps = arguments.number("warmup_steps");
        const double warmup = steps > 0 ? (steps < 1 ? steps : 0) : arguments.number("warmup_ratio");
        arguments.assume({{"decay_steps", numberText(2 * (1 - warmup) / 3).c_str()}});
    }
    arguments.rename({{"cutoff_len", "max_length"}, {"val_size", "eval_fraction"}});
    arguments.assume({{"bf16", arguments.isOn("pure_bf16") ? "true" : "false"}});

    const std::string kind = arguments.text("finetuning_type");
    if (kind == "lora" || kind == "full")
        arguments.take("finetuning_type");
    if (kind != "lora")
        return arguments.put("lora_rank", "0");
    arguments.assume({{"lora_rank", "8"}});
    if (arguments.text("lora_target") == "all")
        arguments.put("lora_target", "all-linear");
    arguments.rename({{"lora_target", "lora_target_modules"}});
}

enum class Tool : std::uint8_t { Truestep, Trainer, Trl, Axolotl, LlamaFactory };

/// A file with a key that only we have is ours, so a slip in it is refused and never brings in another tool's defaults.
Tool toolOf(const Arguments& arguments)
{
    if (arguments.has("format_version") || arguments.has("model"))
        return Tool::Truestep;
    if (arguments.has("base_model"))
        return Tool::Axolotl;
    if (arguments.hasAny({"finetuning_type", "stage", "cutoff_len", "lora_target"}))
        return Tool::LlamaFactory;
    if (arguments.hasAny({"use_peft", "lora_r", "packing", "dataset_text_field", "dataset_num_proc", "dataset_config",
                          "dataset_train_split", "assistant_only_loss", "completion_only_loss", "model_init_kwargs"}))
        return Tool::Trl;
    return arguments.hasAny({"output_dir", "model_name_or_path", "logging_steps", "eval_strategy",
                             "evaluation_strategy", "save_strategy", "dataset_name", "warmup_ratio",
                             "per_device_eval_batch_size", "bf16", "fp16"})
               ? Tool::Trainer
               : Tool::Truestep;
}

} // namespace

TrainerArguments translateArguments(const Json& given)
{
    Arguments arguments(given);
    translateTrainer(arguments);
    return arguments.result();
}

TrainerArguments readSettingsOrArguments(const fs::path& path, const std::string& trainFile)
{
    if (extensionOf(path) == ".bin")
        throw badInput(Message::tr("%1 is a Python pickle, which Truestep does not open. Save the arguments with "
                                   "to_json_string(), and load that.")
                           .arg(path.filename().string()));
    Arguments arguments(readYamlObject(path));
    switch (toolOf(arguments)) {
    case Tool::Truestep: return {readSettingsFile(path)};
    case Tool::Trainer: arguments.assume({{"bf16", "false"}}); break;
    case Tool::Trl:
        translateTrl(arguments, trainFile.empty()
                                    ? locatedText("train_file", arguments.text("train_file"), path.parent_path())
                                    : trainFile);
        break;
    case Tool::Axolotl: translateAxolotl(arguments, path.parent_path()); break;
    case Tool::LlamaFactory: translateLlamaFactory(arguments, path.parent_path()); break;
    }
    translateTrainer(arguments);
    TrainerArguments result = arguments.result();
    for (auto& [key, text] : result.texts)
        text = locatedText(key, text, path.parent_path());
    result.texts.emplace(result.texts.begin(), presetKey, trainerPreset);
    return result;
}

} // namespace truestep
