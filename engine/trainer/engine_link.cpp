#include "trainer/engine_link.h"

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace truestep {
namespace {

volatile std::sig_atomic_t signalled = 0;

} // namespace

EngineLink::EngineLink(bool supervised) : m_supervised(supervised), m_events(::dup(STDOUT_FILENO))
{
    // What libraries print must not land among the events.
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    // Writing to an engine that has gone must not end the worker before it has saved.
    std::signal(SIGPIPE, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { signalled = 1; });
}

void EngineLink::send(const Event& event) const
{
    ::dprintf(m_events, "%s\n", encodeEvent(event).c_str());
}

bool EngineLink::stopRequested() const
{
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return signalled != 0 || (m_supervised && ::poll(&input, 1, 0) > 0);
}

} // namespace truestep
