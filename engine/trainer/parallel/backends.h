#pragma once

#include "core/job.h"

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

namespace truestep {

/// How long a rank waits for the others. The engine notices a dead rank at once; this bounds a stuck one.
inline constexpr std::chrono::minutes collectiveTimeout{30};

struct Meeting {
    c10::intrusive_ptr<c10d::Store> store;
    int rank;
    int size;
    /// This machine's address towards the others. Empty when there are no others, and only loopback may be used.
    std::string address;
};

/// Refuses machines whose jobs differ.
Meeting meet(const Job& job, int rank, int size);

c10::intrusive_ptr<c10d::Backend> makeGlooBackend(const Meeting& meeting);
c10::intrusive_ptr<c10d::Backend> makeNcclBackend(const Meeting& meeting);

} // namespace truestep
