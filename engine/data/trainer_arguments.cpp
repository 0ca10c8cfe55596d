#include "data/trainer_arguments.h"

#include "data/data_files.h"
#include "data/settings_file.h"

#include <nlohmann/json.hpp>

#include <map>

namespace truestep {
namespace {

/// Takes arguments out as it finds their counterparts.
class ArgumentTranslator {
public:
    explicit ArgumentTranslator(Json arguments) : m_left(std::move(arguments))
    {
        dropUnset();
        rename();
        intervals();
        adapters();
        if (isOn("bf16") || isOn("fp16"))
            put("precision", isOn("bf16") ? "bf16" : "fp16");
        if (const std::string ratio = take("warmup_ratio"); !ratio.empty() && isZero("warmup_steps"))
            put("warmup_steps", ratio);
        for (const char* key : {"bf16", "fp16"})
            take(key);
        if (text("optim").starts_with("adamw_torch"))
            take("optim");
        if (isZero("max_steps"))
            take("max_steps");
    }

    TrainerArguments result() const
    {
        TrainerArguments arguments;
        for (const auto& [key, value] : m_left.items()) {
            const std::string typed = text(key);
            if (key == perDeviceKey || key == accumulationKey || accepts(key, typed))
                arguments.texts.emplace_back(key, typed);
            else
                arguments.unmatched.push_back(
                    isSecret(key) || value.is_structured() ? key : std::string(key).append(": ").append(typed));
        }
        return arguments;
    }

private:
    static bool isSecret(const std::string& key) { return key.ends_with("token") || key.ends_with("key"); }

    static bool accepts(const std::string& key, const std::string& typed)
    {
        try {
            RunSettings scratch;
            findSetting(key).assign(scratch, typed);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    std::string text(const std::string& key) const
    {
        const Json value = m_left.value(key, Json(""));
        if (!value.is_array())
            return value.is_string() ? value.get<std::string>() : jsonText(value);
        std::string list;
        for (const Json& item : value)
            list += (list.empty() ? "" : ",") + (item.is_string() ? item.get<std::string>() : jsonText(item));
        return list;
    }
    bool isOn(const char* key) const { return text(key) == "true" || text(key) == "True" || text(key) == "yes"; }
    bool isZero(const char* key) const
    {
        return text(key).find_first_not_of("0.") == std::string::npos || text(key) == "-1";
    }
    void put(const std::string& key, const std::string& value) { m_left[key] = value; }
    std::string take(const std::string& key)
    {
        std::string value = text(key);
        m_left.erase(key);
        return value;
    }

    void dropUnset()
    {
        for (auto each = m_left.begin(); each != m_left.end();)
            each = each->empty() ? m_left.erase(each) : std::next(each);
    }

    void rename()
    {
        const std::map<std::string, std::string> names{{"model_name_or_path", "model"},
                                                       {"run_name", "name"},
                                                       {"validation_file", "eval_file"},
                                                       {"max_seq_length", "max_length"},
                                                       {"block_size", "max_length"},
                                                       {"dataset_text_field", "text_column"},
                                                       {"text_column_name", "text_column"},
                                                       {"label_column_name", "label_column"},
                                                       {"lora_r", "lora_rank"},
                                                       {"evaluation_strategy", "eval_strategy"}};
        for (const auto& [theirs, ours] : names) {
            if (m_left.contains(theirs))
                put(ours, take(theirs));
        }
        // Trainer's default for it, which is no name.
        if (text("name") == text("output_dir"))
            take("name");
    }

    /// Trainer ignores the steps unless the strategy is `steps`.
    void intervals()
    {
        if (const std::string strategy = text("eval_strategy"); strategy == "steps" || strategy == "epoch") {
            take("eval_strategy");
            if (strategy == "epoch" || !m_left.contains("eval_steps"))
                put("eval_steps",
                    strategy == "epoch" || !m_left.contains("logging_steps") ? "0" : text("logging_steps"));
        }
        if (text("save_strategy") == "steps")
            take("save_strategy");
        else if (m_left.contains("save_strategy"))
            take("save_steps");
    }

    /// TRL lists LoRA's arguments also where it does not use them.
    void adapters()
    {
        if (isOn("use_peft") && !m_left.contains("lora_rank"))
            put("lora_rank", "16");
        if (m_left.contains("use_peft") && !isOn("use_peft"))
            put("lora_rank", "0");
        take("use_peft");
    }

    Json m_left;
};

} // namespace

TrainerArguments translateArguments(const Json& arguments)
{
    return ArgumentTranslator(arguments).result();
}

TrainerArguments readSettingsOrArguments(const fs::path& path)
{
    if (extensionOf(path) == ".bin")
        throw badInput(Message::tr("%1 is a Python pickle, which Truestep does not open. Save the arguments with "
                                   "to_json_string(), and load that.")
                           .arg(path.filename().string()));
    const Json arguments = readYamlObject(path);
    constexpr std::array signs{"output_dir",    "model_name_or_path", "logging_steps", "eval_strategy",
                               "save_strategy", "dataset_name",       "warmup_ratio",  "per_device_eval_batch_size"};
    if (std::ranges::none_of(signs, [&](const char* key) { return arguments.contains(key); }))
        return {readSettingsFile(path)};
    return translateArguments(arguments);
}

} // namespace truestep
