#include "chat/value.h"

#include <algorithm>
#include <cmath>

namespace truestep::jinja {

namespace {

Value arithmetic(const std::string& symbol, const Value& left, const Value& right)
{
    const double a = left.number();
    const double b = right.number();
    if (b == 0 && (symbol[0] == '/' || symbol == "%"))
        throw TemplateError("division by zero");
    double result = std::pow(a, b);
    if (symbol == "+" || symbol == "-")
        result = symbol == "+" ? a + b : a - b;
    else if (symbol == "*" || symbol == "/")
        result = symbol == "*" ? a * b : a / b;
    else if (symbol == "//" || symbol == "%")
        result = symbol == "%" ? a - b * std::floor(a / b) : std::floor(a / b);
    if (left.isFloat() || right.isFloat() || symbol == "/" || (symbol == "**" && b < 0))
        return result;
    // Up to here a double holds every integer.
    if (std::abs(result) > 0x1p53)
        throw TemplateError("an integer grew too large");
    return static_cast<std::int64_t>(result);
}

template <class Sequence>
Value repeated(const Sequence& items, std::int64_t times)
{
    Sequence result;
    for (std::int64_t i = 0; i < times && !items.empty(); ++i) {
        requireSize((result.size() + items.size()) * sizeof items[0]);
        result.insert(result.end(), items.begin(), items.end());
    }
    return result;
}

bool contains(const Value& whole, const Value& part)
{
    if (whole.string())
        return whole.string()->find(part.requireString()) != std::string::npos;
    return std::ranges::count(whole.items(), part) > 0;
}

} // namespace

Value applyOperator(const std::string& symbol, const Value& left, const Value& right)
{
    if (symbol == "==" || symbol == "!=")
        return (left == right) == (symbol == "==");
    if (symbol[0] == '<' || symbol[0] == '>')
        return (symbol[0] == '<' ? left < right : right < left) || (symbol.size() == 2 && left == right);
    if (symbol == "in")
        return contains(right, left);
    if (symbol == "~")
        return left.text() + right.text();
    if (symbol == "+" && left.string())
        return *left.string() + right.requireString();
    if (symbol == "+" && left.list() && right.list()) {
        List joined = *left.list();
        joined.insert(joined.end(), right.list()->begin(), right.list()->end());
        return joined;
    }
    if (symbol == "*" && (left.string() || left.list()))
        return left.string() ? repeated(*left.string(), right.whole()) : repeated(*left.list(), right.whole());
    return arithmetic(symbol, left, right);
}

Value slice(const Value& value, const Value& start, const Value& stop, const Value& step)
{
    if (!value.string() && !value.list())
        throw TemplateError("only strings and lists can be sliced");
    const List items = value.items();
    const std::int64_t size = std::ssize(items);
    const auto given = [](const Value& bound) { return bound.defined() && !bound.isNone(); };
    const std::int64_t stride = given(step) ? std::clamp(step.whole(), -size - 1, size + 1) : 1;
    if (stride == 0)
        throw TemplateError("a slice's step is zero");
    const std::int64_t low = stride > 0 ? 0 : -1;
    const auto place = [&](const Value& bound, bool atLow) {
        if (!given(bound))
            return atLow ? low : low + size;
        return std::clamp(bound.whole() + (bound.whole() < 0 ? size : 0), low, low + size);
    };
    List result;
    for (std::int64_t i = place(start, stride > 0), end = place(stop, stride < 0); (end - i) * stride > 0; i += stride)
        result.push_back(items[i]);
    return value.string() ? applyFilter("join", result, {}) : result;
}

} // namespace truestep::jinja
