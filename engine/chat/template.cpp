// Written here, since Debian packages no C++ library that renders Jinja's chat templates.
#include "chat/template.h"

#include "chat/expressions.h"

#include <algorithm>

namespace truestep::jinja {

namespace {

enum class Flow : std::uint8_t { Next, Continue, Break };
using Statement = std::function<Flow(Scope&, std::string& output)>;
using Targets = std::vector<std::string>;

void assign(Scope& scope, const Targets& names, const Value& value)
{
    const List values = names.size() == 1 ? List{value} : value.items();
    if (values.size() != names.size())
        throw TemplateError("a value does not unpack into so many names");
    for (size_t i = 0; i < names.size(); ++i)
        setIn(scope.variables, names[i], values[i]);
}

Value loopVariable(const List& items, std::int64_t index)
{
    const std::int64_t length = std::ssize(items);
    return Dict{{"index0", index},
                {"index", index + 1},
                {"first", index == 0},
                {"last", index == length - 1},
                {"length", length},
                {"revindex0", length - index - 1},
                {"revindex", length - index},
                {"previtem", index > 0 ? items[index - 1] : Value()},
                {"nextitem", index + 1 < length ? items[index + 1] : Value()}};
}

struct Loop {
    Targets names;
    Expression items;
    Expression condition;
    Statement body;
    Statement ifEmpty;

    Flow operator()(Scope& scope, std::string& output) const
    {
        List kept = items(scope).items();
        if (condition)
            std::erase_if(kept, [&](const Value& item) { return !condition(scopeFor(scope, item)).truthy(); });
        for (std::int64_t index = 0; index < std::ssize(kept); ++index) {
            Scope inner = scopeFor(scope, kept[index]);
            setIn(inner.variables, "loop", loopVariable(kept, index));
            if (body(inner, output) == Flow::Break)
                break;
        }
        return kept.empty() && ifEmpty ? ifEmpty(scope, output) : Flow::Next;
    }

    Scope scopeFor(const Scope& scope, const Value& item) const
    {
        Scope inner = scope.inner();
        assign(inner, names, item);
        return inner;
    }
};

struct Macro {
    std::vector<std::pair<std::string, Expression>> parameters;
    Statement body;

    Value call(const Scope& top, const Arguments& arguments) const
    {
        Scope scope = top.inner();
        for (size_t i = 0; i < parameters.size(); ++i) {
            const auto& [name, initial] = parameters[i];
            const bool given = i < arguments.positional.size() || findIn(arguments.named, name);
            setIn(scope.variables, name, given || !initial ? arguments.get(i, name) : initial(scope));
        }
        std::string output;
        body(scope, output);
        return output;
    }
};

class StatementParser {
public:
    explicit StatementParser(std::string_view source) : m_tokens(source) {}

    /// Up to the tag that starts with one of the `endings`, whose name is left to be taken. With none, to the end.
    Statement block(const std::vector<const char*>& endings)
    {
        const auto nesting = m_tokens.nest();
        std::vector<Statement> statements;
        while (m_tokens.peek().kind != Kind::End || !endings.empty()) {
            if (m_tokens.peek().kind == Kind::Text) {
                statements.push_back(
                    printing([text = Value(m_tokens.take(Kind::Text))](const Scope&) { return text; }));
            } else if (m_tokens.peek().kind == Kind::Print) {
                m_tokens.take(Kind::Print);
                statements.push_back(printing(parseExpressionList(m_tokens)));
                m_tokens.take(Kind::TagEnd);
            } else if (m_tokens.take(Kind::Statement);
                       std::ranges::any_of(endings, [&](const char* name) { return m_tokens.at(name); })) {
                break;
            } else {
                statements.push_back(statement());
                m_tokens.take(Kind::TagEnd);
            }
        }
        return inSequence(std::move(statements));
    }

private:
    using Kind = Token::Kind;

    static Statement inSequence(std::vector<Statement> statements)
    {
        return [statements = std::move(statements)](Scope& scope, std::string& output) {
            const Tokens::Nesting depth(scope.limits.depth);
            Flow flow = Flow::Next;
            if (std::chrono::steady_clock::now() > scope.limits.deadline)
                throw TemplateError("it takes too long");
            for (auto each = statements.begin(); flow == Flow::Next && each != statements.end(); ++each)
                flow = (*each)(scope, output);
            return flow;
        };
    }

    static Statement printing(Expression value)
    {
        return [value = std::move(value)](Scope& scope, std::string& output) {
            requireSize((output += value(scope).text()).size());
            return Flow::Next;
        };
    }

    /// From the end of a tag.
    Statement body(const std::vector<const char*>& endings)
    {
        m_tokens.take(Kind::TagEnd);
        return block(endings);
    }

    Statement bodyUpTo(const char* ending)
    {
        Statement inside = body({ending});
        m_tokens.expect(ending);
        return inside;
    }

    /// Leaves the end of its last tag.
    Statement statement()
    {
        if (m_tokens.accept("if"))
            return condition();
        if (m_tokens.accept("for"))
            return loop();
        if (m_tokens.accept("set"))
            return assignment();
        if (m_tokens.accept("macro"))
            return macro();
        // transformers' mark for an answer. It is a call, so what it sets stays inside.
        if (m_tokens.accept("generation"))
            return [inside = bodyUpTo("endgeneration")](Scope& scope, std::string& output) {
                Scope inner = scope.inner();
                return inside(inner, output);
            };
        const Flow flow = m_tokens.at("break") ? Flow::Break : Flow::Continue;
        m_tokens.expect(flow == Flow::Break ? "break" : "continue");
        return [flow](Scope&, std::string&) { return flow; };
    }

    Statement condition()
    {
        std::vector<std::pair<Expression, Statement>> branches;
        do {
            Expression test = parseExpression(m_tokens);
            branches.emplace_back(std::move(test), body({"elif", "else", "endif"}));
        } while (m_tokens.accept("elif"));
        if (m_tokens.accept("else"))
            branches.emplace_back(nullptr, body({"endif"}));
        m_tokens.expect("endif");
        return [branches = std::move(branches)](Scope& scope, std::string& output) {
            for (const auto& [test, inside] : branches) {
                if (!test || test(scope).truthy())
                    return inside(scope, output);
            }
            return Flow::Next;
        };
    }

    Targets targets()
    {
        const bool bracketed = m_tokens.accept("(");
        Targets names{m_tokens.take(Kind::Name)};
        while (m_tokens.accept(","))
            names.push_back(m_tokens.take(Kind::Name));
        if (bracketed)
            m_tokens.expect(")");
        return names;
    }

    Statement loop()
    {
        Loop result{targets()};
        m_tokens.expect("in");
        result.items = parseWithoutCondition(m_tokens);
        if (m_tokens.accept("if"))
            result.condition = parseExpression(m_tokens);
        result.body = body({"else", "endfor"});
        if (m_tokens.accept("else"))
            result.ifEmpty = body({"endfor"});
        m_tokens.expect("endfor");
        return result;
    }

    Statement assignment()
    {
        Targets names = targets();
        std::string member = m_tokens.accept(".") ? m_tokens.take(Kind::Name) : "";
        Expression value = m_tokens.accept("=") ? parseExpressionList(m_tokens) : capturedBody();
        return [names = std::move(names), member = std::move(member), value = std::move(value)](Scope& scope,
                                                                                                std::string&) {
            if (member.empty())
                assign(scope, names, value(scope));
            else
                scope.find(names[0]).setMember(member, value(scope));
            return Flow::Next;
        };
    }

    /// On its own: inside a conditional expression, GCC 12 destroys the macro wrongly when parsing throws.
    Expression capturedBody()
    {
        Macro inside;
        inside.body = bodyUpTo("endset");
        return [inside = std::move(inside)](const Scope& scope) { return inside.call(scope, {}); };
    }

    Statement macro()
    {
        std::string name = m_tokens.take(Kind::Name);
        const auto result = std::make_shared<Macro>();
        for (m_tokens.expect("("); !m_tokens.accept(")"); m_tokens.accept(",")) {
            std::string parameter = m_tokens.take(Kind::Name);
            result->parameters.emplace_back(std::move(parameter),
                                            m_tokens.accept("=") ? parseExpression(m_tokens) : nullptr);
        }
        result->body = bodyUpTo("endmacro");
        return [name = std::move(name), result](Scope& scope, std::string&) {
            // Only the outermost scope is sure to outlive the macro.
            const Scope* top = &scope;
            while (top->outer)
                top = top->outer;
            setIn(scope.variables, name,
                  Value(Function([result, top](const Arguments& with) { return result->call(*top, with); })));
            return Flow::Next;
        };
    }

    Tokens m_tokens;
};

} // namespace

Template::Template(std::string_view source)
    : m_render([whole = StatementParser(source).block({})](Dict variables) {
          Limits limits{std::chrono::steady_clock::now() + std::chrono::seconds(5)};
          Scope scope{limits, nullptr, std::move(variables)};
          std::string output;
          whole(scope, output);
          return output;
      })
{
}

std::string Template::render(Dict variables) const
{
    return m_render(std::move(variables));
}

} // namespace truestep::jinja
