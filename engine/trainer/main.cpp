#include "contract/journal.h"
#include "spec/memory_model.h"
#include "spec/weights/model_weights.h"
#include "trainer/engine_link.h"
#include "trainer/hardware.h"
#include "trainer/head/cross_check.h"
#include "trainer/memory.h"
#include "trainer/predictor.h"
#include "trainer/probe.h"
#include "trainer/self_check.h"
#include "trainer/trainer.h"

#include <c10/core/InferenceMode.h>

#include <iostream>
#include <utility>

using namespace truestep;

namespace {

constexpr const char* usage = "usage: truestep-worker --job FILE [--rank N] [--supervised]\n"
                              "       truestep-worker --hardware\n"
                              "       truestep-worker --self-check cuda:N\n";

/// Sets aside the fused operators that fail on this rank's card, and says so.
void replaceFailingKernels(Job& job, const std::string& device, const Reporter& report)
{
    for (const auto& [kernel, precision, problem] :
         kernelVerdicts(c10::Device(device).index(), job.settings.precision, report)) {
        if (problem.empty() || !job.replacedKernels.insert(kernel).second)
            continue;
        const auto state = job.checkpoint.empty() ? std::nullopt : Checkpoint{.folder = job.checkpoint}.state();
        report(RunEvent::now(state ? state->step : 0, event_kind::kernelReplaced,
                             Message::tr("On %1 the fused %2 kernel failed its self-check in %3 (%4). Slower code "
                                         "takes its place, and gives the right results.")
                                 .arg(device)
                                 .arg(kernel)
                                 .arg(precision)
                                 .arg(problem)));
    }
}

/// Before the model is loaded.
std::int64_t budgetFromFreeMemory(const Job& job, const Group& group)
{
    const auto sharers =
        static_cast<double>(std::ranges::count(deviceList(job.settings.devices), group.device().str()));
    return MemoryModel(readModelSpec(job.modelFolder), job.settings, job.placement())
        .defaultTokenBudget(group.smallest(memoryUse(group.device()).free / sharers),
                            job.onlyInfers() ? MemoryPurpose::Prediction : MemoryPurpose::Training);
}

/// Call it once all of the model's folder has been read.
void requireCheckedModel(const Job& job)
{
    if (!job.modelStamp.empty() && job.modelStamp != stampOfModel(job.modelFolder))
        throw badInput(Message::tr("%1 changed while it was being loaded. Try again once nothing writes to it.")
                           .arg(job.modelFolder.string()));
}

void perform(const Training& /*training*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    Trainer trainer(job, group, hooks);
    requireCheckedModel(job);
    EngineLink::outliveEngine(std::chrono::seconds(std::llround(4 * job.settings.ddpTimeout)));
    trainer.run();
}

void perform(const Measuring& /*measuring*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    Probe(job, group, hooks).run();
}

void perform(const Merging& /*merging*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    const TaskModel model(job, TokenCache(job.evalCache).facts().labelNames, 0, group.device());
    const ModelWriter writer(job, model, group, hooks, {});
    requireCheckedModel(job);
    writer.write(job.outputFolder, true);
}

void perform(const Prediction& /*prediction*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    const Predictor predictor(job, group.device(), hooks);
    requireCheckedModel(job);
    predictor.run();
}

void perform(const Evaluating& /*evaluating*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    const Dataset data = openWhole(job.evalCache);
    const TaskModel model(job, data.cache->facts().labelNames, 0, group.device());
    requireCheckedModel(job);
    const Passes passes(model, group, false);
    if (const auto metrics = Evaluator(job, data, model, passes, group, hooks).run(0))
        std::ranges::for_each(*metrics, hooks.report);
}

void perform(const CrossChecking& /*checking*/, const Job& job, const Group& group, const WorkerHooks& hooks)
{
    const Dataset data = openWhole(job.evalCache);
    const TaskModel model(job, data.cache->facts().labelNames, 0, group.device());
    requireCheckedModel(job);
    const Passes passes(model, group, false);
    crossCheck(StateReader(job, model, passes, group, hooks), data);
}

void work(const fs::path& jobFile, int rank, const EngineLink& link)
{
    Job job = Job::load(jobFile);
    fs::create_directories(job.outputFolder);
    // First, since a card may allow only one process at a time.
    if (const std::string device = deviceList(job.settings.devices).at(rank); deviceKindOf(device) == DeviceKind::Cuda)
        replaceFailingKernels(job, device, [&](const Event& event) { link.send(event); });
    const Group group(job, rank, claimDevice(job.settings, rank, job.cluster.localProcesses));
    if (job.tokenBudget == 0)
        job.tokenBudget = budgetFromFreeMemory(job, group);
    std::optional<Journal> journal;
    bool begun = false;
    const auto report = [&](const Event& event) {
        if (journal)
            journal->add(event);
        // A rank may run out of memory before the leader has begun, and the engine's remedy needs a pass.
        const bool firstPass = std::holds_alternative<PassBegun>(event) && !std::exchange(begun, true);
        if (group.leads() || firstPass || std::holds_alternative<DeviceUse>(event))
            link.send(event);
    };
    const WorkerHooks hooks{report, [&] { return link.stopRequested(); }, [&] { journal.value().sync(); }};
    if (group.leads() && std::holds_alternative<Training>(job.work))
        journal.emplace(job.outputFolder);
    std::visit([&](const auto& kind) { perform(kind, job, group, hooks); }, job.work);
}

WorkerFailed explained(const std::exception& cause)
{
    if (isOutOfMemory(cause))
        return {Error::Kind::OutOfMemory, Message::tr("The device ran out of memory. Lower micro_batch_size or set "
                                                      "gradient_checkpointing, which leave the result as it is.")};
    const Error error = currentError();
    for (const char* sign : {"by peer", "Broken pipe", "ncclRemoteError"}) {
        if (std::string_view(error.what()).find(sign) != std::string_view::npos)
            return {Error::Kind::Failure,
                    Message::tr("Another rank of the run has ended, or cannot be reached. Read what it printed."),
                    true};
    }
    const std::string_view text = cause.what();
    for (const char* sign : {"CUDA_ERROR_", "CUDA error"}) {
        if (text.find(sign) != std::string_view::npos)
            return {Error::Kind::Failure, Message::tr("A GPU reported an error (%1). Run \"truestep devices --check\", "
                                                      "so that a faulty kernel is replaced, and try again.")
                                              .arg(text.substr(0, text.find('\n')))};
    }
    return {error.kind(), error.message()};
}

/// Gives the exit status.
int reportFailure(const std::exception& cause, const EngineLink& link)
{
    std::cerr << cause.what() << '\n';
    const WorkerFailed failed = explained(cause);
    link.send(failed);
    return failed.kind == Error::Kind::BadInput ? 2 : 1;
}

/// NCCL's watchdog throws a lost peer's error on a thread of its own.
void reportUncaughtFailures(const EngineLink& link)
{
    static const EngineLink& engine = link;
    std::set_terminate([] {
        try {
            if (const std::exception_ptr cause = std::current_exception())
                std::rethrow_exception(cause);
        } catch (const std::exception& cause) {
            std::_Exit(reportFailure(cause, engine));
        }
        std::abort();
    });
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto has = [&](const char* flag) { return std::ranges::find(arguments, flag) != arguments.end(); };
    const auto valueOf = [&](const char* flag, const char* initial) {
        const auto found = std::ranges::find(arguments, flag);
        return arguments.end() - found > 1 ? found[1] : initial;
    };
    const EngineLink link(has("--supervised"));
    reportUncaughtFailures(link);
    const auto send = [&](const Event& event) { link.send(event); };
    // Every backward pass is written out, so autograd's bookkeeping would be wasted.
    const c10::InferenceMode noAutograd;
    try {
        if (has("--hardware")) {
            link.send(findHardware());
        } else if (has("--self-check")) {
            checkKernelsAnew(c10::Device(valueOf("--self-check", "cuda:0")).index(), send);
        } else if (has("--compare")) {
            compareKernels(std::stoi(valueOf("--compare", "0")),
                           precisionNames.find(valueOf("--precision", "fp32")).value(),
                           std::stoul(valueOf("--first", "0")), send);
        } else if (const std::string jobFile = valueOf("--job", ""); !jobFile.empty()) {
            work(jobFile, std::stoi(valueOf("--rank", "0")), link);
        } else {
            std::cerr << usage;
            return 2;
        }
        return 0;
    } catch (const std::exception& cause) {
        return reportFailure(cause, link);
    }
}
