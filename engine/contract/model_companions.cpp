#include "contract/model_companions.h"

#include "spec/tokenizer_files/effective_tokenizer.h"

namespace truestep {
namespace {

using CompanionFiles = std::map<std::string, std::string>;

/// A tagger meets every word after a space, the first too, wherever a setting can say so.
void settleFirstSpace(EffectiveTokenizer& tokenizer, bool tags)
{
    if (!canAddFirstSpace(tokenizer.json))
        return;
    TokenizerJson& words = tokenizer.json["pre_tokenizer"];
    const bool adds = tags || tokenizerSwitch(words, "add_prefix_space", true);
    tokenizer.settings["add_prefix_space"] = words["add_prefix_space"] = adds;
    if (TokenizerJson& frame = tokenizer.json["post_processor"]; frame.contains("add_prefix_space"))
        frame["add_prefix_space"] = adds;
}

/// Under transformers 4, the classes of Llama and Gemma frame texts by these settings.
void stateFrame(EffectiveTokenizer& tokenizer)
{
    const TokenizerJson frame = tokenizerStage(tokenizer.json, "post_processor", "TemplateProcessing");
    tokenizer.settings["add_bos_token"] = !frame.is_null() && frame.at("single").at(0).contains("SpecialToken");
    tokenizer.settings["add_eos_token"] = !frame.is_null() && frame.at("single").back().contains("SpecialToken");
}

/// Under transformers 4, Llama's class ignores tokenizer.json if it is told anything about the first space.
void settleLlamaClass(EffectiveTokenizer& tokenizer)
{
    if (!tokenizerSwitch(tokenizer.settings, "add_prefix_space", true))
        tokenizer.type = {};
    tokenizer.settings.erase("add_prefix_space");
}

/// Makes the settings repeat tokenizer.json, so that they override nothing in it.
void describeInSettings(EffectiveTokenizer& tokenizer)
{
    TokenizerJson& settings = tokenizer.settings;
    TokenizerJson further = TokenizerJson::array();
    for (const char* key : {"additional_special_tokens", "extra_special_tokens"}) {
        // transformers 4 takes the second only as an object.
        if (!settings.contains(key) || settings[key].is_object())
            continue;
        for (const TokenizerJson& token : settings[key]) {
            const TokenizerJson content = token.is_object() ? token.at("content") : token;
            if (!tokenizer.addedToken("content", content).is_null())
                further.push_back(content);
        }
        settings.erase(key);
    }
    if (!further.empty())
        settings["additional_special_tokens"] = further;
    for (const char* key : {"add_bos_token", "add_eos_token", "split_special_tokens", "auto_map", "from_slow",
                            "name_or_path", "tokenizer_file", "special_tokens_map_file", "backend", "is_local"}) {
        settings.erase(key);
    }
    using enum TokenizerClass::Kind;
    if (tokenizer.type.kind == Llama || tokenizer.type.kind == Gemma)
        stateFrame(tokenizer);
    if (tokenizer.type.kind == Llama)
        settleLlamaClass(tokenizer);
    settings["tokenizer_class"] = tokenizer.type.name;
    TokenizerJson& byId = settings["added_tokens_decoder"] = TokenizerJson::object();
    for (TokenizerJson token : tokenizer.json["added_tokens"]) {
        const std::string id = token.at("id").dump();
        token.erase("id");
        byId[id] = std::move(token);
    }
}

/// Null unless it is an added token: naming any other would change how texts are split.
TokenizerJson nameableToken(const EffectiveTokenizer& tokenizer, std::int64_t id)
{
    const TokenizerJson token = tokenizer.addedToken("id", id);
    return token.is_null() ? token : token["content"];
}

void prepareForBatches(EffectiveTokenizer& tokenizer, const ModelSpec& spec, const RunSettings& run)
{
    TokenizerJson& settings = tokenizer.settings;
    const Objective objective = objectiveOf(run);
    settings["padding_side"] = objective == Objective::NextToken ? "left" : "right";
    settings["model_input_names"] = spec.tokenTypes > 1
                                        ? TokenizerJson::array({"input_ids", "token_type_ids", "attention_mask"})
                                        : TokenizerJson::array({"input_ids", "attention_mask"});
    if (labelsWholeTexts(objective))
        settings.update({{"model_max_length", run.maxLength.value_or(spec.longest)}, {"truncation_side", "right"}});
    if (settings["pad_token"].is_null() || (spec.family->causal && labelsWholeTexts(objective)))
        settings["pad_token"] = nameableToken(tokenizer, spec.batchPadding);
}

/// Puts the token that ends an answer first, and adds the tokenizer's, at which `predict` stops too.
void settleEndTokens(EffectiveTokenizer& tokenizer, const TokenIds& trained, TokenIds& ends)
{
    TokenizerJson& named = tokenizer.settings["eos_token"];
    if (const TokenizerJson own = tokenizer.addedToken("content", named); !own.is_null())
        ends.push_back(own["id"]);
    if (ends.empty() || (trained.empty() && !named.is_null()))
        return;
    if (const TokenizerJson first = nameableToken(tokenizer, ends[0]); !first.is_null())
        named = first;
}

/// transformers reads no template from the settings once one is in a file, so the named ones become files too.
void moveTemplatesToFiles(TokenizerJson& settings, CompanionFiles& files)
{
    for (const TokenizerJson& each : settings["chat_template"]) {
        const std::string name = each.is_object() ? each.value("name", "default") : "default";
        if (name != "default" && name.find('/') == std::string::npos)
            files.emplace(std::string(model_file::chatTemplates) + "/" + name + ".jinja", each.at("template"));
    }
    settings.erase("chat_template");
}

std::string generationConfigOf(const fs::path& baseFolder, const TokenIds& ends)
{
    const fs::path path = baseFolder / model_file::generationConfig;
    Json generation = fs::exists(path) ? readJsonFile(path) : Json::object();
    TokenIds distinct;
    for (const std::int32_t end : ends) {
        if (std::ranges::count(distinct, end) == 0)
            distinct.push_back(end);
    }
    generation["eos_token_id"] = distinct.size() == 1 ? Json(distinct[0]) : Json(distinct);
    generation.erase("_from_model_config");
    return jsonText(generation, 2) + "\n";
}

} // namespace

ModelCompanions::ModelCompanions(const fs::path& baseFolder, const ModelSpec& spec, const RunSettings& settings,
                                 const DataFacts& facts)
{
    const Objective objective = objectiveOf(settings);
    for (const std::string& name : companionsIn(baseFolder))
        m_files[name] = MappedFile(baseFolder / name).bytes();
    TokenIds ends = facts.endTokens;
    ends.insert(ends.end(), spec.endTokens.begin(), spec.endTokens.end());

    const auto replaceTokenizer = [&](EffectiveTokenizer& tokenizer) {
        settleFirstSpace(tokenizer, objective == Objective::Tag);
        describeInSettings(tokenizer);
        prepareForBatches(tokenizer, spec, settings);
        if (objective == Objective::NextToken)
            settleEndTokens(tokenizer, facts.endTokens, ends);
        if (!facts.chatTemplate.empty())
            moveTemplatesToFiles(tokenizer.settings, m_files);
        m_files[model_file::tokenizer] = tokenizer.json.dump() + "\n";
        m_files[model_file::tokenizerConfig] = tokenizer.settings.dump(2) + "\n";
        for (const char* name : {model_file::specialTokens, model_file::addedTokens, model_file::wordPieces,
                                 model_file::bytePairs, model_file::merges})
            m_files.erase(name);
    };
    try {
        readTokenizer(baseFolder / model_file::tokenizer, replaceTokenizer);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // So the run's rows came tokenized. Whatever files the model has go along as they are.
    }

    if (!facts.chatTemplate.empty()) {
        m_files[model_file::chatTemplate] = facts.chatTemplate;
        m_files.erase(model_file::processorChatTemplate);
    }
    if (objective == Objective::NextToken && !ends.empty())
        m_files[model_file::generationConfig] = generationConfigOf(baseFolder, ends);
    if (!facts.endTokens.empty())
        m_endToken = facts.endTokens[0];
    if (spec.family->causal && labelsWholeTexts(objective))
        m_paddingToken = spec.batchPadding;
}

void ModelCompanions::write(const fs::path& folder, Json config, const char* configName) const
{
    if (m_endToken)
        config["eos_token_id"] = *m_endToken;
    if (m_paddingToken)
        config["pad_token_id"] = *m_paddingToken;
    writeFile(folder / configName, jsonText(config, 2) + "\n");
    for (const auto& [name, bytes] : m_files) {
        fs::create_directories((folder / name).parent_path());
        writeFile(folder / name, bytes);
    }
}

} // namespace truestep
