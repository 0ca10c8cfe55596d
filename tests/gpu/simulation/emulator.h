#pragma once

#include <cstdint>
#include <functional>

// Runs a CUDA grid on one CPU thread. Each of a block's threads is a fiber, which runs until it must wait for others.
// Blocks, warps and a warp's threads take their turns in a new order each time, and one warp runs as far ahead of the
// others as its barriers allow.
namespace truestep::simulation {

struct Dimensions {
    unsigned x = 0;
    unsigned y = 0;
};

struct GridRun {
    Dimensions grid;
    unsigned blockThreads = 0;
    // Faults to plant.
    bool skipsBarriers = false;
    bool skipsLastBlock = false;
};

/// Throws if threads that must meet at a barrier or a shuffle do not.
void runGrid(const GridRun& run, const std::function<void()>& kernel);

// For the running thread.
void waitAtBarrier();
float exchangeInWarp(float value, int laneDistance);
/// Differs between any two blocks.
std::uint64_t blockSerial();

} // namespace truestep::simulation

inline truestep::simulation::Dimensions threadIdx, blockIdx, blockDim, gridDim;
