#pragma once

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

namespace truestep {

/// How long a rank waits for the others. The engine notices a dead rank at once; this bounds a stuck one.
inline constexpr std::chrono::minutes collectiveTimeout{30};

c10::intrusive_ptr<c10d::Backend> makeGlooBackend(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size);
c10::intrusive_ptr<c10d::Backend> makeNcclBackend(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size);

} // namespace truestep
