#include "jobs/device_probe.h"

#include "base/cpu.h"
#include "jobs/gpu_gauge.h"
#include "jobs/unlogged_job.h"
#include "jobs/workers.h"

#include <QLibrary>

#include <map>
#include <mutex>

namespace truestep {
namespace {

/// Under WSL the cards are not on the PCI bus, and only this shows them.
bool hasDriverLibrary()
{
    QLibrary driver("cuda", 1);
    const bool found = driver.load();
    driver.unload();
    return found;
}

Hardware askForHardware(const SystemGpus& system)
{
    // Starting a worker takes a good part of a second, and without a GPU it has nothing to add.
    if (!TRUESTEP_WORKER_HAS_CUDA && !workerIsReplaced() && system.onBus == 0 && !hasDriverLibrary())
        return {.cpuBf16 = cpuHasBf16()};
    std::optional<Hardware> hardware;
    askWorker({"--hardware"}, std::chrono::minutes(2), [&](const Event& event) {
        if (const auto* found = std::get_if<Hardware>(&event))
            hardware = *found;
    });
    if (!hardware)
        throw cannotStartWorker(Message::tr("it does not report the hardware").text());
    return *hardware;
}

Devices judgedDevices()
{
    static std::mutex mutex;
    static std::map<QString, Devices> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(workerProgram())) {
        const SystemGpus system = SystemGpus::find();
        known.emplace(workerProgram(), Devices::judge(askForHardware(system), system));
    }
    return known.at(workerProgram());
}

} // namespace

Devices probeDevices()
{
    Devices devices = judgedDevices();
    for (GpuCard& card : devices.cards) {
        // A run that holds the card will have freed its memory before the next one starts.
        if (!card.problem && gpuIsFree(card.gpu.uuid))
            card.freeBytes = freeGpuMemory(card.gpu.uuid).value_or(card.freeBytes);
    }
    return devices;
}

bool SelfCheck::passed() const
{
    return !error && std::ranges::all_of(kernels, &std::string::empty, &KernelChecked::problem);
}

SelfCheck runSelfCheck(const std::string& device)
{
    SelfCheck check;
    try {
        askWorker({"--self-check", QString::fromStdString(device)}, std::chrono::minutes(15), [&](const Event& event) {
            if (const auto* kernel = std::get_if<KernelChecked>(&event))
                check.kernels.push_back(*kernel);
        });
    } catch (const Error& error) {
        check.error = error;
    }
    return check;
}

} // namespace truestep
