// The engine starts all workers again. That is the one way that also serves several ranks, and a worker that the system
// killed.
#include "runs/out_of_memory.h"

#include "preflight/finding.h"
#include "spec/memory_model.h"

namespace truestep {
namespace {

Error nothingFits(const Attempt& attempt, const std::optional<PassBegun>& pass)
{
    const RunSettings& settings = attempt.preparation.job.settings;
    RunSettings adapted = settings;
    adapted.loraRank = settings.loraRank > 0 ? settings.loraRank : 16;
    const Message cause =
        pass ? Message::tr("One example of %1 tokens does not fit in memory, even with gradient checkpointing.")
                   .arg(pass->tokens)
             : Message::tr("The model does not fit in memory.");
    const std::optional<GpuCard>& card = attempt.preparation.fullestCard;
    const std::string room = !card ? ""
                                   : " " + Message::tr("%1 (%2) had %3 free.")
                                               .arg(card->gpu.name)
                                               .arg(card->device)
                                               .arg(sizeText(card->freeBytes))
                                               .text();
    const Message advice = settings.loraRank > 0
                               ? Message::tr("%1 Its weights take %3. Resume it as a pipeline over more devices, or "
                                             "start a run with a lower max_length or a smaller model.")
                               : Message::tr("%1 Its weights and their optimizer state take %2; with lora_rank set "
                                             "they would take about %3. Start such a run, or one with a lower "
                                             "max_length, or resume this one as a pipeline over more devices.");
    return failure(advice.arg(cause.text() + room)
                       .arg(sizeText(MemoryModel(attempt.spec, settings).mostWeightBytes()))
                       .arg(sizeText(MemoryModel(attempt.spec, adapted).mostWeightBytes())));
}

} // namespace

MemoryRemedy remedyOutOfMemory(const Attempt& attempt, const std::optional<PassBegun>& pass)
{
    const Job& job = attempt.preparation.job;
    const RunSettings& settings = job.settings;
    if (!pass)
        throw nothingFits(attempt, pass);
    if (pass->examples > 1 && !settings.microBatchSize)
        return {{.tokenBudget = pass->tokens / 2},
                Message::tr("Memory ran out. Going on with micro-batches of up to %1 tokens.").arg(pass->tokens / 2)};
    // The pass is one rank's, and another's may have had more examples.
    if (pass->examples > 1 || (job.placement().ranks() > 1 && settings.microBatchSize != 1)) {
        const std::int64_t size = std::max<std::int64_t>(pass->examples / 2, 1);
        return {{{{"micro_batch_size", std::to_string(size)}}},
                Message::tr("Memory ran out. Going on with a micro_batch_size of %1.").arg(size)};
    }
    if (!settings.gradientCheckpointing)
        return {{{{"gradient_checkpointing", "true"}}},
                Message::tr("Memory ran out. Going on with gradient checkpointing.")};
    throw nothingFits(attempt, pass);
}

} // namespace truestep
