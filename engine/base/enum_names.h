#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace truestep {

/// The names under which an enum's values are typed and stored, in the order of the values.
template <class Enum, size_t count>
struct EnumNames {
    std::array<const char*, count> names;

    constexpr const char* of(Enum value) const { return names.at(static_cast<size_t>(value)); }
    constexpr std::optional<Enum> find(std::string_view name) const
    {
        const auto found = std::ranges::find(names, name);
        return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
    }
};

} // namespace truestep
