#include "text/text_file.h"

#include "base/error.h"
#include "text/characters.h"
#include "text/data_files.h"

#include <QRegularExpression>
#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/memory_pool.h>
#include <arrow/util/compression.h>

#include <algorithm>

namespace truestep {
namespace {

template <class Value>
Value readOrThrow(arrow::Result<Value> result, const fs::path& path)
{
    if (!result.ok())
        throw badInput(Message::tr("Cannot read %1: %2. Check its permissions, and that it is whole.")
                           .arg(path.string())
                           .arg(stripped(result.status().message())));
    return std::move(result).ValueUnsafe();
}

} // namespace

TextFile::TextFile(const fs::path& path, const std::string& encoding)
    : m_path(path), m_decoder(encoding.empty() ? "utf-8" : encoding.c_str())
{
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        throw badInput(Message::tr("There is no file %1. Check the path.").arg(path.string()));
    if (!m_decoder.isValid())
        throw badInput(Message::tr("There is no encoding \"%1\". Give a name such as utf-8, windows-1252 or shift_jis.")
                           .arg(encoding),
                       "encoding");
    m_stream = m_file = readOrThrow(arrow::io::ReadableFile::Open(path), path);
    m_size = readOrThrow(m_file->GetSize(), path);
    if (isGzip(path)) {
        m_codec = readOrThrow(arrow::util::Codec::Create(arrow::Compression::GZIP), path);
        m_stream = readOrThrow(
            arrow::io::CompressedInputStream::Make(m_codec.get(), m_file, arrow::system_memory_pool()), path);
    }

    const QByteArray start = read();
    if (start.startsWith("PK\3\4") || start.startsWith("\xd0\xcf\x11\xe0") || start.startsWith("\x1f\x8b"))
        throw badInput(Message::tr("%1 is a spreadsheet or an archive under another name. Unpack it, or give it its "
                                   "own extension, such as .xlsx.")
                           .arg(name()));
    if (const auto marked = QStringConverter::encodingForData(start))
        m_decoder = QStringDecoder(*marked);
    decode(start);
}

QByteArray TextFile::read()
{
    QByteArray bytes(1 << 18, Qt::Uninitialized);
    bytes.truncate(readOrThrow(m_stream->Read(bytes.size(), bytes.data()), m_path));
    m_bytesRead = readOrThrow(m_file->Tell(), m_path);
    return bytes;
}

void TextFile::decode(const QByteArray& bytes)
{
    const QString text = m_decoder.decode(bytes);
    if (m_decoder.hasError() || text.contains(QChar::Null)) {
        // Some encodings put SUB for what they cannot read.
        const qsizetype fault =
            text.indexOf(QRegularExpression(m_decoder.hasError() ? R"([\x{fffd}\x1a])" : R"(\x00)"));
        const Message message =
            m_decoder.hasError() ? Message::tr("%1, line %2: this is not %3 text. Save the file as UTF-8, or set "
                                               "encoding to the one it has, such as windows-1252.")
                                 : Message::tr("%1, line %2: there is a zero byte, which %3 text does not have. Remove "
                                               "it, or set encoding to the one the file has, such as utf-16le.");
        throw badInput(
            message.arg(name()).arg(m_line + (m_inLine ? 0 : 1) + text.left(fault).count('\n')).arg(m_decoder.name()));
    }
    m_text += text.toStdString();
}

bool TextFile::fill()
{
    m_text.erase(0, std::exchange(m_start, 0));
    const QByteArray bytes = read();
    decode(bytes);
    return !bytes.isEmpty();
}

std::string_view TextFile::readLine(size_t mostBytes)
{
    size_t length = 0;
    const auto available = [&] { return m_text.size() - m_start; };
    const auto at = [&](size_t offset) { return m_text[m_start + offset]; };
    const auto more = [&] {
        while (length == available() && fill()) {
        }
        return length < available();
    };
    bool ended = false;
    while (!ended && more() && (length < mostBytes || continuesCharacter(at(length)))) {
        const char byte = at(length++);
        ended = byte == '\n' || (byte == '\r' && (!more() || at(length) != '\n'));
    }
    m_line += m_inLine || length == 0 ? 0 : 1;
    m_inLine = !ended;
    m_start += length;
    return std::string_view(m_text).substr(m_start - length, length);
}

std::string stripped(std::string_view text)
{
    return QString::fromUtf8(text).trimmed().toStdString();
}

std::string withUnixLineEnds(std::string_view text)
{
    return QByteArrayView(text).toByteArray().replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace truestep
