#pragma once

#include "base/files.h"

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <tuple>

struct sqlite3;
struct sqlite3_stmt;

namespace truestep {

/// Another program holds a lock on it.
struct BusyDatabase : Error {
    explicit BusyDatabase(const Error& error) : Error(error) {}
};

struct DamagedDatabase : Error {
    explicit DamagedDatabase(const Error& error) : Error(error) {}
};

/// One that has been read is valid until the next row.
using Blob = std::span<const std::byte>;

/// A prepared statement. NaN and NULL stand for each other.
class Statement {
public:
    Statement(sqlite3* connection, const std::string& sql);

    /// Starts over, with these values for the placeholders.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        reset();
        return then(values...);
    }
    /// Values for the next placeholders.
    template <class... Values>
    Statement& then(const Values&... values)
    {
        (bind(++m_bound, values), ...);
        return *this;
    }
    /// Moves to the next row. False at the end.
    bool next();
    /// Moves to the next row and reads its columns, in order.
    template <class... Values>
    bool read(Values&... values)
    {
        if (!next())
            return false;
        int index = 0;
        (column(index++, values), ...);
        return true;
    }

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, double value);
    void bind(int index, std::string_view value);
    void bind(int index, Blob value);
    void bind(int index, std::optional<std::int64_t> value);
    /// By its name.
    template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
    void bind(int index, Enum value)
    {
        bind(index, std::string_view(nameOf(value)));
    }
    void column(int index, Blob& value) const;
    void column(int index, std::int64_t& value) const;
    void column(int index, double& value) const;
    void column(int index, std::string& value) const;

    std::shared_ptr<sqlite3_stmt> m_statement;
    int m_bound = 0;
};

/// One connection, for one thread.
class Database {
public:
    /// Also takes one of SQLite's "file:" addresses.
    explicit Database(const fs::path& path);

    /// It reads all of the file.
    static bool isWhole(const fs::path& path);
    /// A file that appears when a query meets damage in that one.
    static fs::path suspicionOf(const fs::path& path) { return path.string() + "-suspect"; }

    fs::path path() const;
    /// Its file has been removed or renamed, so what is written here reaches nobody.
    bool hasMoved() const;
    /// Leaves it with no tables, however damaged it is.
    void erase() const;
    Database copyInMemory() const;
    /// Makes every write throw this.
    void refuseWrites(const Error& reason) { m_refusal = reason; }
    bool writable() const { return !m_refusal; }
    /// Runs `work`, which throws `BusyDatabase` after so long a wait for another program's lock.
    void withPatience(std::chrono::milliseconds patience, const std::function<void()>& work) const;

    Statement prepare(const std::string& sql) const { return {m_connection.get(), sql}; }
    template <class... Values>
    void run(const std::string& sql, const Values&... values) const
    {
        requireWritable();
        prepare(sql).with(values...).next();
    }
    /// The first column of the first row, or 0.
    template <class... Values>
    std::int64_t number(const std::string& sql, const Values&... values) const
    {
        std::int64_t result = 0;
        prepare(sql).with(values...).read(result);
        return result;
    }
    void script(const std::string& sql) const;
    /// Adds a row for each item, unless its key is there. `columnsOf` gives a tuple.
    template <class Item, class Columns>
    void insert(const char* table, const std::vector<Item>& items, const Columns& columnsOf) const
    {
        constexpr size_t columns = std::tuple_size_v<std::invoke_result_t<Columns, Item>>;
        auto item = items.begin();
        // Many rows in a statement take half the time.
        for (const std::ptrdiff_t rows : {64, 1}) {
            if (items.end() - item < rows)
                continue;
            for (Statement statement = prepareInsert(table, rows, columns); items.end() - item >= rows;
                 statement.next()) {
                statement.with();
                for (const auto end = item + rows; item != end; ++item)
                    std::apply([&](const auto&... values) { statement.then(values...); }, columnsOf(*item));
            }
        }
    }

    // Within another transaction, these two are a part of it.
    /// All of `work` or none of it, as the only writer.
    void write(const std::function<void()>& work) const
    {
        requireWritable();
        transaction("BEGIN EXCLUSIVE", work);
    }
    /// `work` sees one moment of the database.
    void snapshot(const std::function<void()>& work) const { transaction("BEGIN", work); }

private:
    Statement prepareInsert(const char* table, size_t rows, size_t columns) const;
    void requireWritable() const;
    void transaction(const char* begin, const std::function<void()>& work) const;

    std::shared_ptr<sqlite3> m_connection;
    std::optional<Error> m_refusal;
};

} // namespace truestep
