#include "trainer/parallel/backends.h"

#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

namespace truestep {

c10::intrusive_ptr<c10d::Backend> makeGlooBackend(const Meeting& meeting)
{
    using Gloo = c10d::ProcessGroupGloo;
    const auto options = Gloo::Options::create(meeting.timeout);
    // The default device would listen on the host's public address, also when all ranks are on it.
    const char* interface = meeting.address.empty() ? "lo" : std::getenv("GLOO_SOCKET_IFNAME");
    options->devices.push_back(interface ? Gloo::createDeviceForInterface(interface)
                                         : Gloo::createDeviceForHostname(meeting.address));
    return c10::make_intrusive<Gloo>(meeting.store, meeting.rank, meeting.size, options);
}

} // namespace truestep
