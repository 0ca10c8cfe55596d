// What the shared cache records, and when it serves.
#include "hub/local_models.h"
#include "tests/hub/hub_suite.h"
#include "tests/hub/read_only_folder.h"

using namespace truestep;

class HubCacheTest : public HubSuite {
    Q_OBJECT

private slots:
    void init() { useNewHub(); }
    void cleanup() { restoreEnvironment(); }

    void offlineMeansNoRequest()
    {
        qputenv("HF_HUB_OFFLINE", "1");
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "HF_HUB_OFFLINE is set");
        QVERIFY(m_hub->hubRequests.isEmpty());
        qunsetenv("HF_HUB_OFFLINE");
        obtain();
        qputenv("HF_HUB_OFFLINE", "true");
        m_hub->hubRequests.clear();
        QVERIFY(hasWeights(obtain()) && m_hub->hubRequests.isEmpty());
    }

    void theCacheServesWhenTheHubIsDown()
    {
        obtain();
        m_hub->down = true;
        QVERIFY(hasWeights(obtain()));
        VERIFY_CONTAINS(errorOf([&] { obtain(ModelParts::All, {}, "org/other"); }), "Cannot fetch org/other");
    }

    void listsTheCachedModels()
    {
        obtain();
        m_scratch->write("hub/models--other/refs/main", "a");
        m_scratch->write("hub/models--other/snapshots/a/config.json", jsonText({{"model_type", "t5"}}));
        m_hub->hubRequests.clear();
        const auto models = localModels(HubOptions::fromEnvironment());
        QVERIFY(models.size() == 2 && m_hub->hubRequests.isEmpty());
        QCOMPARE(models[0].id + " " + models[0].family + " " + models[1].id + " " + models[1].family,
                 "org/tiny gpt2 other ");
    }

    void onlyTheHubsOwnWordMarksAFileAbsent()
    {
        m_hub->listsFiles = false;
        m_hub->files["chat_template.jinja"] = "chat";
        m_hub->failingPaths["chat_template.jinja"] = "404 Not Found";
        obtain();
        QVERIFY(fs::exists(marker("added_tokens.json")) && !fs::exists(marker("chat_template.jinja")));
        m_hub->failingPaths.clear();
        QCOMPARE(contentOf(obtain() / "chat_template.jinja"), "chat");
    }

    void aListedFileMustArrive_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("status");
        for (const QByteArray name : {"chat_template.jinja", "additional_chat_templates", "tools.jinja"}) {
            for (const QByteArray status : {"404", "503"})
                QTest::newRow(QByteArray(name + " " + status)) << name << status;
        }
    }

    void aListedFileMustArrive()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, status);
        addNamedTemplate();
        m_hub->files["chat_template.jinja"] = "chat";
        cacheByHand({"config.json", "model.safetensors"});
        m_hub->failingPaths[name] = status + " No";
        VERIFY_CONTAINS(refusal(), "org/tiny");
        m_hub->down = true;
        VERIFY_CONTAINS(refusal(), "org/tiny");
        m_hub->down = false;
        m_hub->failingPaths.clear();
        QCOMPARE(contentOf(obtain() / "chat_template.jinja"), "chat");
        QCOMPARE(contentOf(obtain() / "additional_chat_templates/tools.jinja"), "tools");
    }

    void aFileKnownToExistIsMissedOffline()
    {
        m_hub->files["chat_template.jinja"] = "chat";
        cacheByHand({"config.json", "tokenizer.json", "model.safetensors"});
        m_hub->failingPaths["chat_template.jinja"] = "404 Not Found";
        VERIFY_CONTAINS(refusal(), "chat_template.jinja");
        qputenv("HF_HUB_OFFLINE", "1");
        VERIFY_CONTAINS(refusal(), "Only a part");
    }

    void aBusyHubLeavesNoDoubtUnspoken()
    {
        cacheByHand({"config.json", "tokenizer.json", "model.safetensors"});
        m_hub->down = true;
        VERIFY_CONTAINS(refusal(), "set HF_HUB_OFFLINE=1");
        qputenv("HF_HUB_OFFLINE", "1");
        QVERIFY(hasWeights(obtain()));
        qunsetenv("HF_HUB_OFFLINE");
        // What transformers leaves is enough.
        markAbsent({"tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "chat_template.jinja"});
        QVERIFY(hasWeights(obtain()));
    }

    void wrongMarkersAreMended()
    {
        addNamedTemplate();
        m_hub->files["chat_template.jinja"] = "chat";
        cacheByHand({"config.json", "tokenizer.json", "model.safetensors"});
        markAbsent({"chat_template.jinja", "additional_chat_templates", "added_tokens.json"});
        const fs::path folder = obtain();
        QVERIFY(fs::exists(folder / "chat_template.jinja") &&
                fs::exists(folder / "additional_chat_templates/tools.jinja"));
        QVERIFY(!fs::exists(marker("chat_template.jinja")) && !fs::exists(marker("additional_chat_templates")));
        m_hub->hubRequests.clear();
        obtain();
        QCOMPARE(m_hub->hubRequests.size(), 1);
    }

    void aPlainMirrorServesAlsoAfterwards()
    {
        m_hub->bareNotFound = true;
        m_hub->listsFiles = false;
        QVERIFY(hasWeights(obtain()));
        QVERIFY(!fs::exists(cached(".no_exist")));
        m_hub->failingPaths["config.json"] = "404 Not Found";
        QVERIFY(hasWeights(obtain()));
        m_hub->down = true;
        QVERIFY(hasWeights(obtain()));
        qputenv("HF_HUB_OFFLINE", "1");
        QVERIFY(hasWeights(obtain()));
    }

    void mainMovesOnlyWithTheWeights()
    {
        obtain();
        publishNewWeights();
        obtain(ModelParts::ConfigAndTokenizer);
        obtain(ModelParts::WeightsChecked);
        m_hub->storageFailures = {"404 Not Found"};
        VERIFY_CONTAINS(refusal(), "HTTP 404");
        QCOMPARE(contentOf(cached("refs/main")), MockHub::commit);
        QCOMPARE(contentOf(obtain() / "model.safetensors"), "newer");
        QCOMPARE(contentOf(cached("refs/main")), m_hub->announcedCommit.toStdString());
    }

    void mainKeepsWhatOtherToolsFetched()
    {
        m_hub->files["modules.json"] = "[]";
        obtain();
        cacheByHand({"modules.json"});
        publishNewWeights();
        obtain();
        QCOMPARE(contentOf(cached("refs/main")), MockHub::commit);
        // The same content as a file that is in the cache.
        m_hub->files["modules.json"] = m_hub->files["tokenizer.json"];
        QVERIFY(fs::exists(obtain() / "modules.json"));
        QCOMPARE(contentOf(cached("refs/main")), m_hub->announcedCommit.toStdString());
    }

    void aCachedModelOutlivesItsAccess()
    {
        cacheByHand({"config.json", "tokenizer.json", "model.safetensors"});
        for (const char* status :
             {"401 No", "403 No\r\nX-Error-Code: GatedRepo", "404 No\r\nX-Error-Code: RepoNotFound"}) {
            m_hub->failingPaths["config.json"] = status;
            QVERIFY(hasWeights(obtain()));
        }
        m_hub->files["chat_template.jinja"] = "chat";
        VERIFY_CONTAINS(refusal(), "set HF_TOKEN");
    }

    void aReadOnlyCacheServes()
    {
        m_hub->files["tokenizer.model"] = "only carried over";
        cacheByHand({"config.json", "tokenizer.json", "model.safetensors"});
        const ReadOnlyFolder readOnly(m_scratch->path("hub"));
        QVERIFY(hasWeights(obtain()));
        m_hub->files["chat_template.jinja"] = "chat";
        VERIFY_CONTAINS(refusal(), "cannot be written");
        m_hub->files.remove("chat_template.jinja");
        publishNewWeights();
        QVERIFY(hasWeights(obtain(ModelParts::WeightsChecked)) && hasWeights(obtain()));
    }

    void aReadOnlyCacheServesAnAdapter()
    {
        obtain();
        const Json config{{"peft_type", "LORA"}, {"r", 4}, {"lora_alpha", 8}, {"base_model_name_or_path", "org/tiny"}};
        m_scratch->write("adapter/adapter_config.json", config.dump());
        m_scratch->write("adapter/adapter_model.safetensors", "adapter");
        const ReadOnlyFolder readOnly(m_scratch->path("hub"));
        const fs::path folder = obtain(ModelParts::All, {}, m_scratch->path("adapter").c_str());
        QVERIFY(hasWeights(folder) && fs::exists(folder / "adapter_model.safetensors"));
    }

    void doesWithoutLinks()
    {
        qputenv("HF_HUB_DISABLE_SYMLINKS", "1");
        const fs::path folder = obtain();
        QVERIFY(hasWeights(folder) && !fs::is_symlink(folder / "model.safetensors"));
    }
};

const Suite<HubCacheTest> hubCacheSuite("hub_cache");
#include "hub_cache_test.moc"
