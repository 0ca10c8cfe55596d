#pragma once

#include "base/error.h"
#include "base/json.h"

#include <memory>
#include <optional>
#include <variant>

// The part of Jinja that chat templates use. Values behave as Python's do.
namespace truestep::jinja {

/// A template is at fault, or has refused its input. The text is Jinja's own language, so it is not translated.
struct TemplateError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Value;
struct Arguments;
using List = std::vector<Value>;
using Dict = std::vector<std::pair<std::string, Value>>;
using Function = std::function<Value(const Arguments&)>;

/// A template comes with a model, so what it may build is bounded.
inline constexpr size_t mostBytes = size_t{128} << 20U;
inline constexpr int mostNesting = 100;
void requireSize(size_t bytes);

class Value {
public:
    /// Undefined.
    Value() = default;
    Value(std::nullptr_t) : m_data(nullptr) {}
    Value(bool truth) : m_data(truth) {}
    Value(std::int64_t number) : m_data(number) {}
    Value(double number) : m_data(number) {}
    Value(std::string text);
    Value(const char* text) : Value(std::string(text)) {}
    Value(List list);
    Value(Dict dict);
    explicit Value(Function function) : m_data(std::make_shared<Function>(std::move(function))) {}

    static Value fromJson(const Json& json);
    /// The one kind of value that can change. It cannot be put inside another, so there are no cycles.
    static Value makeNamespace(Dict members);
    void setMember(const std::string& name, Value value) const;

    bool defined() const { return m_data.index() != 0; }
    bool isNone() const { return std::holds_alternative<std::nullptr_t>(m_data); }
    bool isBool() const { return std::holds_alternative<bool>(m_data); }
    bool isFloat() const { return std::holds_alternative<double>(m_data); }
    /// A truth value is one too.
    bool isWhole() const { return isBool() || std::holds_alternative<std::int64_t>(m_data); }
    bool isNumber() const { return isWhole() || isFloat(); }
    // Null for a value of another kind.
    const std::string* string() const { return shared<std::string>(); }
    const List* list() const { return shared<List>(); }
    const Dict* dict() const { return shared<Dict>(); }
    const Function* function() const { return shared<Function>(); }

    // These throw for a value of another kind.
    std::int64_t whole() const;
    double number() const;
    const std::string& requireString() const;
    /// A list's items, a text's characters or a mapping's keys. Nothing for an undefined value.
    List items() const;
    /// [key, value] lists.
    List pairs() const;
    /// Undefined if there is none.
    Value at(const Value& key) const;

    bool truthy() const;
    /// Python's `str`.
    std::string text() const;
    /// Python's `json.dumps`.
    std::string json(const Arguments& options) const;
    bool operator==(const Value& other) const;
    bool operator<(const Value& other) const;

private:
    struct Style;

    template <class Type>
    const Type* shared() const
    {
        const auto* pointer = std::get_if<std::shared_ptr<Type>>(&m_data);
        return pointer ? pointer->get() : nullptr;
    }
    void include(const Value& inner);
    std::string scalarText(bool json) const;
    void write(std::string& output, const Style& style, int level) const;

    std::variant<std::monostate, std::nullptr_t, bool, std::int64_t, double, std::shared_ptr<std::string>,
                 std::shared_ptr<List>, std::shared_ptr<Dict>, std::shared_ptr<Function>>
        m_data;
    /// As if nothing inside were shared.
    size_t m_bytes = sizeof(Value);
    int m_depth = 0;
};

const Value* findIn(const Dict& dict, std::string_view key);
void setIn(Dict& dict, const std::string& key, Value value);

struct Arguments {
    List positional;
    Dict named;

    /// By position or by name.
    Value get(size_t position, std::string_view name, const Value& absent = {}) const;
};

/// `symbol` is one of + - * / // % ** ~ == != < <= > >= in.
Value applyOperator(const std::string& symbol, const Value& left, const Value& right);
/// Bounds that are left out are undefined.
Value slice(const Value& value, const Value& start, const Value& stop, const Value& step);
Value applyFilter(const std::string& name, const Value& value, const Arguments& arguments);
bool applyTest(const std::string& name, const Value& value, const Arguments& arguments);
Value callMethod(const std::string& name, const Value& value, const Arguments& arguments);
/// The functions that every template can call.
const Dict& globalFunctions();

} // namespace truestep::jinja
