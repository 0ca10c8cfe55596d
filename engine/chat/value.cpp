#include "chat/value.h"

#include "base/files.h"
#include "text/characters.h"

#include <QList>
#include <QString>
#include <nlohmann/json.hpp>

#include <charconv>

namespace truestep::jinja {

namespace {

std::string floatText(double value)
{
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 64> buffer{};
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, format).ptr);
    return plain && text.find('.') == std::string::npos ? text + ".0" : text;
}

/// Python's `repr`.
std::string quotedForPython(const std::string& text)
{
    const char quote = text.find('\'') != std::string::npos && text.find('"') == std::string::npos ? '"' : '\'';
    std::string output(1, quote);
    for (const std::string_view character : charactersOf(text)) {
        const char32_t code = QString::fromUtf8(" " + std::string(character)).toUcs4().last();
        if (const size_t named = std::string_view("\n\r\t\\").find(character[0]); named != std::string_view::npos)
            output += {'\\', "nrt\\"[named]};
        else if (character[0] == quote)
            output += {'\\', quote};
        else if (code == ' ' || (QChar::isPrint(code) && !QChar::isSpace(code)))
            output += character;
        else
            output += QString::asprintf(code < 0x100     ? "\\x%02x"
                                        : code < 0x10000 ? "\\u%04x"
                                                         : "\\U%08x",
                                        unsigned{code})
                          .toStdString();
    }
    return output + quote;
}

} // namespace

struct Value::Style {
    bool json = false;
    std::optional<std::string> indent;
    std::string afterItem = ", ";
    std::string afterKey = ": ";
    bool sortsKeys = false;
    bool onlyAscii = false;

    std::string quoted(const std::string& text) const
    {
        return json ? Json(text).dump(-1, ' ', onlyAscii, Json::error_handler_t::replace) : quotedForPython(text);
    }

    void breakLine(std::string& output, int level) const
    {
        for (int i = -1; indent && i < level; ++i)
            requireSize((output += i < 0 ? "\n" : *indent).size());
    }
};

void requireSize(size_t bytes)
{
    if (bytes > mostBytes)
        throw TemplateError("a value grew too large");
}

const Value* findIn(const Dict& dict, std::string_view key)
{
    const auto found = std::ranges::find(dict, key, &Dict::value_type::first);
    return found == dict.end() ? nullptr : &found->second;
}

void setIn(Dict& dict, const std::string& key, Value value)
{
    if (const auto found = std::ranges::find(dict, key, &Dict::value_type::first); found != dict.end())
        found->second = std::move(value);
    else
        dict.emplace_back(key, std::move(value));
}

Value Arguments::get(size_t position, std::string_view name, const Value& absent) const
{
    const Value* found = position < positional.size() ? &positional[position] : findIn(named, name);
    return found ? *found : absent;
}

Value::Value(std::string text)
{
    requireSize(m_bytes += text.size());
    m_data = std::make_shared<std::string>(std::move(text));
}

Value::Value(List list)
{
    for (const Value& item : list)
        include(item);
    m_data = std::make_shared<List>(std::move(list));
}

Value::Value(Dict dict)
{
    for (const auto& [key, value] : dict) {
        m_bytes += key.size();
        include(value);
    }
    m_data = std::make_shared<Dict>(std::move(dict));
}

void Value::include(const Value& inner)
{
    requireSize(m_bytes += inner.m_bytes);
    if (m_depth = std::max(m_depth, inner.m_depth + 1); m_depth >= mostNesting)
        throw TemplateError("a value is nested too deeply, or holds a namespace");
}

Value Value::fromJson(const Json& json)
{
    if (json.is_object()) {
        Dict dict;
        for (const auto& [key, value] : json.items())
            dict.emplace_back(key, fromJson(value));
        return dict;
    }
    if (json.is_array()) {
        List list(json.size());
        std::ranges::transform(json, list.begin(), fromJson);
        return list;
    }
    if (json.is_number())
        return json.is_number_float() ? Value(json.get<double>()) : Value(json.get<std::int64_t>());
    if (json.is_string())
        return json.get<std::string>();
    return json.is_boolean() ? Value(json.get<bool>()) : Value(nullptr);
}

Value Value::makeNamespace(Dict members)
{
    Value value(std::move(members));
    value.m_depth = mostNesting;
    return value;
}

void Value::setMember(const std::string& name, Value value) const
{
    if (m_depth != mostNesting || value.m_depth == mostNesting)
        throw TemplateError("only a namespace's attributes can be set, and not to a namespace");
    setIn(*std::get<std::shared_ptr<Dict>>(m_data), name, std::move(value));
}

std::int64_t Value::whole() const
{
    if (!isWhole())
        throw TemplateError("an integer was expected");
    return isBool() ? static_cast<std::int64_t>(std::get<bool>(m_data)) : std::get<std::int64_t>(m_data);
}

double Value::number() const
{
    if (!isNumber())
        throw TemplateError(defined() ? "a number was expected" : "a value is undefined");
    return isFloat() ? std::get<double>(m_data) : static_cast<double>(whole());
}

const std::string& Value::requireString() const
{
    if (!string())
        throw TemplateError(defined() ? "a string was expected" : "a value is undefined");
    return *string();
}

List Value::items() const
{
    if (list())
        return *list();
    List result;
    if (string()) {
        requireSize(string()->size() * sizeof(Value));
        for (const std::string_view character : charactersOf(*string()))
            result.emplace_back(std::string(character));
    } else if (dict()) {
        for (const auto& [key, value] : *dict())
            result.emplace_back(key);
    } else if (defined()) {
        throw TemplateError("a value cannot be iterated");
    }
    return result;
}

List Value::pairs() const
{
    if (!dict() && defined())
        throw TemplateError("a mapping was expected");
    List result;
    for (const auto& [key, value] : dict() ? *dict() : Dict())
        result.emplace_back(List{key, value});
    return result;
}

Value Value::at(const Value& key) const
{
    if (!defined())
        throw TemplateError("an undefined value has no " + key.text());
    if (const Value* found = dict() && key.string() ? findIn(*dict(), *key.string()) : nullptr)
        return *found;
    if (string() && key.isWhole())
        return Value(items()).at(key);
    if (!list() || !key.isWhole())
        return {};
    const std::int64_t index = key.whole() + (key.whole() < 0 ? std::ssize(*list()) : 0);
    return index >= 0 && index < std::ssize(*list()) ? (*list())[index] : Value();
}

bool Value::truthy() const
{
    if (isNumber())
        return number() != 0;
    return string() ? !string()->empty()
           : list() ? !list()->empty()
           : dict() ? !dict()->empty()
                    : function() != nullptr;
}

std::string Value::text() const
{
    std::string output = string() ? *string() : "";
    if (!string() && defined())
        write(output, {}, 0);
    return output;
}

std::string Value::json(const Arguments& options) const
{
    Style style{.json = true,
                .sortsKeys = options.get(3, "sort_keys").truthy(),
                .onlyAscii = options.get(0, "ensure_ascii").truthy()};
    if (const Value indent = options.get(1, "indent"); indent.isWhole() || indent.string()) {
        style.indent = indent.string() ? indent.text() : applyOperator("*", " ", indent).text();
        style.afterItem = ",";
    }
    if (const Value separators = options.get(2, "separators"); separators.truthy()) {
        style.afterItem = separators.at(std::int64_t{0}).text();
        style.afterKey = separators.at(std::int64_t{1}).text();
    }
    std::string output;
    write(output, style, 0);
    return output;
}

std::string Value::scalarText(bool json) const
{
    if (isBool())
        return truthy() ? (json ? "true" : "True") : (json ? "false" : "False");
    if (isNumber())
        return isFloat() ? floatText(number()) : std::to_string(whole());
    if (!isNone() && json)
        throw TemplateError("a value cannot be written as JSON");
    return !isNone() ? "Undefined" : json ? "null" : "None";
}

void Value::write(std::string& output, const Style& style, int level) const
{
    if (!list() && !dict())
        return requireSize((output += string() ? style.quoted(*string()) : scalarText(style.json)).size());
    List members = items();
    if (dict() && style.sortsKeys)
        std::sort(members.begin(), members.end());
    output += dict() ? '{' : '[';
    for (const Value& member : members) {
        output += &member == members.data() ? "" : style.afterItem;
        style.breakLine(output, level + 1);
        if (dict())
            output += style.quoted(member.text()) + style.afterKey;
        (dict() ? at(member) : member).write(output, style, level + 1);
    }
    if (!members.empty())
        style.breakLine(output, level);
    output += dict() ? '}' : ']';
}

bool Value::operator==(const Value& other) const
{
    if (isNumber() && other.isNumber())
        return isWhole() && other.isWhole() ? whole() == other.whole() : number() == other.number();
    if (string() && other.string())
        return *string() == *other.string();
    if (list() && other.list())
        return *list() == *other.list();
    if (dict() && other.dict())
        return std::ranges::is_permutation(*dict(), *other.dict());
    return m_data == other.m_data;
}

bool Value::operator<(const Value& other) const
{
    if (list() && other.list())
        return std::lexicographical_compare(list()->begin(), list()->end(), other.list()->begin(), other.list()->end());
    return string() ? *string() < other.requireString() : number() < other.number();
}

} // namespace truestep::jinja
