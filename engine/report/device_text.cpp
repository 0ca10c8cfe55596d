#include "report/device_text.h"

#include "report/run_text.h"

#include <QLocale>
#include <nlohmann/json.hpp>

namespace truestep {

QString DeviceText::card(const GpuCard& card)
{
    if (card.device.empty())
        return tr("NVIDIA GPU");
    // In the unit that cards are sold by.
    return QString::fromStdString(card.gpu.name) + ", " +
           QLocale().formattedDataSize(std::llround(card.gpu.memoryBytes), 1, QLocale::DataSizeIecFormat);
}

QString DeviceText::problem(const GpuProblem& problem)
{
    return translated(problem.cause) + " " + translated(problem.remedy);
}

QString DeviceText::versions(const Hardware& hardware)
{
    const auto version = [](int number) { return QString::fromStdString(cudaVersionText(number)); };
    QStringList parts{hardware.builtForCuda > 0 ? tr("Built for CUDA %1.").arg(version(hardware.builtForCuda))
                                                : tr("Built for the CPU.")};
    if (hardware.driverCuda > 0)
        parts << tr("The driver supports CUDA %1.").arg(version(hardware.driverCuda));
    return parts.join(' ');
}

QStringList DeviceText::selfCheck(const SelfCheck& check)
{
    QStringList failures;
    for (const auto& [kernel, precision, problem] : check.kernels) {
        if (!problem.empty())
            failures << tr("%1 failed in %2: %3").arg(kernel.c_str(), precision.c_str(), problem.c_str());
    }
    const auto all = std::ssize(check.kernels);
    QStringList lines;
    if (all > 0)
        lines << tr("Kernel checks passed: %1 of %2.").arg(all - failures.size()).arg(all);
    lines << failures;
    if (!failures.isEmpty())
        lines << tr("Runs replace a failed kernel with its plain definition, which is slower.");
    if (check.error)
        lines << tr("The check did not finish. %1").arg(check.error->what());
    return lines;
}

Json cardJson(const GpuCard& card)
{
    Json json{{"device", nullptr}, {"name", nullptr}, {"usable", !card.problem}, {"problem", nullptr}};
    if (!card.device.empty())
        json.update({{"device", card.device},
                     {"name", card.gpu.name},
                     {"capability", capabilityText(card.gpu.capability)},
                     {"memory_bytes", std::llround(card.gpu.memoryBytes)}});
    if (const auto& problem = card.problem)
        json["problem"] = {
            {"kind", problem->kind}, {"cause", problem->cause.text()}, {"remedy", problem->remedy.text()}};
    return json;
}

Json selfCheckJson(const SelfCheck& check)
{
    Json kernels = Json::array();
    for (const auto& [kernel, precision, problem] : check.kernels)
        kernels.push_back(
            {{"kernel", kernel}, {"precision", precision}, {"problem", problem.empty() ? Json() : Json(problem)}});
    return {
        {"passed", check.passed()}, {"kernels", kernels}, {"error", check.error ? Json(check.error->what()) : Json()}};
}

} // namespace truestep
