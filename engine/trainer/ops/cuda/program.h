#pragma once

// What NVRTC compiles, once for each narrow type. There, every function without `__global__` is a device function.
#include "trainer/ops/cuda/attention.h"
#include "trainer/ops/cuda/columns.h"
#include "trainer/ops/cuda/flat.h"
#include "trainer/ops/cuda/generation.h"
#include "trainer/ops/cuda/loss.h"
#include "trainer/ops/cuda/norm.h"
#include "trainer/ops/cuda/rotation.h"

#ifdef __CUDACC__
namespace truestep::cuda {

// An entry point is named after its kernel and the size of its packs.
#define TRUESTEP_ENTRY_POINT(Kernel, threads, n)                                                                       \
    extern "C" __global__ void __launch_bounds__(threads) Kernel##n(const __grid_constant__ Kernel op)                 \
    {                                                                                                                  \
        run<TRUESTEP_NARROW, n>(op);                                                                                   \
    }
#define TRUESTEP_ENTRY_POINTS(Kernel, threads)                                                                         \
    TRUESTEP_ENTRY_POINT(Kernel, threads, 1) TRUESTEP_ENTRY_POINT(Kernel, threads, 4)
TRUESTEP_CUDA_KERNELS(TRUESTEP_ENTRY_POINTS)

} // namespace truestep::cuda
#endif
