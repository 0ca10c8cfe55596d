#include "core/presets.h"

#include <map>

namespace truestep {
namespace {

struct Recipe {
    const char* model;
    const char* batchSize;
    const char* epochs;
    const char* rate;
    const char* adapterRate;
    const char* schedule;
};

const Recipe& recipeFor(const std::string& task)
{
    constexpr const char* encoder = "distilbert/distilbert-base-uncased";
    static const std::map<std::string, Recipe> recipes{
        {task::classification, {encoder, "32", "5", "1e-4", "5e-4", "linear"}},
        {task::regression, {encoder, "16", "4", "3e-5", "3e-4", "linear"}},
        {task::tokenClassification, {"distilbert/distilbert-base-cased", "16", "4", "5e-5", "5e-4", "linear"}},
        {task::maskedLm, {encoder, "32", "3", "5e-5", "3e-4", "linear"}},
        {task::causalLm, {"distilbert/distilgpt2", "8", "2", "5e-5", "3e-4", "cosine"}},
        {task::instruction, {"HuggingFaceTB/SmolLM2-135M-Instruct", "16", "2", "2e-5", "2e-4", "cosine"}}};
    return recipes.at(task);
}

} // namespace

std::vector<Preset> presetsFor(const std::string& task)
{
    const Recipe& recipe = recipeFor(task);
    const auto texts = [&](const char* steps, bool adapters) {
        return SettingTexts{{"batch_size", recipe.batchSize},
                            {"num_train_epochs", recipe.epochs},
                            {"max_steps", steps},
                            {"learning_rate", adapters ? recipe.adapterRate : recipe.rate},
                            {"lr_scheduler_type", recipe.schedule},
                            {"warmup_steps", "0.06"},
                            {"weight_decay", "0.01"},
                            {"lora_rank", adapters ? "16" : "0"},
                            {"gradient_checkpointing", adapters ? "true" : "false"}};
    };
    return {{"standard", Message::tr("Standard: all weights, a few epochs"), texts("0", false)},
            {"quick", Message::tr("Quick try: 50 steps"), texts("50", false)},
            {"low_memory", Message::tr("Little memory: LoRA adapters"), texts("0", true)}};
}

Preset findPreset(const std::string& task, const std::string& name)
{
    std::vector<std::string> names;
    for (const Preset& preset : presetsFor(task)) {
        if (names.emplace_back(preset.name) == name)
            return preset;
    }
    throw badInput(Message::tr("There is no preset \"%1\". Choose one of: %2.").arg(name).arg(listText(names)));
}

const char* suggestedModel(const std::string& task)
{
    return recipeFor(task).model;
}

} // namespace truestep
