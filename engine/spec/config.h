#pragma once

#include "base/error.h"
#include "base/json.h"
#include "spec/activation.h"

#include <memory>
#include <optional>

namespace truestep {

/// A model's config.json, over the values that transformers assumes for keys that it lacks. A value of the wrong type
/// or out of range throws an error that names its key.
class Config {
public:
    Config() = default;
    /// `dropout` replaces every rate.
    Config(const Json& given, const Json& defaults, std::optional<double> dropout);

    /// As given, or else the default, or else null.
    Json value(const char* key) const;
    bool has(const char* key) const;
    /// `key`, unless it has no value.
    const char* either(const char* key, const char* other) const { return has(key) ? key : other; }

    std::int64_t size(const char* key, std::int64_t least = 1) const;
    double number(const char* key) const;
    bool flag(const char* key) const;
    Activation activation(const char* key) const;
    double dropoutRate(const char* key) const;
    /// For these three, a null in the file does not mean the default.
    bool isNone(const char* key) const;
    std::int64_t sizeOr(const char* key, std::int64_t none, std::int64_t least = 1) const;
    double numberOr(const char* key, double none) const;

    /// Whether `layer_types` gives this layer a window. Without that key, `usually`.
    bool slides(std::int64_t layer, bool usually) const;
    /// Refuses any value of these keys but the one that is implemented, which `values` gives as a JSON object.
    void require(const char* values) const;
    Error unsupported(const char* key) const;

private:
    double numberWithin(const char* key, double low, double high) const;

    std::shared_ptr<const Json> m_given;
    std::shared_ptr<const Json> m_defaults;
    std::optional<double> m_dropout;
};

Error unsupportedConfig(const std::string& key, const Json& value);

} // namespace truestep
