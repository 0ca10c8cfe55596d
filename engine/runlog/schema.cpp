#include "runlog/schema.h"

#include "core/error.h"

#include <linux/magic.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <thread>

namespace truestep {
namespace {

/// Entry n takes a log from version n to n + 1. A released entry never changes.
constexpr std::array migrations{R"sql(
CREATE TABLE home (path TEXT NOT NULL);
INSERT INTO home VALUES ('');
CREATE TABLE run_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    task TEXT NOT NULL,
    model TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    total_steps INTEGER,
    settings TEXT NOT NULL,
    facts TEXT NOT NULL DEFAULT '{}',
    model_dir TEXT, -- Below the home folder, which may move.
    error TEXT);
CREATE TABLE step_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    epoch REAL, micro_batches INTEGER, examples INTEGER, tokens INTEGER, targets INTEGER,
    loss REAL, learning_rate REAL, grad_norm REAL, wall_time REAL, status TEXT NOT NULL, seconds REAL,
    PRIMARY KEY (run_id, step)) WITHOUT ROWID;
CREATE TABLE metric_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    name TEXT NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name, step)) WITHOUT ROWID;
CREATE INDEX metrics_by_step ON metric_rows (run_id, step);
CREATE TABLE request_rows (
    run_id INTEGER PRIMARY KEY REFERENCES run_rows ON DELETE CASCADE,
    action TEXT NOT NULL);

CREATE VIEW runs AS
    SELECT id, name, state, task, model, created_at, total_steps, settings,
           (SELECT path FROM home) || '/' || model_dir AS model_dir, error, facts
    FROM run_rows;
CREATE VIEW steps AS
    SELECT run_id, step, epoch, micro_batches, examples, tokens, targets, loss, learning_rate, grad_norm, wall_time,
           status, seconds
    FROM step_rows;
CREATE VIEW metrics AS SELECT run_id, step, name, value FROM metric_rows;
)sql",
                                R"sql(
ALTER TABLE run_rows ADD COLUMN rewinds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_rows ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_rows ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_rows ADD COLUMN tags TEXT NOT NULL DEFAULT '';
ALTER TABLE run_rows ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE run_rows ADD COLUMN source TEXT;
UPDATE run_rows SET turn = id;
CREATE INDEX run_versions ON run_rows (id, version);
CREATE INDEX run_states ON run_rows (state);
CREATE UNIQUE INDEX run_sources ON run_rows (source);
CREATE TRIGGER run_changes AFTER UPDATE ON run_rows WHEN new.version = old.version BEGIN
    UPDATE run_rows SET version = version + 1 WHERE id = new.id;
END;

DROP INDEX metrics_by_step;
CREATE TABLE latest_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    name TEXT NOT NULL,
    step INTEGER NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name)) WITHOUT ROWID;
INSERT INTO latest_rows SELECT run_id, name, max(step), value FROM metric_rows GROUP BY run_id, name;
CREATE TABLE block_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    last_step INTEGER NOT NULL,
    part INTEGER NOT NULL,
    bytes BLOB,
    UNIQUE (run_id, last_step, part));
CREATE TABLE device_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    load REAL, memory_bytes REAL, tokens_per_second REAL,
    passes REAL, exchange REAL, updating REAL, evaluation REAL, saving REAL);
CREATE INDEX devices_by_run ON device_rows (run_id);

CREATE TABLE event_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    wall_time REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (run_id, wall_time, kind, step));

DROP VIEW runs;
CREATE VIEW runs AS
    SELECT id, name, state, task, model, created_at, total_steps, settings,
           (SELECT path FROM home) || '/' || model_dir AS model_dir, error, facts, tags, note, source
    FROM run_rows;
CREATE VIEW events AS SELECT run_id, step, wall_time, kind, text FROM event_rows;
)sql"};

/// WAL needs shared memory, which these do not offer between machines.
bool onNetworkFileSystem(const fs::path& folder)
{
    constexpr std::uint32_t lustre = 0x0bd00bd0;
    constexpr std::uint32_t gpfs = 0x47504653;
    constexpr std::uint32_t beegfs = 0x19830326;
    constexpr std::array<std::uint32_t, 10> kinds{NFS_SUPER_MAGIC,
                                                  CIFS_SUPER_MAGIC,
                                                  SMB2_SUPER_MAGIC,
                                                  CEPH_SUPER_MAGIC,
                                                  AFS_FS_MAGIC,
                                                  FUSE_SUPER_MAGIC,
                                                  V9FS_MAGIC,
                                                  lustre,
                                                  gpfs,
                                                  beegfs};
    struct statfs system {};
    return ::statfs(folder.c_str(), &system) == 0 &&
           std::ranges::count(kinds, static_cast<std::uint32_t>(system.f_type)) > 0;
}

} // namespace

Database openRunLog(const Home& home)
{
    if (std::error_code problem; !fs::create_directories(home.root, problem) && problem)
        throw failure(Message::tr("Cannot create %1: %2. Set TRUESTEP_HOME to a folder that you may write to.")
                          .arg(home.root.string())
                          .arg(problem.message()));
    // Changing the journal mode fails at once, without waiting, while another connection is opening the log.
    FileLock opening(home.root / "runs.lock");
    for (; !opening.held(); opening = FileLock(home.root / "runs.lock"))
        std::this_thread::sleep_for(std::chrono::milliseconds(5));

    Database database(home.log());
    const std::int64_t found = database.number("PRAGMA user_version");
    if (found > std::ssize(migrations))
        throw failure(Message::tr("The run log %1 was written by a newer Truestep. Update Truestep to open it.")
                          .arg(home.log().string()));
    database.script(onNetworkFileSystem(home.root) ? "PRAGMA journal_mode = DELETE"
                                                   : "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    database.script("PRAGMA foreign_keys = ON");
    for (std::int64_t version = found; version < std::ssize(migrations); ++version)
        database.write([&] {
            database.script(migrations.at(version) + ("PRAGMA user_version = " + std::to_string(version + 1)));
        });
    if (database.number("SELECT path != ? FROM home", home.root.string()) != 0)
        database.run("UPDATE home SET path = ?", home.root.string());
    return database;
}

} // namespace truestep
