#pragma once

#include "contract/job.h"

#include <QProcessEnvironment>

namespace truestep {

/// This process's place among those that torchrun or Slurm's srun started. By default it is alone.
struct Launcher {
    Cluster cluster;
    /// Among the processes on this machine.
    int localIndex = 0;

    /// It has its machine to itself, and so takes all GPUs there.
    bool alone() const { return cluster.localProcesses == 1; }

    static Launcher fromEnvironment(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());
};

} // namespace truestep
