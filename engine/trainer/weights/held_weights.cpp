#include "trainer/weights/held_weights.h"

namespace truestep {

HeldWeights::HeldWeights(const fs::path& folder, const ModelSpec& spec) : m_folder(folder), m_weights(folder, spec)
{
    for (const std::string& name : weightFiles(folder)) {
        if (std::FILE* file = std::fopen((folder / name).c_str(), "re"))
            m_files.emplace_back(file, std::fclose);
    }
    m_stamp = stamp();
}

StoredWeights HeldWeights::weights() const
{
    requireUnchanged();
    return m_weights;
}

void HeldWeights::requireUnchanged() const
{
    if (stamp() != m_stamp)
        throw failure(Message::tr("The weights in %1 were overwritten, and the saved model needs them. "
                                  "Restore them, and try again.")
                          .arg(m_folder.string()));
}

std::string HeldWeights::stamp() const
{
    std::vector<fs::path> paths(m_files.size());
    std::ranges::transform(m_files, paths.begin(),
                           [](const auto& file) { return "/proc/self/fd/" + std::to_string(::fileno(file.get())); });
    return stampOf(paths);
}

} // namespace truestep
