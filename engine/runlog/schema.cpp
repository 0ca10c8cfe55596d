#include "runlog/schema.h"

#include "base/error.h"

#include <array>

namespace truestep {
namespace {

constexpr std::int64_t oldestLogVersion = 2;

/// The first makes a log of the oldest version, and each other takes it to the next. What a released one makes never
/// changes.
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
    error TEXT,
    rewinds INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    turn INTEGER NOT NULL DEFAULT 0,
    tags TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    source TEXT);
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
CREATE TABLE request_rows (
    run_id INTEGER PRIMARY KEY REFERENCES run_rows ON DELETE CASCADE,
    action TEXT NOT NULL);

CREATE VIEW steps AS
    SELECT run_id, step, epoch, micro_batches, examples, tokens, targets, loss, learning_rate, grad_norm, wall_time,
           status, seconds
    FROM step_rows;
CREATE VIEW metrics AS SELECT run_id, step, name, value FROM metric_rows;

CREATE INDEX run_versions ON run_rows (id, version);
CREATE INDEX run_states ON run_rows (state);
CREATE UNIQUE INDEX run_sources ON run_rows (source);
CREATE TRIGGER run_changes AFTER UPDATE ON run_rows WHEN new.version = old.version BEGIN
    UPDATE run_rows SET version = version + 1 WHERE id = new.id;
END;

CREATE TABLE latest_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    name TEXT NOT NULL,
    step INTEGER NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name)) WITHOUT ROWID;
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

CREATE VIEW runs AS
    SELECT id, name, state, task, model, created_at, total_steps, settings,
           (SELECT path FROM home) || '/' || model_dir AS model_dir, error, facts, tags, note, source
    FROM run_rows;
CREATE VIEW events AS SELECT run_id, step, wall_time, kind, text FROM event_rows;
)sql",
                                R"sql(
ALTER TABLE run_rows ADD COLUMN model_step INTEGER;
DROP INDEX run_sources;
CREATE INDEX run_sources ON run_rows (source);
CREATE INDEX run_models ON run_rows (model);
CREATE TABLE backup_rows (
    run_id INTEGER PRIMARY KEY REFERENCES run_rows ON DELETE CASCADE,
    version INTEGER NOT NULL,
    stamp TEXT NOT NULL);
CREATE TABLE export_rows (hash TEXT PRIMARY KEY) WITHOUT ROWID;

DROP VIEW runs;
CREATE VIEW runs AS
    SELECT id, name, state, task, model, created_at, total_steps, settings,
           (SELECT path FROM home) || '/' || model_dir AS model_dir, error, facts, tags, note, source, model_step
    FROM run_rows;
)sql"};

} // namespace

std::int64_t newestLogVersion()
{
    return oldestLogVersion + std::ssize(migrations) - 1;
}

std::int64_t versionOf(const Database& log)
{
    const std::int64_t version = log.number("PRAGMA user_version");
    if (version > newestLogVersion())
        throw failure(Message::tr("The run log %1 was written by a newer Truestep. Update Truestep to open it.")
                          .arg(log.path().string()));
    if (version > 0 && version < oldestLogVersion)
        throw failure(Message::tr("The run log %1 is too old. Open it once with Truestep 0.3, which upgrades it.")
                          .arg(log.path().string()));
    return version;
}

void migrate(const Database& log)
{
    if (versionOf(log) == newestLogVersion())
        return;
    log.write([&] {
        for (auto next = std::max(versionOf(log) + 1, oldestLogVersion); next <= newestLogVersion(); ++next)
            log.script(migrations.at(next - oldestLogVersion) + ("PRAGMA user_version = " + std::to_string(next)));
    });
}

} // namespace truestep
