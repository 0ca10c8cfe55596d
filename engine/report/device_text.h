#pragma once

#include "base/json.h"
#include "jobs/device_probe.h"

#include <QCoreApplication>

namespace truestep {

/// How the window and the command line name devices.
class DeviceText {
    Q_DECLARE_TR_FUNCTIONS(DeviceText)

public:
    /// "Tesla T4, 14.6 GiB".
    static QString card(const GpuCard& card);
    /// The cause, then the remedy.
    static QString problem(const GpuProblem& problem);
    /// The versions of CUDA that the build and the driver have.
    static QString versions(const Hardware& hardware);
    static QStringList selfCheck(const SelfCheck& check);
};

Json cardJson(const GpuCard& card);
Json selfCheckJson(const SelfCheck& check);

} // namespace truestep
