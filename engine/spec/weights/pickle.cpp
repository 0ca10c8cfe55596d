#include "spec/weights/pickle.h"

namespace truestep {
namespace {

// clang-format off
/// The codes that torch.save writes, under the names that Python's pickletools gives them.
enum PickleCode : std::uint8_t {
    PickleMark = '(', PickleStop = '.', PickleNone = 'N', PickleBinFloat = 'G', PickleBinInt = 'J',
    PickleBinInt1 = 'K', PickleBinInt2 = 'M', PickleBinPersId = 'Q', PickleReduce = 'R', PickleBinString = 'T',
    PickleShortBinString = 'U', PickleBinUnicode = 'X', PickleAppend = 'a', PickleBuild = 'b', PickleGlobal = 'c',
    PickleAppends = 'e', PickleBinGet = 'h', PickleLongBinGet = 'j', PickleBinPut = 'q', PickleLongBinPut = 'r',
    PickleSetItem = 's', PickleTuple = 't', PickleSetItems = 'u', PickleEmptyTuple = ')', PickleEmptyList = ']',
    PickleEmptyDict = '}', PickleProto = 0x80, PickleTuple1 = 0x85, PickleTuple2 = 0x86, PickleTuple3 = 0x87,
    PickleNewTrue = 0x88, PickleNewFalse = 0x89, PickleLong1 = 0x8a, PickleShortBinUnicode = 0x8c,
    PickleStackGlobal = 0x93, PickleMemoize = 0x94, PickleFrame = 0x95,
};
// clang-format on

std::string pickledLine(ByteReader& input)
{
    std::string line(input.take(input.rest().find('\n')));
    input.take(1);
    return line;
}

/// Not an integer if it does not fit one.
Pickle::Value pickledLong(std::string_view bytes)
{
    std::int64_t number = !bytes.empty() && static_cast<signed char>(bytes.back()) < 0 ? -1 : 0;
    bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
    return {bytes.size() <= sizeof number ? Pickle::Kind::Integer : Pickle::Kind::Other, number};
}

} // namespace

const Pickle::Value& Pickle::Value::as(Kind wanted) const
{
    if (kind != wanted)
        throw MalformedBytes();
    return *this;
}

const Pickle::Value& Pickle::Value::operator[](size_t index) const
{
    if (index >= items.size())
        throw MalformedBytes();
    return *items[index];
}

Pickle::Pickle(ByteReader& input)
{
    constexpr size_t mostCodes = 4'000'000; // A tensor takes about thirty.
    for (size_t count = 0; count < mostCodes; ++count) {
        const auto code = input.read<std::uint8_t>();
        if (code == PickleStop) {
            m_root = top();
            return;
        }
        if (!readScalar(code, input) && !readContainer(code) && !readMemo(code, input) && !readObject(code, input))
            break;
    }
    throw MalformedBytes();
}

bool Pickle::readScalar(std::uint8_t code, ByteReader& input)
{
    const auto pushText = [&](std::uint64_t size) { push({Kind::Text, 0, std::string(input.take(size))}); };
    switch (code) {
    case PickleProto: input.take(1); break;
    case PickleFrame: input.take(8); break;
    case PickleBinFloat: input.take(8); [[fallthrough]];
    case PickleNone:
    case PickleNewTrue:
    case PickleNewFalse: push({}); break;
    case PickleBinInt: push({Kind::Integer, input.read<std::int32_t>()}); break;
    case PickleBinInt1: push({Kind::Integer, input.read<std::uint8_t>()}); break;
    case PickleBinInt2: push({Kind::Integer, input.read<std::uint16_t>()}); break;
    case PickleLong1: push(pickledLong(input.take(input.read<std::uint8_t>()))); break;
    case PickleBinString:
    case PickleBinUnicode: pushText(input.read<std::uint32_t>()); break;
    case PickleShortBinString:
    case PickleShortBinUnicode: pushText(input.read<std::uint8_t>()); break;
    default: return false;
    }
    return true;
}

bool Pickle::readContainer(std::uint8_t code)
{
    switch (code) {
    case PickleMark: m_marks.push_back(m_stack.size()); break;
    case PickleEmptyDict: push({Kind::Dictionary}); break;
    case PickleEmptyList:
    case PickleEmptyTuple: push({Kind::Sequence}); break;
    case PickleTuple: push({.kind = Kind::Sequence, .items = popToMark()}); break;
    case PickleTuple1:
    case PickleTuple2:
    case PickleTuple3: push({.kind = Kind::Sequence, .items = pop(code - PickleTuple1 + 1)}); break;
    case PickleAppend: extendTop(pop(1)); break;
    case PickleSetItem: extendTop(pop(2)); break;
    case PickleAppends:
    case PickleSetItems: extendTop(popToMark()); break;
    default: return false;
    }
    return true;
}

bool Pickle::readMemo(std::uint8_t code, ByteReader& input)
{
    const auto recall = [&](size_t key) {
        if (!m_memo.contains(key))
            throw MalformedBytes();
        m_stack.push_back(m_memo[key]);
    };
    switch (code) {
    case PickleBinPut: m_memo[input.read<std::uint8_t>()] = top(); break;
    case PickleLongBinPut: m_memo[input.read<std::uint32_t>()] = top(); break;
    case PickleMemoize: m_memo[m_memo.size()] = top(); break;
    case PickleBinGet: recall(input.read<std::uint8_t>()); break;
    case PickleLongBinGet: recall(input.read<std::uint32_t>()); break;
    default: return false;
    }
    return true;
}

bool Pickle::readObject(std::uint8_t code, ByteReader& input)
{
    // Each use copies a name, so a long one could fill the memory.
    const auto pushName = [&](const std::string& module, const std::string& name) {
        if (constexpr size_t longest = 200; module.size() + name.size() > longest)
            throw MalformedBytes();
        push({Kind::Name, 0, module + "." + name});
    };
    if (code == PickleGlobal) {
        const std::string module = pickledLine(input);
        pushName(module, pickledLine(input));
    } else if (code == PickleStackGlobal) {
        const auto parts = pop(2);
        pushName(parts[0]->as(Kind::Text).text, parts[1]->as(Kind::Text).text);
    } else if (code == PickleReduce) {
        const auto parts = pop(2);
        const std::string& name = parts[0]->as(Kind::Name).text;
        push(name == "collections.OrderedDict" ? orderedDictionary(*parts[1]) : Value{Kind::Call, 0, name, {parts[1]}});
    } else if (code == PickleBinPersId) {
        push({.kind = Kind::Reference, .items = pop(1)});
    } else if (code == PickleBuild) {
        pop(1); // An object's attributes.
    } else {
        return false;
    }
    return true;
}

/// Python 2 passes the items as an argument, where Python 3 sets them afterwards.
Pickle::Value Pickle::orderedDictionary(const Value& arguments)
{
    Value dictionary{Kind::Dictionary};
    if (arguments.items.empty())
        return dictionary;
    // One list may be recalled again and again.
    constexpr size_t mostPairs = 1'000'000;
    m_copiedPairs += arguments[0].items.size();
    if (m_copiedPairs > mostPairs)
        throw MalformedBytes();
    for (const Value* pair : arguments[0].items)
        dictionary.items.insert(dictionary.items.end(), {&(*pair)[0], &(*pair)[1]});
    return dictionary;
}

void Pickle::push(Value value)
{
    m_stack.push_back(&m_values.emplace_back(std::move(value)));
}

Pickle::Value* Pickle::top() const
{
    if (m_stack.empty())
        throw MalformedBytes();
    return m_stack.back();
}

std::vector<const Pickle::Value*> Pickle::pop(size_t count)
{
    if (count > m_stack.size())
        throw MalformedBytes();
    std::vector<const Value*> values(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
    m_stack.resize(m_stack.size() - count);
    return values;
}

std::vector<const Pickle::Value*> Pickle::popToMark()
{
    if (m_marks.empty() || m_marks.back() > m_stack.size())
        throw MalformedBytes();
    const size_t count = m_stack.size() - m_marks.back();
    m_marks.pop_back();
    return pop(count);
}

void Pickle::extendTop(const std::vector<const Value*>& items)
{
    top()->items.insert(top()->items.end(), items.begin(), items.end());
}

} // namespace truestep
