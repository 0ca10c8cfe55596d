#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace truestep {

/// The shortest text that reads back as `value`.
std::string numberText(double value);

/// A text for people with its %1..%9 arguments kept apart, so that code without Qt, in any process, can
/// write it and the program that shows it can translate it. `lupdate` extracts `Message::tr("...")`.
struct Message {
#ifdef SEEN_BY_LUPDATE_ONLY
    Q_DECLARE_TR_FUNCTIONS(Message)
#endif
    using Translator = std::function<std::string(const std::string&)>;

    std::string source;
    std::vector<std::string> arguments;

    static Message tr(const char* source)
    {
        return {source, {}};
    }
    /// Call once, before any thread starts.
    static void setTranslator(Translator translator);

    Message arg(std::string_view value) const;
    Message arg(double value) const
    {
        return arg(numberText(value));
    }
    Message arg(std::integral auto value) const
    {
        return arg(std::to_string(value));
    }

    /// Translated and filled in. A "%2" inside an argument stays as it is.
    std::string text() const;
};

/// A change to one setting that mends a problem.
struct Fix {
    std::string key;
    std::string value;
};

class Error : public std::exception {
public:
    enum class Kind : std::uint8_t { BadInput, Failure, OutOfMemory };

    Error(Kind kind, Message message, std::string key = {});

    const char* what() const noexcept override { return m_text.c_str(); }
    Kind kind() const { return m_kind; }
    const Message& message() const { return m_message; }
    /// The setting to change, if there is one.
    const std::string& key() const { return m_key; }
    const std::optional<Fix>& fix() const { return m_fix; }

    /// The same, naming this setting unless it names one.
    Error blaming(const std::string& key) const;
    Error offering(Fix fix) const;

private:
    Kind m_kind;
    Message m_message;
    std::string m_key;
    std::string m_text;
    std::optional<Fix> m_fix;
};

/// The user can mend it by changing a setting or a file.
inline Error badInput(Message message, std::string key = {})
{
    return {Error::Kind::BadInput, std::move(message), std::move(key)};
}

inline Error failure(Message message)
{
    return {Error::Kind::Failure, std::move(message)};
}

/// Gives the errors of `work` that name no setting this `key`.
template <class Work>
auto blaming(const char* key, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw error.blaming(key);
    }
}

/// The exception being handled, whatever its type.
Error currentError();

/// With a space for each character that a terminal would obey, or that turns the direction of the text after it. Tabs
/// and line feeds stay.
std::string withoutControlCharacters(std::string_view utf8);
/// The length of such a character at the start of the text, or 0.
size_t controlCharacterAt(std::string_view utf8);

/// "a, b" -> {"a", "b"}.
std::vector<std::string> commaSeparated(const std::string& text);
/// Without the spaces and tabs at both ends.
std::string trimmed(const std::string& text);
/// "a, b, c", cut short after a dozen items.
std::string listText(const std::vector<std::string>& items);

} // namespace truestep
