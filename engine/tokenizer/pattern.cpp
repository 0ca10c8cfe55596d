#include "tokenizer/pattern.h"

#include "base/error.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace truestep {
namespace {

Error patternFailure(int code)
{
    std::array<PCRE2_UCHAR, 256> text{};
    pcre2_get_error_message(code, text.data(), text.size());
    return failure(
        Message::tr("The tokenizer could not split a text: %1.").arg(reinterpret_cast<const char*>(text.data())));
}

/// PCRE2's \s also takes U+180E, which is no white space to Unicode or to the tokenizers library.
std::string withUnicodeSpaces(std::string expression)
{
    for (size_t at = expression.find('\\'); at != std::string::npos; at = expression.find('\\', at + 2)) {
        if (const char letter = expression[at + 1]; letter == 's' || letter == 'S')
            expression.replace(at + 1, 1, letter == 's' ? "p{White_Space}" : "P{White_Space}");
    }
    return expression;
}

} // namespace

Pattern::Pattern(const std::string& written)
{
    const std::string expression = withUnicodeSpaces(written);
    int problem = 0;
    PCRE2_SIZE offset = 0;
    m_code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(),
                               PCRE2_UTF | PCRE2_UCP, &problem, &offset, nullptr),
                 pcre2_code_free);
    if (!m_code)
        throw patternFailure(problem);
    pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE);
    m_match.reset(pcre2_match_data_create_from_pattern(m_code.get(), nullptr), pcre2_match_data_free);
}

void Pattern::split(std::string_view text, const Visitor& match, const Visitor& between) const
{
    for (size_t position = 0; position < text.size();) {
        const int result = pcre2_match(m_code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), position,
                                       PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, m_match.get(), nullptr);
        if (result < 0 && result != PCRE2_ERROR_NOMATCH)
            throw patternFailure(result);
        const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(m_match.get());
        const size_t begin = result < 0 ? text.size() : bounds[0];
        const size_t end = result < 0 ? text.size() : bounds[1];
        if (between && begin > position)
            between(text.substr(position, begin - position));
        if (end > begin)
            match(text.substr(begin, end - begin));
        position = end;
    }
}

std::string Pattern::literal(std::string_view text)
{
    std::string expression;
    for (const char byte : text) {
        if (std::ispunct(static_cast<unsigned char>(byte)))
            expression += '\\';
        expression += byte;
    }
    return expression;
}

} // namespace truestep
