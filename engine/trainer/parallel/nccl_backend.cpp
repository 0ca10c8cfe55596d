#include "trainer/parallel/backends.h"

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

#include <cstdlib>

namespace truestep {

c10::intrusive_ptr<c10d::Backend> makeNcclBackend(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size)
{
    // All ranks are on this machine, and NCCL would otherwise listen on the host's public address.
    ::setenv("NCCL_SOCKET_IFNAME", "lo", 1);
    const auto options = c10d::ProcessGroupNCCL::Options::create();
    options->timeout = collectiveTimeout;
    return c10::make_intrusive<c10d::ProcessGroupNCCL>(store, rank, size, options);
}

} // namespace truestep
