#include "trainer/parallel/cuda_devices.h"

#include <ATen/Context.h>
#include <ATen/cuda/CUDAContextLight.h>
#include <c10/cuda/CUDAFunctions.h>

namespace truestep {

std::vector<Gpu> listGpus()
{
    std::vector<Gpu> gpus;
    for (c10::DeviceIndex index = 0; index < c10::cuda::device_count(); ++index) {
        const cudaDeviceProp& properties = *at::cuda::getDeviceProperties(index);
        std::string uuid;
        for (const char byte : properties.uuid.bytes) {
            constexpr std::string_view digits = "0123456789abcdef";
            uuid += {digits[static_cast<unsigned char>(byte) / 16], digits[static_cast<unsigned char>(byte) % 16]};
        }
        gpus.push_back({properties.name, uuid, 10 * properties.major + properties.minor});
    }
    return gpus;
}

void useGpu(int index)
{
    c10::cuda::set_device(static_cast<c10::DeviceIndex>(index));
    at::globalContext().lazyInitDevice(at::kCUDA);
}

} // namespace truestep
