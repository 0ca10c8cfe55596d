// The threads of the CPU's kernels.
#include "base/random.h"
#include "tests/trainer/harness.h"
#include "trainer/ops/cpu_ops.h"
#include "trainer/ops/cpu_threads.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/equal.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros.h>

namespace truestep::checks {
namespace {

// With more threads than most machines have cores, some lose theirs in the middle of a task.
const Check everyTaskRunsOnce("threadPool", [] {
    for (const int threads : {1, 2, 3, 17}) {
        ThreadPool pool(threads);
        std::vector<std::atomic<int>> users(threads);
        std::atomic<bool> sharedScratch = false;
        for (std::int64_t round = 0; round < 2000; ++round) {
            const RandomKey key = RandomKey(threads).with(round);
            std::vector<int> runs(key.bits() % 40);
            pool.run(std::ssize(runs), [&](std::int64_t task, std::int64_t thread) {
                if (++users[thread] > 1)
                    sharedScratch = true;
                if (key.with(task).bits() % 100 == 0)
                    std::this_thread::sleep_for(std::chrono::microseconds(200));
                ++runs[task];
                --users[thread];
            });
            require(std::ranges::count(runs, 1) == std::ssize(runs),
                    "a task was left out, run twice or not waited for");
        }
        require(!sharedScratch, "two tasks ran at once under one thread's number");
    }
});

const Check fewerThreadsChangeNoBit("threadLimit", [] {
    const auto ops = makeCpuOps(cpuLevel(), Products::Own);
    const Tensor values = at::randn({1003, 517}, at::detail::createCPUGenerator(1));
    const auto results = [&] {
        const Weight bias{.gradient = at::zeros({517})};
        ops->addRowSum(bias, values);
        return std::array{bias.gradient, ops->sumOfSquares(std::array{values}), ops->multiply(values.t(), values)};
    };
    at::set_num_threads(5);
    const auto expected = results();
    limitThreads(2);
    require(at::get_num_threads() == 2, "the limit must hold");
    require(std::ranges::equal(results(), expected, at::equal), "a result changed with the limit");
});

} // namespace
} // namespace truestep::checks
