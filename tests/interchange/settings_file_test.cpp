#include "interchange/settings_file.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class SettingsFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    RunSettings load(const std::string& content) const
    {
        return parseSettings(readSettingsFile(m_scratch.write("runs/run.yaml", content)), {});
    }

private slots:
    void whatIsSavedLoadsAgain()
    {
        for (const char* name : {"null", "a: b # c", "\"q\" 'r'", "~", "[x]", "größe 語", "two\nlines"}) {
            const RunSettings settings = parseSettings({{"name", name},
                                                        {"learning_rate", "0.000123456789"},
                                                        {"dropout", "0"},
                                                        {"shuffle", "no"},
                                                        {"devices", "cuda:0,cuda:1"}},
                                                       {});
            QVERIFY2(load(settingsYaml(settings)) == settings, name);
        }
    }

    void asPeopleTypeIt()
    {
        const fs::path data = m_scratch.write("runs/data/a.csv", "");
        const RunSettings settings = load("\xef\xbb\xbf---\r\n# Notes\r\nbatch_size: '16'\r\ndevices: [cpu, "
                                          "cpu]\r\nshuffle: False\r\neval_file:\r\ntrain_file: data/a.csv\r\n");
        QCOMPARE(settings.batchSize, 16);
        QCOMPARE(settings.devices, "cpu,cpu");
        QVERIFY(!settings.shuffle && settings.evalFile.empty());
        QVERIFY(fs::equivalent(settings.trainFile, data));
        QCOMPARE(load(R"({"seed": 7})").seed, 7);
    }

    void refusals()
    {
        VERIFY_CONTAINS(errorOf([&] { load("seed: 1\nseed: 2\n"); }), "line 2: seed is set a second time");
        VERIFY_CONTAINS(errorOf([&] { load("seed: [1, 2]\n"); }), "Give it one value");
        VERIFY_CONTAINS(errorOf([&] { load("seed: 1\nname: \"a\" b\n"); }), "line 2: this is not valid YAML");
        VERIFY_CONTAINS(errorOf([&] { load("just words"); }), "not one list of settings");
        VERIFY_CONTAINS(errorOf([&] { load(",text\n0,a\n"); }), "not one list of settings");
        VERIFY_CONTAINS(errorOf([&] { load("format_version: 3\n"); }), "newer Truestep");
    }
};

const Suite<SettingsFileTest> settingsFileSuite("settings_file");
#include "settings_file_test.moc"
