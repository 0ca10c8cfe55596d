#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

namespace truestep {

/// A binary file is not what its format says. The parser that catches it names the file.
struct MalformedBytes : std::exception {};

/// Reads from the front of some bytes, and never past their end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::uint64_t start = 0) : m_rest(bytes) { take(start); }

    std::string_view rest() const { return m_rest; }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_rest.size())
            throw MalformedBytes();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    /// Little-endian.
    template <class Number>
    Number read()
    {
        Number number{};
        take(sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
        return number;
    }

private:
    std::string_view m_rest;
};

} // namespace truestep
