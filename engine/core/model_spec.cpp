#include "core/model_spec.h"

#include "core/model_weights.h"
#include "core/rotary_spec.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace truestep {
namespace {

bool configHas(const Json& config, const char* key)
{
    return key && config.contains(key) && !config[key].is_null();
}

double configNumber(const Json& config, const ModelFamily::Key& key, double low, double high)
{
    if (!configHas(config, key.name))
        return key.initial;
    const Json& value = config[key.name];
    if (value.is_boolean() && high == 1)
        return value.get<bool>() ? 1 : 0;
    if (!value.is_number() || value.get<double>() < low || value.get<double>() > high)
        throw unsupportedConfig(key.name, value);
    return value;
}

Activation readActivation(const Json& config, const ModelFamily::Keys& keys)
{
    static const std::map<Json, Activation> known{
        {"gelu", Activation::Gelu}, {"gelu_new", Activation::GeluTanh}, {"gelu_pytorch_tanh", Activation::GeluTanh},
        {"relu", Activation::Relu}, {"silu", Activation::Silu},         {"swish", Activation::Silu}};
    const Json name = config.value(keys.activation, Json(keys.initialActivation));
    if (!known.contains(name))
        throw unsupportedConfig(keys.activation, name);
    return known.at(name);
}

DropoutRates readDropout(const Json& config, const ModelFamily::Keys& keys, std::optional<double> replacement)
{
    const auto rate = [&](const ModelFamily::Key& key) {
        return key.name && replacement ? *replacement : configNumber(config, key, 0, 0.999);
    };
    const auto ofHead = [&](const ModelFamily::Key& key) {
        return rate(key) < 0 ? rate(keys.feedForwardDropout) : rate(key);
    };
    return {.embedding = rate(keys.embeddingDropout),
            .attention = rate(keys.attentionDropout),
            .attentionOutput = rate(keys.attentionOutputDropout),
            .feedForward = rate(keys.feedForwardDropout),
            .classifier = ofHead(keys.classifierDropout),
            .tagger = ofHead(keys.taggerDropout)};
}

/// transformers knows these sizes by common names in every family, and those win.
void resolveAliases(Json& config, const ModelFamily::Keys& keys)
{
    for (const auto& [key, alias] : {std::pair{keys.hidden.name, "hidden_size"},
                                     {keys.layers.name, "num_hidden_layers"},
                                     {keys.heads.name, "num_attention_heads"},
                                     {keys.positions.name, "max_position_embeddings"}}) {
        if (configHas(config, alias))
            config[key] = Json(config[alias]);
    }
}

void refuseUnimplemented(const Json& config, const ModelFamily& family)
{
    for (const auto& [key, value] : family.requirements) {
        if (configHas(config, key) && config[key] != Json::parse(value))
            throw unsupportedConfig(key, config[key]);
    }
    if (configHas(config, "quantization_config"))
        throw unsupportedConfig("quantization_config", config["quantization_config"]);
    for (const Json& type : config.value("layer_types", Json())) {
        if (type != "full_attention")
            throw unsupportedConfig("layer_types", type);
    }
}

std::int64_t configSize(const Json& config, const ModelFamily::Key& key, double low = 1)
{
    return static_cast<std::int64_t>(configNumber(config, key, low, 1 << 24));
}

void readAttention(const Json& config, ModelSpec& spec)
{
    const ModelFamily::Keys& keys = spec.family->keys;
    // For these, null does not mean the default but the plain case.
    const auto sizeOr = [&](const ModelFamily::Key& key, std::int64_t plain) {
        const bool isNull = key.name && config.contains(key.name) && config[key.name].is_null();
        return isNull || configSize(config, key) == 0 ? plain : configSize(config, key);
    };
    spec.keyHeads = sizeOr(keys.keyHeads, spec.heads);
    spec.headSize = sizeOr(keys.headSize, spec.hidden % spec.heads == 0 ? spec.hidden / spec.heads : 0);
    spec.window = sizeOr(keys.window, 0);
    if (spec.headSize == 0 || spec.heads % spec.keyHeads != 0 || (spec.family->rotates() && spec.headSize % 2 != 0))
        throw unsupportedConfig(keys.heads.name, spec.heads);
    if (spec.family->rotates())
        spec.rotaryFrequencies = rotaryFrequencies(config, spec.headSize);
}

std::vector<std::int32_t> endTokensIn(const fs::path& folder, const Json& config, std::int64_t vocabulary)
{
    const fs::path generation = folder / model_file::generationConfig;
    std::vector<std::int32_t> ends;
    for (const Json& source : {config, fs::exists(generation) ? readJsonFile(generation) : Json()}) {
        // Iterating a single value gives that value.
        for (const Json& end : source.contains("eos_token_id") ? source["eos_token_id"] : Json()) {
            if (end.is_number_unsigned() && end < vocabulary && std::ranges::count(ends, end.get<std::int32_t>()) == 0)
                ends.push_back(end);
        }
    }
    return ends;
}

} // namespace

std::vector<std::string> labelNamesIn(const Json& config)
{
    // transformers leaves its default of two unnamed classes out of the file.
    Json unnamed = Json::object();
    for (int id = 0; !config.contains("id2label") && id < configNumber(config, {"num_labels", 2}, 0, 10'000); ++id)
        unnamed[std::to_string(id)] = "LABEL_" + std::to_string(id);
    const Json labels = config.value("id2label", unnamed);
    std::vector<std::string> names;
    for (size_t id = 0; id < labels.size(); ++id) {
        const Json name = labels.is_object() ? labels.value(std::to_string(id), Json()) : Json();
        if (name.is_null())
            throw unsupportedConfig("id2label", labels);
        names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
    }
    return names;
}

std::string ModelSpec::architecture(Objective objective) const
{
    const char* suffix = objective == Objective::Tag ? "ForTokenClassification" : "ForSequenceClassification";
    return std::string(family->classPrefix) + (predictsTokens(objective) ? family->languageModelSuffix : suffix);
}

std::vector<std::string> ModelSpec::classesFor(Objective objective) const
{
    return savedAs == architecture(objective) ? labelNames : std::vector<std::string>();
}

bool ModelSpec::keepsHead(Objective objective, const std::vector<std::string>& classes) const
{
    const std::vector<std::string> known = classesFor(objective);
    if (!hasClasses(objective))
        return known.size() == 1;
    bool numbered = classes.size() == known.size();
    for (size_t id = 0; id < classes.size(); ++id)
        numbered = numbered && classes[id] == std::to_string(id);
    return numbered || classes == known;
}

LoraSpec::LoraSpec(const RunSettings& settings, const ModelFamily& family)
    : rank(settings.loraRank), alpha(settings.loraAlpha.value_or(2 * static_cast<double>(rank)))
{
    if (rank == 0)
        return;
    const std::vector<std::string> all = family.linearModules();
    // As in PEFT, a name stands for every module that ends in it.
    const auto matches = [](const std::string& name, const std::string& module) {
        return name == "all-linear" || ("." + module).ends_with("." + name);
    };
    const auto& inputs = family.names.attentionInput;
    const auto wanted = settings.loraTargetModules == peftDefaultModules
                            ? std::vector<std::string>{inputs.front(), inputs.back()}
                            : commaSeparated(settings.loraTargetModules);
    for (const std::string& name : wanted) {
        if (std::ranges::none_of(all, [&](const std::string& module) { return matches(name, module); }))
            throw badInput(
                Message::tr(
                    "lora_target_modules names \"%1\", which this model lacks. Choose all-linear, or among: %2.")
                    .arg(name)
                    .arg(listText(all)),
                "lora_target_modules");
    }
    std::ranges::copy_if(all, std::back_inserter(modules), [&](const std::string& module) {
        return std::ranges::any_of(wanted, [&](const std::string& name) { return matches(name, module); });
    });
}

ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout)
{
    Json config = readJsonFile(modelConfigFile(folder));
    if (!configHas(config, "model_type") || !config["model_type"].is_string())
        throw badInput(Message::tr("%1 names no model_type. Choose a model that transformers saved.")
                           .arg((folder / model_file::config).string()),
                       "model");
    const ModelFamily& family = findModelFamily(config["model_type"]);
    resolveAliases(config, family.keys);
    refuseUnimplemented(config, family);

    const auto whole = [&](const ModelFamily::Key& key, double low = 1) { return configSize(config, key, low); };
    const auto isOn = [&](const ModelFamily::Key& key) { return configNumber(config, key, 0, 1) != 0; };
    const ModelFamily::Keys& keys = family.keys;
    ModelSpec spec{.family = &family,
                   .hidden = whole(keys.hidden),
                   .layers = whole(keys.layers),
                   .heads = whole(keys.heads),
                   .intermediate = whole(keys.intermediate),
                   .vocabulary = whole(keys.vocabulary),
                   .positions = whole(keys.positions),
                   .tokenTypes = whole(keys.tokenTypes),
                   .paddingToken = whole(keys.paddingToken, -1),
                   .attentionInputBias = isOn(keys.attentionInputBias),
                   .attentionOutputBias = isOn(keys.attentionOutputBias),
                   .feedForwardBias = isOn(keys.feedForwardBias),
                   .tiesEmbeddings = isOn(keys.tiesEmbeddings),
                   .normEpsilon = configNumber(config, keys.normEpsilon, 0, 1),
                   .initialDeviation = configNumber(config, {"initializer_range", 0.02}, 0, 10),
                   .activation = readActivation(config, keys),
                   .dropout = readDropout(config, keys, dropout)};
    if (spec.intermediate < 0)
        spec.intermediate = 4 * spec.hidden;
    readAttention(config, spec);
    if (spec.paddingToken >= spec.vocabulary || spec.longest() < 1)
        throw unsupportedConfig(keys.paddingToken.name, spec.paddingToken);
    spec.endTokens = endTokensIn(folder, config, spec.vocabulary);
    spec.batchPadding = spec.endTokens.empty() ? spec.vocabulary - 1 : spec.endTokens[0];
    if (const Json padding = config.value("pad_token_id", Json());
        padding.is_number_unsigned() && padding < spec.vocabulary)
        spec.batchPadding = padding;
    for (const Json& name : config.value("architectures", Json()))
        spec.savedAs = name.is_string() ? name.get<std::string>() : "";
    if (spec.savedAs.ends_with("Classification"))
        spec.labelNames = labelNamesIn(config);
    return withAdaptersHead(std::move(spec), folder);
}

fs::path modelConfigFile(const fs::path& folder)
{
    const bool adapted = !fs::exists(folder / model_file::config) && fs::exists(folder / model_file::adaptedConfig);
    return folder / (adapted ? model_file::adaptedConfig : model_file::config);
}

std::vector<std::string> companionsIn(const fs::path& folder)
{
    std::vector<std::string> names(model_file::companions.begin(), model_file::companions.end());
    if (fs::exists(folder / model_file::tokenizer))
        names.insert(names.end(), model_file::sentencePieceModels.begin(), model_file::sentencePieceModels.end());
    else
        names.insert(names.end(), model_file::vocabularies.begin(), model_file::vocabularies.end());
    std::set<std::string> templates;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder / model_file::chatTemplates, absent)) {
        if (entry.path().extension() == ".jinja")
            templates.insert(entry.path().lexically_relative(folder));
    }
    names.insert(names.end(), templates.begin(), templates.end());
    std::erase_if(names, [&](const std::string& name) { return !fs::exists(folder / name); });
    return names;
}

std::vector<std::string> savedModelFilesIn(const fs::path& folder)
{
    std::vector<std::string> names = companionsIn(folder);
    for (const char* name : {model_file::config, model_file::weights, model_file::adapterConfig,
                             model_file::adapterWeights, model_file::adaptedConfig}) {
        if (fs::exists(folder / name))
            names.emplace_back(name);
    }
    return names;
}

std::vector<fs::path> descriptionFiles(const fs::path& folder)
{
    std::vector<fs::path> files{modelConfigFile(folder)};
    for (const std::string& name : companionsIn(folder)) {
        if (!name.ends_with(".model") || !fs::exists(folder / model_file::tokenizer))
            files.push_back(folder / name);
    }
    return files;
}

} // namespace truestep
