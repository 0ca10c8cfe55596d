#include "trainer/ops/cpu_threads.h"

#include "base/cpu.h"

#include <optional>

namespace truestep {
namespace {

/// 0 while the threads have not been limited.
std::atomic<int> threadsBeforeLimit = 0;

} // namespace

void runTasks(std::int64_t tasks, ThreadPool::Work work)
{
    if (kernelsRunOnOpenMp()) {
        std::atomic<std::int64_t> next = 0;
        return at::parallel_for(0, at::get_num_threads(), 1, [&](std::int64_t thread, std::int64_t) {
            for (std::int64_t task = next++; task < tasks; task = next++)
                work(task, thread);
        });
    }
    thread_local std::optional<ThreadPool> pool;
    if (!pool || pool->threads() != at::get_num_threads())
        pool.emplace(at::get_num_threads());
    pool->run(tasks, work);
}

std::int64_t summedParts()
{
    return std::max<int>(threadsBeforeLimit, at::get_num_threads());
}

void limitThreads(int most)
{
    if (most >= at::get_num_threads())
        return;
    threadsBeforeLimit = static_cast<int>(summedParts());
    at::set_num_threads(std::max(most, 1));
}

} // namespace truestep
