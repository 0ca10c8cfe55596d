#include "tokenizer/tokenizer_config.h"

#include "spec/model_spec.h"

#include <nlohmann/json.hpp>

namespace truestep {

namespace {

/// A token or a template is a text, or an object that holds one.
std::string textOrMember(const Json& value, const char* member)
{
    const Json& text = value.contains(member) ? value[member] : value;
    return text.is_string() ? text.get<std::string>() : "";
}

} // namespace

TokenizerConfig::TokenizerConfig(const fs::path& modelFolder)
{
    for (const char* name : {model_file::specialTokens, model_file::tokenizerConfig}) {
        const Json config = fs::exists(modelFolder / name) ? readJsonFile(modelFolder / name) : Json::object();
        for (const auto& [key, value] : config.items()) {
            if (const std::string text = textOrMember(value, "content"); key.ends_with("_token") && !text.empty())
                specialTokens[key] = text;
        }
        // There may be several, by name.
        for (const Json& each : config.contains("chat_template") ? config["chat_template"] : Json()) {
            if (each.is_string() || textOrMember(each, "name") == "default")
                chatTemplate = textOrMember(each, "template");
            else if (textOrMember(each, "name") == "tool_use")
                toolTemplate = textOrMember(each, "template");
        }
    }
    if (fs::exists(modelFolder / model_file::chatTemplate))
        chatTemplate = MappedFile(modelFolder / model_file::chatTemplate).bytes();
    if (const fs::path file = modelFolder / "additional_chat_templates/tool_use.jinja"; fs::exists(file))
        toolTemplate = MappedFile(file).bytes();
}

std::string TokenizerConfig::token(const std::string& key) const
{
    return specialTokens.contains(key) ? specialTokens.at(key) : "";
}

} // namespace truestep
