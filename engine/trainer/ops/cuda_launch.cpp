#include "trainer/ops/cuda_launch.h"

#include "contract/plan.h"
#include "trainer/ops/cuda_program.h"

#include <ATen/ops/bmm.h>
#include <ATen/ops/mm.h>
#include <ATen/record_function.h>

namespace truestep {

Launch::Launch(const Tensor& like, std::int64_t width)
    : m_device(like.device()), m_narrowType(like.scalar_type()), m_packSize(packSizeFor(width))
{
    TORCH_CHECK(m_device.is_cuda(), "a CUDA kernel was given a tensor on ", m_device);
}

void* Launch::addressOf(const Tensor& tensor, at::ScalarType type)
{
    if (!tensor.defined())
        return nullptr;
    TORCH_CHECK(tensor.device() == m_device && tensor.scalar_type() == type && tensor.is_contiguous(),
                "a CUDA kernel needs contiguous ", type, " on ", m_device, ", and was given ", tensor.scalar_type(),
                tensor.sizes(), " with strides ", tensor.strides(), " on ", tensor.device());
    void* address = tensor.data_ptr();
    TORCH_CHECK((type != m_narrowType && type != at::kFloat) ||
                    reinterpret_cast<std::uintptr_t>(address) % (m_packSize * tensor.element_size()) == 0,
                "a CUDA kernel was given a misaligned tensor");
    m_operands.emplace_back(tensor);
    return address;
}

Mask Launch::mask(const Dropout& dropout)
{
    if (dropout.rate > 0)
        reads<std::int32_t>(dropout.rowKeys);
    return dropout.mask();
}

BiasTable Launch::table(const Tensor& table)
{
    if (!table.defined())
        return {};
    // Its heads and its tokens may lie in either order, or all its tokens in one place.
    const std::int64_t span =
        (table.size(0) - 1) * table.stride(0) + (table.size(1) - 1) * table.stride(1) + table.size(2);
    reads<float>(table.as_strided({span}, {1}));
    return biasTableOf(table);
}

LaunchGrid Launch::overColumns(std::int64_t rows, std::int64_t width, bool sums) const
{
    return overRows(rows, width / m_packSize, sums);
}

LaunchGrid Launch::overRows(std::int64_t rows, std::int64_t threads, bool sums)
{
    // The largest GPUs run about 2^18 threads at once. These sizes are the same for every card, and so are the sums.
    const std::int64_t mostThreads = sums ? 1 << 18 : 1 << 20;
    const std::int64_t fewestRows = sums ? 8 : 2;
    LaunchGrid grid{.columns = divideRoundingUp(threads, cuda::usualThreads)};
    grid.blockThreads = wholeWarps(divideRoundingUp(threads, grid.columns));
    grid.rows =
        std::min(divideRoundingUp(rows, fewestRows), divideRoundingUp(mostThreads, grid.columns * grid.blockThreads));
    return grid;
}

LaunchGrid Launch::overValues(std::int64_t count) const
{
    return {divideRoundingUp(count / m_packSize, cuda::usualThreads), 1, cuda::usualThreads};
}

void Launch::start(const char* name, const LaunchGrid& grid, const void* argument) const
{
    if (grid.columns == 0 || grid.rows == 0)
        return;
    RECORD_USER_SCOPE_WITH_INPUTS(name, c10::ArrayRef<const c10::IValue>(m_operands.data(), m_operands.size()));
    launchKernel(kernelFor(m_device, m_narrowType, name, m_packSize), grid, argument);
}

std::int64_t wholeWarps(std::int64_t threads)
{
    return divideRoundingUp(threads, cuda::warpThreads) * cuda::warpThreads;
}

cuda::HeadCounts headCounts(const Heads& heads)
{
    return {static_cast<int>(heads.queries), static_cast<int>(heads.keys), static_cast<int>(heads.size)};
}

void finishSums(const Tensor& partials, std::initializer_list<Tensor> gradients)
{
    Launch launch(partials, 1);
    cuda::FinishSums kernel{.partials = launch.reads<float>(partials),
                            .rows = static_cast<int>(partials.size(0)),
                            .stride = static_cast<int>(partials.size(-1))};
    for (const Tensor& gradient : gradients) {
        kernel.targets[kernel.parts++] = launch.updates<float>(gradient);
        kernel.width = gradient.defined() ? static_cast<int>(gradient.numel()) : kernel.width;
    }
    const std::int64_t threads = std::clamp<std::int64_t>(partials.size(0) / 2 * cuda::warpThreads, cuda::warpThreads,
                                                          cuda::FinishSums::mostThreads);
    launch.run({divideRoundingUp(kernel.width, cuda::warpThreads), kernel.parts, threads}, kernel);
}

Tensor wideProduct(const Tensor& left, const Tensor& right)
{
    if (left.scalar_type() == at::kFloat)
        return left.dim() == 2 ? left.mm(right) : left.bmm(right);
    return left.dim() == 2 ? at::mm(left, right, at::kFloat) : at::bmm(left, right, at::kFloat);
}

} // namespace truestep
