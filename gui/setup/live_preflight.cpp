#include "gui/setup/live_preflight.h"

#include "interchange/settings_file.h"
#include "jobs/base_model.h"
#include "jobs/device_probe.h"
#include "jobs/measurement.h"

namespace truestep {

LivePreflight::LivePreflight(Home home, const std::function<void()>& changed,
                             const std::function<void(const Activity&)>& progressed)
    : devices(changed), model(changed), preview(changed), suggestions(changed), inspection(changed, progressed),
      measurement(changed, progressed), m_home(std::move(home))
{
    devices.ask("devices", 0, [](const Progress&) { return probeDevices(); });
}

void LivePreflight::followInputs(const RunSettings& settings, int pause)
{
    model.ask(settings.model, pause, [settings, home = m_home](const Progress& progress) {
        return readModelSpec(blaming("model", [&] {
            return obtainStartingModel(withAbsolutePaths(settings).model, ModelParts::ConfigAndTokenizer, home,
                                       progress);
        }));
    });

    const Json reading = settingsToJson(settings, Aspect::Rows);
    preview.ask(settings.trainFile.empty() ? "" : jsonText(reading), pause,
                [settings](const Progress&) { return previewFiles(withAbsolutePaths(settings)); });

    const bool suggests = settings.model.empty() && preview.value() && devices.value();
    suggestions.ask(suggests ? jsonText({reading, preview.value()->stamp}) : "", 0,
                    [settings, known = devices.value()](const Progress& progress) {
                        return suggestModels(withAbsolutePaths(settings), *known, progress);
                    });

    const bool ready = model.value() && preview.value();
    inspection.ask(ready ? jsonText({settingsToJson(settings, Aspect::Examples), preview.value()->stamp}) : "",
                   pause / 2, [settings, home = m_home](const Progress& progress) {
                       return inspectLeniently(withAbsolutePaths(settings), home, ModelParts::ConfigAndTokenizer,
                                               progress);
                   });
}

Preparation LivePreflight::follow(const RunSettings& settings, bool urgent)
{
    if (!settings.model.empty() && !settings.trainFile.empty())
        validateSettings(settings);
    followInputs(settings, urgent ? 0 : 400);

    Preparation plan{.job = {.settings = settings}};
    if (const auto& known = devices.value())
        plan = {.job = {.settings = placedOn(*known, settings)},
                .notices = known->notices(settings.devices, settings.precision)};
    const bool planned = devices.value() && inspection.value();
    if (planned)
        plan = planRun(settings, inspection.value()->inputs, *devices.value());

    const Job& job = plan.job;
    const Json measured{settingsToJson(job.settings, Aspect::Time), job.trainCache.string(), job.evalCache.string(),
                        job.tokenBudget};
    measurement.ask(planned ? jsonText({measured, settings.devices}) : "", -1,
                    [plan, home = m_home](const Progress& progress) { return measureRun(plan, home, progress); });
    if (measurement.value())
        plan.facts.tokenBudget = measurement.value()->tokenBudget;
    return plan;
}

void LivePreflight::lookAgain()
{
    preview.again();
    // For the GPUs' free memory, of which a measurement would hide the true amount.
    if (!measurement.pending())
        devices.again();
    if (model.error())
        model.again();
    if (inspection.error())
        inspection.again();
}

std::optional<Error> LivePreflight::problem() const
{
    for (const auto* error : {&devices.error(), &model.error(), &preview.error(), &inspection.error()}) {
        if (*error)
            return *error;
    }
    return inspection.value() ? inspection.value()->badRow : std::nullopt;
}

} // namespace truestep
