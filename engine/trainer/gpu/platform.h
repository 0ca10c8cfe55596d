#pragma once

#include "contract/protocol.h"

// What depends on the CUDA libraries. A program links one of cuda_platform.cpp, cpu_platform.cpp and the simulation,
// and all other code is the same for each.
namespace truestep {

/// Fills in the CUDA version and the capabilities that LibTorch was built for.
void describeBuild(Hardware& hardware);

struct SourceFile {
    const char* name;
    const char* text;
};

struct CompiledProgram {
    /// For `loadModule`: machine code or, for a card that is newer than the compiler, PTX.
    std::string image;
    std::string log;
};

/// The first file is the program, and the others are all that it may include. Needs no driver.
CompiledProgram compileForGpu(const std::vector<SourceFile>& files, std::vector<std::string> options, int capability);

} // namespace truestep
