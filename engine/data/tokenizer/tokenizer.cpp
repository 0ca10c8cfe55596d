#include "data/tokenizer/tokenizer.h"

#include "data/text_file.h"

namespace truestep {
namespace {

/// Unicode's White_Space, for use in a class. PCRE2's \s also takes U+180E, which tokenizers does not.
constexpr std::string_view whiteSpace = R"(\t-\r\x{85}\p{Z})";

std::string withWhiteSpace(std::string expression)
{
    for (size_t at = expression.find('_'); at != std::string::npos; at = expression.find('_', at))
        expression.replace(at, 1, whiteSpace);
    return expression;
}

} // namespace

Tokenizer::Tokenizer(const fs::path& file, std::int64_t vocabulary)
{
    if (!fs::exists(file))
        throw badInput(
            Message::tr("%1 has no tokenizer.json. Load its tokenizer in transformers and save it to a model folder.")
                .arg(file.parent_path().string()),
            "model");
    try {
        read(TokenizerJson::parse(MappedFile(file).bytes()), vocabulary);
    } catch (const TokenizerJson::exception& error) {
        throw badInput(Message::tr("The tokenizer %1 is damaged (%2). Restore it or download it again.")
                           .arg(file.string())
                           .arg(error.what()),
                       "model");
    }
}

void Tokenizer::read(const TokenizerJson& json, std::int64_t vocabulary)
{
    const auto part = [&](const char* key) { return json.value(key, TokenizerJson()); };
    m_normalize = makeNormalizer(part("normalizer"));
    readPreTokenizer(part("pre_tokenizer"));
    m_model = makeSubwordModel(json.at("model"), m_byteLevel);
    readPostProcessor(part("post_processor"));
    m_rawTokens = readAddedTokens(part("added_tokens"), false);
    m_normalizedTokens = readAddedTokens(part("added_tokens"), true);

    TokenIds ids = encode("");
    for (const auto& id : json.at("model").at("vocab"))
        ids.push_back(id);
    for (const auto& token : part("added_tokens"))
        ids.push_back(token.at("id"));
    const auto stray = std::ranges::find_if(ids, [&](std::int32_t id) { return id < 0 || id >= vocabulary; });
    if (stray != ids.end())
        throw badInput(Message::tr("The tokenizer has the id %1, but the model has only %2 tokens. Use the model's own "
                                   "tokenizer, or resize its embeddings.")
                           .arg(*stray)
                           .arg(vocabulary),
                       "model");
}

void Tokenizer::readPreTokenizer(const TokenizerJson& entry)
{
    if (entry.is_null())
        return;
    const std::string type = entry.at("type");
    if (type == "BertPreTokenizer") {
        m_words.emplace(withWhiteSpace(R"([\p{P}!-/:-@\[-`{-~]|[^_\p{P}!-/:-@\[-`{-~]+)"));
    } else if (type == "ByteLevel") {
        m_byteLevel = true;
        m_addsPrefixSpace = entry.value("add_prefix_space", true);
        if (entry.value("use_regex", true))
            m_words.emplace(
                withWhiteSpace(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^_\p{L}\p{N}]+|[_]+(?![^_])|[_]+)"));
    } else {
        throw unsupportedTokenizerPart(type);
    }
}

void Tokenizer::readPostProcessor(const TokenizerJson& entry)
{
    const std::string type = entry.is_null() ? "ByteLevel" : entry.at("type");
    if (type == "TemplateProcessing") {
        TokenIds* side = &m_prefix;
        for (const auto& piece : entry.at("single")) {
            if (piece.contains("Sequence")) {
                side = &m_suffix;
                continue;
            }
            for (const auto& id :
                 entry.at("special_tokens").at(piece.at("SpecialToken").at("id").get<std::string>()).at("ids"))
                side->push_back(id);
        }
    } else if (type == "BertProcessing" || type == "RobertaProcessing") {
        m_prefix.push_back(entry.at("cls").at(1));
        m_suffix.push_back(entry.at("sep").at(1));
    } else if (type == "Sequence") {
        for (const auto& inner : entry.at("processors"))
            readPostProcessor(inner);
    } else if (type != "ByteLevel") { // That one only moves offsets.
        throw unsupportedTokenizerPart(type);
    }
}

Tokenizer::AddedTokens Tokenizer::readAddedTokens(const TokenizerJson& entries, bool normalized) const
{
    AddedTokens added;
    std::multimap<size_t, std::string, std::greater<>> longestFirst;
    for (const auto& entry : entries) {
        const std::string written = entry.at("content");
        const std::string content = normalized ? m_normalize(written) : written;
        if (entry.value("normalized", false) != normalized || content.empty())
            continue;
        added.ids[content] = entry.at("id");
        const auto when = [&](const char* option, const char* expression) {
            return entry.value(option, false) ? withWhiteSpace(expression) : "";
        };
        longestFirst.emplace(content.size(), when("lstrip", "[_]*") + when("single_word", R"((?<!\w))") +
                                                 Pattern::literal(content) + when("single_word", R"((?!\w))") +
                                                 when("rstrip", "[_]*"));
    }
    std::string expression;
    for (const auto& [length, alternative] : longestFirst)
        expression += (expression.empty() ? "" : "|") + alternative;
    if (!expression.empty())
        added.pattern.emplace(expression);
    return added;
}

void Tokenizer::AddedTokens::split(std::string_view text, TokenIds& output, const Pattern::Visitor& between) const
{
    const auto addToken = [&](std::string_view match) {
        // The match may include white space that the token strips.
        auto found = ids.find(match);
        if (found == ids.end())
            found = ids.find(stripped(match));
        if (found == ids.end())
            throw unsupportedTokenizerPart(match);
        output.push_back(found->second);
    };
    if (pattern)
        pattern->split(text, addToken, between);
    else if (!text.empty())
        between(text);
}

TokenIds Tokenizer::encode(std::string_view text) const
{
    TokenIds ids = m_prefix;
    append(text, ids);
    ids.insert(ids.end(), m_suffix.begin(), m_suffix.end());
    return ids;
}

void Tokenizer::append(std::string_view text, TokenIds& ids, bool continues) const
{
    m_rawTokens.split(text, ids, [&](std::string_view raw) {
        m_normalizedTokens.split(m_normalize(raw), ids, [&](std::string_view normalized) {
            if (!std::exchange(continues, false) && m_addsPrefixSpace && !normalized.starts_with(' '))
                appendWords(" " + std::string(normalized), ids);
            else
                appendWords(normalized, ids);
        });
    });
}

void Tokenizer::appendWords(std::string_view text, TokenIds& ids) const
{
    if (m_words)
        m_words->split(text, [&](std::string_view word) { m_model(word, ids); });
    else
        m_model(text, ids);
}

} // namespace truestep
