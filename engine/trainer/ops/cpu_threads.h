#pragma once

#include "trainer/ops/cpu/kernels.h"

#include <ATen/Parallel.h>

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

} // namespace truestep
