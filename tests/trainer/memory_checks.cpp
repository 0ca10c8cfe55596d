#include "tests/trainer/harness.h"
#include "trainer/memory.h"

#include <ATen/ops/empty.h>

namespace truestep::checks {
namespace {

const Check freedMemoryIsReused("heapReuse", [] {
    keepMemoryForReuse();
    constexpr std::int64_t bytes = 4'000'000;
    std::vector<Tensor> tensors(40);
    for (Tensor& tensor : tensors)
        tensor = at::empty({bytes}, at::kByte);
    const double before = memoryUse(at::kCPU).heap;
    // Each place that comes free lies between two that are taken.
    for (size_t index = 0; index < tensors.size(); index += 2) {
        tensors[index].reset();
        tensors[index] = at::empty({bytes}, at::kByte);
        require(reinterpret_cast<std::uintptr_t>(tensors[index].data_ptr()) % 64 == 0,
                "a tensor must start on a cache line");
    }
    requireClose(memoryUse(at::kCPU).heap, before, bytes / 2.0, "the heap");
});

} // namespace
} // namespace truestep::checks
