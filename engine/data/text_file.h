#pragma once

#include "core/files.h"

#include <QFile>
#include <QStringDecoder>

namespace truestep {

/// Far above any real row. It keeps a file that is not what it claims to be from filling the memory.
inline constexpr size_t mostBytesInRow = size_t{32} << 20U;

/// A text file as a stream of UTF-8. The encoding is that of the byte order mark, or else UTF-8.
class TextFile {
public:
    explicit TextFile(const fs::path& path);

    /// The next line with its ending: LF, CRLF or CR. A line past `mostBytes` comes in parts. Empty at the end;
    /// valid until the next call.
    std::string_view readLine(size_t mostBytes = mostBytesInRow + 1);
    /// Of the line last read, from 1.
    std::int64_t line() const { return m_line; }
    std::int64_t bytesRead() const { return m_file.pos(); }
    std::int64_t size() const { return m_file.size(); }
    std::string name() const { return m_file.filesystemFileName().filename().string(); }

private:
    bool fill();

    QFile m_file;
    QStringDecoder m_decoder;
    std::string m_text;
    size_t m_start = 0;
    std::int64_t m_line = 0;
    bool m_inLine = false;
};

/// Without the white space at both ends.
std::string stripped(std::string_view text);
/// CRLF and CR become LF, so that the system that saved a text makes no difference.
std::string withUnixLineEnds(std::string_view text);

} // namespace truestep
