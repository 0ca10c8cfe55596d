#include "preflight/finding.h"

#include "spec/memory_model.h"

#include <QLocale>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

/// Of runs that train one after another. A model shares its file with its checkpoint, unless it is merged.
double diskNeed(const RunSettings& settings, const ModelSpec& spec, const Plan& plan, std::int64_t runs)
{
    const MemoryModel memory(spec, settings);
    const double weights = memory.savedTrainedBytes();
    const double merged = settings.loraRank > 0 && settings.mergeLora ? 2 * memory.savedModelBytes() : 0;
    const std::int64_t planned = plan.checkpointInterval() > 0 ? plan.totalSteps() / plan.checkpointInterval() : 0;
    const auto kept = [&](std::int64_t automatic) {
        const std::int64_t limit = settings.saveTotalLimit.value_or(automatic);
        return static_cast<double>(limit > 0 ? limit : planned + 1);
    };
    // A checkpoint is three times the weights, and the best weights come on top. In training, one more of each is being
    // written.
    const double finished = merged + weights * (3 * kept(1) + 1);
    const double training = merged + weights * (3 * (kept(2) + 1) + 2);
    return training + static_cast<double>(runs - 1) * finished;
}

} // namespace

std::string sizeText(double bytes)
{
    return QLocale()
        .formattedDataSize(std::llround(bytes), bytes < 1e9 ? 0 : 2, QLocale::DataSizeSIFormat)
        .toStdString();
}

std::vector<Finding> findingsOfDevices(const Preparation& preparation)
{
    std::vector<Finding> findings(preparation.notices.size());
    std::ranges::transform(preparation.notices, findings.begin(), [](const Message& notice) {
        return Finding{event_kind::unusedGpu, notice};
    });
    return findings;
}

std::vector<Finding> findingsOfPlan(const Preparation& preparation, const ModelSpec& spec, double freeBytes,
                                    std::int64_t runs)
{
    const RunSettings& settings = preparation.job.settings;
    const Plan plan(settings, preparation.facts.trainExamples);
    std::vector<Finding> findings;
    for (const Setting& setting : settingsSchema()) {
        const Json value = setting.value(settings);
        if (value == setting.value(defaultSettings()) || value == setting.value(formerSettings()))
            continue;
        const auto note = [&](const Message& message) {
            findings.push_back(
                {.kind = "unused_setting", .message = message, .fix = Fix{setting.key, setting.initial}});
        };
        if (!setting.appliesTo(settings.task))
            note(Message::tr("%1 is set, but has no effect on the task %2.")
                     .arg(setting.key)
                     .arg(nameOf(settings.task)));
        else if (settings.loraRank == 0 && std::string_view(setting.key).find("lora") != std::string_view::npos)
            note(Message::tr("%1 is set, but has no effect while lora_rank is 0.").arg(setting.key));
    }
    const auto checkInterval = [&](const char* key, double steps, const Message& message, const char* better) {
        if (steps > static_cast<double>(plan.totalSteps()))
            findings.push_back({.kind = "long_interval",
                                .message = message.arg(steps).arg(plan.totalSteps()),
                                .fix = Fix{key, better}});
    };
    checkInterval("eval_steps", preparation.facts.evalExamples > 0 ? settings.evalSteps : 0,
                  Message::tr("eval_steps is %1, and the run has only %2 steps. Nothing is evaluated along the way."),
                  "0.2");
    checkInterval("save_steps", settings.saveSteps,
                  Message::tr("save_steps is %1, and the run has only %2 steps. Checkpoints are left to the clock."),
                  "0.2");
    checkInterval(
        "warmup_steps", static_cast<double>(plan.warmupSteps()),
        Message::tr("warmup_steps is %1, and the run has only %2 steps. The learning rate never reaches its peak."),
        "0.06");

    if (const std::optional<GpuCard>& card = preparation.fullestCard; card && !preparation.weightsFit()) {
        const Message message = Message::tr("The weights and their optimizer state take about %1, and %2 (%3) has %4 "
                                            "free. Use LoRA, other devices or a smaller model.");
        findings.push_back({"gpu_memory", message.arg(sizeText(preparation.weightBytes))
                                              .arg(card->gpu.name)
                                              .arg(card->device)
                                              .arg(sizeText(card->freeBytes))});
        if (settings.loraRank == 0 && !settings.fromScratch)
            findings.back().fix = {"lora_rank", "16"};
    }

    if (constexpr std::int64_t large = 1'000'000'000;
        spec.weights() >= large && settings.loraRank == 0 && !settings.fromScratch && preparation.weightsFit())
        findings.push_back(
            {.kind = "large_model",
             .message = Message::tr("Training all weights of a model this large takes about %1 of memory. "
                                    "LoRA usually does as well on a small data set, in a fraction of it.")
                            .arg(sizeText(preparation.weightBytes)),
             .fix = Fix{"lora_rank", "16"}});

    if (const double need = diskNeed(settings, spec, plan, runs); need > freeBytes) {
        const Message message =
            runs > 1
                ? Message::tr("The %3 runs of the sweep may take %1, and the disk has %2 free. Free some space, or "
                              "set TRUESTEP_HOME to another disk.")
                : Message::tr("The model and its checkpoints may take %1, and the disk has %2 free. Free "
                              "some space, or set TRUESTEP_HOME to another disk.");
        findings.push_back({"disk", message.arg(sizeText(need)).arg(sizeText(freeBytes)).arg(runs)});
        RunSettings fewer = settings;
        fewer.saveTotalLimit = 1;
        if (diskNeed(fewer, spec, plan, runs) <= freeBytes)
            findings.back().fix = {"save_total_limit", "1"};
    }
    return findings;
}

std::vector<Finding> findingsOfMeasurement(const RunSettings& settings, const Measured& measured)
{
    if (measured.peakBytes <= measured.capacityBytes)
        return {};
    Finding finding{"memory", Message::tr("The run needs at least %1 of memory on a device, and %2 is to be had.")
                                  .arg(sizeText(measured.peakBytes))
                                  .arg(sizeText(measured.capacityBytes))};
    const bool passesRan = std::isfinite(measured.seconds);
    if (passesRan && settings.microBatchSize)
        finding.fix = {"micro_batch_size", "auto"};
    else if (passesRan && !settings.gradientCheckpointing)
        finding.fix = {"gradient_checkpointing", "true"};
    else if (settings.loraRank == 0 && !settings.fromScratch)
        finding.fix = {"lora_rank", "16"};
    return {finding};
}

} // namespace truestep
