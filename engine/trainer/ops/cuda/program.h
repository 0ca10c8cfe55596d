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

// It lets a kernel refer to its argument without a copy for each thread. Cards before 7.0 lack it.
#if __CUDA_ARCH__ >= 700
#define TRUESTEP_IN_PLACE __grid_constant__
#else
#define TRUESTEP_IN_PLACE
#endif

// An entry point is named after its kernel and the size of its packs.
#define TRUESTEP_ENTRY_POINT(Kernel, threads, n)                                                                       \
    extern "C" __global__ void __launch_bounds__(threads) Kernel##n(const TRUESTEP_IN_PLACE Kernel op)                 \
    {                                                                                                                  \
        run<TRUESTEP_NARROW, n>(op);                                                                                   \
    }
#define TRUESTEP_ENTRY_POINTS(Kernel, threads)                                                                         \
    TRUESTEP_ENTRY_POINT(Kernel, threads, 1) TRUESTEP_ENTRY_POINT(Kernel, threads, 4)
TRUESTEP_CUDA_KERNELS(TRUESTEP_ENTRY_POINTS)

} // namespace truestep::cuda
#endif
