#include "chat/value.h"
#include "text/characters.h"

#include <QString>

#include <ctime>
#include <map>

namespace truestep::jinja {

namespace {

using Builtin = std::function<Value(const Value&, const Arguments&)>;

/// Python's, which has more than Unicode's.
constexpr std::string_view pythonSpaces = " \t\n\r\v\f\x1c\x1d\x1e\x1f\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004"
                                          "\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";

std::string strip(std::string_view text, const Value& which, bool front, bool back)
{
    const auto characters = charactersOf(which.string() ? *which.string() : pythonSpaces);
    for (size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view character : characters) {
            text.remove_prefix(front && text.starts_with(character) ? character.size() : 0);
            text.remove_suffix(back && text.ends_with(character) ? character.size() : 0);
        }
    }
    return std::string(text);
}

Value splitAtSpaces(const std::string& text)
{
    List words;
    std::string word;
    const std::string ended = text + " ";
    for (const std::string_view character : charactersOf(ended)) {
        if (pythonSpaces.find(character) == std::string_view::npos)
            word += character;
        else if (!word.empty())
            words.emplace_back(std::exchange(word, {}));
    }
    return words;
}

Value split(const std::string& text, const Value& separator, std::int64_t most)
{
    if (!separator.string() && most < 0)
        return splitAtSpaces(text);
    const std::string& mark = separator.requireString();
    if (mark.empty())
        throw TemplateError("a separator is empty");
    List pieces;
    size_t start = 0;
    for (size_t at = text.find(mark); at != std::string::npos && std::ssize(pieces) != most;
         at = text.find(mark, start)) {
        pieces.emplace_back(text.substr(start, at - start));
        requireSize(pieces.size() * sizeof(Value));
        start = at + mark.size();
    }
    pieces.emplace_back(text.substr(start));
    return pieces;
}

Builtin affixTest(bool front)
{
    return [front](const Value& value, const Arguments& arguments) {
        const Value affix = arguments.get(0, "prefix");
        return std::ranges::any_of(affix.list() ? *affix.list() : List{affix}, [&](const Value& each) {
            return front ? value.text().starts_with(each.requireString())
                         : value.text().ends_with(each.requireString());
        });
    };
}

Builtin stripper(bool front, bool back)
{
    return [=](const Value& value, const Arguments& arguments) {
        return strip(*value.string(), arguments.get(0, "chars"), front, back);
    };
}

Builtin caseChanger(QString (*change)(const QString&))
{
    return [change](const Value& value, const Arguments&) {
        return change(QString::fromStdString(value.text())).toStdString();
    };
}

const std::map<std::string, Builtin>& stringMethods()
{
    constexpr std::int64_t all = -1;
    static const std::map<std::string, Builtin> methods{
        {"strip", stripper(true, true)},
        {"lstrip", stripper(true, false)},
        {"rstrip", stripper(false, true)},
        {"startswith", affixTest(true)},
        {"endswith", affixTest(false)},
        {"upper", caseChanger([](const QString& text) { return text.toUpper(); })},
        {"lower", caseChanger([](const QString& text) { return text.toLower(); })},
        {"capitalize", caseChanger([](const QString& text) { return text.left(1).toUpper() + text.mid(1).toLower(); })},
        {"split",
         [](const Value& value, const Arguments& with) {
             return split(*value.string(), with.get(0, "sep"), with.get(1, "maxsplit", all).whole());
         }},
        {"replace",
         [](const Value& value, const Arguments& with) {
             const Value pieces = split(*value.string(), with.get(0, "old").text(), with.get(2, "count", all).whole());
             return applyFilter("join", pieces, {{with.get(1, "new")}});
         }},
        {"join",
         [](const Value& value, const Arguments& with) { return applyFilter("join", with.get(0, ""), {{value}}); }}};
    return methods;
}

Value range(const Arguments& arguments)
{
    const bool fromZero = arguments.positional.size() == 1;
    const double stop = arguments.get(fromZero ? 0 : 1, "").number();
    const Value step = arguments.get(2, "", std::int64_t{1});
    List numbers;
    for (Value next = fromZero ? std::int64_t{0} : arguments.get(0, "").whole();
         (stop - next.number()) * step.number() > 0; next = applyOperator("+", next, step)) {
        if (constexpr size_t mostInRange = 100'000; numbers.size() == mostInRange)
            throw TemplateError("a range is too long");
        numbers.push_back(next);
    }
    return numbers;
}

/// As Python's `dict` takes them: a mapping or pairs, and then names.
Dict mappingOf(const Arguments& arguments)
{
    const Value first = arguments.get(0, "");
    Dict result;
    for (const Value& pair : first.dict() ? first.pairs() : first.items())
        setIn(result, pair.at(std::int64_t{0}).requireString(), pair.at(std::int64_t{1}));
    for (const auto& [name, value] : arguments.named)
        setIn(result, name, value);
    return result;
}

Value formatNow(const Arguments& arguments)
{
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 256> text{};
    // Python leaves dates in the C locale, whatever the user's is.
    static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    ::strftime_l(text.data(), text.size() - 1, arguments.get(0, "format").requireString().c_str(),
                 ::localtime_r(&now, &local), plain);
    return text.data();
}

} // namespace

Value callMethod(const std::string& name, const Value& value, const Arguments& arguments)
{
    if (const auto method = stringMethods().find(name); value.string() && method != stringMethods().end())
        return method->second(value, arguments);
    if (value.dict() && name == "get") {
        const Value found = value.at(arguments.get(0, ""));
        return found.defined() ? found : arguments.get(1, "", nullptr);
    }
    if (value.dict() && (name == "items" || name == "keys"))
        return name == "items" ? value.pairs() : value.items();
    if (value.dict() && name == "values")
        return applyFilter("map", value.pairs(), {.named = {{"attribute", std::int64_t{1}}}});
    throw TemplateError("the method " + name + " is not supported for this value");
}

const Dict& globalFunctions()
{
    static const Dict functions{
        {"range", Value(Function(range))},
        {"strftime_now", Value(Function(formatNow))},
        {"namespace", Value(Function([](const Arguments& with) { return Value::makeNamespace(mappingOf(with)); }))},
        {"dict", Value(Function([](const Arguments& with) { return Value(mappingOf(with)); }))},
        {"raise_exception",
         Value(Function([](const Arguments& with) -> Value { throw TemplateError(with.get(0, "message").text()); }))}};
    return functions;
}

} // namespace truestep::jinja
