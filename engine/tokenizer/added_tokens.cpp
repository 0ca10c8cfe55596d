#include "tokenizer/added_tokens.h"

#include "text/characters.h"

namespace truestep {
namespace {

size_t edge(size_t node, char byte)
{
    return node * 256 + static_cast<unsigned char>(byte);
}

std::string_view characterBefore(std::string_view text, size_t end)
{
    size_t begin = end - 1;
    while (begin > 0 && continuesCharacter(text[begin]))
        --begin;
    return text.substr(begin, end - begin);
}

bool matches(const Pattern& pattern, std::string_view character)
{
    bool found = false;
    pattern.split(character, [&](std::string_view) { found = true; });
    return found;
}

} // namespace

void AddedTokens::add(std::string_view content, const TokenizerJson& entry)
{
    if (content.empty())
        return;
    m_startsToken.at(static_cast<unsigned char>(content.front())) = true;
    size_t node = 0;
    for (const char byte : content)
        node = m_edges.emplace(edge(node, byte), m_edges.size() + 1).first->second;
    m_tokenAtNode[node] = {entry.at("id"), content.size(), entry.value("single_word", false),
                           entry.value("lstrip", false), entry.value("rstrip", false)};
}

const AddedTokens::Token* AddedTokens::longestAtStart(std::string_view text) const
{
    const Token* longest = nullptr;
    size_t node = 0;
    for (const char byte : text) {
        const auto next = m_edges.find(edge(node, byte));
        if (next == m_edges.end())
            break;
        node = next->second;
        if (const auto token = m_tokenAtNode.find(node); token != m_tokenAtNode.end())
            longest = &token->second;
    }
    return longest;
}

bool AddedTokens::touchesWord(std::string_view text, size_t begin, size_t end) const
{
    return (begin > 0 && matches(m_wordCharacter, characterBefore(text, begin))) ||
           (end < text.size() && matches(m_wordCharacter, characterAt(text, end)));
}

void AddedTokens::split(std::string_view text, TokenIds& ids, const Pattern::Visitor& between) const
{
    size_t visited = 0;
    for (size_t at = 0; at < text.size();) {
        const bool mayStart = m_startsToken.at(static_cast<unsigned char>(text[at]));
        const Token* token = mayStart ? longestAtStart(text.substr(at)) : nullptr;
        if (!token) {
            ++at;
            continue;
        }
        size_t begin = at;
        size_t end = at += token->size;
        if (token->singleWord && touchesWord(text, begin, end))
            continue;
        while (token->stripsBefore && begin > visited && matches(m_space, characterBefore(text, begin)))
            begin -= characterBefore(text, begin).size();
        while (token->stripsAfter && end < text.size() && matches(m_space, characterAt(text, end)))
            end += characterAt(text, end).size();
        if (begin > visited)
            between(text.substr(visited, begin - visited));
        ids.push_back(token->id);
        visited = end;
    }
    if (visited < text.size())
        between(text.substr(visited));
}

} // namespace truestep
