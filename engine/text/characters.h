#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace truestep {

constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// The bytes of the UTF-8 character that starts at `at`.
constexpr std::string_view characterAt(std::string_view text, size_t at)
{
    size_t end = at + 1;
    while (end < text.size() && continuesCharacter(text[end]))
        ++end;
    return text.substr(at, end - at);
}

inline std::vector<std::string_view> charactersOf(std::string_view text)
{
    std::vector<std::string_view> characters;
    for (size_t at = 0; at < text.size(); at += characters.back().size())
        characters.push_back(characterAt(text, at));
    return characters;
}

/// How many bytes at the start are ASCII letters, digits, signs or spaces.
inline size_t printableStart(std::string_view text)
{
    return std::ranges::find_if(text, [](char byte) { return byte < ' ' || byte == 0x7f; }) - text.begin();
}

} // namespace truestep
