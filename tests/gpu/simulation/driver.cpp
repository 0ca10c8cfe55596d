// A stand-in for libcuda.so.1. It lists the cards that the environment names, and runs kernels on the emulator.
#include "tests/gpu/simulation/emulator.h"
#include "tests/gpu/simulation/kernels.h"
#include "tests/gpu/simulation/machine.h"
#include "trainer/gpu/driver_api.h"

#include <csignal>
#include <cstring>
#include <iostream>
#include <sstream>

namespace truestep::simulation {
namespace {

enum Status : std::uint16_t {
    Success = 0,
    InvalidValue = 1,
    NoDevice = 100,
    InvalidDevice = 101,
    InvalidImage = 200,
    InvalidContext = 201,
    NotFound = 500,
    IllegalAddress = 700,
    LaunchFailed = 719
};

thread_local void* currentContext = nullptr;
/// As on a GPU, a context never recovers from a kernel's fault.
Status stickyError = Success;

std::string variable(const char* name, const char* initial)
{
    return std::getenv(name) ? std::getenv(name) : initial;
}

std::vector<Card> listedCards()
{
    std::vector<Card> cards;
    std::istringstream text(variable("TRUESTEP_SIMULATED_GPUS", "Simulated GPU:90:80"));
    char separator = 0;
    for (Card card; std::getline(text, card.name, ':') >> card.capability >> separator >> card.memoryBytes;
         text.get()) {
        card.memoryBytes *= 1e9;
        cards.push_back(card);
    }
    return cards;
}

/// The argument with its device addresses as the host has them.
std::vector<std::uint64_t> withHostAddresses(const void* argument, size_t bytes)
{
    std::vector<std::uint64_t> words((bytes + 7) / 8);
    std::memcpy(words.data(), argument, bytes);
    for (std::uint64_t& word : words)
        word = (word & ~hostAddressBits) == deviceMark ? word & hostAddressBits : word;
    return words;
}

Status launch(const Kernel& kernel, GridRun run, const void* argument)
{
    const std::string fault = variable("TRUESTEP_SIMULATED_FAULT", "");
    if (fault == kernel.name + ":crash")
        std::raise(SIGSEGV);
    if (fault == kernel.name + ":address")
        return IllegalAddress;
    run.skipsBarriers = fault == kernel.name + ":barriers";
    run.skipsLastBlock = fault == kernel.name + ":block";
    const auto words = withHostAddresses(argument, kernel.argumentBytes);
    try {
        runGrid(run, [&] { kernel.run(words.data()); });
        return Success;
    } catch (const std::exception& error) {
        std::cerr << kernel.name << ": " << error.what() << '\n';
        return LaunchFailed;
    }
}

} // namespace

Machine& machine()
{
    static Machine only{listedCards()};
    return only;
}

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-identifier-naming): these are the driver's names.
extern "C" {

driver_api::cuInit cuInit;
int cuInit(unsigned /*flags*/)
{
    return machine().cards.empty() ? NoDevice : Success;
}

driver_api::cuGetErrorName cuGetErrorName;
int cuGetErrorName(int error, const char** name)
{
    static const std::map<int, const char*> names{
        {InvalidValue, "CUDA_ERROR_INVALID_VALUE"},     {NoDevice, "CUDA_ERROR_NO_DEVICE"},
        {InvalidDevice, "CUDA_ERROR_INVALID_DEVICE"},   {InvalidImage, "CUDA_ERROR_INVALID_IMAGE"},
        {InvalidContext, "CUDA_ERROR_INVALID_CONTEXT"}, {NotFound, "CUDA_ERROR_NOT_FOUND"},
        {IllegalAddress, "CUDA_ERROR_ILLEGAL_ADDRESS"}, {LaunchFailed, "CUDA_ERROR_LAUNCH_FAILED"}};
    *name = names.at(error);
    return Success;
}

driver_api::cuDriverGetVersion cuDriverGetVersion;
int cuDriverGetVersion(int* version)
{
    *version = std::stoi(variable("TRUESTEP_SIMULATED_DRIVER", "13000"));
    return Success;
}

driver_api::cuDeviceGetCount cuDeviceGetCount;
int cuDeviceGetCount(int* count)
{
    *count = static_cast<int>(machine().cards.size());
    return Success;
}

driver_api::cuDeviceGet cuDeviceGet;
int cuDeviceGet(int* device, int index)
{
    *device = index;
    return index >= 0 && index < std::ssize(machine().cards) ? Success : InvalidDevice;
}

driver_api::cuDeviceGetName cuDeviceGetName;
int cuDeviceGetName(char* name, int size, int device)
{
    name[machine().cards.at(device).name.copy(name, size - 1)] = '\0';
    return Success;
}

driver_api::cuDeviceGetUuid_v2 cuDeviceGetUuid_v2;
int cuDeviceGetUuid_v2(driver_api::Uuid* uuid, int device)
{
    const std::array halves{std::hash<std::string>()(machine().cards.at(device).name), static_cast<size_t>(device)};
    std::memcpy(uuid->data(), halves.data(), uuid->size());
    return Success;
}

driver_api::cuDeviceGetAttribute cuDeviceGetAttribute;
int cuDeviceGetAttribute(int* value, int attribute, int device)
{
    const int capability = machine().cards.at(device).capability;
    *value = attribute == driver_api::capabilityMajor ? capability / 10 : capability % 10;
    return attribute == driver_api::capabilityMajor || attribute == driver_api::capabilityMinor ? Success
                                                                                                : InvalidValue;
}

driver_api::cuDeviceTotalMem_v2 cuDeviceTotalMem_v2;
int cuDeviceTotalMem_v2(size_t* bytes, int device)
{
    *bytes = static_cast<size_t>(machine().cards.at(device).memoryBytes);
    return Success;
}

driver_api::cuDevicePrimaryCtxRetain cuDevicePrimaryCtxRetain;
int cuDevicePrimaryCtxRetain(void** context, int device)
{
    *context = &machine().cards.at(device);
    return Success;
}

driver_api::cuCtxSetCurrent cuCtxSetCurrent;
int cuCtxSetCurrent(void* context)
{
    currentContext = context;
    return Success;
}

/// An image is the name of a narrow type: see platform.cpp.
driver_api::cuModuleLoadData cuModuleLoadData;
int cuModuleLoadData(void** module, const void* image)
{
    const auto program = programs().find(static_cast<const char*>(image));
    if (!currentContext || program == programs().end())
        return currentContext ? InvalidImage : InvalidContext;
    *module = &program->second;
    return Success;
}

driver_api::cuModuleGetFunction cuModuleGetFunction;
int cuModuleGetFunction(void** function, void* module, const char* name)
{
    Program& program = *static_cast<Program*>(module);
    *function = program.contains(name) ? &program.at(name) : nullptr;
    return *function ? Success : NotFound;
}

driver_api::cuLaunchKernel cuLaunchKernel;
int cuLaunchKernel(void* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
                   unsigned blockZ, unsigned sharedBytes, void* stream, void** arguments, void** extra)
{
    const Kernel& kernel = *static_cast<const Kernel*>(function);
    const bool emulated = gridZ == 1 && blockY == 1 && blockZ == 1 && sharedBytes == 0 && !stream && !extra;
    if (!currentContext)
        return InvalidContext;
    if (!emulated || gridX < 1 || gridX >= 1U << 31U || gridY < 1 || gridY > 65535 || blockX < 1 ||
        blockX > static_cast<unsigned>(kernel.mostThreads))
        return InvalidValue;
    ++machine().ledger.launches;
    if (stickyError == Success && !machine().countsOnly)
        stickyError = launch(kernel, {{gridX, gridY}, blockX}, arguments[0]);
    return stickyError;
}
}
// NOLINTEND(readability-identifier-naming)
#pragma GCC visibility pop

} // namespace truestep::simulation
