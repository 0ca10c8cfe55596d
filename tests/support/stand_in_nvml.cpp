// As much of NVIDIA's management library as Truestep asks for a card's memory. STAND_IN_FREE_BYTES is what is free.

#include <cstdint>
#include <cstdlib>
#include <string_view>

extern "C" {

int nvmlInit_v2()
{
    return 0;
}

int nvmlDeviceGetHandleByUUID(const char* uuid, void** device)
{
    static int card = 0;
    *device = &card;
    const std::string_view text = uuid;
    return text.starts_with("GPU-") && text.size() == 40 ? 0 : 6;
}

int nvmlDeviceGetMemoryInfo(void*, std::uint64_t* totalFreeUsed)
{
    totalFreeUsed[0] = std::uint64_t{1} << 40U;
    totalFreeUsed[1] = std::strtoull(std::getenv("STAND_IN_FREE_BYTES"), nullptr, 10);
    totalFreeUsed[2] = totalFreeUsed[0] - totalFreeUsed[1];
    return 0;
}
}
