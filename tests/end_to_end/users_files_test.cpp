// No command loses a user's file or text, or shows it to others.
#include "tests/support/tiny_runs.h"

#include <QHostAddress>
#include <QTcpServer>

#include <sys/stat.h>

using namespace truestep;

class UsersFilesTest : public TinyRunsTest {
    Q_OBJECT

    QString writeState(const std::string& name, const std::vector<double>& losses) const
    {
        Json entries = Json::array();
        for (const double loss : losses)
            entries.push_back({{"loss", loss}, {"step", entries.size() + 1}});
        return text(
            m_scratch->write(name + "/trainer_state.json", Json{{"log_history", entries}}.dump()).parent_path());
    }

    /// Each run's steps and last loss, the newest run first.
    static QString outline()
    {
        QStringList runs;
        for (const Json& each : run({"runs", "--json"}).json())
            runs << text(each["last_step"].dump() + ":" + each["loss"].dump());
        return runs.join(' ');
    }

private slots:
    void init()
    {
        useNewHome();
        writeInputs();
        qputenv("OMP_NUM_THREADS", "1");
    }

    void anExportNeverReplacesAnInput()
    {
        succeed(training());
        succeed({"import", writeState("theirs", {1})});
        fs::create_symlink(m_scratch->path(), m_scratch->path("link"));
        for (const char* name : {"train.csv", "link/eval.csv", "tiny/config.json", "theirs/trainer_state.json",
                                 "home/runs/1/origin.json", "home/runs/1/model/config.json"}) {
            const std::string before = contentOf(m_scratch->path(name));
            refuse({"export", "1", "--output", path(name)}, "never replaces it");
            refuse({"export", "2", "--output", path(name), "--force"}, "never replaces it");
            QCOMPARE(contentOf(m_scratch->path(name)), before);
        }
    }

    void anExportReplacesOnlyAnEarlierExport()
    {
        succeed({"import", writeState("theirs", {1})});
        const QStringList exporting{"export", "1", "--output", path("notes.md")};
        succeed(exporting);
        succeed(exporting);
        std::ofstream(m_scratch->path("notes.md"), std::ios::app) << "My conclusions";
        refuse(exporting, "--force");
        VERIFY_CONTAINS(text(contentOf(m_scratch->path("notes.md"))), "My conclusions");
        succeed(exporting + QStringList{"--force"});
    }

    void anImportLosesNoHistory()
    {
        const QString folder = writeState("out", {3, 2});
        succeed({"import", folder});
        succeed({"import", writeState("out", {3, 2, 1})});
        QCOMPARE(outline(), "3:1.0");
        VERIFY_CONTAINS(run({"import", writeState("out/checkpoint-1", {3})}).output, "Nothing new");
        QCOMPARE(outline(), "3:1.0");
        succeed({"import", writeState("out", {9, 8}), "--name", "second"});
        QCOMPARE(outline(), "2:8.0 3:1.0");
        succeed({"import", writeState("out", {7, 6})});
        succeed({"import", writeState("out", {9, 8, 5}), "--name", "second"});
        QCOMPARE(outline(), "2:6.0 3:5.0 3:1.0");
    }

    void aReusedFolderGivesItsNewestJob()
    {
        const fs::path old = writeState("out/checkpoint-3", {3, 2, 1}).toStdString();
        fs::last_write_time(old / "trainer_state.json", fs::file_time_type::clock::now() - std::chrono::hours(1));
        writeState("out/checkpoint-1", {3});
        succeed({"import", path("out")});
        writeState("out/checkpoint-1", {9});
        succeed({"import", path("out")});
        QCOMPARE(outline(), "1:9.0 3:1.0");
    }

    void aRunsFolderIsNoPlaceToLoseFiles()
    {
        succeed(training());
        refuse({"export", "1", "--output", text(runFolder(1) / "model/report.md")}, "among a run's weights");
        fs::copy_file(m_scratch->path("train.csv"), runFolder(1) / "fixed.csv");
        succeed(training().replaceInStrings(path("eval.csv"), text(runFolder(1) / "fixed.csv")));
        refuse({"delete", "1", "--yes"}, "would be deleted too");
    }

    void filesAmongTheWeightsOutliveThem()
    {
        pauseAfter(training("--max_steps 1000000 --eval_steps 1000000 --save_steps 50 --save_total_limit 1"), 1, 1);
        const std::int64_t step = loggedSteps(1);
        const std::string checkpoint = "step-" + std::to_string(step);
        m_scratch->write("home/runs/1/model/converted/model.gguf", "converted");
        writeFile(runFolder(1) / "model/tokenizer_config.json", "{}");
        writeFile(runFolder(1) / "checkpoints" / checkpoint / "notes.txt", "notes");
        pauseAfter({"resume", "1"}, 1, step + 200);

        const fs::path kept = runFolder(1) / "kept_files";
        QCOMPARE(contentOf(kept / "model/converted/model.gguf"), "converted");
        QCOMPARE(contentOf(kept / "model/tokenizer_config.json"), "{}");
        QCOMPARE(contentOf(kept / checkpoint / "notes.txt"), "notes");
        QCOMPARE(std::ranges::count_if(fs::recursive_directory_iterator(kept),
                                       [](const auto& entry) { return entry.is_regular_file(); }),
                 3);
        VERIFY_CONTAINS(text(shown(1)["events"].dump()), "moved to kept_files/model/");
    }

    void aPausedRunFollowsItsMovedData()
    {
        pauseAfter(training("--max_steps 1000000 --eval_steps 1000000"), 1, 1);
        fs::rename(m_scratch->path("train.csv"), m_scratch->path("moved.csv"));
        refuse({"resume", "1"}, "--train_file FILE");
        refuse({"resume", "1", "--train_file", path("eval.csv")}, "changed since the run started");
        pauseAfter({"resume", "1", "--train_file", path("moved.csv")}, 1, loggedSteps(1) + 1);
        pauseAfter({"resume", "1"}, 1, loggedSteps(1) + 1);
        refuse({"export", "1", "--output", path("moved.csv"), "--force"}, "is an input");
    }

    void anEditedExampleStays()
    {
        succeed({"check", "--example", "--quick"});
        const fs::path tickets = home().example() / "tickets.csv";
        const std::string edited = contentOf(tickets) + "my own row,billing\n";
        writeFile(tickets, edited);
        run({"check", "--example", "--quick"});
        QVERIFY(contentOf(tickets) == edited);
    }

    void twoAnnotationsAtOnceAreBothKept()
    {
        succeed({"import", writeState("theirs", {1})});
        std::array<QProcess, 2> processes;
        // Both read the run, and then wait for this lock.
        Database(home().log()).write([&] {
            start(processes[0], {"annotate", "1", "--tags", "a"});
            start(processes[1], {"annotate", "1", "--note", "b"});
            QTest::qWait(700);
        });
        QVERIFY(finish(processes[0]).status == 0 && finish(processes[1]).status == 0);
        QVERIFY(shown(1)["tags"] == "a" && shown(1)["note"] == "b");
    }

    void anOptionsValueIsTakenAsItIs()
    {
        succeed({"import", writeState("theirs", {1})});
        succeed({"annotate", "1", "--note", "--learning-rate", "--tags", "--shuffle"});
        QVERIFY(shown(1)["note"] == "--learning-rate" && shown(1)["tags"] == "--shuffle");
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        succeed(training());
        for (const QStringList& arguments : QList<QStringList>{{"predict", "1", path("eval.csv")},
                                                               {"runs"},
                                                               {"show", "1", "--json"},
                                                               {"settings"},
                                                               {"preview", path("eval.csv")}}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            start(process, arguments);
            const Result result = finish(process);
            QVERIFY2(result.status == 1 && result.errors.contains("Cannot write the output"), qPrintable(arguments[0]));
        }
    }

    void othersCannotReadTheHome()
    {
        ::umask(022);
        succeed({"check", "--example", "--quick"});
        QCOMPARE(fs::status(home().root).permissions(), fs::perms::owner_all);
    }

    void aFailedRunsSummaryQuotesNoCell()
    {
        // The sweep's first run passes the check that comes before any run is made.
        const fs::path bad = m_scratch->write("bad.csv", "text,score\na,1\nb,my secret\n");
        m_scratch->write("good.csv", "text,score\na,1\nb,2\n");
        const QString sweep = "{train_file: [" + path("good.csv") + ", " + text(bad) + "]}";
        run({"train", "--task", "regression", "--model", path("tiny"), "--from_scratch", "--train_file",
             path("good.csv"), "--eval_fraction", "0", "--sweep", sweep});
        VERIFY_CONTAINS(text(shown(2)["error"].dump()), "my secret");
        for (const char* name : {"a.md", "a.html", "a.json"}) {
            succeed({"export", "2", "--output", path(name)});
            QVERIFY2(!text(contentOf(m_scratch->path(name))).contains("my secret"), name);
        }
    }

    void anExportedAdapterHoldsNoLocalPath()
    {
        succeed(training());
        succeed(adapting(runFolder(1) / "model"));
        succeed({"export", "2", "--adapter", "--output", path("adapter")});
        for (const fs::path& file : fs::directory_iterator(m_scratch->path("adapter")))
            QVERIFY2(contentOf(file).find(m_scratch->path()) == std::string::npos, file.c_str());
    }

    void controlCharactersReachNoExportOrTerminal()
    {
        const QString hostile = "a\x1b[2J\u009b\u202Eb\u202C";
        m_scratch->write(
            "theirs/trainer_state.json",
            Json{{"log_history", {{{"loss", 1}, {"eval_" + hostile.toStdString(), 2}, {"step", 1}}}}}.dump());
        succeed({"import", path("theirs")});
        succeed({"annotate", "1", "--note", hostile});
        refuse({"annotate", "1", "--name", hostile}, "control character");
        QString all = run({"show", "1", "--json"}).output + run({"runs", "--columns", "note"}).output;
        QCOMPARE(text(shown(1)["note"]), hostile);
        for (const char* name : {"a.md", "a.html", "a.json", "a.csv"}) {
            succeed({"export", "1", "--output", path(name)});
            all += text(contentOf(m_scratch->path(name)));
        }
        for (const char16_t control : {u'\x1b', u'\u009b', u'\u202E'})
            QVERIFY(!all.contains(QChar(control)));
    }

    void aLoopbackMeetingListensOnLoopbackOnly()
    {
        QTcpServer finder;
        QVERIFY(finder.listen(QHostAddress::LocalHost));
        const quint16 port = finder.serverPort();
        finder.close();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const auto& [name, value] : {std::pair{"WORLD_SIZE", "2"}, {"RANK", "0"}, {"MASTER_ADDR", "127.0.0.1"}})
            environment.insert(name, value);
        environment.insert("MASTER_PORT", QString::number(port));
        QProcess process;
        process.setProcessEnvironment(environment);
        start(process, training());
        QStringList addresses;
        const QRegularExpression listener(QString(R"( (\w+):%1 0+:0000 0A )").arg(port, 4, 16, QChar('0')),
                                          QRegularExpression::CaseInsensitiveOption);
        const auto listens = [&] {
            for (const char* name : {"/proc/net/tcp", "/proc/net/tcp6"}) {
                QFile table(name);
                for (const auto& match :
                     listener.globalMatch(table.open(QFile::ReadOnly) ? QString(table.readAll()) : QString()))
                    addresses << match.captured(1);
            }
            return !addresses.isEmpty();
        };
        const bool listened = QTest::qWaitFor(listens, patience);
        process.kill();
        const Result result = finish(process);
        QVERIFY(listened);
        QCOMPARE(addresses, QStringList{"0100007F"});
        VERIFY_CONTAINS(result.errors, "It waits for the others");
    }
};

const Suite<UsersFilesTest> usersFilesSuite("users_files");
#include "users_files_test.moc"
