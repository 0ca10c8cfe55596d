#pragma once

#include "trainer/ops/cpu/kernels.h"

#include <ATen/Parallel.h>

#include <atomic>

namespace truestep {

/// Calls `work(range, part)` on each thread's share of `count` items. The shares are fixed, so sums repeat exactly.
template <class Work>
void inParts(std::int64_t count, const Work& work)
{
    const std::int64_t parts = at::get_num_threads();
    at::parallel_for(0, parts, 1, [&](std::int64_t first, std::int64_t last) {
        for (std::int64_t part = first; part < last; ++part)
            work(cpu::Range{count * part / parts, count * (part + 1) / parts}, part);
    });
}

/// The same for items of uneven cost: each thread takes the next few that are free, `most` at most. Neighbours are
/// fetched together.
template <class Work>
void inTurns(std::int64_t count, std::int64_t most, const Work& work)
{
    const std::int64_t few = std::clamp<std::int64_t>(count / (std::int64_t{8} * at::get_num_threads()), 1, most);
    std::atomic<std::int64_t> next = 0;
    inParts(0, [&](cpu::Range, std::int64_t part) {
        for (std::int64_t first = next.fetch_add(few); first < count; first = next.fetch_add(few))
            work(cpu::Range{first, std::min(first + few, count)}, part);
    });
}

} // namespace truestep
