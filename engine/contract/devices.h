#pragma once

#include "base/files.h"
#include "contract/protocol.h"
#include "settings/precision.h"

namespace truestep {

/// What the system says of NVIDIA's cards, without their driver.
struct SystemGpus {
    int onBus = 0;
    /// CUDA_VISIBLE_DEVICES, if it is set.
    std::optional<std::string> visible;

    static SystemGpus find(const fs::path& pciDevices = "/sys/bus/pci/devices");
};

/// Why a card cannot be used.
struct GpuProblem {
    /// For programs, such as "old_driver".
    std::string kind;
    /// A few words, for a list.
    Message summary;
    Message cause;
    Message remedy;
};

struct GpuCard {
    /// "cuda:N". Empty, as is `gpu`, for cards that no driver lists.
    std::string device;
    Gpu gpu;
    std::optional<GpuProblem> problem;
    /// What a run that starts next can expect.
    double freeBytes = 0;
};

/// What this build of Truestep can use on this machine, and why not the rest.
struct Devices {
    Hardware hardware;
    std::vector<GpuCard> cards;

    static Devices judge(const Hardware& hardware, const SystemGpus& system = {});

    /// Each as "cuda:N".
    std::vector<std::string> usableGpus() const;
    /// Those that `auto` takes, or that `any` chooses among. A card with a fraction of another's memory, such as one
    /// for the display, would only hold a run back. And runs side by side must all have one precision.
    std::vector<std::string> automaticGpus(const std::string& setting, Precision precision) const;
    /// Throws, with cause and remedy, if there is no such card or it cannot be used.
    const GpuCard& usableCard(const std::string& device) const;
    /// What to tell a user who gave this `devices` setting: the cards that `auto` and `any` leave out.
    std::vector<Message> notices(const std::string& setting, Precision precision = Precision::Automatic) const;
};

/// What `precision: auto` is on this card.
Precision fastestPrecision(const Gpu& gpu);

/// 86 -> "8.6".
std::string capabilityText(int capability);
/// 12060 -> "12.6".
std::string cudaVersionText(int version);

} // namespace truestep
