#include "tests/gpu/simulation/emulator.h"

#include "base/random.h"

#include <array>
#include <memory>
#include <span>
#include <stdexcept>

/// Pushes the registers that a call preserves, stores the stack pointer, and goes on from the other stack. swapcontext
/// would make a system call each time.
extern "C" void switchStack(void** from, void* to);
asm(R"(
    .text
    .hidden switchStack
    .type switchStack, @function
switchStack:
    push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
    mov %rsp, (%rdi)
    mov %rsi, %rsp
    pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
    pop %rax
    jmp *%rax
)");

namespace truestep::simulation {
namespace {

constexpr unsigned warpSize = 32;
constexpr unsigned mostBlockThreads = 1024;
/// No power of two, so that the stacks' tops fall on different lines of the cache.
constexpr size_t stackWords = 4096 + 24;

struct Fiber {
    enum class State : std::uint8_t { Ready, AtShuffle, AtBarrier, Ended };

    State state = State::Ready;
    void* stackPointer = nullptr;
    float offered = 0;
    float received = 0;
    int laneDistance = 0;
};

class Scheduler {
public:
    void run(const GridRun& run, const std::function<void()>& kernel)
    {
        m_run = run;
        m_kernel = &kernel;
        gridDim = run.grid;
        blockDim = {run.blockThreads, 1};
        const unsigned blocks = run.grid.x * run.grid.y;
        for (const unsigned block : permutation<unsigned>(blocks - (run.skipsLastBlock ? 1 : 0), nextKey())) {
            blockIdx = {block % run.grid.x, block / run.grid.x};
            runBlock();
        }
    }

    /// From a fiber.
    Fiber& current() { return m_fibers[threadIdx.x]; }
    void suspend(Fiber::State state)
    {
        current().state = state;
        switchStack(&current().stackPointer, m_stackPointer);
    }

    bool skipsBarriers() const { return m_run.skipsBarriers; }
    std::uint64_t serial() const { return m_serial; }

private:
    RandomKey nextKey() { return RandomKey(++m_draws); }
    static void enter();

    void runBlock()
    {
        ++m_serial;
        for (unsigned thread = 0; thread < m_run.blockThreads; ++thread) {
            // What `switchStack` pops: six registers and `enter`, which finds the stack as after a call.
            void** top = &m_stacks[(thread + 1) * stackWords];
            top[-1] = nullptr;
            top[-2] = reinterpret_cast<void*>(&enter);
            m_fibers[thread] = {.stackPointer = static_cast<void*>(top - 8)};
        }
        const auto fibers = std::span(m_fibers).first(m_run.blockThreads);
        while (true) {
            for (const unsigned warp : permutation<unsigned>(m_run.blockThreads / warpSize, nextKey()))
                runWarp(warp * warpSize);
            if (!allOrNoneAre(fibers, Fiber::State::AtBarrier, "a barrier"))
                return;
            for (Fiber& fiber : fibers)
                fiber.state = Fiber::State::Ready;
        }
    }

    /// Until its threads have ended or reached a barrier.
    void runWarp(unsigned first)
    {
        const auto lanes = std::span(m_fibers).subspan(first, warpSize);
        while (true) {
            // An odd stride visits every lane once.
            const std::uint32_t bits = nextKey().bits32();
            for (unsigned turn = 0; turn < warpSize; ++turn) {
                threadIdx = {first + (turn * (bits | 1U) + (bits >> 8U)) % warpSize, 0};
                switchStack(&m_stackPointer, current().stackPointer);
            }
            if (!allOrNoneAre(lanes, Fiber::State::AtShuffle, "a shuffle"))
                return;
            for (unsigned lane = 0; lane < warpSize; ++lane) {
                if (lanes[lane].laneDistance != lanes[0].laneDistance)
                    throw std::runtime_error("a warp's threads are at different shuffles");
                lanes[lane].received = lanes[lane ^ static_cast<unsigned>(lanes[lane].laneDistance)].offered;
            }
        }
    }

    /// True for all.
    static bool allOrNoneAre(std::span<const Fiber> fibers, Fiber::State state, const char* place)
    {
        const bool first = fibers[0].state == state;
        for (const Fiber& fiber : fibers) {
            if ((fiber.state == state) != first)
                throw std::runtime_error(std::string("only some threads reached ") + place);
        }
        return first;
    }

    GridRun m_run;
    const std::function<void()>* m_kernel = nullptr;
    std::array<Fiber, mostBlockThreads> m_fibers;
    std::unique_ptr<void*[]> m_stacks = std::make_unique_for_overwrite<void*[]>(mostBlockThreads * stackWords);
    void* m_stackPointer = nullptr;
    std::int64_t m_draws = 0;
    std::uint64_t m_serial = 0;
};

Scheduler scheduler;

void Scheduler::enter()
{
    (*scheduler.m_kernel)();
    scheduler.suspend(Fiber::State::Ended);
}

} // namespace

void runGrid(const GridRun& run, const std::function<void()>& kernel)
{
    if (run.blockThreads % warpSize != 0 || run.blockThreads > mostBlockThreads)
        throw std::runtime_error("a block must be up to 32 whole warps");
    scheduler.run(run, kernel);
}

void waitAtBarrier()
{
    if (!scheduler.skipsBarriers())
        scheduler.suspend(Fiber::State::AtBarrier);
}

float exchangeInWarp(float value, int laneDistance)
{
    Fiber& fiber = scheduler.current();
    fiber.offered = value;
    fiber.laneDistance = laneDistance;
    scheduler.suspend(Fiber::State::AtShuffle);
    return fiber.received;
}

std::uint64_t blockSerial()
{
    return scheduler.serial();
}

} // namespace truestep::simulation
