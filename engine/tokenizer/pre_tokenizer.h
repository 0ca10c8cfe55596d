#pragma once

#include "tokenizer/parts.h"
#include "tokenizer/pattern.h"

#include <optional>

namespace truestep {

/// Splits text into the words that the subword model takes one at a time.
class PreTokenizer {
public:
    /// Where a stretch of text stands. It decides whether a space is put before it.
    enum class Place : std::uint8_t { Start, AfterToken, Continuing };

    PreTokenizer() = default;
    explicit PreTokenizer(const TokenizerJson& entry);

    void split(std::string_view text, Place place, const Pattern::Visitor& word) const { run(0, text, place, word); }
    bool byteLevel() const { return m_byteLevel; }

private:
    struct Step {
        /// Stands for each space. Empty to keep them.
        std::string space;
        /// Put before a text that lacks it.
        std::string prefix;
        bool prefixOnlyAtStart = false;
        std::optional<Pattern> pattern;
        bool keepsMatches = true;
        bool keepsBetween = true;
    };

    void add(const TokenizerJson& entry);
    static Step splitStep(const TokenizerJson& entry);
    static Step metaspaceStep(const TokenizerJson& entry);
    void run(size_t index, std::string_view text, Place place, const Pattern::Visitor& word) const;

    std::vector<Step> m_steps;
    bool m_byteLevel = false;
};

/// The expression of a `pattern` entry, which holds a text or a regular expression.
std::string expressionOf(const TokenizerJson& pattern);

} // namespace truestep
