#include "spec/model_spec.h"

#include "spec/weights/model_weights.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

Config configOf(const Json& file, const ModelFamily& family, std::optional<double> dropout)
{
    Json defaults{{"initializer_range", 0.02}};
    for (const char* text : family.defaults)
        defaults.update(Json::parse(text));
    Json given = file;
    if (family.multimodal) {
        given = file.value(family.multimodal->configKey, Json());
        if (!given.is_object())
            throw unsupportedConfig(family.multimodal->configKey, given);
        for (const char* key : {"tie_word_embeddings", "quantization_config"}) {
            if (file.contains(key))
                given[key] = file[key];
        }
    }
    Config config(given, defaults, dropout);
    config.require(R"({"pruned_heads": {}, "quantization_config": null})");
    return config;
}

void takeSizes(ModelSpec& spec, const Network& network)
{
    const WeightSpec& embedding = network.weights[network.tokenEmbedding];
    spec.layers = network.layers();
    spec.hidden = embedding.columns;
    spec.vocabulary = embedding.parts[0].rows;
    spec.tokenTypes = network.tokenTypes;
    spec.longest = network.positions.longest;
    spec.tokenEmbedding = embedding.parts[0].name;
    spec.adaptable = network.adaptable;
    for (const WeightSpec& weight : network.weights)
        spec.bodyWeights += weight.origin == WeightSpec::Origin::Body ? weight.size() : 0;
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
    const Json count =
        config.contains("id2label") ? Json(0) : Config(config, {{"num_labels", 2}}, {}).value("num_labels");
    if (!count.is_number() || count < 0 || count > 10'000)
        throw unsupportedConfig("num_labels", count);
    Json unnamed = Json::object();
    for (int id = 0; id < count; ++id)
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

Network ModelSpec::network(Objective objective, std::int64_t labels, const LoraSpec& lora) const
{
    NetworkBuilder builder(family->prefix, {objective, labels, tiesEmbeddings, lora},
                           config.number("initializer_range"));
    family->describe(builder, config);
    return builder.finish();
}

Network ModelSpec::network(const RunSettings& settings, std::int64_t labels) const
{
    return network(objectiveOf(settings), labels, lora(settings));
}

std::string ModelSpec::architecture(Objective objective) const
{
    const char* ofLabels = objective == Objective::Tag ? family->tagger : family->classifier;
    const char* name = predictsTokens(objective) ? family->languageModel : ofLabels;
    return name ? name : "";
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

LoraSpec ModelSpec::lora(const RunSettings& settings) const
{
    const std::int64_t rank = settings.loraRank;
    LoraSpec lora{rank, settings.loraAlpha.value_or(2 * static_cast<double>(rank)), settings.loraDropout};
    if (rank == 0)
        return lora;
    std::vector<std::string> all;
    for (const auto& group : adaptable)
        all.insert(all.end(), group.begin(), group.end());
    // As in PEFT, a name stands for every module that ends in it.
    const auto matches = [](const std::string& name, const std::string& module) {
        return name == "all-linear" || ("." + module).ends_with("." + name);
    };
    const auto& inputs = adaptable.front();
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
    std::ranges::copy_if(all, std::back_inserter(lora.modules), [&](const std::string& module) {
        return std::ranges::any_of(wanted, [&](const std::string& name) { return matches(name, module); });
    });
    return lora;
}

ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout)
{
    const Json file = readJsonFile(modelConfigFile(folder));
    if (!file.contains("model_type") || !file["model_type"].is_string())
        throw badInput(Message::tr("%1 names no model_type. Choose a model that transformers saved.")
                           .arg((folder / model_file::config).string()),
                       "model");
    const ModelFamily& family = findModelFamily(file["model_type"]);
    ModelSpec spec{.family = &family, .config = configOf(file, family, dropout)};
    spec.tiesEmbeddings = spec.config.flag("tie_word_embeddings");
    takeSizes(spec, spec.network(Objective::Class));

    spec.endTokens = endTokensIn(folder, file, spec.vocabulary);
    spec.batchPadding = spec.endTokens.empty() ? spec.vocabulary - 1 : spec.endTokens[0];
    if (const Json padding = spec.config.value("pad_token_id");
        padding.is_number_unsigned() && padding < spec.vocabulary)
        spec.batchPadding = padding;
    for (const Json& name : file.value("architectures", Json()))
        spec.savedAs = name.is_string() ? name.get<std::string>() : "";
    if (spec.savedAs.ends_with("Classification"))
        spec.labelNames = labelNamesIn(file);
    return withAdaptersHead(std::move(spec), folder);
}

} // namespace truestep
