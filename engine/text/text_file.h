#pragma once

#include "base/files.h"

#include <QStringDecoder>

namespace arrow::io {
class InputStream;
class ReadableFile;
} // namespace arrow::io
namespace arrow::util {
class Codec;
} // namespace arrow::util

namespace truestep {

/// Far above any real row. It keeps a file that is not what it claims to be from filling the memory.
inline constexpr size_t mostBytesInRow = size_t{32} << 20U;

/// A text file, gzipped or not, as a stream of UTF-8.
class TextFile {
public:
    /// A byte order mark overrules the `encoding`.
    explicit TextFile(const fs::path& path, const std::string& encoding = "utf-8");

    /// The next line with its ending: LF, CRLF or CR. A line past `mostBytes` comes in parts. Empty at the end;
    /// valid until the next call.
    std::string_view readLine(size_t mostBytes = mostBytesInRow + 1);
    /// Of the line last read, from 1.
    std::int64_t line() const { return m_line; }
    std::int64_t bytesRead() const { return m_bytesRead; }
    std::int64_t size() const { return m_size; }
    std::string name() const { return m_path.filename().string(); }

private:
    QByteArray read();
    void decode(const QByteArray& bytes);
    bool fill();

    fs::path m_path;
    std::shared_ptr<arrow::io::ReadableFile> m_file;
    std::shared_ptr<arrow::util::Codec> m_codec;
    std::shared_ptr<arrow::io::InputStream> m_stream;
    std::int64_t m_size = 0;
    std::int64_t m_bytesRead = 0;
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
