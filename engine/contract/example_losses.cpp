#include "contract/example_losses.h"

#include <algorithm>
#include <cmath>

namespace truestep {

void ExampleLosses::write(std::int64_t step, std::vector<Entry> entries)
{
    if (!m_file.is_open()) {
        std::ofstream(m_path, std::ios::app).close();
        m_file.open(m_path, std::ios::in | std::ios::out | std::ios::binary);
    }
    entries.resize(m_width);
    m_file.seekp((step - 1) * stepBytes()).write(reinterpret_cast<const char*>(entries.data()), stepBytes()).flush();
}

std::vector<ExampleLosses::Entry> ExampleLosses::read(std::int64_t step) const
{
    std::vector<Entry> entries(m_width);
    std::ifstream(m_path, std::ios::binary)
        .seekg((step - 1) * stepBytes())
        .read(reinterpret_cast<char*>(entries.data()), stepBytes());
    std::erase_if(entries, [](const Entry& entry) { return entry.number == 0; });
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair(std::isnan(entry.loss) ? -HUGE_VALF : -entry.loss, entry.number);
    });
    return entries;
}

} // namespace truestep
