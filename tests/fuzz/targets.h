#pragma once

#include <map>
#include <string>
#include <vector>

namespace truestep {

/// A parser written here. Whatever the bytes, it must end, and either accept them or throw one of our own errors.
struct FuzzTarget {
    /// True if it accepted them.
    bool (*run)(std::string_view bytes);
    std::vector<std::string> (*seeds)();
};

const std::map<std::string, FuzzTarget>& fuzzTargets();

} // namespace truestep
