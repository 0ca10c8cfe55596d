#include "spec/tokenizer_files/vocabularies.h"

#include "base/byte_reader.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <unordered_map>

namespace truestep {
namespace {

std::vector<std::string> vocabularyLines(std::string_view text)
{
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

/// One field of a protocol buffer. Read here, since the worker builds without protozero.
struct ProtoField {
    std::uint64_t number = 0;
    std::uint64_t integer = 0;
    std::string_view bytes;
};

std::uint64_t protoInteger(ByteReader& input)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = input.read<std::uint8_t>();
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80)
            return value;
    }
    throw MalformedBytes();
}

std::vector<ProtoField> protoFields(std::string_view message)
{
    std::vector<ProtoField> fields;
    for (ByteReader input(message); !input.rest().empty();) {
        const std::uint64_t tag = protoInteger(input);
        ProtoField& field = fields.emplace_back(ProtoField{tag >> 3U});
        switch (tag & 7U) {
        case 0: field.integer = protoInteger(input); break;
        case 1: field.bytes = input.take(8); break;
        case 2: field.bytes = input.take(protoInteger(input)); break;
        case 5: field.bytes = input.take(4); break;
        default: throw MalformedBytes();
        }
    }
    return fields;
}

ProtoField protoField(const std::vector<ProtoField>& fields, std::uint64_t number, const ProtoField& absent = {})
{
    const auto found = std::ranges::find(fields, number, &ProtoField::number);
    return found == fields.end() ? absent : *found;
}

std::string base64Of(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

struct SentencePiece {
    static constexpr std::uint64_t unknown = 2;
    static constexpr std::uint64_t control = 3;
    static constexpr std::uint64_t userDefined = 4;

    std::string text;
    float score = 0;
    std::uint64_t type = 0;
};

std::vector<SentencePiece> sentencePieces(const std::vector<ProtoField>& model)
{
    std::vector<SentencePiece> pieces;
    for (const ProtoField& field : model) {
        if (field.number != 1)
            continue;
        const std::vector<ProtoField> parts = protoFields(field.bytes);
        const std::string_view score = protoField(parts, 2).bytes;
        pieces.push_back({std::string(protoField(parts, 1).bytes), score.empty() ? 0 : ByteReader(score).read<float>(),
                          protoField(parts, 3).integer});
        if (constexpr size_t longest = 2048; pieces.back().text.size() > longest || !std::isfinite(pieces.back().score))
            throw MalformedBytes();
    }
    if (pieces.size() < 3)
        throw MalformedBytes();
    return pieces;
}

/// SentencePiece keeps no merges. Any two pieces that spell a third are one, in the order of the third's id.
TokenizerJson bytePairsOf(const std::vector<SentencePiece>& pieces)
{
    std::unordered_map<std::string, size_t> ids;
    for (size_t id = 0; id < pieces.size(); ++id)
        ids[pieces[id].text] = id;
    TokenizerJson merges = TokenizerJson::array();
    for (const SentencePiece& piece : pieces) {
        for (size_t cut = 1; cut < piece.text.size(); ++cut) {
            const std::array halves{piece.text.substr(0, cut), piece.text.substr(cut)};
            if (ids.contains(halves[0]) && ids.contains(halves[1]))
                merges.push_back(halves);
        }
    }
    return {
        {"type", "BPE"}, {"vocab", ids}, {"merges", std::move(merges)}, {"fuse_unk", true}, {"byte_fallback", true}};
}

} // namespace

TokenizerJson addedTokenEntry(const std::string& content, bool special)
{
    return {{"content", content}, {"single_word", false},   {"lstrip", false},
            {"rstrip", false},    {"normalized", !special}, {"special", special}};
}

TokenizerJson wordPieceVocabulary(std::string_view lines)
{
    TokenizerJson ids = TokenizerJson::object();
    for (size_t id = 0; const std::string& token : vocabularyLines(lines))
        ids[token] = id++;
    return {{"model",
             {{"type", "WordPiece"},
              {"vocab", std::move(ids)},
              {"unk_token", "[UNK]"},
              {"continuing_subword_prefix", "##"},
              {"max_input_chars_per_word", 100}}}};
}

TokenizerJson bytePairVocabulary(TokenizerJson ids, std::string_view merges)
{
    std::vector<std::string> lines = vocabularyLines(merges);
    std::erase_if(lines, [](const std::string& line) { return line.empty() || line.starts_with("#version"); });
    return {{"model", {{"type", "BPE"}, {"vocab", std::move(ids)}, {"merges", lines}}}};
}

TokenizerJson sentencePieceVocabulary(std::string_view model, PieceModel kind)
{
    const std::vector<ProtoField> fields = protoFields(model);
    std::vector<SentencePiece> pieces = sentencePieces(fields);
    if (kind == PieceModel::UnigramInFairseqOrder) {
        pieces.erase(pieces.begin(), pieces.begin() + 3);
        pieces.insert(pieces.begin(), {{"<s>"}, {"<pad>"}, {"</s>"}, {"<unk>", 0, SentencePiece::unknown}});
        pieces.push_back({"<mask>"});
    }
    TokenizerJson tokenizer;
    TokenizerJson scores;
    for (const SentencePiece& piece : pieces) {
        if (piece.type == SentencePiece::control || piece.type == SentencePiece::userDefined) {
            TokenizerJson entry = addedTokenEntry(piece.text, piece.type == SentencePiece::control);
            entry.update({{"id", scores.size()}, {"normalized", false}});
            tokenizer["added_tokens"].push_back(std::move(entry));
        }
        scores.push_back(TokenizerJson::array({piece.text, piece.score}));
    }
    const auto unknown = std::ranges::find(pieces, SentencePiece::unknown, &SentencePiece::type);
    if (kind == PieceModel::BytePairs)
        tokenizer["model"] = bytePairsOf(pieces);
    else if (unknown != pieces.end())
        tokenizer["model"] = {{"type", "Unigram"}, {"unk_id", unknown - pieces.begin()}, {"vocab", std::move(scores)}};
    else
        throw MalformedBytes();
    if (const std::string_view map = protoField(protoFields(protoField(fields, 3).bytes), 2).bytes; !map.empty())
        tokenizer["normalizer"] = {{"type", "Precompiled"}, {"precompiled_charsmap", base64Of(map)}};
    return tokenizer;
}

} // namespace truestep
