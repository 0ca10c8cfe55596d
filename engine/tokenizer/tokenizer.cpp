// Written here, on PCRE2 and utf8proc, since Debian packages no C++ library that reads tokenizer.json.
#include "tokenizer/tokenizer.h"

namespace truestep {
namespace {

Tokenizer::Frame readFrame(const TokenizerJson& processor, const char* key)
{
    Tokenizer::Frame frame;
    const std::array sides{&frame.before, key == std::string_view("pair") ? &frame.between : &frame.after,
                           &frame.after};
    size_t texts = 0;
    for (const auto& piece : processor.at(key)) {
        const bool isText = piece.contains("Sequence");
        const TokenizerJson& part = piece.at(isText ? "Sequence" : "SpecialToken");
        if (part.value("type_id", 0) == 1 && !frame.firstTypeShare)
            frame.firstTypeShare = frame.between.size();
        if (isText) {
            texts = std::min<size_t>(texts + 1, 2);
            continue;
        }
        for (const auto& id : processor.at("special_tokens").at(part.at("id").get<std::string>()).at("ids"))
            sides.at(texts)->push_back(id);
    }
    return frame;
}

} // namespace

Tokenizer::Tokenizer(const fs::path& file, std::int64_t vocabulary)
{
    readTokenizer(file, [&](const EffectiveTokenizer& effective) { read(effective.json, vocabulary); });
}

void Tokenizer::read(const TokenizerJson& json, std::int64_t vocabulary)
{
    const auto part = [&](const char* key) { return json.value(key, TokenizerJson()); };
    m_normalize = makeNormalizer(part("normalizer"), false);
    m_normalizeContinuing = makeNormalizer(part("normalizer"), true);
    m_words = PreTokenizer(part("pre_tokenizer"));
    m_spacesFirstWord = canAddFirstSpace(json);
    m_model = makeSubwordModel(json.at("model"), m_words.byteLevel());
    readPostProcessor(part("post_processor"));
    for (const auto& token : part("added_tokens")) {
        if (const std::int64_t id = token.at("id"); id >= 0 && id < vocabulary)
            addToken(token);
    }

    TokenIds ids = encode("");
    for (const TokenIds& side : {m_pair.before, m_pair.between, m_pair.after})
        ids.insert(ids.end(), side.begin(), side.end());
    const TokenizerJson& known = json.at("model").at("vocab");
    for (const auto& id : known)
        ids.push_back(known.is_array() ? static_cast<std::int32_t>(known.size() - 1) : id.get<std::int32_t>());

    const auto stray = std::ranges::find_if(ids, [&](std::int32_t id) { return id < 0 || id >= vocabulary; });
    if (stray != ids.end())
        throw badInput(Message::tr("The tokenizer has the id %1, but the model has only %2 tokens. Use the model's own "
                                   "tokenizer, or resize its embeddings.")
                           .arg(*stray)
                           .arg(vocabulary),
                       "model");
}

void Tokenizer::readPostProcessor(const TokenizerJson& entry)
{
    const std::string type = entry.is_null() ? "ByteLevel" : entry.at("type");
    if (type == "TemplateProcessing") {
        m_single = readFrame(entry, "single");
        m_pair = readFrame(entry, "pair");
    } else if (type == "BertProcessing" || type == "RobertaProcessing") {
        const std::int32_t separator = entry.at("sep").at(1);
        m_pair = m_single = {.before = {entry.at("cls").at(1).get<std::int32_t>()}, .after = {separator}};
        m_pair.between.assign(type == "BertProcessing" ? 1 : 2, separator);
        if (type == "BertProcessing")
            m_pair.firstTypeShare = 1;
    } else if (type == "Sequence") {
        for (const auto& inner : entry.at("processors"))
            readPostProcessor(inner);
    } else if (type != "ByteLevel") { // That one only moves offsets.
        throw unsupportedTokenizerPart(type);
    }
}

void Tokenizer::addToken(const TokenizerJson& entry)
{
    const std::string content = entry.at("content");
    m_addedIds[content] = entry.at("id");
    if (entry.value("special", false))
        m_specialIds.insert(m_addedIds[content]);
    if (entry.value("normalized", false))
        m_normalizedTokens.add(m_normalize(content), entry);
    else
        m_rawTokens.add(content, entry);
}

TokenIds Tokenizer::encode(std::string_view text) const
{
    TokenIds ids = m_single.before;
    append(text, ids);
    ids.insert(ids.end(), m_single.after.begin(), m_single.after.end());
    return ids;
}

void Tokenizer::append(std::string_view text, TokenIds& ids, bool continues) const
{
    using enum PreTokenizer::Place;
    const size_t before = ids.size();
    const Pattern::Visitor addWord = [&](std::string_view word) { m_model(word, ids); };
    m_rawTokens.split(text, ids, [&](std::string_view raw) {
        const Normalizer& normalize = continues && ids.size() == before ? m_normalizeContinuing : m_normalize;
        m_normalizedTokens.split(normalize(raw), ids, [&](std::string_view normalized) {
            m_words.split(normalized, ids.size() > before ? AfterToken : continues ? Continuing : Start, addWord);
        });
    });
}

void Tokenizer::appendWord(const std::string& word, TokenIds& ids) const
{
    const size_t before = ids.size();
    if (ids.empty() && !m_spacesFirstWord)
        append(word, ids);
    else
        append(" " + word, ids, true);
    for (const char* unknown : {"[UNK]", "<unk>"}) {
        if (const auto id = ids.size() == before ? addedToken(unknown) : std::nullopt)
            ids.push_back(*id);
    }
}

std::optional<std::int32_t> Tokenizer::firstSpecialIn(std::string_view text) const
{
    TokenIds added;
    m_rawTokens.split(text, added, [](std::string_view) {});
    const auto special = std::ranges::find_if(added, [&](std::int32_t id) { return isSpecial(id); });
    return special == added.end() ? std::nullopt : std::optional(*special);
}

std::string Tokenizer::addedContent(std::int32_t id) const
{
    const auto found = std::ranges::find(m_addedIds, id, &decltype(m_addedIds)::value_type::second);
    return found == m_addedIds.end() ? "" : found->first;
}

std::optional<std::int32_t> Tokenizer::addedToken(const std::string& content) const
{
    const auto found = m_addedIds.find(content);
    return found == m_addedIds.end() ? std::nullopt : std::optional(found->second);
}

} // namespace truestep
