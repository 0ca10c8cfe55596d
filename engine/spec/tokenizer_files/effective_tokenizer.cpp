// The app tokenizes with this tokenizer and the worker saves it, so the two cannot differ.
#include "spec/tokenizer_files/effective_tokenizer.h"

#include "base/byte_reader.h"
#include "spec/model_spec.h"

namespace truestep {
namespace {

/// Copying JSON recurses, and a huge number would not fit the integer that it is read into.
bool isTame(const TokenizerJson& json, int depthLeft = 64)
{
    if (!json.is_structured())
        return !json.is_number_float() || std::abs(json.get<double>()) < 1e9;
    return depthLeft > 0 &&
           std::all_of(json.begin(), json.end(), [&](const auto& item) { return isTame(item, depthLeft - 1); });
}

/// A template's steps for one text: tokens, and "A" or "B" for the text.
void addTemplateSteps(TokenizerJson& steps, const std::vector<TokenizerJson>& before, const char* text,
                      const std::vector<TokenizerJson>& after, int type)
{
    const auto addTokens = [&](const std::vector<TokenizerJson>& tokens) {
        for (const TokenizerJson& token : tokens)
            steps.push_back({{"SpecialToken", {{"id", token.at("content")}, {"type_id", type}}}});
    };
    addTokens(before);
    steps.push_back({{"Sequence", {{"id", text}, {"type_id", type}}}});
    addTokens(after);
}

class TokenizerAssembly {
public:
    explicit TokenizerAssembly(const fs::path& file) : m_file(file), m_folder(file.parent_path()), m_blamed(file) {}

    EffectiveTokenizer& assemble()
    {
        const TokenizerJson config = readIfThere(modelConfigFile(m_folder));
        m_room = config.value("vocab_size", m_room);
        m_result.settings = readIfThere(m_folder / model_file::tokenizerConfig);
        if (!m_result.settings.contains("added_tokens_decoder"))
            m_result.settings.update(readIfThere(m_folder / model_file::specialTokens));
        const TokenizerJson listed = readIfThere(m_folder / model_file::addedTokens);
        readVocabulary(config);
        addListedTokens(listed);
        addSpecialTokens();
        m_result.type.buildStages(m_result.json, m_result.settings);
        frameTexts();
        m_result.json.update({{"version", "1.0"}, {"truncation", nullptr}, {"padding", nullptr}});
        return m_result;
    }

    Error damaged(const std::string& reason) const
    {
        return badInput(Message::tr("The tokenizer %1 is damaged (%2). Restore it or download it again.")
                            .arg(m_blamed.string())
                            .arg(reason),
                        "model");
    }

private:
    using Kind = TokenizerClass::Kind;

    TokenizerJson readIfThere(const fs::path& path)
    {
        if (!fs::exists(path))
            return TokenizerJson::object();
        m_blamed = path;
        TokenizerJson json = TokenizerJson::parse(MappedFile(path).bytes());
        // The first stands for "no limit" as 1e30. The others are the model's own, and 1e9 is an ordinary base for
        // RoPE.
        for (const char* key : {"model_max_length", "rope_theta", "rope_parameters", "rope_scaling"}) {
            if (json.contains(key) && !isTame(json[key]))
                json.erase(key);
        }
        if (!isTame(json))
            throw damaged(Message::tr("a number is too large, or it is nested too deeply").text());
        return json;
    }

    void readVocabulary(const TokenizerJson& config)
    {
        using Rule = ModelFamily::TokenizerRule;
        const ModelFamily* family = knownModelFamily(config.value("model_type", ""));
        const Rule rule = family ? family->tokenizerRule : Rule::AsNamed;
        TokenizerJson name = m_result.settings.value("tokenizer_class", TokenizerJson());
        if (name.is_null())
            name = config.value("tokenizer_class", TokenizerJson());
        const bool named = name.is_string() && rule != Rule::Always;
        const TokenizerClass type = TokenizerClass::named(named    ? name.get<std::string>()
                                                          : family ? family->tokenizerClass
                                                                   : "");
        m_result.type = type;
        if (!fs::exists(m_file))
            return readOlderFiles(named ? name.get<std::string>() : type.name);
        m_result.json = readIfThere(m_file);
        const bool keptAsItIs = rule == Rule::Never || (rule == Rule::OnlyIfNamed && !named) ||
                                (rule != Rule::Always && !fs::exists(m_folder / model_file::tokenizerConfig)) ||
                                !type.fits(m_result.json);
        if (keptAsItIs)
            m_result.type = {.tokens = type.tokens};
    }

    void readOlderFiles(const std::string& className)
    {
        const auto bytesOf = [&](const char* name) {
            if (!fs::exists(m_folder / name))
                throw badInput(Message::tr("%1 has neither tokenizer.json nor %2. Load its tokenizer in transformers "
                                           "and save it to the model's folder.")
                                   .arg(m_folder.string())
                                   .arg(name),
                               "model");
            m_blamed = m_folder / name;
            return std::string(MappedFile(m_blamed).bytes());
        };
        switch (m_result.type.kind) {
        case Kind::Generic:
            throw badInput(Message::tr("%1 has no tokenizer.json, and its tokenizer is a %2, which is not supported "
                                       "without one. Choose another model.")
                               .arg(m_folder.string())
                               .arg(className),
                           "model");
        case Kind::Mpnet:
        case Kind::Bert: m_result.json = wordPieceVocabulary(bytesOf(model_file::wordPieces)); break;
        case Kind::XlmRoberta:
            m_result.json =
                sentencePieceVocabulary(bytesOf(model_file::fairseqSentencePieces), PieceModel::UnigramInFairseqOrder);
            break;
        case Kind::Deberta:
            m_result.json = sentencePieceVocabulary(bytesOf(model_file::debertaSentencePieces), PieceModel::Unigram);
            break;
        case Kind::Gemma:
        case Kind::Llama:
            m_result.json = sentencePieceVocabulary(bytesOf(model_file::sentencePieces), PieceModel::BytePairs);
            break;
        case Kind::Roberta:
        case Kind::Gpt2:
        case Kind::Qwen2: {
            const std::string merges = bytesOf(model_file::merges);
            m_result.json = bytePairVocabulary(readIfThere(m_folder / model_file::bytePairs), merges);
        }
        }
        // Those files may hold any bytes, and this throws unless they are UTF-8.
        m_result.json.dump();
    }

    std::optional<std::int64_t> idInVocabulary(const std::string& content) const
    {
        const TokenizerJson& known = m_result.json.at("model").at("vocab");
        if (!known.is_array())
            return known.contains(content) ? std::optional(known[content].get<std::int64_t>()) : std::nullopt;
        for (size_t id = 0; id < known.size(); ++id) {
            if (known[id].at(0).get_ref<const std::string&>() == content)
                return id;
        }
        return {};
    }

    /// A new token gets the next id, whichever a file gives it. One that the model has no embedding for is left out.
    void add(const TokenizerJson& token, bool special, bool overrides)
    {
        const std::string content = token.is_object() ? token.at("content") : token;
        TokenizerJson entry = addedTokenEntry(content, special);
        for (const auto& [key, value] : entry.items())
            value = token.contains(key) ? token[key] : value;
        TokenizerJson& added = m_result.json["added_tokens"];
        if (const auto found = m_places.find(content); found != m_places.end()) {
            if (overrides)
                added[found->second].update(entry);
            return;
        }
        const std::int64_t id = idInVocabulary(content).value_or(m_nextId);
        if (content.empty() || id >= m_room)
            return;
        entry["id"] = id;
        m_nextId = std::max(m_nextId, id + 1);
        m_places[content] = added.size();
        added.push_back(std::move(entry));
    }

    void addListedTokens(const TokenizerJson& listed)
    {
        TokenizerJson& added = m_result.json["added_tokens"];
        if (added.is_null())
            added = TokenizerJson::array();
        m_nextId = std::ssize(m_result.json.at("model").at("vocab"));
        for (size_t place = 0; place < added.size(); ++place) {
            m_places[added.at(place).at("content")] = place;
            m_nextId = std::max(m_nextId, std::int64_t{added[place].at("id").get<std::int32_t>()} + 1);
        }
        const bool described = m_result.settings.contains("added_tokens_decoder");
        std::map<std::int64_t, TokenizerJson> byId;
        for (const auto& [key, value] : (described ? m_result.settings["added_tokens_decoder"] : listed).items()) {
            if (described)
                byId[TokenizerJson::parse(key).get<std::int64_t>()] = value;
            else
                byId[value.get<std::int64_t>()] = key;
        }
        const std::vector<TokenizerJson> special = namedTokens();
        for (const auto& [id, token] : byId) {
            const auto isIt = [&wanted = token](const TokenizerJson& each) {
                return (each.is_object() ? each.at("content") : each) == wanted;
            };
            add(token,
                token.is_object() ? tokenizerSwitch(token, "special", false) : std::ranges::any_of(special, isIt),
                described);
        }
    }

    static bool namesToken(const std::string& key, const TokenizerJson& value)
    {
        return key.ends_with("_token") && (value.is_string() || value.contains("content"));
    }

    /// In the order in which transformers adds them.
    std::vector<TokenizerJson> namedTokens() const
    {
        const TokenizerJson& settings = m_result.settings;
        std::vector<std::string> keys{"bos_token", "eos_token", "unk_token", "sep_token",
                                      "pad_token", "cls_token", "mask_token"};
        for (const auto& [key, value] : settings.items())
            keys.push_back(key);
        std::vector<TokenizerJson> tokens;
        for (const std::string& key : keys) {
            if (settings.contains(key) && namesToken(key, settings[key]))
                tokens.push_back(settings[key]);
        }
        for (const char* key : {"additional_special_tokens", "extra_special_tokens"}) {
            for (const TokenizerJson& token : settings.value(key, TokenizerJson()))
                tokens.push_back(token);
        }
        return tokens;
    }

    void addSpecialTokens()
    {
        TokenizerJson& settings = m_result.settings;
        for (const auto& [key, content] : m_result.type.tokens) {
            // The generic class has none of its own, so for it they only get their names.
            // DeBERTa's vocabulary lacks its mask token, which the class adds.
            const bool known = m_places.contains(content) || m_result.type.kind == Kind::Deberta ||
                               (m_result.type.kind != Kind::Generic && idInVocabulary(content));
            if (!settings.contains(key))
                settings[key] = known ? TokenizerJson(content) : TokenizerJson();
        }
        for (const TokenizerJson& token : namedTokens())
            add(token, true, false);
        for (const auto& [key, value] : settings.items()) {
            if (!namesToken(key, value))
                continue;
            const std::string content = value.is_object() ? value["content"] : value;
            value = m_places.contains(content) ? TokenizerJson(content) : TokenizerJson();
            if (value.is_string())
                m_result.json["added_tokens"][m_places[content]]["special"] = true;
        }
    }

    /// None, or the one that the settings have under `key`.
    std::vector<TokenizerJson> specialToken(const char* key, bool wanted = true) const
    {
        const TokenizerJson token = m_result.addedToken("content", m_result.settings.value(key, TokenizerJson()));
        return wanted && !token.is_null() ? std::vector<TokenizerJson>(1, token) : std::vector<TokenizerJson>();
    }

    void frameWith(const std::vector<TokenizerJson>& start, const std::vector<TokenizerJson>& end,
                   const std::vector<TokenizerJson>& secondStart, int secondType)
    {
        TokenizerJson frame{{"type", "TemplateProcessing"}, {"special_tokens", TokenizerJson::object()}};
        addTemplateSteps(frame["single"], start, "A", end, 0);
        addTemplateSteps(frame["pair"], start, "A", end, 0);
        addTemplateSteps(frame["pair"], secondStart, "B", end, secondType);
        for (const auto* side : {&start, &end}) {
            for (const TokenizerJson& token : *side)
                frame["special_tokens"][token["content"].get<std::string>()] = {
                    {"id", token["content"]},
                    {"ids", TokenizerJson::array({token["id"]})},
                    {"tokens", TokenizerJson::array({token["content"]})}};
        }
        m_result.json["post_processor"] = std::move(frame);
    }

    /// An encoder's class always frames texts in its own way. The others keep the way of tokenizer.json.
    void frameTexts()
    {
        const Kind kind = m_result.type.kind;
        const TokenizerJson& settings = m_result.settings;
        if (kind == Kind::Bert || kind == Kind::Deberta) {
            frameWith(specialToken("cls_token"), specialToken("sep_token"), {}, 1);
        } else if (kind == Kind::XlmRoberta) {
            frameWith(specialToken("bos_token"), specialToken("eos_token"), specialToken("eos_token"), 0);
        } else if (kind == Kind::Roberta || kind == Kind::Mpnet) {
            TokenizerJson& frame = m_result.json["post_processor"];
            frame = {{"type", "RobertaProcessing"},
                     {"trim_offsets", tokenizerSwitch(settings, "trim_offsets", true)},
                     {"add_prefix_space", tokenizerSwitch(settings, "add_prefix_space", false)}};
            for (const std::string role : {"cls", "sep"}) {
                const TokenizerJson token = m_result.addedToken("content", settings.at(role + "_token"));
                frame[role] = TokenizerJson::array({token.at("content"), token.at("id")});
            }
        } else if (!fs::exists(m_file)) {
            const auto start =
                specialToken("bos_token", tokenizerSwitch(settings, "add_bos_token", kind == Kind::Llama));
            frameWith(start, specialToken("eos_token", tokenizerSwitch(settings, "add_eos_token", false)), start, 1);
        }
    }

    fs::path m_file;
    fs::path m_folder;
    /// The file read last.
    fs::path m_blamed;
    EffectiveTokenizer m_result;
    /// Of each token in `added_tokens`.
    std::map<std::string, size_t> m_places;
    std::int64_t m_nextId = 0;
    std::int64_t m_room = std::numeric_limits<std::int32_t>::max();
};

} // namespace

TokenizerJson EffectiveTokenizer::addedToken(const char* key, const TokenizerJson& value) const
{
    for (const TokenizerJson& token : json.at("added_tokens")) {
        if (token.at(key) == value)
            return token;
    }
    return nullptr;
}

bool hasTokenizer(const fs::path& folder)
{
    const auto isThere = [&](const char* name) { return fs::exists(folder / name); };
    return isThere(model_file::tokenizer) || std::ranges::any_of(model_file::vocabularies, isThere);
}

void readTokenizer(const fs::path& file, const std::function<void(EffectiveTokenizer&)>& use)
{
    if (!fs::exists(file) && !hasTokenizer(file.parent_path()))
        throw badInput(
            Message::tr("%1 has no tokenizer.json. Load its tokenizer in transformers and save it to a model folder.")
                .arg(file.parent_path().string()),
            "model");
    TokenizerAssembly assembly(file);
    try {
        use(assembly.assemble());
    } catch (const TokenizerJson::exception& error) {
        throw assembly.damaged(error.what());
    } catch (const MalformedBytes&) {
        throw assembly.damaged(Message::tr("it is not a SentencePiece model").text());
    }
}

} // namespace truestep
