#pragma once

#include "trainer/gpu/driver.h"
#include "trainer/ops/cuda/kernels.h"
#include "trainer/ops/ops.h"

#include <ATen/core/ivalue.h>

namespace truestep {

namespace cuda {
#define TRUESTEP_KERNEL_NAME(Kernel, threads)                                                                          \
    inline const char* nameOf(const Kernel&)                                                                           \
    {                                                                                                                  \
        return #Kernel;                                                                                                \
    }
TRUESTEP_CUDA_KERNELS(TRUESTEP_KERNEL_NAME)
#undef TRUESTEP_KERNEL_NAME
} // namespace cuda

/// One launch of a kernel of cuda/. Every tensor passes through here on its way to being a pointer, so that its device,
/// type and layout are checked, and so that LibTorch's profiler learns what the kernel moves.
class Launch {
public:
    /// `like` gives the device and the narrow type. The kernel's packs must divide `width`.
    Launch(const Tensor& like, std::int64_t width);

    // `void` stands for the narrow type. An undefined tensor gives null.
    template <class T = void>
    const T* reads(const Tensor& tensor)
    {
        return static_cast<const T*>(addressOf(tensor, typeOf<T>()));
    }
    template <class T = void>
    T* writes(const Tensor& tensor)
    {
        return static_cast<T*>(addressOf(tensor, typeOf<T>()));
    }
    template <class T = void>
    T* updates(const Tensor& tensor)
    {
        reads<T>(tensor);
        return writes<T>(tensor);
    }
    Mask mask(const Dropout& dropout);
    BiasTable table(const Tensor& table);

    int packSize() const { return m_packSize; }
    /// For a kernel over columns. One that `sums` gets fewer rows of blocks, to keep its partial sums small.
    LaunchGrid overColumns(std::int64_t rows, std::int64_t width, bool sums = false) const;
    /// The same with so many threads a row.
    static LaunchGrid overRows(std::int64_t rows, std::int64_t threads, bool sums);
    /// A thread for each pack.
    LaunchGrid overValues(std::int64_t count) const;

    template <class Kernel>
    void run(const LaunchGrid& grid, const Kernel& kernel) const
    {
        start(cuda::nameOf(kernel), grid, &kernel);
    }

private:
    template <class T>
    at::ScalarType typeOf() const
    {
        if constexpr (std::is_void_v<T>)
            return m_narrowType;
        else
            return c10::CppTypeToScalarType<T>::value;
    }
    void* addressOf(const Tensor& tensor, at::ScalarType type);
    void start(const char* name, const LaunchGrid& grid, const void* argument) const;

    at::Device m_device;
    at::ScalarType m_narrowType;
    int m_packSize;
    /// Once for each reading and each writing.
    c10::SmallVector<c10::IValue, 16> m_operands;
};

/// The most values that a thread can take at once, in rows of this width.
inline int packSizeFor(std::int64_t width)
{
    return width % cuda::widestPack == 0 ? cuda::widestPack : 1;
}

/// At least `threads`, but whole warps.
std::int64_t wholeWarps(std::int64_t threads);
cuda::HeadCounts headCounts(const Heads& heads);

/// Adds the sums of [rows, gradients, at least their length] partials to those of the gradients that are defined.
void finishSums(const Tensor& partials, std::initializer_list<Tensor> gradients);
/// A matrix product or a batch of them, summed and left in fp32.
Tensor wideProduct(const Tensor& left, const Tensor& right);

} // namespace truestep
