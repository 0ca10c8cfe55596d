#include "spec/config.h"

#include "base/files.h"

#include <nlohmann/json.hpp>

#include <map>

namespace truestep {

Error unsupportedConfig(const std::string& key, const Json& value)
{
    return badInput(Message::tr("The model's config.json sets %1 to %2, which is not supported. Choose another model.")
                        .arg(key)
                        .arg(jsonText(value)),
                    "model");
}

Config::Config(const Json& given, const Json& defaults, std::optional<double> dropout)
    : m_given(std::make_shared<Json>(given)), m_defaults(std::make_shared<Json>(defaults)), m_dropout(dropout)
{
}

Json Config::value(const char* key) const
{
    const Json given = m_given->value(key, Json());
    return given.is_null() ? m_defaults->value(key, Json()) : given;
}

bool Config::has(const char* key) const
{
    return !value(key).is_null();
}

Error Config::unsupported(const char* key) const
{
    return unsupportedConfig(key, value(key));
}

double Config::numberWithin(const char* key, double low, double high) const
{
    const Json found = value(key);
    if (!found.is_number() || found.get<double>() < low || found.get<double>() > high)
        throw unsupported(key);
    return found;
}

std::int64_t Config::size(const char* key, std::int64_t least) const
{
    return static_cast<std::int64_t>(numberWithin(key, static_cast<double>(least), 1 << 24));
}

double Config::number(const char* key) const
{
    return numberWithin(key, 0, 1e9);
}

bool Config::flag(const char* key) const
{
    const Json found = value(key);
    return found.is_boolean() ? found.get<bool>() : numberWithin(key, 0, 1) != 0;
}

Activation Config::activation(const char* key) const
{
    static const std::map<Json, Activation> known{
        {"gelu", Activation::Gelu}, {"gelu_new", Activation::GeluTanh}, {"gelu_pytorch_tanh", Activation::GeluTanh},
        {"relu", Activation::Relu}, {"silu", Activation::Silu},         {"swish", Activation::Silu},
        {"tanh", Activation::Tanh}};
    const auto found = known.find(value(key));
    if (found == known.end())
        throw unsupported(key);
    return found->second;
}

double Config::dropoutRate(const char* key) const
{
    return m_dropout ? *m_dropout : numberWithin(key, 0, 0.999);
}

bool Config::isNone(const char* key) const
{
    return m_given->contains(key) ? m_given->at(key).is_null() : !has(key);
}

std::int64_t Config::sizeOr(const char* key, std::int64_t none, std::int64_t least) const
{
    return isNone(key) ? none : size(key, least);
}

double Config::numberOr(const char* key, double none) const
{
    return isNone(key) ? none : number(key);
}

bool Config::slides(std::int64_t layer, bool usually) const
{
    const Json types = value("layer_types");
    if (types.is_null())
        return usually;
    const Json type = types.is_array() && layer < std::ssize(types) ? types[layer] : types;
    if (type != "full_attention" && type != "sliding_attention")
        throw unsupportedConfig("layer_types", type);
    return type == "sliding_attention";
}

void Config::require(const char* values) const
{
    const Json implemented = Json::parse(values);
    for (const auto& [key, only] : implemented.items()) {
        if (has(key.c_str()) && value(key.c_str()) != only)
            throw unsupported(key.c_str());
    }
}

} // namespace truestep
