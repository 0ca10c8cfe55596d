#include "runlog/database.h"

#include "base/error.h"

#include <QScopeGuard>
#include <sqlite3.h>

#include <cmath>

namespace truestep {
namespace {

constexpr int usualPatience = 30'000;

std::string fileOf(sqlite3* connection)
{
    const char* path = sqlite3_db_filename(connection, "main");
    return path ? path : "";
}

void checkSqlite(sqlite3* connection, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    const auto errorOf = [&](const Message& message) {
        return failure(message.arg(fileOf(connection)).arg(sqlite3_errmsg(connection)));
    };
    if (result == SQLITE_BUSY)
        throw BusyDatabase(
            errorOf(Message::tr("Cannot use the run log %1: %2. End the query that another program has open on it.")));
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) {
        const std::ofstream suspicion(Database::suspicionOf(fileOf(connection)));
        throw DamagedDatabase(errorOf(Message::tr(
            "The run log %1 is damaged: %2. Start Truestep again, which rebuilds it if it may write there.")));
    }
    throw errorOf(Message::tr(
        "Cannot use the run log %1: %2. Check the file and the free space, or set TRUESTEP_HOME to another folder."));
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
    const int result =
        sqlite3_open_v2(path.c_str(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
    m_connection.reset(connection, sqlite3_close_v2);
    checkSqlite(connection, result);
    sqlite3_busy_timeout(connection, usualPatience);
}

bool Database::isWhole(const fs::path& path)
{
    try {
        std::string verdict;
        return Database(path).prepare("PRAGMA quick_check(1)").read(verdict) && verdict == "ok";
    } catch (const DamagedDatabase&) {
        fs::remove(suspicionOf(path));
        return false;
    }
}

fs::path Database::path() const
{
    return fileOf(m_connection.get());
}

bool Database::hasMoved() const
{
    int moved = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::erase() const
{
    // Even if this fails, it keeps the file in WAL mode, which it cannot leave while others have it open.
    sqlite3_exec(m_connection.get(), "SELECT count(*) FROM sqlite_schema", nullptr, nullptr, nullptr);
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
    script("VACUUM");
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr);
}

Database Database::copyInMemory() const
{
    Database copy(":memory:");
    sqlite3_backup* backup = sqlite3_backup_init(copy.m_connection.get(), "main", m_connection.get(), "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    checkSqlite(m_connection.get(), backup ? sqlite3_backup_finish(backup) : SQLITE_ERROR);
    return copy;
}

void Database::withPatience(std::chrono::milliseconds patience, const std::function<void()>& work) const
{
    sqlite3_busy_timeout(m_connection.get(), static_cast<int>(patience.count()));
    const auto restore = qScopeGuard([&] { sqlite3_busy_timeout(m_connection.get(), usualPatience); });
    work();
}

void Database::requireWritable() const
{
    if (m_refusal)
        throw Error(*m_refusal);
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
