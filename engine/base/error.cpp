#include "base/error.h"

#include <array>
#include <charconv>
#include <sstream>

namespace truestep {
namespace {

Message::Translator& installedTranslator()
{
    static Message::Translator translator = [](const std::string& source) { return source; };
    return translator;
}

} // namespace

std::string numberText(double value)
{
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr};
}

void Message::setTranslator(Translator translator)
{
    installedTranslator() = std::move(translator);
}

Message Message::arg(std::string_view value) const
{
    Message result = *this;
    result.arguments.emplace_back(value);
    return result;
}

std::string Message::text() const
{
    const std::string pattern = installedTranslator()(source);
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments.size()) {
            result += arguments[index];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Error::Error(Kind kind, Message message, std::string key)
    : m_kind(kind), m_message(std::move(message)), m_key(std::move(key)), m_text(m_message.text())
{
}

Error Error::blaming(const std::string& key) const
{
    Error error = *this;
    error.m_key = m_key.empty() ? key : m_key;
    return error;
}

Error Error::offering(Fix fix) const
{
    Error error = *this;
    error.m_fix = std::move(fix);
    return error;
}

Error currentError()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        const std::string_view text = error.what();
        // LibTorch appends a stack trace to its first line.
        return failure(Message::tr("Unexpected error: %1").arg(text.substr(0, text.find('\n'))));
    }
}

size_t controlCharacterAt(std::string_view utf8)
{
    const auto byte = [&](size_t at) { return at < utf8.size() ? static_cast<unsigned char>(utf8[at]) : 0; };
    if (utf8.empty() || byte(0) == '\t' || byte(0) == '\n')
        return 0;
    if (byte(0) < 0x20 || byte(0) == 0x7f)
        return 1;
    if (byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) < 0xa0)
        return 2;
    // U+202A to U+202E, and U+2066 to U+2069.
    const bool embeds = byte(1) == 0x80 && byte(2) >= 0xaa && byte(2) <= 0xae;
    const bool isolates = byte(1) == 0x81 && byte(2) >= 0xa6 && byte(2) <= 0xa9;
    return byte(0) == 0xe2 && (embeds || isolates) ? 3 : 0;
}

std::string withoutControlCharacters(std::string_view utf8)
{
    std::string plain;
    while (!utf8.empty()) {
        const size_t length = controlCharacterAt(utf8);
        plain += length > 0 ? ' ' : utf8[0];
        utf8.remove_prefix(std::max<size_t>(length, 1));
    }
    return plain;
}

std::string trimmed(const std::string& text)
{
    const size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::vector<std::string> commaSeparated(const std::string& text)
{
    std::vector<std::string> list;
    std::istringstream items(text + ",");
    for (std::string item; std::getline(items, item, ',');)
        list.push_back(trimmed(item));
    return list;
}

std::string listText(const std::vector<std::string>& items)
{
    constexpr size_t shown = 12;
    std::string result;
    for (size_t i = 0; i < items.size() && i <= shown; ++i)
        result += (i > 0 ? ", " : "") + (i < shown ? items[i] : "...");
    return result;
}

} // namespace truestep
