#include "core/model_spec.h"

#include "core/error.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace truestep {
namespace {

Error unsupportedConfig(const std::string& key, const Json& value)
{
    return badInput(Message::tr("The model's config.json sets %1 to %2, which is not supported. Choose another model.")
                        .arg(key)
                        .arg(jsonText(value)),
                    "model");
}

bool configHas(const Json& config, const char* key)
{
    return key && config.contains(key) && !config[key].is_null();
}

double configNumber(const Json& config, const ModelFamily::Key& key, double low, double high)
{
    if (!configHas(config, key.name))
        return key.initial;
    const Json& value = config[key.name];
    if (!value.is_number() || value.get<double>() < low || value.get<double>() > high)
        throw unsupportedConfig(key.name, value);
    return value;
}

Activation readActivation(const Json& config, const ModelFamily::Keys& keys)
{
    static const std::map<Json, Activation> known{{"gelu", Activation::Gelu},
                                                  {"gelu_new", Activation::GeluTanh},
                                                  {"gelu_pytorch_tanh", Activation::GeluTanh},
                                                  {"relu", Activation::Relu}};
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
    const double classifier = rate(keys.classifierDropout);
    return {.embedding = rate(keys.embeddingDropout),
            .attention = rate(keys.attentionDropout),
            .attentionOutput = rate(keys.attentionOutputDropout),
            .feedForward = rate(keys.feedForwardDropout),
            .classifier = classifier < 0 ? rate(keys.feedForwardDropout) : classifier};
}

std::vector<std::string> readLabelNames(const Json& config, const ModelFamily& family)
{
    if (config.value("architectures", Json()) != Json::array({family.classifier.architecture}))
        return {};
    // transformers leaves its default of two unnamed classes out of the file.
    const Json labels = config.value("id2label", Json{{"0", "LABEL_0"}, {"1", "LABEL_1"}});
    std::vector<std::string> names;
    for (size_t id = 0; id < labels.size(); ++id) {
        const Json name = labels.is_object() ? labels.value(std::to_string(id), Json()) : Json();
        if (name.is_null())
            throw unsupportedConfig("id2label", labels);
        names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
    }
    return names;
}

} // namespace

ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout)
{
    const Json config = readJsonFile(folder / model_file::config);
    if (!configHas(config, "model_type") || !config["model_type"].is_string())
        throw badInput(Message::tr("%1 names no model_type. Choose a model that transformers saved.")
                           .arg((folder / model_file::config).string()),
                       "model");
    const ModelFamily& family = findModelFamily(config["model_type"]);
    for (const auto& [key, value] : family.requirements) {
        if (configHas(config, key) && config[key] != Json::parse(value))
            throw unsupportedConfig(key, config[key]);
    }
    if (configHas(config, "quantization_config"))
        throw unsupportedConfig("quantization_config", config["quantization_config"]);

    constexpr double largestSize = 1 << 24;
    const auto whole = [&](const ModelFamily::Key& key, double low = 1) {
        return static_cast<std::int64_t>(configNumber(config, key, low, largestSize));
    };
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
                   .normEpsilon = configNumber(config, keys.normEpsilon, 0, 1),
                   .initialDeviation = configNumber(config, {"initializer_range", 0.02}, 0, 10),
                   .activation = readActivation(config, keys),
                   .dropout = readDropout(config, keys, dropout),
                   .labelNames = readLabelNames(config, family)};
    if (spec.intermediate < 0)
        spec.intermediate = 4 * spec.hidden;
    if (spec.hidden % spec.heads != 0)
        throw unsupportedConfig(keys.heads.name, spec.heads);
    if (spec.paddingToken >= spec.vocabulary)
        throw unsupportedConfig(keys.paddingToken.name, spec.paddingToken);
    if (const Json end = config.value("eos_token_id", Json()); end.is_number_unsigned() && end < spec.vocabulary)
        spec.endToken = end.get<std::int32_t>();
    return spec;
}

std::vector<std::string> weightShards(const fs::path& folder)
{
    const fs::path path = folder / model_file::weightsIndex;
    const Json index = readJsonFile(path);
    const Json files = index.is_object() ? index.value("weight_map", Json()) : Json();
    std::set<std::string> names;
    for (const Json& file : files)
        names.insert(file.is_string() ? file.get<std::string>() : "");
    // A name becomes a path in the Hub cache, so it must not lead anywhere else.
    const auto unsafe = [](const std::string& name) {
        return !name.ends_with(".safetensors") || name.find('/') != std::string::npos;
    };
    if (names.empty() || std::ranges::any_of(names, unsafe))
        throw badInput(Message::tr("%1 does not list safetensors files beside it. Restore it or download it again.")
                           .arg(path.string()),
                       "model");
    return {names.begin(), names.end()};
}

} // namespace truestep
