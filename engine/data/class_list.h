#pragma once

#include "core/token_cache.h"

#include <unordered_map>

namespace truestep {

/// The same for labels that differ only in case or spaces.
std::string labelSkeleton(const std::string& name);

/// Numbers the classes of a file as they come, and puts them in order at the end.
class ClassList {
public:
    /// With `given` classes, no other may occur.
    ClassList(const std::vector<std::string>& given, bool mergesSimilar);

    /// Throws `RowProblem`.
    std::int32_t idOf(const std::string& label);
    size_t size() const { return m_names.size(); }
    /// Fills in the names and their ids. A model that tells just these classes apart keeps its order, and so its head.
    void finish(const std::vector<std::string>& ofModel, DataFacts& facts) const;

private:
    bool m_closed;
    bool m_mergesSimilar;
    std::vector<std::string> m_names;
    std::unordered_map<std::string, std::int32_t> m_ids;
    /// The first name for each `labelSkeleton`.
    std::unordered_map<std::string, std::string> m_spellings;
};

} // namespace truestep
