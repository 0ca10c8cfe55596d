#include "jobs/unlogged_job.h"

#include "data/scratch_folder.h"
#include "jobs/workers.h"

#include <QEventLoop>
#include <QThread>

namespace truestep {

std::optional<std::vector<FileLock>> lockGpus(const std::vector<std::string>& gpuIds)
{
    std::vector<FileLock> locks;
    for (const std::string& gpu : gpuIds) {
        if (!locks.emplace_back("/tmp/truestep-gpu-" + gpu + ".lock").held())
            return {};
    }
    return locks;
}

bool gpuIsFree(const std::string& gpuId)
{
    // Others take the lock for a moment too, just to look.
    for (int tries = 0; tries < 3; ++tries, QThread::msleep(2)) {
        if (lockGpus({gpuId}))
            return true;
    }
    return false;
}

void runUnlogged(Preparation preparation, const Home& home, const std::function<void(const Event&)>& received,
                 const std::function<bool()>& stopRequested, const std::function<void(const Message&)>& noted)
{
    auto locks = lockGpus(preparation.gpuIds);
    for (; !locks; locks = lockGpus(preparation.gpuIds)) {
        if (stopRequested())
            throw Cancelled();
        QThread::msleep(100);
    }
    ScratchFolder folder(home.writableCache() / "job");
    if (preparation.job.outputFolder.empty())
        preparation.job.outputFolder = folder.path();
    QEventLoop loop;
    std::optional<Error> outcome;
    const auto sort = [&](const Event& event) {
        if (const auto* note = std::get_if<RunEvent>(&event); note && noted)
            noted(note->message);
        else if (!note && !std::holds_alternative<Busy>(event))
            received(event);
    };
    Workers workers(preparation.job, *locks, {sort, [&](const std::optional<Error>& error) {
                                                  outcome = error;
                                                  loop.quit();
                                              }});
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (stopRequested()) {
            if (std::holds_alternative<Measuring>(preparation.job.work))
                workers.kill();
            else
                workers.askToStop();
            watch.stop();
        }
    });
    watch.start(100);
    loop.exec();
    // The message may point to the workers' output.
    if (outcome && outcome->kind() == Error::Kind::Failure)
        folder.keep();
    if (outcome && outcome->kind() == Error::Kind::OutOfMemory && preparation.job.onlyInfers())
        throw failure(
            Message::tr(
                "Memory ran out on %1. Close other programs, or predict on another device, as with --devices cpu.")
                .arg(preparation.job.settings.devices));
    if (outcome)
        throw Error(*outcome);
}

} // namespace truestep
