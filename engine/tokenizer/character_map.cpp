#include "text/characters.h"
#include "tokenizer/parts.h"

#include <QByteArray>
#include <utf8proc.h>

#include <cstring>

namespace truestep {

namespace {

/// A size, a Darts double-array trie of that many bytes, and the zero-ended replacements that its leaves point to.
class CharacterMap {
public:
    explicit CharacterMap(const std::string& base64)
    {
        const std::string bytes = QByteArray::fromBase64(QByteArray::fromStdString(base64)).toStdString();
        std::uint32_t size = 0;
        const size_t start = bytes.copy(reinterpret_cast<char*>(&size), sizeof size);
        if (size < sizeof size || size > bytes.size() - start)
            throw unsupportedTokenizerPart("precompiled_charsmap");
        m_units.resize(size / sizeof size);
        std::memcpy(m_units.data(), bytes.data() + start, m_units.size() * sizeof size);
        m_replacements = bytes.substr(start + size);
        for (char byte = ' '; byte < 0x7f; ++byte)
            m_keepsPrintable = m_keepsPrintable && !replacement({&byte, 1});
    }

    // As the tokenizers library applies it: to a short grapheme as a whole, or else to each of its characters.
    std::string operator()(std::string_view text) const
    {
        std::string output;
        while (!text.empty()) {
            // The last of them may start a longer grapheme.
            const size_t plain = m_keepsPrintable ? std::max<size_t>(printableStart(text), 1) - 1 : 0;
            output += text.substr(0, plain);
            text.remove_prefix(plain);
            const std::string_view grapheme = firstGrapheme(text);
            text.remove_prefix(grapheme.size());
            if (const char* whole = grapheme.size() < 6 ? replacement(grapheme) : nullptr) {
                output += whole;
                continue;
            }
            for (size_t at = 0; at < grapheme.size();) {
                const std::string_view character = characterAt(grapheme, at);
                const char* replaced = replacement(character);
                output += replaced ? replaced : character;
                at += character.size();
            }
        }
        return output;
    }

private:
    static std::string_view firstGrapheme(std::string_view text)
    {
        utf8proc_int32_t state = 0;
        utf8proc_int32_t previous = 0;
        size_t length = 0;
        for (; length < text.size(); length += characterAt(text, length).size()) {
            utf8proc_int32_t next = 0;
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + length),
                             static_cast<utf8proc_ssize_t>(text.size() - length), &next);
            if (length > 0 && utf8proc_grapheme_break_stateful(previous, next, &state))
                break;
            previous = next;
        }
        return text.substr(0, length);
    }

    /// Of the shortest key that starts `text`, or null.
    const char* replacement(std::string_view text) const
    {
        const auto unitAt = [&](std::uint32_t node) { return node < m_units.size() ? m_units[node] : 0; };
        const auto offsetOf = [](std::uint32_t unit) { return (unit >> 10U) << ((unit & 0x200U) >> 6U); };
        std::uint32_t node = offsetOf(m_units[0]);
        for (const unsigned char byte : text) {
            const std::uint32_t unit = unitAt(node ^= byte);
            if (byte == 0 || (unit & 0x800000ffU) != byte)
                return nullptr;
            node ^= offsetOf(unit);
            if ((unit & 0x100U) != 0)
                return m_replacements.c_str() + std::min<size_t>(unitAt(node) & 0x7fffffffU, m_replacements.size());
        }
        return nullptr;
    }

    std::vector<std::uint32_t> m_units;
    std::string m_replacements;
    bool m_keepsPrintable = true;
};

} // namespace

Normalizer makeCharacterMap(const std::string& base64)
{
    return CharacterMap(base64);
}

} // namespace truestep
