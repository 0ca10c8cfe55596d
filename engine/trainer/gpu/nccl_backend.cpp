#include "trainer/parallel/backends.h"

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

#include <cstdlib>

namespace truestep {

c10::intrusive_ptr<c10d::Backend> makeGpuBackend(const Meeting& meeting)
{
    // NCCL would listen on the host's public address, also when all ranks are on it.
    if (meeting.address.empty())
        ::setenv("NCCL_SOCKET_IFNAME", "lo", 1);
    const auto options = c10d::ProcessGroupNCCL::Options::create();
    options->timeout = meeting.timeout;
    return c10::make_intrusive<c10d::ProcessGroupNCCL>(meeting.store, meeting.rank, meeting.size, options);
}

} // namespace truestep
