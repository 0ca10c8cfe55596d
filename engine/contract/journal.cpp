#include "contract/journal.h"

#include <nlohmann/json.hpp>

#include <unistd.h>

namespace truestep {

void Journal::replay(const fs::path& runFolder, const std::function<void(const Event&)>& visit)
{
    std::ifstream file(pathIn(runFolder));
    for (std::string line; std::getline(file, line) && Json::accept(line);)
        visit(decodeEvent(line));
}

Journal::Journal(const fs::path& runFolder)
    : m_path(pathIn(runFolder)), m_file(std::fopen(m_path.c_str(), "we"), std::fclose)
{
    if (!m_file)
        throw writeFailure(m_path);
}

void Journal::add(const Event& event)
{
    const bool logged = std::holds_alternative<StepRecord>(event) || std::holds_alternative<MetricRecord>(event) ||
                        std::holds_alternative<RunEvent>(event);
    if (logged && std::fprintf(m_file.get(), "%s\n", encodeEvent(event).c_str()) < 0)
        throw writeFailure(m_path);
}

void Journal::sync()
{
    if (std::fflush(m_file.get()) != 0 || ::fsync(::fileno(m_file.get())) != 0)
        throw writeFailure(m_path);
}

} // namespace truestep
