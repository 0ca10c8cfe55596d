#include "trainer/gpu/driver.h"

#include "base/files.h"
#include "trainer/gpu/driver_api.h"

#include <dlfcn.h>

namespace truestep {
namespace {

/// Null where there is no driver, or it lacks the function.
void* driverSymbol(const char* name)
{
    static void* const library = ::dlopen("libcuda.so.1", RTLD_NOW);
    return library ? ::dlsym(library, name) : nullptr;
}

/// Its text is the name of the driver's error.
struct DriverError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class Function>
class DriverCall {
public:
    explicit DriverCall(const char* name) : m_function(reinterpret_cast<Function*>(driverSymbol(name))) {}

    bool exists() const { return m_function != nullptr; }

    template <class... Arguments>
    void operator()(Arguments... arguments) const
    {
        if (!exists())
            throw DriverError("CUDA_ERROR_NOT_FOUND");
        if (const driver_api::Result result = m_function(arguments...); result != 0) {
            const char* name = nullptr;
            reinterpret_cast<driver_api::cuGetErrorName*>(driverSymbol("cuGetErrorName"))(result, &name);
            throw DriverError(name ? name : "CUDA_ERROR_UNKNOWN");
        }
    }

private:
    Function* m_function;
};

#define DRIVER(function) DriverCall<driver_api::function>(#function)

driver_api::Device driverDevice(int index)
{
    DRIVER(cuInit)(0U);
    driver_api::Device device = 0;
    DRIVER(cuDeviceGet)(&device, index);
    return device;
}

} // namespace

void describeDriver(Hardware& hardware)
{
    if (!DRIVER(cuInit).exists())
        return;
    try {
        DRIVER(cuDriverGetVersion)(&hardware.driverCuda);
        DRIVER(cuInit)(0U);
        int count = 0;
        DRIVER(cuDeviceGetCount)(&count);
        for (int index = 0; index < count; ++index)
            hardware.gpus.push_back(describeGpu(index));
    } catch (const DriverError& error) {
        hardware.driverError = error.what();
        hardware.gpus.clear();
    }
}

std::string driverRelease()
{
    int version = 0;
    DRIVER(cuDriverGetVersion)(&version);
    // The library is a link to a file with the release in its name, except under WSL.
    Dl_info library{};
    ::dladdr(driverSymbol("cuInit"), &library);
    const fs::path file = fs::canonical(library.dli_fname);
    return std::to_string(version) + " " + file.string() + " " +
           std::to_string(fs::last_write_time(file).time_since_epoch().count());
}

Gpu describeGpu(int index)
{
    const driver_api::Device device = driverDevice(index);
    std::array<char, 256> name{};
    DRIVER(cuDeviceGetName)(name.data(), static_cast<int>(name.size() - 1), device);
    int major = 0;
    int minor = 0;
    DRIVER(cuDeviceGetAttribute)(&major, driver_api::capabilityMajor, device);
    DRIVER(cuDeviceGetAttribute)(&minor, driver_api::capabilityMinor, device);
    size_t bytes = 0;
    DRIVER(cuDeviceTotalMem_v2)(&bytes, device);
    Gpu gpu{.name = name.data(), .capability = 10 * major + minor, .memoryBytes = static_cast<double>(bytes)};

    // A driver from before CUDA 11.4 lacks it. No build runs on one, but its cards should still be named.
    if (driver_api::Uuid uuid{}; DRIVER(cuDeviceGetUuid_v2).exists()) {
        DRIVER(cuDeviceGetUuid_v2)(&uuid, device);
        constexpr std::string_view digits = "0123456789abcdef";
        for (const unsigned char byte : uuid)
            gpu.uuid += {digits[byte / 16], digits[byte % 16]};
    }
    return gpu;
}

void* loadModule(int gpu, const std::string& image)
{
    void* context = nullptr;
    DRIVER(cuDevicePrimaryCtxRetain)(&context, driverDevice(gpu));
    DRIVER(cuCtxSetCurrent)(context);
    void* module = nullptr;
    DRIVER(cuModuleLoadData)(&module, image.data());
    return module;
}

void* findKernel(void* module, const std::string& name)
{
    void* kernel = nullptr;
    DRIVER(cuModuleGetFunction)(&kernel, module, name.c_str());
    return kernel;
}

void launchKernel(void* kernel, const LaunchGrid& grid, const void* argument)
{
    static const auto launch = DRIVER(cuLaunchKernel);
    void* arguments = const_cast<void*>(argument);
    launch(kernel, static_cast<unsigned>(grid.columns), static_cast<unsigned>(grid.rows), 1U,
           static_cast<unsigned>(grid.blockThreads), 1U, 1U, 0U, nullptr, &arguments, nullptr);
}

#undef DRIVER

} // namespace truestep
