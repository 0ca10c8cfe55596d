#include "chat/value.h"
#include "text/characters.h"

#include <QByteArray>

#include <algorithm>
#include <map>
#include <set>

namespace truestep::jinja {

namespace {

using Filter = std::function<Value(const Value&, const Arguments&)>;

Arguments withoutFirst(Arguments arguments, size_t count)
{
    auto& list = arguments.positional;
    list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(std::min(count, list.size())));
    return arguments;
}

/// Follows a path such as "function.name".
Value attributeOf(Value value, const Value& path)
{
    for (const Value& key : path.string() ? callMethod("split", path, {{"."}}).items() : List{path})
        value = value.at(key);
    return value;
}

Filter selector(bool byAttribute, bool wanted)
{
    return [=](const Value& value, const Arguments& arguments) {
        const size_t skipped = byAttribute ? 1 : 0;
        const Value test = arguments.get(skipped, "");
        List kept;
        for (const Value& item : value.truthy() ? value.items() : List()) {
            const Value tested = byAttribute ? attributeOf(item, arguments.get(0, "")) : item;
            if ((test.defined() ? applyTest(test.text(), tested, withoutFirst(arguments, skipped + 1))
                                : tested.truthy()) == wanted)
                kept.push_back(item);
        }
        return kept;
    };
}

Value mapItems(const Value& value, const Arguments& arguments)
{
    const Value* attribute = findIn(arguments.named, "attribute");
    const Value* absent = findIn(arguments.named, "default");
    List items = value.truthy() ? value.items() : List();
    for (Value& item : items) {
        item = attribute ? attributeOf(item, *attribute)
                         : applyFilter(arguments.get(0, "").text(), item, withoutFirst(arguments, 1));
        if (absent && !item.defined())
            item = *absent;
    }
    return items;
}

Value joinItems(const Value& value, const Arguments& arguments)
{
    const std::string separator = arguments.get(0, "d").text();
    const Value attribute = arguments.get(1, "attribute");
    const List items = value.items();
    std::string text;
    for (const Value& item : items) {
        text += &item == items.data() ? "" : separator;
        requireSize((text += (attribute.defined() ? attributeOf(item, attribute) : item).text()).size());
    }
    return text;
}

/// Stable, as Python's sort is in either direction.
Value sortedBy(List items, const Value& attribute, bool caseSensitive, bool reverse)
{
    const auto keyOf = [&](const Value& item) {
        const Value key = attribute.defined() ? attributeOf(item, attribute) : item;
        return key.string() && !caseSensitive ? callMethod("lower", key, {}) : key;
    };
    if (reverse)
        std::ranges::reverse(items);
    std::multimap<Value, Value> inOrder;
    for (const Value& item : items)
        inOrder.emplace(keyOf(item), item);
    std::ranges::transform(inOrder, items.begin(), [](const auto& entry) { return entry.second; });
    if (reverse)
        std::ranges::reverse(items);
    return items;
}

Value sortItems(const Value& value, const Arguments& arguments)
{
    return sortedBy(value.items(), arguments.get(2, "attribute"), arguments.get(1, "case_sensitive").truthy(),
                    arguments.get(0, "reverse").truthy());
}

Value sortPairs(const Value& value, const Arguments& arguments)
{
    const std::int64_t part = arguments.get(1, "by", "key").text() == "value" ? 1 : 0;
    return sortedBy(value.pairs(), part, arguments.get(0, "case_sensitive").truthy(),
                    arguments.get(2, "reverse").truthy());
}

Value lengthOf(const Value& value, const Arguments& /*unused*/)
{
    if (const std::string* text = value.string())
        return std::int64_t{std::ssize(*text) - std::ranges::count_if(*text, continuesCharacter)};
    return std::int64_t{value.list() ? std::ssize(*value.list()) : std::ssize(value.items())};
}

Value orDefault(const Value& value, const Arguments& arguments)
{
    const bool kept = arguments.get(1, "boolean").truthy() ? value.truthy() : value.defined();
    return kept ? value : arguments.get(0, "default_value", "");
}

std::optional<double> numberOf(const Value& value)
{
    if (value.isNumber())
        return value.number();
    bool valid = false;
    const double number = QByteArray::fromStdString(value.text()).toDouble(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

Value asWhole(const Value& value, const Arguments& arguments)
{
    const auto number = numberOf(value);
    return number && std::abs(*number) < 0x1p53 ? static_cast<std::int64_t>(*number)
                                                : arguments.get(0, "default", std::int64_t{0});
}

Value asFloat(const Value& value, const Arguments& arguments)
{
    const auto number = numberOf(value);
    return number ? *number : arguments.get(0, "default", 0.0);
}

/// Texts are the same whatever their case.
Value withoutRepeats(const Value& value, const Arguments& /*unused*/)
{
    List kept;
    std::set<std::string> seen;
    for (const Value& item : value.items()) {
        if (seen.insert((item.string() ? callMethod("lower", item, {}) : item).json({})).second)
            kept.push_back(item);
    }
    return kept;
}

Filter textMethod(const char* name)
{
    return [name](const Value& value, const Arguments& arguments) { return callMethod(name, value.text(), arguments); };
}

Filter itemAt(std::int64_t index)
{
    return [index](const Value& value, const Arguments&) { return Value(value.items()).at(index); };
}

} // namespace

Value applyFilter(const std::string& name, const Value& value, const Arguments& arguments)
{
    static const std::map<std::string, Filter> filters{
        {"capitalize", textMethod("capitalize")},
        {"count", lengthOf},
        {"d", orDefault},
        {"default", orDefault},
        {"dictsort", sortPairs},
        {"first", itemAt(0)},
        {"float", asFloat},
        {"int", asWhole},
        {"items", [](const Value& of, const Arguments&) { return of.pairs(); }},
        {"join", joinItems},
        {"last", itemAt(-1)},
        {"length", lengthOf},
        {"list", [](const Value& of, const Arguments&) { return of.items(); }},
        {"lower", textMethod("lower")},
        {"map", mapItems},
        {"reject", selector(false, false)},
        {"rejectattr", selector(true, false)},
        {"replace", textMethod("replace")},
        {"reverse", [](const Value& of, const Arguments&) { return slice(of, {}, {}, std::int64_t{-1}); }},
        {"safe", [](const Value& of, const Arguments&) { return of.text(); }},
        {"select", selector(false, true)},
        {"selectattr", selector(true, true)},
        {"sort", sortItems},
        {"string", [](const Value& of, const Arguments&) { return of.text(); }},
        {"tojson", [](const Value& of, const Arguments& with) { return of.json(with); }},
        {"trim", textMethod("strip")},
        {"unique", withoutRepeats},
        {"upper", textMethod("upper")}};
    const auto filter = filters.find(name);
    if (filter == filters.end())
        throw TemplateError("the filter " + name + " is not supported");
    return filter->second(value, arguments);
}

bool applyTest(const std::string& name, const Value& value, const Arguments& arguments)
{
    static const std::map<std::string, std::string> comparisons{
        {"eq", "=="}, {"equalto", "=="}, {"==", "=="}, {"ne", "!="}, {"!=", "!="},
        {"lt", "<"},  {"le", "<="},      {"gt", ">"},  {"ge", ">="}, {"in", "in"}};
    using Test = bool (*)(const Value&);
    const Test hasItems = [](const Value& of) { return of.string() || of.list() || of.dict() || !of.defined(); };
    static const std::map<std::string, Test> tests{
        {"boolean", [](const Value& of) { return of.isBool(); }},
        {"callable", [](const Value& of) { return of.function() != nullptr; }},
        {"defined", [](const Value& of) { return of.defined(); }},
        {"even", [](const Value& of) { return of.whole() % 2 == 0; }},
        {"false", [](const Value& of) { return of.isBool() && !of.truthy(); }},
        {"float", [](const Value& of) { return of.isFloat(); }},
        {"integer", [](const Value& of) { return of.isWhole() && !of.isBool(); }},
        {"iterable", hasItems},
        {"mapping", [](const Value& of) { return of.dict() != nullptr; }},
        {"none", [](const Value& of) { return of.isNone(); }},
        {"number", [](const Value& of) { return of.isNumber(); }},
        {"odd", [](const Value& of) { return of.whole() % 2 != 0; }},
        {"sequence", hasItems},
        {"string", [](const Value& of) { return of.string() != nullptr; }},
        {"true", [](const Value& of) { return of.isBool() && of.truthy(); }},
        {"undefined", [](const Value& of) { return !of.defined(); }}};
    if (const auto symbol = comparisons.find(name); symbol != comparisons.end())
        return applyOperator(symbol->second, value, arguments.get(0, "")).truthy();
    // Templates ask it of none, true and false.
    if (const Value other = arguments.get(0, "other"); name == "sameas")
        return value.isBool() == other.isBool() && value == other;
    const auto test = tests.find(name);
    if (test == tests.end())
        throw TemplateError("the test " + name + " is not supported");
    return test->second(value);
}

} // namespace truestep::jinja
