// A backup for each run costs as much as that run has changed, however large the log is.
#include "runlog/backup.h"

#include "runlog/schema.h"

namespace truestep {
namespace {

std::int64_t copyToBackup(const Home& home, RunId id)
{
    const Database backup = openBackup(backupOf(home, id));
    backup.run("ATTACH ? AS log", home.log().string());
    // Not as a writer, which would lock the log too.
    backup.snapshot([&] {
        const bool onlyGrown =
            backup.number("SELECT count(*) FROM main.run_rows JOIN log.run_rows USING (id, rewinds) WHERE id = ?", id) >
            0;
        backup.run("DELETE FROM main.run_rows");
        backup.run("INSERT INTO main.run_rows SELECT * FROM log.run_rows WHERE id = ?", id);
        for (const std::string table : historyTables) {
            if (!onlyGrown || (table != "step_rows" && table != "metric_rows"))
                backup.run("DELETE FROM main." + table);
            const std::int64_t from = backup.number("SELECT max(step) FROM main." + table + " WHERE run_id = ?", id);
            backup.run(
                std::string("INSERT OR IGNORE INTO main.").append(table).append(" SELECT * FROM log.").append(table) +
                    " WHERE run_id = ? AND step >= ?",
                id, from);
        }
    });
    return backup.number("SELECT version FROM main.run_rows");
}

} // namespace

fs::path backupOf(const Home& home, RunId id)
{
    return home.runFolder(id) / "log.db";
}

Database openBackup(const fs::path& path)
{
    Database backup(path);
    backup.script("PRAGMA page_size = 1024");
    migrate(backup);
    return backup;
}

std::int64_t writeBackup(const Home& home, RunId id)
{
    try {
        return copyToBackup(home, id);
    } catch (const DamagedDatabase&) {
        // It may be the log that is damaged, so the old copy stays until a new one is whole.
        const fs::path path = backupOf(home, id);
        if (Database::isWhole(path))
            throw;
        fs::remove(path);
        return copyToBackup(home, id);
    }
}

void noteBackup(const Database& log, const Home& home, RunId id, std::int64_t version)
{
    log.run("INSERT OR REPLACE INTO backup_rows VALUES (?, ?, ?)", id, version, stampOf({backupOf(home, id)}));
}

} // namespace truestep
