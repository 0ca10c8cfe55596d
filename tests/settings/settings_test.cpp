#include "settings/settings.h"
#include "spec/model_spec.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void refusals_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        const QList<QStringList> rows{{"learning_rat", "1", "Did you mean learning_rate?"},
                                      {"epochs", "1", "Did you mean num_train_epochs?"},
                                      {"learning_rate", "0,001", "not a number"},
                                      {"learning_rate", "nan", "not a number"},
                                      {"batch_size", "0", "at least 1"},
                                      {"batch_size", "2.5", "whole number"},
                                      {"dropout", "1", "less than 1"},
                                      {"num_train_epochs", "0", "more than 0"},
                                      {"eval_steps", "1.5", "whole number of steps"},
                                      {"shuffle", "maybe", "true or false"},
                                      {"task", "translation", "classification, regression, token_classification"},
                                      {"name", "123", "Add a letter"},
                                      {"model", " ", "model is not set"},
                                      {"devices", "gpu", "cuda:0,cuda:1"},
                                      {"devices", "cpu,cuda:0", "either CPUs or GPUs"},
                                      {"devices", "cuda,cuda:0", "each GPU once"}};
        for (const QStringList& row : rows)
            QTest::newRow(qPrintable(row[0] + "=" + row[1])) << row[0] << row[1] << row[2];
    }

    void refusals()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        QFETCH(const QString, message);
        const SettingTexts texts{{"model", "m"}, {"train_file", "f"}, {key.toStdString(), value.toStdString()}};
        VERIFY_CONTAINS(errorOf([&] { validateSettings(parseSettings(texts, {})); }), message);
    }

    void trainersKeysMultiplyByTheRanks()
    {
        SettingTexts texts{{perDeviceKey, "4"}, {accumulationKey, "3"}};
        QCOMPARE(parseSettings(texts, [](const std::string&) { return 5; }).batchSize, 60);
        texts.emplace_back("devices", "cpu, cpu");
        QCOMPARE(parseSettings(texts, {}).batchSize, 24);
        QCOMPARE(parseSettings(texts, {}).microBatchSize, 4);
        texts.emplace_back("batch_size", "24");
        VERIFY_CONTAINS(errorOf([&] { parseSettings(texts, {}); }), "one pair or the other");
    }

    void aSettingThatShapesOneThingShapesWhatFollowsFromIt()
    {
        using enum Aspect;
        for (const Setting& setting : settingsSchema()) {
            for (const auto& [cause, effect] : {std::pair{Rows, TokenCache},
                                                {TokenCache, Examples},
                                                {TokenCache, Checkpoints},
                                                {Checkpoints, Result}})
                QVERIFY2(!setting.bearsOn(cause) || setting.bearsOn(effect), setting.key);
            QVERIFY2(!setting.bearsOn(Placement) || !setting.bearsOn(Result), setting.key);
            // A new setting must not be left out by mistake.
            const std::string_view key = setting.key;
            QVERIFY2(setting.affects.empty() ==
                         (key == "name" || key == "sweep" || key == "eval_generations" || key.starts_with("save_")),
                     setting.key);
        }
        for (const TaskInfo& task : allTasks()) {
            QCOMPARE(parseSettings({{"task", task.name}}, {}).task, task.task);
            for (const std::string& key : task.settings)
                QVERIFY(findSetting(key).appliesTo(task.task));
        }
    }

    void anArgumentIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(Message::tr("%1, 100% %2").arg("%2").arg(7).text(), "%2, 100% 7");
    }

    void aConfigFeatureIsNeverIgnored()
    {
        const Scratch scratch;
        const auto refusal = [&](const char* config) {
            return errorOf([&] { readModelSpec(scratch.write("config.json", config).parent_path()); });
        };
        VERIFY_CONTAINS(refusal(R"({"model_type": "t5"})"), "\"t5\", which is not supported");
        VERIFY_CONTAINS(refusal(R"({"model_type": "bert", "position_embedding_type": "relative_key"})"),
                        "position_embedding_type");
        VERIFY_CONTAINS(refusal(R"({"model_type": "gpt2", "activation_function": "mish"})"), "activation_function");
        VERIFY_CONTAINS(refusal(R"({"model_type": "gpt2", "n_head": 7})"), "n_head");
        VERIFY_CONTAINS(refusal(R"({"model_type": "gpt2", "n_layer": "six"})"), "n_layer");
        VERIFY_CONTAINS(refusal("[]"), "names no model_type");
        VERIFY_CONTAINS(refusal("{"), "not valid JSON");
    }
};

const Suite<SettingsTest> settingsSuite("settings");
#include "settings_test.moc"
