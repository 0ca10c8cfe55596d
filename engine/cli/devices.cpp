#include "base/cpu.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "report/device_text.h"
#include "report/run_text.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

/// By device.
using SelfChecks = std::map<std::string, SelfCheck>;

SelfChecks checkUsableGpus(const Devices& devices)
{
    StatusLine status;
    SelfChecks checks;
    for (const std::string& device : devices.usableGpus()) {
        status.note(translated(Message::tr("Checking the kernels on %1").arg(device)));
        checks[device] = runSelfCheck(device);
    }
    return checks;
}

Json devicesJson(const Devices& devices, const SelfChecks& checks)
{
    const auto version = [](int number) { return number > 0 ? Json(cudaVersionText(number)) : Json(); };
    Json list = Json::array({{{"device", "cpu"}, {"name", processorName()}, {"usable", true}, {"problem", nullptr}}});
    for (const GpuCard& card : devices.cards) {
        list.push_back(cardJson(card));
        if (checks.contains(card.device))
            list.back()["check"] = selfCheckJson(checks.at(card.device));
    }
    return {{"built_for_cuda", version(devices.hardware.builtForCuda)},
            {"driver_cuda", version(devices.hardware.driverCuda)},
            {"devices", list}};
}

void printDevices(const Devices& devices, const SelfChecks& checks)
{
    const QString usable = translated(Message::tr("usable"));
    QList<QStringList> rows{{"cpu", QString::fromStdString(processorName()), usable}};
    QStringList details;
    for (const GpuCard& card : devices.cards) {
        const QString device = QString::fromStdString(card.device.empty() ? "gpu" : card.device);
        rows.append(
            {device, DeviceText::card(card),
             card.problem ? translated(Message::tr("not usable: %1").arg(card.problem->summary.text())) : usable});
        if (card.problem)
            details << device + ": " + DeviceText::problem(*card.problem);
        else if (checks.contains(card.device))
            details << device + ": " + DeviceText::selfCheck(checks.at(card.device)).join("\n    ");
    }
    printTable(rows);
    details << DeviceText::versions(devices.hardware);
    printLine("\n" + details.join('\n'));
}

} // namespace

ExitStatus devicesCommand(const Invocation& call)
{
    const Devices devices = probeDevices();
    const bool checking = call.options.isSet("check");
    const SelfChecks checks = checking ? checkUsableGpus(devices) : SelfChecks();
    if (call.json)
        printJson(devicesJson(devices, checks));
    else
        printDevices(devices, checks);

    if (checking && checks.empty()) {
        printError(translated(Message::tr("There is no usable GPU to check.")));
        return Failed;
    }
    return std::ranges::all_of(checks, &SelfCheck::passed, &SelfChecks::value_type::second) ? Done : Failed;
}

} // namespace truestep
