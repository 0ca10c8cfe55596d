#pragma once

#include "base/error.h"

#include <stop_token>

namespace truestep {

/// What a long job is doing now. `total` is 0 while it is unknown.
struct Activity {
    Message what;
    std::int64_t done = 0;
    std::int64_t total = 0;
};

struct Cancelled : std::exception {};

/// Handed to long jobs, which report through it and end by `Cancelled` when asked to.
struct Progress {
    std::stop_token stop;
    std::function<void(const Activity&)> observer;

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(const Activity& activity) const
    {
        throwIfCancelled();
        if (observer)
            observer(activity);
    }
};

} // namespace truestep
