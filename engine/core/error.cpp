#include "core/error.h"

#include <array>
#include <charconv>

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

std::string listText(const std::vector<std::string>& items)
{
    constexpr size_t shown = 12;
    std::string result;
    for (size_t i = 0; i < items.size() && i <= shown; ++i)
        result += (i > 0 ? ", " : "") + (i < shown ? items[i] : "...");
    return result;
}

} // namespace truestep
