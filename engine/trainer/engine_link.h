#pragma once

#include "contract/protocol.h"

#include <chrono>

namespace truestep {

/// The worker's end of the pipes. Events go to what was standard output. For a supervised worker, any line on
/// standard input asks it to stop, and so does the end of that input, which means that the engine has gone.
class EngineLink {
public:
    explicit EngineLink(bool supervised);

    void send(const Event& event) const;
    /// After a command, the engine's end, SIGINT or SIGTERM.
    bool stopRequested() const;
    /// From now on there is something to save, for which it has so long once its engine has ended. Until then the
    /// worker ends as soon as its engine has.
    static void outliveEngine(std::chrono::seconds longest);

private:
    bool m_supervised;
    int m_events;
    /// A `Busy` event that follows another is only news after a while.
    mutable std::chrono::steady_clock::time_point m_lastBusy;
};

} // namespace truestep
