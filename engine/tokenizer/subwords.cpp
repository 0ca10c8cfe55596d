#include "text/characters.h"
#include "tokenizer/parts.h"

#include <QByteArray>

namespace truestep {

namespace {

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
        bool known = std::ssize(word) - std::ranges::count_if(word, continuesCharacter) <= m_mostCharacters;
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

/// Takes the pieces whose scores have the highest sum.
class Unigram {
public:
    explicit Unigram(const TokenizerJson& entry)
        : m_vocabulary(readVocabulary(entry)), m_unknown(entry.at("unk_id")),
          m_fallsBack(entry.value("byte_fallback", false))
    {
        for (const auto& piece : entry.at("vocab")) {
            m_scores.push_back(piece.at(1));
            m_longest = std::max(m_longest, piece[0].get_ref<const std::string&>().size());
            m_unknownScore = std::min(m_unknownScore, m_scores.back() - unknownPenalty);
        }
        if (m_unknown < 0 || m_unknown >= std::ssize(m_scores))
            throw unsupportedTokenizerPart("unk_id");
    }

    void operator()(std::string_view word, TokenIds& ids) const
    {
        const std::vector<Path> best = bestPaths(word);
        TokenIds backwards;
        for (size_t end = word.size(); end > 0;) {
            size_t start = best[end].start;
            // Neighbouring unknown characters make one token.
            while (best[end].id == m_unknown && start > 0 && best[start].id == m_unknown)
                start = best[start].start;
            const TokenIds piece =
                best[end].id == m_unknown ? spell(word.substr(start, end - start)) : TokenIds{best[end].id};
            backwards.insert(backwards.end(), piece.rbegin(), piece.rend());
            end = start;
        }
        ids.insert(ids.end(), backwards.rbegin(), backwards.rend());
    }

private:
    static constexpr double unknownPenalty = 10;

    /// The best way to some byte of a word, by its last piece.
    struct Path {
        double score = 0;
        size_t start = 0;
        std::int32_t id = -1;
    };

    std::vector<Path> bestPaths(std::string_view word) const
    {
        std::vector<Path> best(word.size() + 1);
        for (size_t start = 0; start < word.size(); start += characterAt(word, start).size()) {
            const auto offer = [&](size_t end, std::int32_t id, double score) {
                if (best[end].id < 0 || best[start].score + score > best[end].score)
                    best[end] = {best[start].score + score, start, id};
            };
            const size_t firstEnd = start + characterAt(word, start).size();
            for (size_t end = start; end < word.size() && end - start <= m_longest;) {
                end += characterAt(word, end).size();
                if (const auto found = m_vocabulary.find(word.substr(start, end - start)); found != m_vocabulary.end())
                    offer(end, found->second, m_scores[found->second]);
                else if (end == firstEnd)
                    offer(end, m_unknown, m_unknownScore);
            }
        }
        return best;
    }

    TokenIds spell(std::string_view unknown) const
    {
        TokenIds bytes;
        for (const char byte : unknown) {
            const auto found = m_fallsBack ? m_vocabulary.find(fallbackSpelling(byte)) : m_vocabulary.end();
            if (found == m_vocabulary.end())
                return {m_unknown};
            bytes.push_back(found->second);
        }
        return bytes;
    }

    TextMap<std::int32_t> m_vocabulary;
    std::int32_t m_unknown;
    bool m_fallsBack;
    std::vector<double> m_scores;
    double m_unknownScore = std::numeric_limits<double>::infinity();
    size_t m_longest = 0;
};

/// Most words of a text have been seen before.
SubwordModel remembering(SubwordModel model)
{
    return [model = std::move(model), recent = TextMap<TokenIds>()](std::string_view word, TokenIds& ids) mutable {
        if (constexpr size_t longestRemembered = 64; word.size() > longestRemembered)
            return model(word, ids);
        auto known = recent.find(word);
        if (known == recent.end()) {
            if (constexpr size_t mostRemembered = 1 << 17; recent.size() >= mostRemembered)
                recent.clear();
            known = recent.emplace(word, TokenIds()).first;
            model(word, known->second);
        }
        ids.insert(ids.end(), known->second.begin(), known->second.end());
    };
}

} // namespace

TextMap<std::int32_t> readVocabulary(const TokenizerJson& model)
{
    const TokenizerJson& entries = model.at("vocab");
    TextMap<std::int32_t> vocabulary(entries.size());
    std::int32_t position = 0;
    for (const auto& [key, value] : entries.items()) {
        if (entries.is_array())
            vocabulary[value.at(0)] = position++;
        else
            vocabulary[key] = value;
    }
    return vocabulary;
}

std::string fallbackSpelling(unsigned char byte)
{
    return "<0x" + QByteArray(1, static_cast<char>(byte)).toHex().toUpper().toStdString() + ">";
}

SubwordModel makeSubwordModel(const TokenizerJson& entry, bool byteLevel)
{
    // Older files name no type.
    const std::string type = entry.value("type", entry.contains("merges")                     ? "BPE"
                                                 : entry.contains("max_input_chars_per_word") ? "WordPiece"
                                                                                              : "Unigram");
    if (type == "BPE")
        return remembering(makeBytePairModel(entry, byteLevel));
    if (type == "WordPiece" && !byteLevel)
        return remembering(WordPiece(entry));
    if (type == "Unigram" && !byteLevel)
        return remembering(Unigram(entry));
    throw unsupportedTokenizerPart(type);
}

} // namespace truestep
