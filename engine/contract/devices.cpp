#include "contract/devices.h"

#include "settings/settings.h"

#include <algorithm>
#include <fstream>

namespace truestep {
namespace {

/// One of the builds that installer/common.sh sets up.
struct CudaBuild {
    /// As in TRUESTEP_BACKEND, and in the package's name.
    const char* backend;
    int major;
    /// Any driver of a major version of CUDA runs all of its minor versions.
    int leastDriver;
    int leastCapability;
    int mostCapability;

    bool suits(const Gpu& gpu) const { return gpu.capability >= leastCapability && gpu.capability <= mostCapability; }
};

/// The better one first.
constexpr std::array cudaBuilds{CudaBuild{"cuda", 13, 580, 75, 999}, CudaBuild{"cuda12", 12, 525, 50, 99}};

int cudaMajor(int version)
{
    return version / 1000;
}

bool hasKernelsFor(const Hardware& hardware, const Gpu& gpu)
{
    const auto compiles = [&](int capability) { return capability <= gpu.capability; };
    const auto runs = [&](int capability) { return capability / 10 == gpu.capability / 10 && compiles(capability); };
    const bool unknown = hardware.machineCode.empty() && hardware.ptx.empty();
    return unknown || std::ranges::any_of(hardware.machineCode, runs) || std::ranges::any_of(hardware.ptx, compiles);
}

/// Of the builds that suit the card, the best that the driver runs, or else the best.
const CudaBuild* buildFor(const Hardware& hardware, const Gpu& gpu)
{
    const CudaBuild* best = nullptr;
    for (const CudaBuild& build : cudaBuilds) {
        if (!build.suits(gpu))
            continue;
        if (build.major <= cudaMajor(hardware.driverCuda))
            return &build;
        best = best ? best : &build;
    }
    return best;
}

Message anotherBuild(const Hardware& hardware, const Gpu& gpu)
{
    const CudaBuild* build = buildFor(hardware, gpu);
    if (!build)
        return Message::tr("No build of Truestep supports a card this old. Use a newer one.");
    if (build->major == cudaMajor(hardware.builtForCuda))
        return Message::tr("Update Truestep, or build it with TRUESTEP_LIBTORCH set to a LibTorch for this card.");
    if (build->major > cudaMajor(hardware.driverCuda))
        return Message::tr("Update the NVIDIA driver to version %2 or newer. Then install the truestep-%1 package, or "
                           "run installer/run with TRUESTEP_BACKEND=%1.")
            .arg(build->backend)
            .arg(build->leastDriver);
    return Message::tr("Install the truestep-%1 package, or run installer/run with TRUESTEP_BACKEND=%1.")
        .arg(build->backend);
}

Message newerDriver(const Hardware& hardware, const Gpu& gpu)
{
    const auto* const own = std::ranges::find(cudaBuilds, cudaMajor(hardware.builtForCuda), &CudaBuild::major);
    if (own == cudaBuilds.end())
        return Message::tr("Update the NVIDIA driver.");
    const CudaBuild* other = buildFor(hardware, gpu);
    if (!other || other->major > cudaMajor(hardware.driverCuda))
        return Message::tr("Update the NVIDIA driver to version %1 or newer.").arg(own->leastDriver);
    return Message::tr("Update the NVIDIA driver to version %2 or newer. Or keep it, and install the truestep-%1 "
                       "package or run installer/run with TRUESTEP_BACKEND=%1.")
        .arg(other->backend)
        .arg(own->leastDriver);
}

std::optional<GpuProblem> problemOfCard(const Hardware& hardware, const Gpu& gpu)
{
    if (hardware.builtForCuda == 0)
        return GpuProblem{"cpu_build", Message::tr("built for the CPU"),
                          Message::tr("This Truestep was built for the CPU only."), anotherBuild(hardware, gpu)};
    // Before the driver, since a newer one would not help such a card.
    if (!hasKernelsFor(hardware, gpu)) {
        const auto newer = [&](int capability) { return capability > gpu.capability; };
        const bool old = std::ranges::any_of(hardware.machineCode, newer) || std::ranges::any_of(hardware.ptx, newer);
        const Message cause =
            old ? Message::tr("Its compute capability, %1, is too old for this build of Truestep (CUDA %2).")
                : Message::tr("Its compute capability, %1, is too new for this build of Truestep (CUDA %2).");
        return GpuProblem{old ? "old_card" : "new_card",
                          old ? Message::tr("too old for this build") : Message::tr("too new for this build"),
                          cause.arg(capabilityText(gpu.capability)).arg(cudaVersionText(hardware.builtForCuda)),
                          anotherBuild(hardware, gpu)};
    }
    if (cudaMajor(hardware.driverCuda) < cudaMajor(hardware.builtForCuda))
        return GpuProblem{"old_driver", Message::tr("driver too old"),
                          Message::tr("The NVIDIA driver is too old: it supports CUDA %1, and this build of Truestep "
                                      "needs CUDA %2.")
                              .arg(cudaVersionText(hardware.driverCuda))
                              .arg(cudaMajor(hardware.builtForCuda)),
                          newerDriver(hardware, gpu)};
    return {};
}

/// Where the driver lists no card.
std::optional<GpuProblem> problemOfDriver(const Hardware& hardware, const SystemGpus& system)
{
    const bool absent =
        (hardware.driverCuda == 0 && hardware.driverError.empty()) || hardware.driverError == "CUDA_ERROR_STUB_LIBRARY";
    const bool findsNone = !absent && (hardware.driverError.empty() || hardware.driverError == "CUDA_ERROR_NO_DEVICE");
    const bool hidden = system.visible && (system.visible->empty() || system.visible->starts_with('-') || findsNone);
    if (hidden || (system.onBus == 0 && (absent || findsNone)))
        return {};
    if (absent)
        return GpuProblem{"no_driver", Message::tr("no driver"), Message::tr("NVIDIA's driver is not installed."),
                          Message::tr("Install it (version %1 suits most cards), and restart the machine. A container "
                                      "needs access to the GPUs, as with docker run --gpus all.")
                              .arg(cudaBuilds[0].leastDriver)};
    return GpuProblem{"driver_failed", Message::tr("driver does not start"),
                      Message::tr("The NVIDIA driver does not start (%1).")
                          .arg(findsNone ? "CUDA_ERROR_NO_DEVICE" : hardware.driverError),
                      Message::tr("If it was just updated, restart the machine. Otherwise see what nvidia-smi says, "
                                  "and install the driver again.")};
}

/// `sentence` takes the cards' title, the cause and the remedy.
Message explainedCards(const Message& sentence, const std::vector<std::string>& devices, const GpuCard& card)
{
    const std::string title =
        card.device.empty() ? Message::tr("The NVIDIA GPU").text() : card.gpu.name + " (" + listText(devices) + ")";
    return sentence.arg(title).arg(card.problem.value().cause.text()).arg(card.problem.value().remedy.text());
}

} // namespace

SystemGpus SystemGpus::find(const fs::path& pciDevices)
{
    const auto wordIn = [](const fs::path& file) {
        std::string word;
        std::ifstream(file) >> word;
        return word;
    };
    SystemGpus system;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(pciDevices, absent)) {
        const fs::path& device = entry.path();
        // Class 3 is that of display and 3D controllers. A card that is bound to VFIO belongs to a virtual machine.
        if (wordIn(device / "vendor") == "0x10de" && wordIn(device / "class").starts_with("0x03") &&
            fs::read_symlink(device / "driver", absent).filename() != "vfio-pci")
            ++system.onBus;
    }
    if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES"))
        system.visible = visible;
    return system;
}

Devices Devices::judge(const Hardware& hardware, const SystemGpus& system)
{
    Devices devices{hardware};
    for (const Gpu& gpu : hardware.gpus)
        devices.cards.push_back(
            {"cuda:" + std::to_string(devices.cards.size()), gpu, problemOfCard(hardware, gpu), gpu.memoryBytes});
    if (const auto problem = hardware.gpus.empty() ? problemOfDriver(hardware, system) : std::nullopt)
        devices.cards.push_back({.problem = problem});
    return devices;
}

std::vector<std::string> Devices::usableGpus() const
{
    std::vector<std::string> usable;
    for (const GpuCard& card : cards) {
        if (!card.problem)
            usable.push_back(card.device);
    }
    return usable;
}

std::vector<std::string> Devices::automaticGpus(const std::string& setting, Precision precision) const
{
    std::vector<GpuCard> chosen;
    std::ranges::copy_if(cards, std::back_inserter(chosen), [](const GpuCard& card) { return !card.problem; });
    if (chosen.empty())
        return {};
    const double mostBytes =
        std::ranges::max(chosen, {}, [](const GpuCard& card) { return card.gpu.memoryBytes; }).gpu.memoryBytes;
    std::erase_if(chosen, [&](const GpuCard& card) { return card.gpu.memoryBytes < mostBytes / 4; });
    if (setting == anyDevice && (precision == Precision::Automatic || precision == Precision::Bf16)) {
        const Gpu newest = std::ranges::max(chosen, {}, [](const GpuCard& card) { return card.gpu.capability; }).gpu;
        std::erase_if(chosen,
                      [&](const GpuCard& card) { return fastestPrecision(card.gpu) != fastestPrecision(newest); });
    }
    std::vector<std::string> devices(chosen.size());
    std::ranges::transform(chosen, devices.begin(), &GpuCard::device);
    return devices;
}

const GpuCard& Devices::usableCard(const std::string& device) const
{
    const auto card =
        std::ranges::find_if(cards, [&](const GpuCard& each) { return each.device == device || each.device.empty(); });
    if (card == cards.end())
        throw badInput(
            Message::tr("There is no device %1; GPUs found: %2. Set devices to auto.").arg(device).arg(cards.size()),
            "devices");
    if (card->problem)
        throw badInput(
            explainedCards(Message::tr("%1 cannot be used. %2 %3 Or set devices to auto or cpu."), {device}, *card),
            "devices");
    return *card;
}

std::vector<Message> Devices::notices(const std::string& setting, Precision precision) const
{
    std::vector<Message> notices;
    if (!deviceList(setting).empty())
        return notices;
    const Message sentence = usableGpus().empty() ? Message::tr("%1 cannot be used, so this runs on the CPU. %2 %3")
                                                  : Message::tr("%1 cannot be used, and is left out. %2 %3");
    // Cards of one model share their problem, and so their notice.
    for (const GpuCard& card : cards) {
        std::vector<std::string> alike;
        for (const GpuCard& other : cards) {
            if (other.problem && other.gpu.name == card.gpu.name)
                alike.push_back(other.device);
        }
        if (card.problem && alike.front() == card.device)
            notices.push_back(explainedCards(sentence, alike, card));
    }
    for (const std::string& device : usableGpus()) {
        const auto isIn = [&](const std::vector<std::string>& list) { return std::ranges::count(list, device) > 0; };
        if (isIn(automaticGpus(setting, precision)))
            continue;
        const Message reason = isIn(automaticGpus("auto", precision))
                                   ? Message::tr("%1 (%2) is left out, since it lacks the other cards' precision. To "
                                                 "use it too, set precision to fp16 or fp32.")
                                   : Message::tr("%1 (%2) is left out, since it has less than a quarter of another "
                                                 "card's memory. To use it, name it in devices.");
        notices.push_back(reason.arg(usableCard(device).gpu.name).arg(device));
    }
    return notices;
}

Precision fastestPrecision(const Gpu& gpu)
{
    // Without tensor cores, fp16 is no faster than fp32, and on most such cards far slower.
    return gpu.capability >= 80 ? Precision::Bf16 : gpu.capability >= 70 ? Precision::Fp16 : Precision::Fp32;
}

std::string capabilityText(int capability)
{
    return std::to_string(capability / 10) + "." + std::to_string(capability % 10);
}

std::string cudaVersionText(int version)
{
    return std::to_string(cudaMajor(version)) + "." + std::to_string(version % 1000 / 10);
}

} // namespace truestep
