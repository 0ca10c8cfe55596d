#include "settings/presets.h"

namespace truestep {

std::vector<Preset> presetsFor(Task task)
{
    const TaskInfo::Recipe& recipe = infoOf(task).recipe;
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

Preset findPreset(Task task, const std::string& name)
{
    std::vector<std::string> names;
    for (const Preset& preset : presetsFor(task)) {
        if (names.emplace_back(preset.name) == name)
            return preset;
    }
    throw badInput(Message::tr("There is no preset \"%1\". Choose one of: %2.").arg(name).arg(listText(names)));
}

} // namespace truestep
