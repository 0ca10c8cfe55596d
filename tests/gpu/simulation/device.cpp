// The simulated device's memory, and its queue as events see it.
#include "tests/gpu/simulation/device.h"

#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_strided.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/CachingDeviceAllocator.h>

#include <sys/mman.h>

#include <set>

namespace truestep::simulation {
namespace {

thread_local c10::DeviceIndex currentIndex = 0;

void* withAddressBits(const void* address, std::uint64_t mark)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address that cannot be followed is the point.
    return reinterpret_cast<void*>((reinterpret_cast<std::uint64_t>(address) & hostAddressBits) | mark);
}

/// Counts as if every card were this process's alone.
class DeviceMemory : public c10::DeviceAllocator {
public:
    c10::DataPtr allocate(size_t bytes) override
    {
        TORCH_CHECK_WITH(OutOfMemoryError, bytes <= getMemoryInfo(currentIndex).first,
                         "CUDA out of memory. Tried to allocate ", bytes, " bytes.");
        auto* block = new Block(bytes);
        return {withAddressBits(block->data, deviceMark), block, [](void* freed) { delete static_cast<Block*>(freed); },
                currentDevice()};
    }

    std::pair<size_t, size_t> getMemoryInfo(c10::DeviceIndex device) override
    {
        const auto total = static_cast<size_t>(machine().cards.at(device).memoryBytes);
        return {total - used.current, total};
    }

    c10::CachingDeviceAllocator::DeviceStats getDeviceStats(c10::DeviceIndex) override
    {
        c10::CachingDeviceAllocator::DeviceStats statistics;
        statistics.reserved_bytes[0] = used;
        return statistics;
    }

    void copy_data(void* target, const void* source, size_t bytes) const override
    {
        default_copy_data(withAddressBits(target, 0), withAddressBits(source, 0), bytes);
    }
    bool initialized() override { return true; }
    void emptyCache(c10::MempoolId_t) override {}
    void recordStream(const c10::DataPtr&, c10::Stream) override {}
    void resetAccumulatedStats(c10::DeviceIndex) override {}
    void resetPeakStats(c10::DeviceIndex) override { used.reset_peak(); }

private:
    static inline c10::CachingAllocator::Stat used;

    struct Block {
        static constexpr std::align_val_t alignment{256};

        explicit Block(size_t size) : bytes(size), mapped(machine().countsOnly && size > 0)
        {
            // Pages that are never touched take no memory.
            data = mapped ? ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                                   -1, 0)
                          : std::memset(::operator new(bytes, alignment), poison, bytes);
            used.increase(bytes);
        }
        ~Block()
        {
            used.decrease(bytes);
            if (mapped)
                ::munmap(data, bytes);
            else
                ::operator delete(data, alignment);
        }
        Block(const Block&) = delete;
        Block& operator=(const Block&) = delete;

        size_t bytes;
        bool mapped;
        void* data;
    };
};

class PinnedMemory : public c10::Allocator {
public:
    c10::DataPtr allocate(size_t bytes) override
    {
        void* data = ::operator new(bytes);
        blocks.insert(data);
        const auto release = [](void* freed) {
            blocks.erase(freed);
            ::operator delete(freed);
        };
        return {data, data, release, c10::kCPU};
    }
    void copy_data(void* target, const void* source, size_t bytes) const override
    {
        default_copy_data(target, source, bytes);
    }

    static inline std::set<const void*> blocks;
};

/// An event is the ledger at its place in the queue. Every launch takes 10 microseconds, and the queue moves only while
/// the host waits for it.
class DeviceQueue : public c10::impl::NoOpDeviceGuardImpl<c10::DeviceType::CUDA> {
public:
    c10::Device getDevice() const override { return currentDevice(); }
    c10::Device exchangeDevice(c10::Device device) const override
    {
        const c10::Device before = getDevice();
        setDevice(device);
        return before;
    }
    void setDevice(c10::Device device) const override
    {
        TORCH_CHECK(device.index() < deviceCount(), "CUDA error: invalid device ordinal");
        uncheckedSetDevice(device);
    }
    void uncheckedSetDevice(c10::Device device) const noexcept override
    {
        if (device.has_index())
            currentIndex = device.index();
    }
    c10::DeviceIndex deviceCount() const noexcept override
    {
        return static_cast<c10::DeviceIndex>(machine().cards.size());
    }
    c10::Stream getStream(c10::Device device) const noexcept override
    {
        return c10::Stream(c10::Stream::DEFAULT, device);
    }

    void record(void** event, const c10::Stream&, c10::DeviceIndex index, c10::EventFlag) const override
    {
        destroyEvent(std::exchange(*event, new Ledger(machine().ledger)), index);
    }
    void destroyEvent(void* event, c10::DeviceIndex) const noexcept override { delete static_cast<Ledger*>(event); }
    bool queryEvent(void* event) const override { return static_cast<Ledger*>(event)->waits < machine().ledger.waits; }
    void synchronizeEvent(void*) const override { ++machine().ledger.waits; }
    double elapsedTime(void* first, void* second, c10::DeviceIndex) const override
    {
        TORCH_CHECK(queryEvent(first) && queryEvent(second), "CUDA error: device not ready");
        return 0.01 *
               static_cast<double>(static_cast<Ledger*>(second)->launches - static_cast<Ledger*>(first)->launches);
    }
};

C10_REGISTER_GUARD_IMPL(CUDA, DeviceQueue)

const bool hasMemory = [] {
    c10::SetAllocator(c10::kCUDA, new DeviceMemory);
    return true;
}();

} // namespace

at::Device currentDevice()
{
    return {c10::kCUDA, currentIndex};
}

Tensor onHost(const Tensor& tensor)
{
    const at::TensorOptions options(tensor.scalar_type());
    if (tensor.numel() == 0)
        return at::empty(tensor.sizes(), options);
    return at::from_blob(withAddressBits(tensor.data_ptr(), 0), tensor.sizes(), tensor.strides(), options);
}

Tensor onDevice(const Tensor& values, at::Device device)
{
    Tensor copy = at::empty_strided(values.sizes(), values.strides(), values.options().device(device));
    if (!machine().countsOnly)
        onHost(copy).copy_(values);
    return copy;
}

double distinctBytes(const Tensor& tensor)
{
    auto bytes = static_cast<double>(tensor.element_size());
    for (std::int64_t dimension = 0; dimension < tensor.dim(); ++dimension)
        bytes *= tensor.stride(dimension) == 0 ? 1 : static_cast<double>(tensor.size(dimension));
    return bytes;
}

} // namespace truestep::simulation

namespace at {

/// LibTorch looks for it by this name.
struct CUDAHooks : CUDAHooksInterface {
    explicit CUDAHooks(CUDAHooksArgs /*unused*/) {}

    void init() const override {}
    bool isBuilt() const override { return true; }
    bool hasCUDA() const override { return true; }
    bool isPinnedPtr(const void* data) const override
    {
        return truestep::simulation::PinnedMemory::blocks.contains(data);
    }
    Allocator* getPinnedMemoryAllocator() const override
    {
        static truestep::simulation::PinnedMemory memory;
        return &memory;
    }
};

REGISTER_CUDA_HOOKS(CUDAHooks);

} // namespace at
