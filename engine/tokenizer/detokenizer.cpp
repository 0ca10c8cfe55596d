#include "tokenizer/detokenizer.h"

#include "text/characters.h"

#include <QByteArray>

#include <numeric>

namespace truestep {

namespace {

std::string fromByteAlphabet(const std::string& piece, bool /*first*/)
{
    std::string bytes;
    for (const std::string_view character : charactersOf(piece)) {
        const auto* found = std::ranges::find(byteAlphabet(), character);
        if (found == byteAlphabet().end())
            return piece;
        bytes += static_cast<char>(found - byteAlphabet().begin());
    }
    return bytes;
}

std::string fromFallback(const std::string& piece, bool /*first*/)
{
    const std::string byte = QByteArray::fromHex(QByteArray::fromStdString(piece).mid(3, 2)).toStdString();
    return byte.size() == 1 && piece == fallbackSpelling(byte[0]) ? byte : piece;
}

Detokenizer::PieceChange fromMetaspace(const TokenizerJson& entry)
{
    const bool prefixed = entry.value("add_prefix_space", true) && entry.value("prepend_scheme", "") != "never";
    return [prefixed, space = entry.at("replacement").get<std::string>()](const std::string& piece, bool first) {
        return QByteArray::fromStdString(piece).replace(space.c_str(), first && prefixed ? "" : " ").toStdString();
    };
}

Detokenizer::PieceChange fromWordPiece(const TokenizerJson& entry)
{
    return [joiner = entry.at("prefix").get<std::string>()](const std::string& piece, bool first) {
        return first ? piece : piece.starts_with(joiner) ? piece.substr(joiner.size()) : " " + piece;
    };
}

} // namespace

Detokenizer::Detokenizer(const fs::path& file)
{
    readTokenizer(file, [this](const EffectiveTokenizer& effective) {
        const TokenizerJson& json = effective.json;
        for (const auto& [token, id] : readVocabulary(json.at("model")))
            m_tokens[id] = token;
        for (const auto& added : json.value("added_tokens", TokenizerJson()))
            m_tokens[added.at("id")] = added.at("content");
        if (const TokenizerJson decoder = json.value("decoder", TokenizerJson()); decoder.is_null())
            addForEach([](const std::string& piece, bool first) { return first ? piece : " " + piece; });
        else
            addStep(decoder);
    });
}

void Detokenizer::addForEach(PieceChange change)
{
    m_steps.emplace_back([change = std::move(change)](Pieces& pieces) {
        for (size_t i = 0; i < pieces.size(); ++i)
            pieces[i] = change(pieces[i], i == 0);
    });
}

void Detokenizer::addStep(const TokenizerJson& entry)
{
    const std::string type = entry.at("type");
    if (type == "Sequence") {
        for (const auto& inner : entry.at("decoders"))
            addStep(inner);
    } else if (type == "ByteLevel" || type == "ByteFallback") {
        addForEach(type == "ByteLevel" ? fromByteAlphabet : fromFallback);
    } else if (type == "Replace") {
        addForEach([replace = makeReplacer(entry)](const std::string& piece, bool) { return replace(piece); });
    } else if (type == "Fuse") {
        m_steps.emplace_back(
            [](Pieces& pieces) { pieces = {std::accumulate(pieces.begin(), pieces.end(), std::string())}; });
    } else if (type == "Strip" && entry.at("start") == 1 && entry.at("stop") == 0) {
        addForEach([lead = entry.at("content").get<std::string>()](const std::string& piece, bool) {
            return piece.substr(piece.starts_with(lead) ? lead.size() : 0);
        });
    } else if (type == "Metaspace" || type == "WordPiece") {
        addForEach(type == "Metaspace" ? fromMetaspace(entry) : fromWordPiece(entry));
    } else {
        throw unsupportedTokenizerPart(type);
    }
}

std::string Detokenizer::decode(std::span<const std::int32_t> ids) const
{
    Pieces pieces;
    for (const std::int32_t id : ids) {
        // A model may have more rows than its tokenizer has tokens.
        if (const auto found = m_tokens.find(id); found != m_tokens.end())
            pieces.push_back(found->second);
    }
    for (const auto& step : m_steps)
        step(pieces);
    return std::accumulate(pieces.begin(), pieces.end(), std::string());
}

std::string Detokenizer::piece(std::int32_t id) const
{
    // Decoders treat a text's first token in their own way, so it comes second.
    const std::string twice = decode(TokenIds{id, id});
    return twice.substr(std::min(twice.size(), decode(TokenIds{id}).size()));
}

} // namespace truestep
