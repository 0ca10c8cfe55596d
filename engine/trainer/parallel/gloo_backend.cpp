#include "trainer/parallel/backends.h"

#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

namespace truestep {

c10::intrusive_ptr<c10d::Backend> makeGlooBackend(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size)
{
    const auto options = c10d::ProcessGroupGloo::Options::create(collectiveTimeout);
    // The default device would listen on the host's public address.
    options->devices.push_back(c10d::ProcessGroupGloo::createDeviceForInterface("lo"));
    return c10::make_intrusive<c10d::ProcessGroupGloo>(store, rank, size, options);
}

} // namespace truestep
