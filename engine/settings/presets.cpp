#include "settings/presets.h"

namespace truestep {
namespace {

SettingTexts presetTexts(const RunSettings& base, const char* steps, bool adapters)
{
    SettingTexts texts{{"max_steps", steps},
                       {"lora_rank", adapters ? "16" : "0"},
                       {"gradient_checkpointing", adapters ? "true" : "false"}};
    for (const Setting& setting : settingsSchema()) {
        // Runs of different presets have the same examples, so they can be compared.
        if (setting.former && !setting.bearsOn(Aspect::Examples))
            texts.emplace_back(setting.key, setting.text(base));
    }
    return texts;
}

} // namespace

const std::vector<Preset>& presets()
{
    static const std::vector<Preset> all{
        {"standard", Message::tr("Standard: chosen for the model and the data"),
         presetTexts(defaultSettings(), "0", false)},
        {"quick", Message::tr("Quick try: 50 steps"), presetTexts(defaultSettings(), "50", false)},
        {"low_memory", Message::tr("Little memory: LoRA adapters"), presetTexts(defaultSettings(), "0", true)},
        {trainerPreset, Message::tr("Trainer's defaults"), presetTexts(formerSettings(), "0", false)}};
    return all;
}

const Preset& findPreset(const std::string& name)
{
    std::vector<std::string> names;
    for (const Preset& preset : presets()) {
        if (names.emplace_back(preset.name) == name)
            return preset;
    }
    throw badInput(Message::tr("There is no preset \"%1\". Choose one of: %2.").arg(name).arg(listText(names)));
}

} // namespace truestep
