#pragma once

#include <nlohmann/json.hpp>

#include "base/json.h"

#include <string>
#include <vector>

// A conversation, whatever form its file gave it and whatever form a template wants.
namespace truestep {

struct ToolCall {
    std::string id;
    std::string name;
    /// An object.
    Json arguments = Json::object();
};

struct ChatMessage {
    std::string role;
    std::string content;
    // These are the assistant's.
    std::string reasoning;
    /// The reasoning with its tags, if the file had it at the start of the content.
    std::string taggedReasoning;
    std::vector<ToolCall> calls;
    bool trained = true;
    /// Such as `name` and `tool_call_id`, which go to the template as they are.
    Json otherFields = Json::object();

    bool isAnswer() const { return role == "assistant"; }
};

struct Chat {
    std::vector<ChatMessage> messages;
    /// A list in OpenAI's form, or null.
    Json tools;
    /// More variables for the template.
    Json options = Json::object();
};

inline constexpr std::string_view thinkingStart = "<think>";
inline constexpr std::string_view thinkingEnd = "</think>";

} // namespace truestep
