#include "data/text_file.h"

#include "core/error.h"
#include "data/characters.h"

#include <algorithm>

namespace truestep {

TextFile::TextFile(const fs::path& path) : m_file(path)
{
    if (std::error_code ignored; !fs::is_regular_file(path, ignored))
        throw badInput(Message::tr("There is no file %1. Check the path.").arg(path.string()));
    if (!m_file.open(QFile::ReadOnly))
        throw badInput(Message::tr("Cannot read %1: %2. Check the path and its permissions.")
                           .arg(path.string())
                           .arg(m_file.errorString().toStdString()));
    m_decoder = QStringDecoder(QStringConverter::encodingForData(m_file.peek(4)).value_or(QStringConverter::Utf8));
}

bool TextFile::fill()
{
    const QString text = m_decoder.decode(m_file.read(1 << 18));
    m_text.erase(0, std::exchange(m_start, 0));
    if (m_decoder.hasError() || text.contains(QChar::Null)) {
        const qsizetype fault = text.indexOf(m_decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        const Message message = m_decoder.hasError()
                                    ? Message::tr("%1, line %2: this is not UTF-8 text. Save the file as UTF-8.")
                                    : Message::tr("%1, line %2: there is a zero byte, which text does not have. Remove "
                                                  "it, or save the file as UTF-8.");
        throw badInput(message.arg(name()).arg(m_line + (m_inLine ? 0 : 1) + text.left(fault).count('\n')));
    }
    m_text += text.toStdString();
    return !text.isEmpty() || !m_file.atEnd();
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
