#include "tokenizer/pre_tokenizer.h"

#include <utf8proc.h>

#include "text/characters.h"
#include <map>

namespace truestep {
namespace {

utf8proc_category_t categoryOf(char32_t character)
{
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

/// Calls `replace(character, its bytes, output)` for each character but printable ASCII, which stays.
template <class Replace>
std::string mapCharacters(std::string_view text, const Replace& replace)
{
    std::string output;
    output.reserve(text.size());
    while (!text.empty()) {
        if (const size_t plain = printableStart(text); plain > 0) {
            output += text.substr(0, plain);
            text.remove_prefix(plain);
            continue;
        }
        utf8proc_int32_t character = 0;
        const auto length = std::max<utf8proc_ssize_t>(
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character), 1);
        replace(static_cast<char32_t>(character), text.substr(0, length), output);
        text.remove_prefix(length);
    }
    return output;
}

std::string normalForm(std::string_view text, int options)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(text);
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), static_cast<size_t>(std::max<utf8proc_ssize_t>(length, 0))};
}

std::string lowercase(std::string_view text)
{
    std::string lowered = mapCharacters(text, [](char32_t character, std::string_view, std::string& output) {
        // The one character whose lower case is two.
        output +=
            character == U'\u0130' ? "i\u0307" : utf8Of(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
    });
    for (char& byte : lowered)
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return lowered;
}

std::string withoutAccents(std::string_view text)
{
    return mapCharacters(normalForm(text, UTF8PROC_DECOMPOSE),
                         [](char32_t character, std::string_view bytes, std::string& output) {
                             if (categoryOf(character) != UTF8PROC_CATEGORY_MN)
                                 output += bytes;
                         });
}

std::string withoutControls(std::string_view text)
{
    return mapCharacters(text, [](char32_t character, std::string_view bytes, std::string& output) {
        const auto category = categoryOf(character);
        if (character == '\t' || character == '\n' || character == '\r' ||
            (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP))
            output += ' ';
        else if (character != U'\ufffd' && (category < UTF8PROC_CATEGORY_CC || category > UTF8PROC_CATEGORY_CO))
            output += bytes;
    });
}

std::string withIdeographsApart(std::string_view text)
{
    // The blocks as the tokenizers library bounds them.
    static constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4dbf},
                                                                          {0x4e00, 0x9fff},
                                                                          {0xf900, 0xfaff},
                                                                          {0x20000, 0x2a6df},
                                                                          {0x2a700, 0x2b81f},
                                                                          {0x2b920, 0x2ceaf},
                                                                          {0x2f800, 0x2fa1f}}};
    return mapCharacters(text, [](char32_t character, std::string_view bytes, std::string& output) {
        const auto holds = [&](const auto& block) { return character >= block.first && character <= block.second; };
        if (character >= blocks[0].first && std::ranges::any_of(blocks, holds))
            output.append(" ").append(bytes).append(" ");
        else
            output += bytes;
    });
}

Normalizer removing(const std::string& expression)
{
    return makeReplacer({{"pattern", {{"Regex", expression}}}, {"content", ""}});
}

void addBertNormalizers(const TokenizerJson& entry, std::vector<Normalizer>& steps)
{
    const bool lowers = entry.value("lowercase", true);
    const TokenizerJson strips = entry.value("strip_accents", TokenizerJson());
    if (entry.value("clean_text", true))
        steps.emplace_back(withoutControls);
    if (entry.value("handle_chinese_chars", true))
        steps.emplace_back(withIdeographsApart);
    if (strips.is_null() ? lowers : strips.get<bool>())
        steps.emplace_back(withoutAccents);
    if (lowers)
        steps.emplace_back(lowercase);
}

void addNormalizers(const TokenizerJson& entry, bool continues, std::vector<Normalizer>& steps)
{
    static const std::map<std::string, int> forms{{"NFC", UTF8PROC_COMPOSE},
                                                  {"NFD", UTF8PROC_DECOMPOSE},
                                                  {"NFKC", UTF8PROC_COMPOSE | UTF8PROC_COMPAT},
                                                  {"NFKD", UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT}};
    const std::string type = entry.at("type");
    if (type == "Sequence") {
        for (const auto& inner : entry.at("normalizers"))
            addNormalizers(inner, continues, steps);
    } else if (type == "BertNormalizer") {
        addBertNormalizers(entry, steps);
    } else if (type == "Lowercase") {
        steps.emplace_back(lowercase);
    } else if (type == "Replace") {
        steps.push_back(makeReplacer(entry));
    } else if (type == "Precompiled") {
        steps.push_back(makeCharacterMap(entry.at("precompiled_charsmap")));
    } else if (type == "StripAccents") {
        steps.push_back(removing(R"(\p{M})"));
    } else if (type == "Strip") {
        if (entry.at("strip_left") && !continues)
            steps.push_back(removing(R"(\A\s+)"));
        if (entry.at("strip_right"))
            steps.push_back(removing(R"((?<!\s)\s++\z)"));
    } else if (type == "Prepend") {
        steps.emplace_back([prefix = continues ? "" : entry.at("prepend").get<std::string>()](std::string_view text) {
            return text.empty() ? "" : prefix + std::string(text);
        });
    } else if (forms.contains(type)) {
        steps.emplace_back([options = forms.at(type)](std::string_view text) { return normalForm(text, options); });
    } else {
        throw unsupportedTokenizerPart(type);
    }
}

} // namespace

std::string utf8Of(char32_t character)
{
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(),
            bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data())};
}

Normalizer makeReplacer(const TokenizerJson& entry)
{
    return [pattern = Pattern(expressionOf(entry.at("pattern"))),
            content = entry.at("content").get<std::string>()](std::string_view text) {
        std::string output;
        pattern.split(
            text, [&](std::string_view) { output += content; }, [&](std::string_view kept) { output += kept; });
        return output;
    };
}

Normalizer makeNormalizer(const TokenizerJson& entry, bool continues)
{
    std::vector<Normalizer> steps;
    if (!entry.is_null())
        addNormalizers(entry, continues, steps);
    return [steps](std::string_view text) {
        std::string result(text);
        for (const Normalizer& step : steps)
            result = step(result);
        return result;
    };
}

} // namespace truestep
