#pragma once

#include "chat/chat.h"

// A row's fields as a chat, from OpenAI's form or ShareGPT's. In a table, a list is written out in its cell. Each of
// these throws `RowProblem`.
namespace truestep {

/// A list that is not of texts, or a text that spells out a list of messages.
bool isMessageList(const Json& value);
void addMessages(const Json& row, const std::string& column, Chat& chat);
/// LLaMA-Factory's earlier turns: a list of [prompt, answer].
void addHistory(const Json& row, const std::string& column, Chat& chat);
/// An answer's reasoning is taken out of its text.
ChatMessage messageOf(const std::string& role, std::string text);

/// Null if the field is blank or lists none.
Json toolsIn(const Json& row, const std::string& column);
/// Null if the field is blank.
Json structureIn(const Json& row, const std::string& column);

/// Nine letters and digits, as Mistral's templates demand.
std::string numberedCallId(size_t number);
/// Gives each call an id, and each tool's message the id and the name of its call, where the file has none.
void linkToolResults(Chat& chat);

} // namespace truestep
