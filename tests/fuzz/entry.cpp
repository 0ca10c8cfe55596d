// What libFuzzer calls. TRUESTEP_FUZZ_TARGET names the target, and the last argument is its corpus folder.

#include "base/files.h"
#include "tests/fuzz/targets.h"

namespace {

const truestep::FuzzTarget& chosenFuzzTarget()
{
    static const char* name = std::getenv("TRUESTEP_FUZZ_TARGET");
    static const truestep::FuzzTarget& target = truestep::fuzzTargets().at(name ? name : "");
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer fixes these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const truestep::fs::path corpus = (*argv)[*argc - 1];
    const auto seeds = chosenFuzzTarget().seeds();
    for (size_t index = 0; index < seeds.size() && truestep::fs::is_directory(corpus); ++index)
        truestep::writeFile(corpus / ("seed-" + std::to_string(index)), seeds[index]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    chosenFuzzTarget().run({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
