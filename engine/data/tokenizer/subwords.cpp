#include "data/tokenizer/parts.h"

#include <queue>
#include <unordered_map>

namespace truestep {
namespace {

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name.
};

template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

TextMap<std::int32_t> readVocabulary(const TokenizerJson& entry)
{
    TextMap<std::int32_t> vocabulary(entry.at("vocab").size());
    for (const auto& [token, id] : entry.at("vocab").items())
        vocabulary.emplace(token, id);
    return vocabulary;
}

/// Takes the longest known piece, again and again.
class WordPiece {
public:
    explicit WordPiece(const TokenizerJson& entry)
        : m_vocabulary(readVocabulary(entry)),
          m_unknown(entry.at("vocab").at(entry.at("unk_token").get<std::string>())),
          m_prefix(entry.at("continuing_subword_prefix")), m_mostCharacters(entry.at("max_input_chars_per_word"))
    {
    }

    void operator()(std::string_view word, TokenIds& ids) const
    {
        const size_t before = ids.size();
        const auto startsCharacter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; };
        bool known = std::ranges::count_if(word, startsCharacter) <= m_mostCharacters;
        for (size_t start = 0; known && start < word.size();) {
            const std::string_view prefix = start > 0 ? m_prefix : std::string_view();
            std::string piece = std::string(prefix).append(word.substr(start));
            while (piece.size() > prefix.size() && !m_vocabulary.contains(piece))
                piece.pop_back();
            known = piece.size() > prefix.size();
            if (known)
                ids.push_back(m_vocabulary.at(piece));
            start += piece.size() - prefix.size();
        }
        if (!known) {
            ids.resize(before);
            ids.push_back(m_unknown);
        }
    }

private:
    TextMap<std::int32_t> m_vocabulary;
    std::int32_t m_unknown;
    std::string m_prefix;
    std::int64_t m_mostCharacters;
};

/// Starts from a word's bytes and applies the earliest-learned merge, leftmost first, until none applies.
class ByteLevelBpe {
public:
    explicit ByteLevelBpe(const TokenizerJson& entry)
    {
        for (const char* key :
             {"dropout", "continuing_subword_prefix", "end_of_word_suffix", "byte_fallback", "ignore_merges"}) {
            static const std::array<TokenizerJson, 4> unused{nullptr, false, "", 0};
            if (std::ranges::count(unused, entry.value(key, TokenizerJson())) == 0)
                throw unsupportedTokenizerPart(key);
        }
        const auto vocabulary = readVocabulary(entry);
        const auto idOf = [&](const std::string& token) {
            const auto found = vocabulary.find(token);
            return found == vocabulary.end() ? absent : found->second;
        };
        // Printable bytes stand for themselves, and the others for the characters from 256 up.
        char32_t substitute = 256;
        const TokenizerJson unknown = entry.value("unk_token", TokenizerJson());
        for (char32_t byte = 0; byte < 256; ++byte) {
            const bool printable = (byte > ' ' && byte < 0x7f) || (byte > 0xa0 && byte != 0xad);
            m_byteIds[byte] = idOf(utf8Of(printable ? byte : substitute++));
            if (m_byteIds[byte] == absent && unknown.is_string())
                m_byteIds[byte] = idOf(unknown);
        }
        std::int32_t rank = 0;
        for (const auto& merge : entry.at("merges")) {
            const std::string text = merge.is_string()
                                         ? merge.get<std::string>()
                                         : merge.at(0).get<std::string>() + ' ' + merge.at(1).get<std::string>();
            const std::string left = text.substr(0, text.find(' '));
            const std::string right = text.substr(text.find(' ') + 1);
            if (const std::int32_t id = idOf(left + right); id != absent)
                m_merges[pairKey(idOf(left), idOf(right))] = {rank++, id};
        }
    }

    void operator()(std::string_view word, TokenIds& ids)
    {
        auto known = m_recent.find(word);
        if (known == m_recent.end()) {
            if (constexpr size_t mostRemembered = 1 << 17; m_recent.size() >= mostRemembered)
                m_recent.clear();
            known = m_recent.emplace(word, merged(word)).first;
        }
        ids.insert(ids.end(), known->second.begin(), known->second.end());
    }

private:
    static constexpr std::int32_t absent = -1;

    struct Merge {
        std::int32_t rank;
        std::int32_t id;
    };
    struct Symbol {
        std::int32_t id;
        int previous;
        int next;
    };

    static std::uint64_t pairKey(std::int32_t left, std::int32_t right)
    {
        return std::uint64_t{static_cast<std::uint32_t>(left)} << 32U | static_cast<std::uint32_t>(right);
    }

    /// A linked list and a heap keep a very long word from taking quadratic time.
    TokenIds merged(std::string_view word) const
    {
        std::vector<Symbol> symbols;
        for (const unsigned char byte : word) {
            if (const int index = static_cast<int>(symbols.size()); m_byteIds[byte] != absent)
                symbols.push_back({m_byteIds[byte], index - 1, index + 1});
        }
        const int end = static_cast<int>(symbols.size());
        const auto mergeAt = [&](int left) -> const Merge* {
            if (left < 0 || symbols[left].id == absent || symbols[left].next == end)
                return nullptr;
            const auto found = m_merges.find(pairKey(symbols[left].id, symbols[symbols[left].next].id));
            return found == m_merges.end() ? nullptr : &found->second;
        };
        using Candidate = std::pair<std::int32_t, int>;
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
        const auto offer = [&](int left) {
            if (const Merge* merge = mergeAt(left))
                queue.emplace(merge->rank, left);
        };
        for (int left = 0; left < end; ++left)
            offer(left);
        while (!queue.empty()) {
            const auto [rank, left] = queue.top();
            queue.pop();
            const Merge* merge = mergeAt(left);
            if (!merge || merge->rank != rank)
                continue;
            Symbol& right = symbols[symbols[left].next];
            symbols[left] = {merge->id, symbols[left].previous, right.next};
            right.id = absent;
            if (right.next != end)
                symbols[right.next].previous = left;
            offer(symbols[left].previous);
            offer(left);
        }
        TokenIds ids;
        for (int index = 0; index != end; index = symbols[index].next)
            ids.push_back(symbols[index].id);
        return ids;
    }

    std::array<std::int32_t, 256> m_byteIds{};
    std::unordered_map<std::uint64_t, Merge> m_merges;
    TextMap<TokenIds> m_recent;
};

} // namespace

SubwordModel makeSubwordModel(const TokenizerJson& entry, bool byteLevel)
{
    // Older files name no type.
    const std::string type = entry.value("type", entry.contains("merges")                     ? "BPE"
                                                 : entry.contains("max_input_chars_per_word") ? "WordPiece"
                                                                                              : "Unigram");
    if (type == "WordPiece" && !byteLevel)
        return WordPiece(entry);
    if (type == "BPE" && byteLevel)
        return ByteLevelBpe(entry);
    throw unsupportedTokenizerPart(type);
}

} // namespace truestep
