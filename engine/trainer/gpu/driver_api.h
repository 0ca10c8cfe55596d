#pragma once

#include <array>
#include <cstddef>

// The part of cuda.h that Truestep calls, for builds that have no CUDA headers.
namespace truestep::driver_api {

/// 0 is success.
using Result = int;
using Device = int;
using Uuid = std::array<unsigned char, 16>;

inline constexpr int capabilityMajor = 75;
inline constexpr int capabilityMinor = 76;

// NOLINTBEGIN(readability-identifier-naming): each has the name of its symbol.
using cuInit = Result(unsigned flags);
using cuGetErrorName = Result(Result error, const char** name);
using cuDriverGetVersion = Result(int* version);
using cuDeviceGetCount = Result(int* count);
using cuDeviceGet = Result(Device* device, int index);
using cuDeviceGetName = Result(char* name, int size, Device device);
using cuDeviceGetUuid_v2 = Result(Uuid* uuid, Device device);
using cuDeviceGetAttribute = Result(int* value, int attribute, Device device);
using cuDeviceTotalMem_v2 = Result(std::size_t* bytes, Device device);
using cuDevicePrimaryCtxRetain = Result(void** context, Device device);
using cuCtxSetCurrent = Result(void* context);
using cuModuleLoadData = Result(void** module, const void* image);
using cuModuleGetFunction = Result(void** function, void* module, const char* name);
using cuLaunchKernel = Result(void* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
                              unsigned blockY, unsigned blockZ, unsigned sharedBytes, void* stream, void** arguments,
                              void** extra);
// NOLINTEND(readability-identifier-naming)

} // namespace truestep::driver_api
