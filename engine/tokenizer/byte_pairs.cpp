#include "text/characters.h"
#include "tokenizer/parts.h"

#include <queue>

namespace truestep {
namespace {

/// Starts from a word's bytes or characters, and applies the earliest-learned merge, leftmost first, until none
/// applies.
class BytePairs {
public:
    BytePairs(const TokenizerJson& entry, bool byteLevel)
        : m_vocabulary(readVocabulary(entry)), m_byteLevel(byteLevel), m_fusesUnknown(isSet(entry, "fuse_unk")),
          m_prefersWholeWords(isSet(entry, "ignore_merges")),
          m_unknown(isSet(entry, "unk_token") ? idOf(entry["unk_token"].get<std::string>()) : absent)
    {
        for (const char* key : {"dropout", "continuing_subword_prefix", "end_of_word_suffix"}) {
            if (isSet(entry, key))
                throw unsupportedTokenizerPart(key);
        }
        const bool fallsBack = isSet(entry, "byte_fallback");
        for (int byte = 0; byte < 256; ++byte)
            m_byteIds[byte] = byteLevel   ? idOf(byteAlphabet()[byte])
                              : fallsBack ? idOf(fallbackSpelling(byte))
                                          : absent;
        std::int32_t rank = 0;
        for (const auto& merge : entry.at("merges")) {
            const std::string text = merge.is_string() ? merge.get<std::string>() : "";
            const std::string left =
                merge.is_string() ? text.substr(0, text.find(' ')) : merge.at(0).get<std::string>();
            const std::string right =
                merge.is_string() ? text.substr(text.find(' ') + 1) : merge.at(1).get<std::string>();
            if (const std::int32_t id = idOf(left + right); id != absent)
                m_merges[pairKey(idOf(left), idOf(right))] = {rank++, id};
        }
    }

    void operator()(std::string_view word, TokenIds& ids) const
    {
        if (const std::int32_t whole = m_prefersWholeWords ? idOf(spelled(word)) : absent; whole != absent)
            ids.push_back(whole);
        else
            appendMerged(unmerged(word), ids);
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

    static bool isSet(const TokenizerJson& entry, const char* key)
    {
        static const std::array<TokenizerJson, 4> unused{nullptr, false, "", 0};
        return std::ranges::count(unused, entry.value(key, TokenizerJson())) == 0;
    }

    std::int32_t idOf(std::string_view token) const
    {
        const auto found = m_vocabulary.find(token);
        return found == m_vocabulary.end() ? absent : found->second;
    }

    std::string spelled(std::string_view word) const
    {
        std::string text(m_byteLevel ? "" : word);
        for (const unsigned char byte : m_byteLevel ? word : "")
            text += byteAlphabet()[byte];
        return text;
    }

    TokenIds unmerged(std::string_view word) const
    {
        TokenIds ids;
        // As in the tokenizers library, an unknown token is held back past any bytes that follow it.
        bool unknownIsHeld = false;
        const auto release = [&] {
            ids.insert(ids.end(), std::exchange(unknownIsHeld, false) && m_unknown != absent ? 1 : 0, m_unknown);
        };
        for (size_t at = 0; at < word.size();) {
            const std::string_view unit = m_byteLevel ? word.substr(at, 1) : characterAt(word, at);
            at += unit.size();
            const auto byteId = [&](unsigned char byte) { return m_byteIds[byte]; };
            const std::int32_t id = m_byteLevel ? absent : idOf(unit);
            if (id != absent) {
                release();
                ids.push_back(id);
            } else if (std::ranges::count(unit, absent, byteId) == 0) {
                if (m_byteLevel)
                    release();
                std::ranges::transform(unit, std::back_inserter(ids), byteId);
            } else {
                if (!m_fusesUnknown)
                    release();
                unknownIsHeld = true;
            }
        }
        release();
        return ids;
    }

    /// A linked list and a heap keep a very long word from taking quadratic time.
    void appendMerged(const TokenIds& units, TokenIds& ids) const
    {
        std::vector<Symbol> symbols(units.size());
        for (int index = 0; index < std::ssize(units); ++index)
            symbols[index] = {units[index], index - 1, index + 1};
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
        for (int index = 0; index != end; index = symbols[index].next)
            ids.push_back(symbols[index].id);
    }

    TextMap<std::int32_t> m_vocabulary;
    bool m_byteLevel;
    bool m_fusesUnknown;
    bool m_prefersWholeWords;
    std::int32_t m_unknown;
    std::array<std::int32_t, 256> m_byteIds{};
    std::unordered_map<std::uint64_t, Merge> m_merges;
};

} // namespace

const std::array<std::string, 256>& byteAlphabet()
{
    static const auto alphabet = [] {
        // Printable bytes stand for themselves, and the others for the characters from 256 up.
        std::array<std::string, 256> letters;
        char32_t substitute = 256;
        for (char32_t byte = 0; byte < 256; ++byte) {
            const bool printable = (byte > ' ' && byte < 0x7f) || (byte > 0xa0 && byte != 0xad);
            letters[byte] = utf8Of(printable ? byte : substitute++);
        }
        return letters;
    }();
    return alphabet;
}

SubwordModel makeBytePairModel(const TokenizerJson& entry, bool byteLevel)
{
    return BytePairs(entry, byteLevel);
}

} // namespace truestep
