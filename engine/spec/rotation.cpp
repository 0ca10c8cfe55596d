#include "spec/rotation.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <numbers>

namespace truestep {
namespace {

constexpr const char* originalLengthKey = "original_max_position_embeddings";
constexpr const char* partialKey = "partial_rotary_factor";

Json objectIn(const char* key, const Json& value)
{
    if (!value.is_null() && !value.is_object())
        throw unsupportedConfig(key, value);
    return value.is_null() ? Json::object() : value;
}

/// In transformers 5's spelling, whichever the config has.
Json givenRotation(const Config& config, const RotationKeys& keys)
{
    const Json scaling = objectIn("rope_scaling", keys.followsRopeScaling ? config.value("rope_scaling") : Json());
    Json given = objectIn("rope_parameters", config.value("rope_parameters"));
    if (keys.layerType) {
        given = objectIn("rope_parameters", given.value(keys.layerType, Json()));
        given.update(scaling);
    } else if (!scaling.empty()) {
        given = scaling;
    }
    given.emplace("rope_theta", config.value(keys.theta));
    given.emplace("rope_type", given.value("type", Json("default")));
    given.erase("type");
    // Phi-3's first names for it.
    if (given["rope_type"] == "su" || (given["rope_type"] == "yarn" && given.contains("short_factor")))
        given["rope_type"] = "longrope";
    if (config.has(partialKey))
        given.emplace(partialKey, config.value(partialKey));
    if (given["rope_type"] != "default" && given["rope_type"] != "linear") {
        given.emplace(originalLengthKey, config.value("max_position_embeddings"));
        if (config.has(originalLengthKey) && !keys.layerType)
            given[originalLengthKey] = config.value(originalLengthKey);
    }
    return given;
}

/// Without the keys that say nothing.
Json checkedRotation(const Json& given, const RotationKeys& keys)
{
    struct Type {
        std::vector<std::string> required;
        std::vector<std::string> optional;
    };
    static const std::map<Json, Type> types{
        {"default", {}},
        {"linear", {{"factor"}}},
        {"llama3", {{"factor", "low_freq_factor", "high_freq_factor", originalLengthKey}}},
        {"yarn",
         {{originalLengthKey},
          {"factor", "attention_factor", "beta_fast", "beta_slow", "mscale", "mscale_all_dim", "truncate",
           // transformers does not read this one, which DeepSeek's Qwen3 has.
           "attn_factor"}}},
        {"longrope", {{"short_factor", "long_factor", originalLengthKey}, {"factor", "attention_factor"}}}};
    const auto found = types.find(given["rope_type"]);
    if (found == types.end())
        throw unsupportedConfig("rope_type", given["rope_type"]);
    Type type = found->second;
    type.required.emplace_back("rope_theta");
    if (keys.mayBePartial)
        type.optional.emplace_back(partialKey);

    const auto isPositive = [](const Json& value) { return value.is_number() && value > 0 && value < 1e12; };
    const auto isValid = [&](const std::string& name, const Json& value) {
        if (name == "short_factor" || name == "long_factor")
            return value.is_array() && std::all_of(value.begin(), value.end(), isPositive);
        return name == "truncate" ? value.is_boolean() : isPositive(value);
    };
    for (const std::string& name : type.required) {
        if (!given.contains(name) || given[name].is_null())
            throw unsupportedConfig(name, nullptr);
    }
    Json checked{{"rope_type", given["rope_type"]}};
    for (const auto& [name, value] : given.items()) {
        if (name == "rope_type" || value.is_null() || (name == partialKey && value == 1))
            continue;
        const bool known = std::ranges::count(type.required, name) + std::ranges::count(type.optional, name) > 0;
        if (!known || !isValid(name, value))
            throw unsupportedConfig(name, value);
        checked[name] = value;
    }
    return checked;
}

Json configKeysOf(const Json& parameters, const RotationKeys& keys)
{
    Json stated{{keys.theta, parameters["rope_theta"]}};
    if (!keys.layerType)
        stated["rope_parameters"] = parameters;
    Json scaling = parameters;
    scaling.erase("rope_theta");
    const auto moveToTop = [&](const char* key) {
        if (scaling.contains(key))
            stated[key] = scaling[key];
        scaling.erase(key);
    };
    moveToTop(partialKey);
    if (parameters["rope_type"] == "longrope") {
        // Phi-3's config in transformers 4 takes only these keys.
        moveToTop(originalLengthKey);
        scaling.erase("rope_type");
        scaling["type"] = "longrope";
    }
    if (keys.followsRopeScaling)
        stated["rope_scaling"] = parameters["rope_type"] == "default" ? Json() : scaling;
    return stated;
}

/// Divides each frequency by `factor`, except for the share of it that `keptShare(pair)` gives.
template <class KeptShare>
void slowDown(std::vector<double>& frequencies, double factor, const KeptShare& keptShare)
{
    for (size_t pair = 0; pair < frequencies.size(); ++pair) {
        const double kept = std::clamp<double>(keptShare(pair), 0, 1);
        frequencies[pair] *= kept + (1 - kept) / factor;
    }
}

/// Slows only the pairs that turn a few times over the original length, and blends into the others.
void applyLlama3(Rotation& rotation, const Json& parameters)
{
    const double low = parameters["low_freq_factor"];
    const double high = parameters["high_freq_factor"];
    slowDown(rotation.frequencies, parameters["factor"], [&](size_t pair) {
        const double turns =
            parameters[originalLengthKey].get<double>() * rotation.frequencies[pair] / (2 * std::numbers::pi);
        return (turns - low) / (high - low);
    });
}

/// As Llama 3, but the blend is linear in the number of the pair, and attention is sharpened.
void applyYarn(Rotation& rotation, const Json& parameters, double factor)
{
    const double length = parameters[originalLengthKey];
    const auto pairs = static_cast<double>(rotation.frequencies.size());
    const auto pairThatTurns = [&](double times) {
        return pairs * std::log(length / (2 * std::numbers::pi * times)) /
               std::log(parameters["rope_theta"].get<double>());
    };
    double first = pairThatTurns(parameters.value("beta_fast", 32.0));
    double last = pairThatTurns(parameters.value("beta_slow", 1.0));
    if (parameters.value("truncate", true)) {
        first = std::floor(first);
        last = std::ceil(last);
    }
    first = std::max(first, 0.0);
    last = std::min(last, 2 * pairs - 1);
    const double width = first == last ? 0.001 : last - first;
    slowDown(rotation.frequencies, factor,
             [&](size_t pair) { return 1 - (static_cast<double>(pair) - first) / width; });

    const auto gain = [&](double weight) { return 1 + 0.1 * weight * std::log(std::max(factor, 1.0)); };
    const bool weighted = parameters.contains("mscale") && parameters.contains("mscale_all_dim");
    rotation.amplitude = weighted ? gain(parameters["mscale"]) / gain(parameters["mscale_all_dim"]) : gain(1);
    rotation.reach = std::llround(std::min(factor * length, 0x1p24));
}

void applyLongRope(Rotation& rotation, const Json& parameters, double factor)
{
    const auto dividedBy = [plain = rotation.frequencies, &parameters](const char* key) {
        if (parameters[key].size() != plain.size())
            throw unsupportedConfig(key, parameters[key]);
        std::vector<double> divided = parameters[key];
        std::ranges::transform(plain, divided, divided.begin(), std::divides());
        return divided;
    };
    rotation.frequencies = dividedBy("short_factor");
    rotation.longFrequencies = dividedBy("long_factor");
    rotation.shortLength = parameters[originalLengthKey];
    rotation.amplitude = std::sqrt(1 + std::log(std::max(factor, 1.0)) / std::log(rotation.shortLength));
}

} // namespace

Rotation readRotation(const Config& config, std::int64_t headSize, const RotationKeys& keys)
{
    const Json parameters = checkedRotation(givenRotation(config, keys), keys);
    const double share = parameters.value(partialKey, 1.0);
    const auto turned = static_cast<std::int64_t>(static_cast<double>(headSize) * std::min(share, 2.0));
    if (headSize % 2 != 0)
        throw unsupportedConfig("head_dim", headSize);
    if (turned < 2 || turned > headSize || turned % 2 != 0)
        throw unsupportedConfig(partialKey, share);

    Rotation rotation{.configKeys = configKeysOf(parameters, keys).dump()};
    for (std::int64_t element = 0; element < turned; element += 2)
        rotation.frequencies.push_back(std::pow(parameters["rope_theta"].get<double>(),
                                                -static_cast<double>(element) / static_cast<double>(turned)));
    const double factor =
        parameters.value("factor", config.number("max_position_embeddings") / parameters.value(originalLengthKey, 1.0));
    if (const Json& type = parameters["rope_type"]; type == "linear")
        slowDown(rotation.frequencies, factor, [](size_t) { return 0; });
    else if (type == "llama3")
        applyLlama3(rotation, parameters);
    else if (type == "yarn")
        applyYarn(rotation, parameters, factor);
    else if (type == "longrope")
        applyLongRope(rotation, parameters, factor);
    rotation.amplitude = parameters.value("attention_factor", rotation.amplitude);
    return rotation;
}

} // namespace truestep
