#include "contract/journal.h"
#include "runlog/run_log.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class RunLogTest : public QObject {
    Q_OBJECT

    static RunSettings named(const char* name)
    {
        return parseSettings({{"name", name}, {"model", "org/tiny"}, {"train_file", "/data/rows.csv"}}, {});
    }

private slots:
    void theViewsHaveTheirPublicColumns()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        const RunId id = log.create(named("x'); DROP TABLE run_rows; --")).id;
        log.history().append(
            id, {{{1, 0.5, 2, 8, 90, 82, 1.25, 1e-4, 3.5, 1700000000.5, 0.1, "ok"}}, {{0, "eval/loss", 2.5}}});
        const Database database(scratch.home().log());
        QCOMPARE(database.number("SELECT count(*) FROM runs WHERE id = 1 AND name LIKE 'x''%' AND state = 'queued' AND "
                                 "task = 'classification' AND model = 'org/tiny' "
                                 "AND datetime(created_at) IS NOT NULL AND total_steps IS NULL AND settings ->> "
                                 "'seed' = 42 AND model_dir IS NULL AND error IS NULL"),
                 1);
        QCOMPARE(database.number("SELECT count(*) FROM steps WHERE run_id = 1 AND step = 1 AND epoch = 0.5 AND "
                                 "micro_batches = 2 AND examples = 8 AND tokens = 90 "
                                 "AND targets = 82 AND loss = 1.25 AND learning_rate = 1e-4 AND grad_norm = 3.5 AND "
                                 "wall_time = 1700000000.5 AND status = 'ok'"),
                 1);
        QCOMPARE(
            database.number(
                "SELECT count(*) FROM metrics WHERE run_id = 1 AND step = 0 AND name = 'eval/loss' AND value = 2.5"),
            1);
    }

    void aDivergedLossIsNotAMissingOne()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        const RunId id = log.create(named("a")).id;
        log.history().append(
            id, {{{.step = 1, .loss = qQNaN(), .status = step_status::nonFinite}}, {{1, "eval/loss", qQNaN()}}});
        const RunHistory history = log.history().all(id);
        QVERIFY(std::isnan(history.steps.at(0).loss) && std::isnan(history.metrics.at(0).value));
        QCOMPARE(history.steps[0].status, "non_finite");
    }

    void namesAreUnique()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        log.create(named(""));
        QCOMPARE(log.run(log.create(named("")).id).settings.name, "tiny-rows-2");
        VERIFY_CONTAINS(errorOf([&] { log.create(named("tiny-rows")); }), "exists");
        QCOMPARE(log.find("tiny-rows-2").id, 2);
        VERIFY_CONTAINS(errorOf([&] { log.find("3"); }), "no run");
    }

    void aRunWithoutOwnerIsInterrupted()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        auto run = std::make_unique<RunLog::NewRun>(log.create(named("a")));
        log.setState(run->id, RunState::Running);
        QVERIFY(!RunLog(scratch.home()).noticeInterrupted());
        run.reset();
        QVERIFY(RunLog(scratch.home()).noticeInterrupted());
        QCOMPARE(log.run(1).state, RunState::Interrupted);
    }

    void theHomeMayMove()
    {
        const Scratch scratch;
        RunLog(scratch.home()).create(named("a"));
        scratch.write("home/runs/1/model/config.json", "{}");
        RunLog(scratch.home()).finish(1, RunState::Finished);
        fs::rename(scratch.path("home"), scratch.path("moved"));
        QCOMPARE(RunLog({scratch.path("moved")}).run(1).modelDir, scratch.path("moved/runs/1/model").string());
    }

    void aNewLogSparesOldFolders()
    {
        const Scratch scratch;
        scratch.write("home/runs/1/model/config.json", "{}");
        QCOMPARE(RunLog(scratch.home()).create(named("a")).id, 2);
    }

    void aLogFromBeforeTheOldestVersionIsLeftAsItIs()
    {
        const Scratch scratch;
        const fs::path path = scratch.write("home/runs.db", "");
        Database(path).script("CREATE TABLE run_rows (id); INSERT INTO run_rows VALUES (7); PRAGMA user_version = 1");
        VERIFY_CONTAINS(errorOf([&] { RunLog(scratch.home()).find("7"); }), "Open it once with Truestep 0.3");
        QCOMPARE(Database(path).number("SELECT id FROM run_rows"), 7);
    }

    void theJournalFillsALogThatHasOnlyALaterMetric()
    {
        const Scratch scratch;
        const RunLog log(scratch.home());
        const RunId id = log.create(parseSettings({{"name", "a"}}, {})).id;
        Journal journal(scratch.home().runFolder(id));
        for (const std::int64_t step : {1, 2})
            journal.add(StepRecord{.step = step, .status = step_status::ok});
        journal.sync();
        log.history().append(id, {.metrics = {{2, "eval/loss", 1}}});
        log.finish(id, RunState::Paused);
        QCOMPARE(log.history().all(id).steps.size(), 2);
    }

    void aNewerLogIsRefusedUntouched()
    {
        const Scratch scratch;
        const fs::path path = scratch.write("home/runs.db", "");
        Database(path).script("PRAGMA user_version = 999");
        const std::string bytes = contentOf(path);
        VERIFY_CONTAINS(errorOf([&] { RunLog{scratch.home()}; }), "newer Truestep");
        QVERIFY(contentOf(path) == bytes);
    }

    void aDamagedLogIsKeptAside()
    {
        const Scratch scratch;
        const std::string bytes(5000, 'x');
        scratch.write("home/runs.db", bytes);
        QVERIFY(RunLog(scratch.home()).runs().empty());
        const QStringList aside = QDir(scratch.home().root).entryList({"runs.db.*.damaged"});
        QVERIFY(aside.size() == 1 && contentOf(scratch.home().root / aside[0].toStdString()) == bytes);
    }
};

const Suite<RunLogTest> runLogSuite("run_log");
#include "run_log_test.moc"
