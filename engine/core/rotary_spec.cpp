#include "core/rotary_spec.h"

#include "core/files.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <numbers>

namespace truestep {

Error unsupportedConfig(const std::string& key, const Json& value)
{
    return badInput(Message::tr("The model's config.json sets %1 to %2, which is not supported. Choose another model.")
                        .arg(key)
                        .arg(jsonText(value)),
                    "model");
}

Json rotaryParameters(const Json& config)
{
    static const std::map<Json, std::vector<const char*>> numbersOfType{
        {"default", {"rope_theta"}},
        {"linear", {"rope_theta", "factor"}},
        {"llama3",
         {"rope_theta", "factor", "low_freq_factor", "high_freq_factor", "original_max_position_embeddings"}}};

    const char* key = config.value("rope_scaling", Json()).empty() ? "rope_parameters" : "rope_scaling";
    Json given = config.value(key, Json());
    if (!given.is_null() && !given.is_object())
        throw unsupportedConfig(key, given);
    given.emplace("rope_theta", config.value("rope_theta", Json(10000.0)));
    Json result{{"rope_type", given.value("rope_type", given.value("type", Json("default")))}};
    const auto numbers = numbersOfType.find(result["rope_type"]);
    if (numbers == numbersOfType.end())
        throw unsupportedConfig("rope_type", result["rope_type"]);
    for (const char* name : numbers->second) {
        if (result[name] = given[name]; !result[name].is_number() || result[name] <= 0)
            throw unsupportedConfig(name, result[name]);
    }
    for (const auto& [name, value] : given.items()) {
        if (!result.contains(name) && name != "type" && !(name == "partial_rotary_factor" && value == 1))
            throw unsupportedConfig(name, value);
    }
    return result;
}

Json rotaryConfigKeys(const Json& config)
{
    const Json parameters = rotaryParameters(config);
    Json scaling = parameters;
    scaling.erase("rope_theta");
    return {{"rope_parameters", parameters},
            {"rope_theta", parameters["rope_theta"]},
            {"rope_scaling", parameters["rope_type"] == "default" ? Json() : scaling}};
}

std::vector<double> rotaryFrequencies(const Json& config, std::int64_t headSize)
{
    const Json parameters = rotaryParameters(config);
    const auto number = [&](const char* name) { return parameters.value(name, 1.0); };
    std::vector<double> frequencies;
    for (std::int64_t element = 0; element < headSize; element += 2) {
        const double plain =
            std::pow(number("rope_theta"), -static_cast<double>(element) / static_cast<double>(headSize));
        // Llama 3 slows only the pairs that turn a few times over its first context, and blends into the others.
        double unscaledShare = 0;
        if (parameters["rope_type"] == "llama3") {
            const double turns = number("original_max_position_embeddings") * plain / (2 * std::numbers::pi);
            const double low = number("low_freq_factor");
            unscaledShare = std::clamp((turns - low) / (number("high_freq_factor") - low), 0.0, 1.0);
        }
        frequencies.push_back(plain * (unscaledShare + (1 - unscaledShare) / number("factor")));
    }
    return frequencies;
}

} // namespace truestep
