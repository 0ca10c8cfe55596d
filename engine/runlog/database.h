#pragma once

#include "core/files.h"

#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace truestep {

/// A prepared statement. NaN and NULL stand for each other.
class Statement {
public:
    Statement(sqlite3* connection, const std::string& sql);

    /// Starts over, with these values for the placeholders.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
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
    void column(int index, std::int64_t& value) const;
    void column(int index, double& value) const;
    void column(int index, std::string& value) const;

    std::shared_ptr<sqlite3_stmt> m_statement;
};

/// One connection, for one thread.
class Database {
public:
    explicit Database(const fs::path& path);

    Statement prepare(const std::string& sql) const { return {m_connection.get(), sql}; }
    template <class... Values>
    void run(const std::string& sql, const Values&... values) const
    {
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

    /// All of `work` or none of it, as the only writer.
    void write(const std::function<void()>& work) const { transaction("BEGIN IMMEDIATE", work); }
    /// `work` sees one moment of the database.
    void snapshot(const std::function<void()>& work) const { transaction("BEGIN", work); }

private:
    void transaction(const char* begin, const std::function<void()>& work) const;

    std::shared_ptr<sqlite3> m_connection;
};

} // namespace truestep
