#pragma once

#include "base/byte_reader.h"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace truestep {

/// A Python pickle, read as data. A call is recorded, never made.
class Pickle {
public:
    enum class Kind : std::uint8_t { Other, Integer, Text, Sequence, Dictionary, Name, Call, Reference };

    struct Value {
        Kind kind = Kind::Other;
        std::int64_t integer = 0;
        /// A text, or "module.name" for a name and for a call of it.
        std::string text;
        /// A dictionary has each key before its value. A call has its arguments as one sequence, and a reference has
        /// its persistent id.
        std::vector<const Value*> items;

        /// These throw `MalformedBytes` if it is not so.
        const Value& as(Kind wanted) const;
        const Value& operator[](size_t index) const;
    };

    /// Reads to the pickle's end. Throws `MalformedBytes`.
    explicit Pickle(ByteReader& input);
    Pickle(const Pickle&) = delete;
    Pickle& operator=(const Pickle&) = delete;

    const Value& root() const { return *m_root; }

private:
    bool readScalar(std::uint8_t code, ByteReader& input);
    bool readContainer(std::uint8_t code);
    bool readMemo(std::uint8_t code, ByteReader& input);
    bool readObject(std::uint8_t code, ByteReader& input);

    Value orderedDictionary(const Value& arguments);

    void push(Value value);
    Value* top() const;
    std::vector<const Value*> pop(size_t count);
    std::vector<const Value*> popToMark();
    void extendTop(const std::vector<const Value*>& items);

    /// Values only point at each other, so no nesting is too deep to destroy.
    std::deque<Value> m_values;
    std::vector<Value*> m_stack;
    std::vector<size_t> m_marks;
    std::map<size_t, Value*> m_memo;
    size_t m_copiedPairs = 0;
    const Value* m_root = nullptr;
};

} // namespace truestep
