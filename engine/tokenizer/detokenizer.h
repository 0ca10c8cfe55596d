#pragma once

#include "tokenizer/parts.h"

namespace truestep {

/// Turns ids back into text, by the decoder that tokenizer.json describes.
class Detokenizer {
public:
    using PieceChange = std::function<std::string(const std::string& piece, bool first)>;

    explicit Detokenizer(const fs::path& file);

    /// Bytes that the ids leave in mid-character stay as they are.
    std::string decode(std::span<const std::int32_t> ids) const;
    /// What one token adds in the middle of a text.
    std::string piece(std::int32_t id) const;

private:
    using Pieces = std::vector<std::string>;

    void addStep(const TokenizerJson& entry);
    void addForEach(PieceChange change);

    std::unordered_map<std::int32_t, std::string> m_tokens;
    std::vector<std::function<void(Pieces&)>> m_steps;
};

} // namespace truestep
