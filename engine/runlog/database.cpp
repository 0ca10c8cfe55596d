#include "runlog/database.h"

#include "core/error.h"

#include <sqlite3.h>

#include <cmath>

namespace truestep {
namespace {

void checkSqlite(sqlite3* connection, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    const char* path = sqlite3_db_filename(connection, "main");
    throw failure(
        Message::tr(
            "Cannot use the run log %1: %2. Check the file and the free space, or set TRUESTEP_HOME to another folder.")
            .arg(path ? path : "")
            .arg(sqlite3_errmsg(connection)));
}

} // namespace

Statement::Statement(sqlite3* connection, const std::string& sql)
{
    sqlite3_stmt* statement = nullptr;
    checkSqlite(connection, sqlite3_prepare_v2(connection, sql.c_str(), -1, &statement, nullptr));
    m_statement.reset(statement, sqlite3_finalize);
}

bool Statement::next()
{
    const int result = sqlite3_step(m_statement.get());
    checkSqlite(sqlite3_db_handle(m_statement.get()), result);
    return result == SQLITE_ROW;
}

void Statement::reset()
{
    sqlite3_reset(m_statement.get());
    m_bound = 0;
}

void Statement::bind(int index, std::int64_t value)
{
    sqlite3_bind_int64(m_statement.get(), index, value);
}

void Statement::bind(int index, double value)
{
    sqlite3_bind_double(m_statement.get(), index, value);
}

void Statement::bind(int index, std::string_view value)
{
    sqlite3_bind_text64(m_statement.get(), index, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void Statement::bind(int index, Blob value)
{
    sqlite3_bind_blob64(m_statement.get(), index, value.data(), value.size(), SQLITE_TRANSIENT);
}

void Statement::bind(int index, std::optional<std::int64_t> value)
{
    if (value)
        return bind(index, *value);
    sqlite3_bind_null(m_statement.get(), index);
}

void Statement::column(int index, Blob& value) const
{
    const auto* bytes = static_cast<const std::byte*>(sqlite3_column_blob(m_statement.get(), index));
    value = {bytes, static_cast<size_t>(sqlite3_column_bytes(m_statement.get(), index))};
}

void Statement::column(int index, std::int64_t& value) const
{
    value = sqlite3_column_int64(m_statement.get(), index);
}

void Statement::column(int index, double& value) const
{
    value = sqlite3_column_type(m_statement.get(), index) == SQLITE_NULL
                ? std::nan("")
                : sqlite3_column_double(m_statement.get(), index);
}

void Statement::column(int index, std::string& value) const
{
    const unsigned char* text = sqlite3_column_text(m_statement.get(), index);
    value.assign(text, text + sqlite3_column_bytes(m_statement.get(), index));
}

Database::Database(const fs::path& path)
{
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(path.c_str(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection, sqlite3_close_v2);
    checkSqlite(connection, result);
    sqlite3_busy_timeout(connection, 30'000);
}

void Database::script(const std::string& sql) const
{
    checkSqlite(m_connection.get(), sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Statement Database::prepareInsert(const char* table, size_t rows, size_t columns) const
{
    std::string sql = std::string("INSERT OR IGNORE INTO ") + table + " VALUES ";
    for (size_t value = 0; value < rows * columns; ++value)
        sql += value == 0 ? "(?" : value % columns == 0 ? "), (?" : ", ?";
    return prepare(sql + ")");
}

void Database::transaction(const char* begin, const std::function<void()>& work) const
{
    if (sqlite3_get_autocommit(m_connection.get()) == 0)
        return work();
    script(begin);
    try {
        work();
        script("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

} // namespace truestep
