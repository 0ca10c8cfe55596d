#include "jobs/measurement.h"

#include "base/content_hash.h"
#include "interchange/settings_file.h"
#include "jobs/base_model.h"
#include "jobs/unlogged_job.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

fs::path budgetFile(const Preparation& preparation, const Home& home)
{
    const Job& job = preparation.job;
    const Json shape{readJsonFile(job.modelFolder / model_file::config), preparation.gpuIds, job.placement().ranks(),
                     settingsToJson(job.settings, Aspect::Memory),
                     // The default, which follows a GPU's free memory. A measurement holds only for about as much.
                     preparation.facts.tokenBudget};
    return home.writableCache() / (hashOfBytes(jsonText(shape)) + ".budget");
}

} // namespace

Measured measureRun(Preparation preparation, const Home& home, const Progress& progress)
{
    if (!std::ranges::all_of(preparation.gpuIds, gpuIsFree))
        throw failure(
            Message::tr("A run is using the GPU, so memory and time cannot be measured now. Try again after it."));
    if (const std::optional<GpuCard>& card = preparation.fullestCard; card && !preparation.weightsFit())
        return {preparation.job.tokenBudget, preparation.weightBytes, card->freeBytes, std::nan("")};
    if (const RunSettings& settings = preparation.job.settings; !settings.fromScratch)
        preparation.job.modelFolder =
            obtainStartingModel(withAbsolutePaths(settings).model, ModelParts::All, home, progress);
    const Activity measuring{Message::tr("Measuring memory and time")};
    preparation.job.work = Measuring();
    std::optional<Measured> measured;
    while (!measured) {
        progress.report(measuring);
        try {
            runUnlogged(
                preparation, home, [&](const Event& event) { measured = std::get<Measured>(event); },
                [&] { return progress.stop.stop_requested(); });
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::OutOfMemory || preparation.job.settings.microBatchSize ||
                preparation.job.tokenBudget < 128)
                throw;
            preparation.job.tokenBudget /= 2;
        }
        progress.throwIfCancelled();
    }
    if (!preparation.job.settings.microBatchSize && measured->peakBytes <= measured->capacityBytes)
        writeFile(budgetFile(preparation, home), std::to_string(measured->tokenBudget));
    return *measured;
}

void adoptMeasuredBudget(Preparation& preparation, const Home& home)
{
    // Machines must agree on it.
    if (std::int64_t budget = 0;
        preparation.job.cluster.processes == 1 && std::ifstream(budgetFile(preparation, home)) >> budget && budget > 0)
        preparation.job.tokenBudget = preparation.facts.tokenBudget = budget;
}

} // namespace truestep
