#pragma once

#include "contract/job.h"

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

namespace truestep {

struct Meeting {
    c10::intrusive_ptr<c10d::Store> store;
    int rank;
    int size;
    /// How long a rank waits for the others.
    std::chrono::seconds timeout;
    /// This machine's address towards the others. Empty when there are no others, and only loopback may be used.
    std::string address;
};

/// Refuses machines whose jobs differ.
Meeting meet(const Job& job, int rank, int size);

c10::intrusive_ptr<c10d::Backend> makeGlooBackend(const Meeting& meeting);
/// NCCL. It comes from the platform: see gpu/platform.h.
c10::intrusive_ptr<c10d::Backend> makeGpuBackend(const Meeting& meeting);

} // namespace truestep
