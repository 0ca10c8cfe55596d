#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What the stand-in for the driver and the simulated device share. docs/gpu.md lists the variables that set it up.
namespace truestep::simulation {

struct Card {
    std::string name;
    int capability = 0;
    double memoryBytes = 0;
};

/// What the host has asked of the device so far.
struct Ledger {
    std::int64_t launches = 0;
    std::int64_t waits = 0;
    /// Read and written by all but the matrix products.
    double elementwiseBytes = 0;
};

struct Machine {
    std::vector<Card> cards;
    Ledger ledger;
    /// Keeps the ledger, and skips the large computations. Memory then holds zeros.
    bool countsOnly = false;
};

[[gnu::visibility("default")]] Machine& machine();

/// The high bits of a device address. No host address has them, so the host faults if it follows one.
inline constexpr std::uint64_t deviceMark = std::uint64_t{0xfff5} << 48U;
inline constexpr std::uint64_t hostAddressBits = (std::uint64_t{1} << 48U) - 1;

/// Fills memory that nothing has written. It is NaN in every type, and -1 as an index.
inline constexpr unsigned char poison = 0xff;

} // namespace truestep::simulation
