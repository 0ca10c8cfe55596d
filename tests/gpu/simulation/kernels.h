#pragma once

#include <map>
#include <string>

namespace truestep::simulation {

/// An entry point of the CUDA program, compiled for the CPU.
struct Kernel {
    std::string name;
    void (*run)(const void* argument);
    size_t argumentBytes;
    int mostThreads;
};

/// By the name of the entry point.
using Program = std::map<std::string, Kernel>;

/// By the name of the narrow type.
std::map<std::string, Program>& programs();

} // namespace truestep::simulation
