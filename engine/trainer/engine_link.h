#pragma once

#include "core/protocol.h"

namespace truestep {

/// The worker's end of the pipes. Events go to what was standard output. For a supervised worker, any line on
/// standard input asks it to stop, and so does the end of that input, which means that the engine has gone.
class EngineLink {
public:
    explicit EngineLink(bool supervised);

    void send(const Event& event) const;
    /// After a command, the engine's end, SIGINT or SIGTERM.
    bool stopRequested() const;

private:
    bool m_supervised;
    int m_events;
};

} // namespace truestep
