#pragma once

#include "chat/lexer.h"

#include <chrono>

namespace truestep::jinja {

/// What one rendering may still spend.
struct Limits {
    std::chrono::steady_clock::time_point deadline;
    int depth = 0;
};

struct Scope {
    Limits& limits;
    const Scope* outer = nullptr;
    Dict variables;

    Value find(std::string_view name) const;
    Scope inner() const { return {limits, this}; }
};

using Expression = std::function<Value(const Scope&)>;

Expression parseExpression(Tokens& tokens);
/// Stops before an `if`, as the items of a loop do.
Expression parseWithoutCondition(Tokens& tokens);
/// Also takes a tuple without its brackets.
Expression parseExpressionList(Tokens& tokens);

} // namespace truestep::jinja
