// A home that is full, read-only, damaged, locked, or written by 0.3.0.
#include "tests/support/tiny_runs.h"

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

using namespace truestep;

class HomeTest : public TinyRunsTest {
    Q_OBJECT

    static Result runAfter(const std::function<void()>& prepare, const QStringList& arguments)
    {
        QProcess process;
        process.setChildProcessModifier(prepare);
        start(process, arguments);
        const bool ended = process.waitForFinished(30'000);
        process.kill();
        return ended ? finish(process) : Result{-1, {}, "it hangs"};
    }

    /// So that permissions hold for root too.
    static void obeyPermissions() { ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); }

    static void failSystemCall(unsigned number)
    {
        std::array<sock_filter, 4> steps{
            {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
        const sock_fprog program{steps.size(), steps.data()};
        ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
    }

    static void setWritable(bool writable)
    {
        QProcess::execute("chmod", {"-R", writable ? "u+w" : "a-w", text(home().root)});
    }

    static void inHome(const QString& command)
    {
        QCOMPARE(QProcess::execute("sh", {"-c", "cd \"$TRUESTEP_HOME\" && " + command}), 0);
    }

    /// Every step, metric, event and note.
    QString everything(const QStringList& runs) const
    {
        fs::remove(m_scratch->path("all.json"));
        succeed(QStringList{"export", "--output", path("all.json")} + runs);
        return fs::exists(m_scratch->path("all.json")) ? text(contentOf(m_scratch->path("all.json"))) : QString();
    }

    /// See tests/references/make-home.
    void unpackReleasedHome() const
    {
        QCOMPARE(
            QProcess::execute("tar", {"-xzf", text(sourcePath("tests/references/home-0.3.0.tar.gz")), "-C", path("")}),
            0);
    }

private slots:
    void init()
    {
        useNewHome();
        writeInputs();
        qputenv("OMP_NUM_THREADS", "1");
    }

    void aFullDiskCanBeListedAndFreed()
    {
        if (QProcess::execute("unshare", {"--map-root-user", "--mount", "true"}) != 0)
            QSKIP("It needs a mount namespace, for a small disk.");
        succeed(training());
        succeed(training());
        fs::create_directory(m_scratch->path("disk"));
        const char* script = R"(set -e; mount -t tmpfs -o size=8m none "$1"; cp -a "$TRUESTEP_HOME" "$1/home"
            export TRUESTEP_HOME=$1/home; cat /dev/zero >"$1/filler" || true
            "$2" export 1 --model last --output "$1.model" >/dev/null
            "$2" runs --columns id; "$2" delete 1 --yes; "$2" runs --columns id)";
        QProcess process;
        process.start("unshare", {"--map-root-user", "--mount", "sh", "-c", script, "sh", path("disk"),
                                  QCoreApplication::applicationDirPath() + "/truestep"});
        const Result result = finish(process);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(result.output.simplified(), "Id 2 1 Deleted tiny-train Id 2");
    }

    void aLogThatCannotBeRebuiltStillListsTheRuns()
    {
        QProcess process;
        start(process, training("--max_steps 1000000"));
        awaitSteps(1, 10);
        process.kill();
        finish(process);
        QVERIFY(QTest::qWaitFor([] { return home().lockRun(1).held(); }, patience));
        inHome("rm runs.db* && : >runs.db");
        setWritable(false);
        const auto restore = qScopeGuard([] { setWritable(true); });
        const Json facts = runAfter(obeyPermissions, {"show", "1", "--json"}).json();
        QVERIFY2(facts["state"] == "interrupted" && facts["model_dir"].is_string(), facts.dump().c_str());
    }

    void aReadOnlyHomeCanBeReadAndExported()
    {
        succeed(training());
        moveHome("archive");
        setWritable(false);
        const auto restore = qScopeGuard([] { setWritable(true); });
        for (const QStringList& arguments :
             QList<QStringList>{{"runs"},
                                {"show", "1"},
                                {"predict", "1", path("eval.csv")},
                                {"export", "1", "--examples", "--output", path("a.md")},
                                {"export", "1", "--model", "best", "--output", path("best")}}) {
            const Result result = runAfter(obeyPermissions, arguments);
            QVERIFY2(result.status == 0, qPrintable(result.errors));
        }
        VERIFY_CONTAINS(runAfter(obeyPermissions, {"annotate", "1", "--note", "a"}).errors, "Cannot write");
    }

    void aLostLogIsRebuilt_data()
    {
        QTest::addColumn<QString>("harm");
        QTest::newRow("removed") << "rm runs.db";
        QTest::newRow("emptied") << ": >runs.db";
        QTest::newRow("header") << "head -c 100 /dev/zero | tr '\\0' x | dd of=runs.db conv=notrunc status=none";
        QTest::newRow("middle") << "dd if=/dev/zero of=runs.db bs=4096 seek=4 count=6 conv=notrunc status=none";
        QTest::newRow("cut") << "truncate -s 20000 runs.db";
    }

    void aLostLogIsRebuilt()
    {
        QFETCH(const QString, harm);
        succeed(training());
        pauseAfter(training("--max_steps 3000 --eval_steps 1000"), 2, 1);
        succeed({"import",
                 text(m_scratch->write("theirs/trainer_state.json", R"({"log_history": [{"loss": 1, "step": 1}]})"))});
        succeed({"annotate", "1", "--name", "mine", "--note", "a note"});
        const QString before = everything({"1", "2", "3"});
        inHome(harm);
        QVERIFY(everything({"1", "2", "3"}) == before);
        succeed({"resume", "2"});
        QCOMPARE(Database(home().log()).number("SELECT count(*) FROM steps WHERE run_id = 2"), 3000);
    }

    void aLogThatIsLostUnderARunLosesNoStep_data()
    {
        QTest::addColumn<QString>("harm");
        QTest::newRow("removed") << "rm runs.db";
        QTest::newRow("all removed") << "rm runs.db*";
        QTest::newRow("damaged") << "dd if=/dev/zero of=runs.db bs=4096 seek=4 count=6 conv=notrunc status=none";
    }

    void aLogThatIsLostUnderARunLosesNoStep()
    {
        QFETCH(const QString, harm);
        QProcess process;
        start(process, training("--max_steps 3000 --eval_steps 100"));
        awaitSteps(1, 101);
        signalWorkers(SIGSTOP);
        QTest::qWait(200);
        Database(home().log()).script("PRAGMA wal_checkpoint(TRUNCATE)");
        inHome(harm);
        QCOMPARE(runAfter([] {}, {"runs"}).status, 0);
        signalWorkers(SIGCONT);
        // Its engine may have met the damage first, and paused.
        if (finish(process).status != 0)
            succeed({"resume", "1"});
        QCOMPARE(text(shown(1)["state"]), "finished");
        QCOMPARE(Database(home().log()).number("SELECT count(*) FROM steps"), 3000);
        succeed({"export", "1", "--model", "best", "--output", path("best")});
    }

    void aRunWithoutAUsableBackupKeepsItsBest()
    {
        succeed(training("--eval_steps 1 --dropout 0 --load_best_model_at_end"));
        succeed(training());
        const double loss = lossOf(predictions(1));
        Database(runFolder(1) / "log.db").script("PRAGMA user_version = 999");
        fs::remove(home().log());
        succeed({"clean", "--yes"});
        QVERIFY(isClose(lossOf(predictions(1)), loss));
        succeed({"export", "1", "--model", "best", "--output", path("best")});
        succeed({"annotate", "2", "--note", "still here"});
    }

    void anOlderLogCatchesUpWithTheFolders()
    {
        pauseAfter(training("--max_steps 3000 --eval_steps 1000"), 1, 1);
        inHome("cp runs.db ../monday.db");
        succeed({"resume", "1"});
        succeed({"annotate", "1", "--note", "in production"});
        const QString before = everything({"1"});
        inHome("cp ../monday.db runs.db");
        QVERIFY(everything({"1"}) == before);
    }

    void theFolderOfAnotherHomesRunBecomesANewRun()
    {
        succeed(training("--name theirs --max_steps 30"));
        const Json theirs = shown(1);
        fs::rename(home().root, m_scratch->path("other"));
        // Runs are told apart by the second in which they were created.
        QTest::qWait(1000);
        succeed(training("--name mine"));
        inHome("rm -r runs/1 && cp -r ../other/runs/1 runs/1");
        QVERIFY(shown(1)["name"] == "mine" && shown(1)["model_dir"].is_null());
        QVERIFY(shown(2)["name"] == "theirs" && shown(2)["metrics"] == theirs["metrics"]);
        QVERIFY(isClose(lossOf(predictions(2)), theirs["eval_loss"]));
    }

    void aDeletedRunStaysDeleted()
    {
        succeed(training());
        succeed({"delete", "1", "--yes"});
        fs::remove(home().log());
        QCOMPARE(run({"runs", "--json"}).json().size(), 0);
    }

    void oneUnreadableRunHidesNoOther()
    {
        succeed(training());
        succeed(training());
        Database(home().log())
            .run("UPDATE run_rows SET settings = json_set(settings, '$.from_the_future', 1) WHERE id = 1");
        QCOMPARE(run({"runs", "--json"}).status, 0);
        VERIFY_CONTAINS(run({"show", "1"}).output, "from_the_future");
        refuse({"predict", "1", path("eval.csv")}, "from_the_future");
        succeed({"delete", "1", "--yes"});
    }

    void aFileSystemWithoutFlockServes()
    {
        const auto withoutFlock = [] { failSystemCall(SYS_flock); };
        const Result result = runAfter(withoutFlock, training());
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(runAfter(withoutFlock, {"delete", "1", "--yes"}).status, 0);
    }

    // On a network file system, an open SELECT locks writers out in the same way.
    void aLockedLogDoesNotHoldUpTraining()
    {
        QProcess process;
        start(process, training("--max_steps 3000 --eval_steps 1000"));
        awaitSteps(1, 1);
        bool trained = false;
        Database(home().log()).write([&] {
            trained = QTest::qWaitFor([&] { return fs::exists(runFolder(1) / "model"); }, 25'000);
        });
        QVERIFY(finish(process).status == 0 && trained);
        QCOMPARE(Database(home().log()).number("SELECT count(*) FROM steps"), 3000);
    }

    void twoRanksOutlastBeingSuspended()
    {
        QProcess process;
        start(process, training("--max_steps 1000 --eval_steps 500 --devices cpu,cpu --ddp_timeout 2"));
        awaitSteps(1, 1);
        // As Ctrl-Z does. The first rank then blocks on its output, and the second waits for it.
        const auto engine = static_cast<pid_t>(process.processId());
        ::kill(engine, SIGSTOP);
        QTest::qWait(10'000);
        ::kill(engine, SIGCONT);
        const Result result = finish(process);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
    }

    void aReleasedHomeOpensWhole()
    {
        unpackReleasedHome();
        const Json expected = readJsonFile(m_scratch->path("exported.json"))["runs"];
        const Json now = Json::parse(everything({"1", "2", "3", "4", "5"}).toStdString())["runs"];
        for (size_t index = 0; index < expected.size(); ++index) {
            for (const char* key : {"name", "state", "steps", "metrics", "events", "tags", "note", "source"})
                QVERIFY2(now[index][key] == expected[index][key], key);
            for (const auto& [key, value] : expected[index]["facts"].items())
                QVERIFY2(now[index]["facts"][key] == value, key.c_str());
        }
        QCOMPARE(fs::status(home().root).permissions(), fs::perms::owner_all);
        for (const RunId trained : {1, 2, 3, 5}) {
            const Json facts = shown(trained);
            QVERIFY(isClose(lossOf(predictions(trained)), metricAt(facts, "eval/loss", facts["model_step"])));
        }
        // Its model folder is that of an earlier pause.
        VERIFY_CONTAINS(text(shown(5)["model_dir"]), "checkpoints/");
        refuse({"delete", "1", "--yes"}, "still needs");

        succeed({"resume", "2"});
        const Json resumed = shown(2);
        QVERIFY(resumed["state"] == "finished" && resumed["last_step"] == resumed["total_steps"]);
        QVERIFY(!text(resumed["events"].dump()).contains("examples_changed"));
        succeed({"clean", "--yes"});
        succeed({"export", "2", "--model", "best", "--output", path("best")});
        QVERIFY(isClose(lossOf(predictions(2)), metricAt(resumed, "eval/loss", bestStepOf(resumed))));
    }

    void aReleasedHomeCanBeReadOnly()
    {
        unpackReleasedHome();
        setWritable(false);
        const auto restore = qScopeGuard([] { setWritable(true); });
        QCOMPARE(runAfter(obeyPermissions, {"runs", "--json"}).json().size(), 5);
        QCOMPARE(runAfter(obeyPermissions, {"predict", "3", path("eval.csv")}).status, 0);
    }

    void aReleasedHomeWithoutItsLogKeepsItsModels()
    {
        unpackReleasedHome();
        fs::remove(home().log());
        const Json expected = readJsonFile(m_scratch->path("exported.json"))["runs"];
        QCOMPARE(run({"runs", "--json"}).json().size(), 4);
        for (const RunId finished : {1, 3})
            QVERIFY(isClose(lossOf(predictions(finished)), expected[finished - 1]["eval_loss"]));
        succeed({"resume", "2"});
    }
};

const Suite<HomeTest> homeSuite("home");
#include "home_test.moc"
