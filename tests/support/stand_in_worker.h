#pragma once

#include "contract/protocol.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QUuid>

namespace truestep {

namespace cards {
inline constexpr double gibibyte = 1 << 30;
inline const Gpu k80{"Tesla K80", "", 37, 12 * gibibyte};
inline const Gpu p100{"Tesla P100", "", 60, 16 * gibibyte};
inline const Gpu v100{"Tesla V100", "", 70, 16 * gibibyte};
inline const Gpu t4{"Tesla T4", "", 75, 15 * gibibyte};
inline const Gpu a100{"NVIDIA A100", "", 80, 80 * gibibyte};
inline const Gpu rtx4090{"GeForce RTX 4090", "", 89, 24 * gibibyte};
inline const Gpu rtx5090{"GeForce RTX 5090", "", 120, 32 * gibibyte};
} // namespace cards

/// What a worker on PyTorch's wheel for CUDA 13 reports.
inline Hardware cuda13Hardware(std::vector<Gpu> gpus, int driverCuda = 13000)
{
    // A card's lock is named by this, and shared by the whole machine.
    for (Gpu& gpu : gpus)
        gpu.uuid = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    return {.builtForCuda = 13000,
            .machineCode = {75, 80, 86, 90, 100, 120},
            .ptx = {120},
            .driverCuda = driverCuda,
            .gpus = std::move(gpus)};
}

inline Hardware cuda12Hardware(std::vector<Gpu> gpus, int driverCuda = 12020)
{
    Hardware hardware = cuda13Hardware(std::move(gpus), driverCuda);
    hardware.builtForCuda = 12060;
    hardware.machineCode = {50, 60, 70, 75, 80, 86, 90};
    hardware.ptx = {};
    return hardware;
}

/// While it lives, Truestep's worker is a script that reports this hardware and this self-check. It keeps a copy of
/// each job, and hands it to the real worker, with the CPU in place of each GPU.
class StandInWorker {
public:
    explicit StandInWorker(const Hardware& hardware, const std::vector<Event>& selfCheck = {}) : m_hardware(hardware)
    {
        std::string lines;
        for (const Event& event : selfCheck)
            lines += encodeEvent(event) + "\n";
        m_folder.write("hardware", encodeEvent(hardware) + "\n");
        m_folder.write("self-check", lines);
        const fs::path script = m_folder.write("worker", QString(R"(#!/bin/sh
here=$(dirname "$0")
case $1 in
--hardware) exec cat "$here/hardware" ;;
--self-check) echo "$2" >>"$here/checked"; exec cat "$here/self-check" ;;
esac
cp "$2" "$here/job.json"
job=$2.$$
sed -E 's/cuda:[0-9]+/cpu/g' "$2" >"$job"
shift 2
exec '%1/truestep-worker' --job "$job" "$@"
)")
                                                             .arg(QCoreApplication::applicationDirPath())
                                                             .toStdString());
        fs::permissions(script, fs::perms::owner_all);
        qputenv("TRUESTEP_WORKER", script.c_str());
    }

    ~StandInWorker()
    {
        qunsetenv("TRUESTEP_WORKER");
        for (const Gpu& gpu : m_hardware.gpus)
            QFile::remove(text("/tmp/truestep-gpu-" + gpu.uuid + ".lock"));
    }

    StandInWorker(const StandInWorker&) = delete;
    StandInWorker& operator=(const StandInWorker&) = delete;

    const std::string& gpuId(size_t index) const { return m_hardware.gpus.at(index).uuid; }
    Json lastJob() const { return readJsonFile(m_folder.path("job.json")); }
    /// The cards that it was asked to check, one to a line.
    std::string checked() const { return contentOf(m_folder.path("checked")); }

private:
    Scratch m_folder;
    Hardware m_hardware;
};

} // namespace truestep
