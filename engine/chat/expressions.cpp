#include "chat/expressions.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace truestep::jinja {

namespace {

/// Changes the value to its left. A chain of them is applied in a loop, so its length costs no stack.
using Suffix = std::function<Value(const Value&, const Scope&)>;
using ArgumentMaker = std::function<Arguments(const Scope&)>;

Expression constant(Value value)
{
    return [value = std::move(value)](const Scope&) { return value; };
}

Expression chained(Expression first, std::vector<Suffix> suffixes)
{
    if (suffixes.empty())
        return first;
    return [first = std::move(first), suffixes = std::move(suffixes)](const Scope& scope) {
        const Tokens::Nesting nesting(scope.limits.depth);
        Value value = first(scope);
        for (const Suffix& suffix : suffixes)
            value = suffix(value, scope);
        return value;
    };
}

Expression listOf(std::vector<Expression> items)
{
    return [items = std::move(items)](const Scope& scope) {
        const Tokens::Nesting nesting(scope.limits.depth);
        List list;
        for (const Expression& item : items)
            list.push_back(item(scope));
        return list;
    };
}

/// `name` is empty for one by position, and "*" or "**" for a list or a mapping of them.
void addArgument(Arguments& arguments, const std::string& name, const Value& value)
{
    if (name.empty()) {
        arguments.positional.push_back(value);
    } else if (name == "*") {
        std::ranges::copy(value.items(), std::back_inserter(arguments.positional));
    } else if (name == "**") {
        for (const Value& pair : value.pairs())
            setIn(arguments.named, pair.list()->front().text(), pair.list()->back());
    } else {
        setIn(arguments.named, name, value);
    }
}

/// From the loosest binding to the tightest.
class ExpressionParser {
public:
    explicit ExpressionParser(Tokens& tokens) : m_tokens(tokens) {}

    Expression conditional()
    {
        const auto nesting = m_tokens.nest();
        Expression value = logical(true);
        if (!m_tokens.accept("if"))
            return value;
        Expression condition = logical(true);
        Expression otherwise = m_tokens.accept("else") ? conditional() : constant({});
        return chained(std::move(condition), {[value = std::move(value), otherwise = std::move(otherwise)](
                                                  const Value& truth, const Scope& scope) {
                           return truth.truthy() ? value(scope) : otherwise(scope);
                       }});
    }

    Expression logical(bool isOr)
    {
        const auto operand = [&] { return isOr ? logical(false) : negation(); };
        Expression first = operand();
        std::vector<Suffix> rest;
        while (m_tokens.accept(isOr ? "or" : "and"))
            rest.emplace_back([isOr, right = operand()](const Value& left, const Scope& scope) {
                return left.truthy() == isOr ? left : right(scope);
            });
        return chained(std::move(first), std::move(rest));
    }

    Expression tuple()
    {
        std::vector<Expression> items{conditional()};
        if (!m_tokens.at(","))
            return std::move(items[0]);
        while (m_tokens.accept(",") && !m_tokens.at(")"))
            items.push_back(conditional());
        return listOf(std::move(items));
    }

private:
    using Kind = Token::Kind;

    Expression negation()
    {
        if (!m_tokens.accept("not"))
            return comparison();
        const auto nesting = m_tokens.nest();
        return chained(negation(), {[](const Value& value, const Scope&) { return !value.truthy(); }});
    }

    std::string acceptAny(const std::vector<std::string>& symbols)
    {
        const auto found =
            std::ranges::find_if(symbols, [&](const std::string& each) { return m_tokens.accept(each); });
        return found == symbols.end() ? "" : *found;
    }

    Expression comparison()
    {
        struct Link {
            std::string symbol;
            bool negated;
            Expression right;
        };
        Expression first = arithmetic(0);
        std::vector<Link> links;
        while (true) {
            const bool negated = m_tokens.at("in", 1) && m_tokens.accept("not");
            std::string symbol = acceptAny({"==", "!=", "<", "<=", ">", ">=", "in"});
            if (symbol.empty())
                break;
            links.push_back({std::move(symbol), negated, arithmetic(0)});
        }
        if (links.empty())
            return first;
        return chained(std::move(first), {[links = std::move(links)](Value left, const Scope& scope) {
                           return std::ranges::all_of(links, [&](const Link& link) {
                               const Value before = std::exchange(left, link.right(scope));
                               return applyOperator(link.symbol, before, left).truthy() != link.negated;
                           });
                       }});
    }

    Expression arithmetic(size_t level)
    {
        static const std::vector<std::vector<std::string>> levels{{"+", "-"}, {"~"}, {"*", "/", "//", "%"}, {"**"}};
        if (level == levels.size())
            return filtered();
        Expression first = arithmetic(level + 1);
        std::vector<Suffix> rest;
        for (std::string symbol; !(symbol = acceptAny(levels[level])).empty();)
            rest.emplace_back([symbol, right = arithmetic(level + 1)](const Value& left, const Scope& scope) {
                return applyOperator(symbol, left, right(scope));
            });
        return chained(std::move(first), std::move(rest));
    }

    Expression filtered()
    {
        const std::string sign = acceptAny({"-", "+"});
        Expression first = primary();
        std::vector<Suffix> rest;
        while (m_tokens.at(".") || m_tokens.at("[") || m_tokens.at("("))
            rest.push_back(m_tokens.accept(".") ? member() : m_tokens.accept("[") ? subscript() : call());
        if (!sign.empty())
            rest.emplace_back(
                [sign](const Value& value, const Scope&) { return applyOperator(sign, std::int64_t{0}, value); });
        for (std::string symbol; !(symbol = acceptAny({"|", "is"})).empty();)
            rest.push_back(symbol == "|" ? filter() : test());
        return chained(std::move(first), std::move(rest));
    }

    Suffix member()
    {
        const Value key = m_tokens.peek().kind == Kind::Number ? number() : m_tokens.take(Kind::Name);
        if (!m_tokens.at("("))
            return [key](const Value& value, const Scope&) { return value.at(key); };
        return [key, with = arguments()](const Value& value, const Scope& scope) {
            return callMethod(key.text(), value, with(scope));
        };
    }

    Suffix subscript()
    {
        std::vector<Expression> bounds;
        do {
            bounds.push_back(m_tokens.at(":") || m_tokens.at("]") ? constant({}) : conditional());
        } while (bounds.size() < 3 && m_tokens.accept(":"));
        m_tokens.expect("]");
        if (bounds.size() == 1)
            return
                [key = std::move(bounds[0])](const Value& value, const Scope& scope) { return value.at(key(scope)); };
        bounds.resize(3, constant({}));
        return [bounds = std::move(bounds)](const Value& value, const Scope& scope) {
            return slice(value, bounds[0](scope), bounds[1](scope), bounds[2](scope));
        };
    }

    Suffix call()
    {
        return [with = arguments()](const Value& value, const Scope& scope) {
            if (!value.function())
                throw TemplateError("it calls a function that is not supported");
            return (*value.function())(with(scope));
        };
    }

    Suffix filter()
    {
        std::string name = m_tokens.take(Kind::Name);
        return [name = std::move(name), with = arguments()](const Value& value, const Scope& scope) {
            return applyFilter(name, value, with(scope));
        };
    }

    Suffix test()
    {
        const bool negated = m_tokens.accept("not");
        std::string name = m_tokens.take(Kind::Name);
        // One argument may go without brackets.
        const Kind next = m_tokens.peek().kind;
        const bool bare = next == Kind::String || next == Kind::Number || m_tokens.at("[") ||
                          (next == Kind::Name && !m_tokens.at("else") && !m_tokens.at("or") && !m_tokens.at("and") &&
                           !m_tokens.at("if"));
        ArgumentMaker with =
            bare ? [only = primary()](const Scope& scope) { return Arguments{{only(scope)}}; } : arguments();
        return [negated, name = std::move(name), with = std::move(with)](const Value& value, const Scope& scope) {
            return applyTest(name, value, with(scope)) != negated;
        };
    }

    /// Calls `item` for each, up to and past the closing bracket.
    void commaSeparated(std::string_view closing, const std::function<void()>& item)
    {
        while (!m_tokens.accept(closing)) {
            item();
            if (!m_tokens.at(closing))
                m_tokens.expect(",");
        }
    }

    /// None if no bracket follows.
    ArgumentMaker arguments()
    {
        std::vector<std::pair<std::string, Expression>> given;
        if (m_tokens.accept("("))
            commaSeparated(")", [&] {
                std::string name = m_tokens.at("=", 1) ? m_tokens.take(Kind::Name) : acceptAny({"**", "*"});
                m_tokens.accept(name.empty() ? "" : "=");
                given.emplace_back(std::move(name), conditional());
            });
        return [given = std::move(given)](const Scope& scope) {
            Arguments result;
            for (const auto& [name, value] : given) {
                addArgument(result, name, value(scope));
            }
            return result;
        };
    }

    Value number()
    {
        const std::string text = m_tokens.take(Kind::Number);
        double value = 0;
        std::from_chars(text.data(), text.data() + text.size(), value);
        const bool whole = text.find_first_of(".eE") == std::string::npos && value <= 0x1p53;
        return whole ? Value(static_cast<std::int64_t>(value)) : Value(value);
    }

    Expression mapping()
    {
        std::vector<Expression> parts;
        commaSeparated("}", [&] {
            parts.push_back(conditional());
            m_tokens.expect(":");
            parts.push_back(conditional());
        });
        return chained(listOf(std::move(parts)), {[](const Value& flat, const Scope&) {
                           Dict dict;
                           for (auto key = flat.list()->begin(); key != flat.list()->end(); key += 2)
                               setIn(dict, key->requireString(), key[1]);
                           return dict;
                       }});
    }

    Expression primary()
    {
        if (m_tokens.peek().kind == Kind::Number)
            return constant(number());
        if (std::string text; m_tokens.peek().kind == Kind::String) {
            while (m_tokens.peek().kind == Kind::String)
                text += m_tokens.take(Kind::String);
            return constant(text);
        }
        if (m_tokens.accept("(")) {
            Expression inside = m_tokens.at(")") ? listOf({}) : tuple();
            m_tokens.expect(")");
            return inside;
        }
        if (std::vector<Expression> items; m_tokens.accept("[")) {
            commaSeparated("]", [&] { items.push_back(conditional()); });
            return listOf(std::move(items));
        }
        if (m_tokens.accept("{"))
            return mapping();
        static const std::map<std::string, Value> constants{{"true", true},   {"True", true},    {"false", false},
                                                            {"False", false}, {"none", nullptr}, {"None", nullptr}};
        std::string name = m_tokens.take(Kind::Name);
        if (constants.contains(name))
            return constant(constants.at(name));
        return [name = std::move(name)](const Scope& scope) { return scope.find(name); };
    }

    Tokens& m_tokens;
};

} // namespace

Value Scope::find(std::string_view name) const
{
    const Value* found = nullptr;
    for (const Scope* scope = this; scope && !found; scope = scope->outer)
        found = findIn(scope->variables, name);
    found = found ? found : findIn(globalFunctions(), name);
    return found ? *found : Value();
}

Expression parseExpression(Tokens& tokens)
{
    return ExpressionParser(tokens).conditional();
}

Expression parseWithoutCondition(Tokens& tokens)
{
    return ExpressionParser(tokens).logical(true);
}

Expression parseExpressionList(Tokens& tokens)
{
    return ExpressionParser(tokens).tuple();
}

} // namespace truestep::jinja
