#include "hub/local_models.h"
#include "hub/model_source.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/fixtures.h"

#include <dlfcn.h>

using namespace truestep;

class HubTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MockHub> m_hub;
    const QByteArray m_weights = QByteArray("0123456789abcdefghi").repeated(9000);

    static fs::path obtain(ModelParts parts = ModelParts::All, const Progress& progress = {},
                           const char* model = "org/tiny")
    {
        return obtainModel(model, parts, HubOptions::fromEnvironment(), progress);
    }

    bool hasWeights(const fs::path& folder) const
    {
        return contentOf(folder / "model.safetensors") == m_weights.toStdString();
    }

    /// Leaves a part of the weights in the cache.
    void cancelADownload()
    {
        m_hub->bytesPerConnection = 50'000;
        std::stop_source stop;
        const auto cancel = [&](const Activity& activity) {
            if (activity.total == m_weights.size())
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, obtain(ModelParts::All, {stop.get_token(), cancel}));
        m_hub->bytesPerConnection = m_weights.size();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_hub = std::make_unique<MockHub>();
        m_hub->files = {
            {"config.json", R"({"model_type": "gpt2"})"}, {"tokenizer.json", "{}"}, {"model.safetensors", m_weights}};
        qputenv("HF_HOME", m_scratch->path().c_str());
        qputenv("HF_ENDPOINT", m_hub->endpoint() + "/");
        qunsetenv("HF_HUB_OFFLINE");
        qunsetenv("HF_TOKEN");
    }

    void fillsTheStandardCacheOnce()
    {
        QVERIFY(!fs::exists(obtain(ModelParts::ConfigAndTokenizer) / "model.safetensors"));
        const fs::path folder = obtain();
        const fs::path root = m_scratch->path("hub/models--org--tiny");
        QVERIFY(folder == root / "snapshots" / MockHub::commit && hasWeights(folder));
        QCOMPARE(contentOf(root / "refs/main"), MockHub::commit);
        QVERIFY(fs::read_symlink(folder / "model.safetensors").parent_path() == "../../blobs");
        m_hub->hubRequests.clear();
        obtain();
        QCOMPARE(m_hub->hubRequests.size(), 1);
    }

    void theTokenGoesToTheHubOnly()
    {
        m_hub->requiredToken = "hf_secret";
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "set HF_TOKEN");
        qputenv("HF_TOKEN", "hf_secret");
        QVERIFY(hasWeights(obtain()));
        QCOMPARE(m_hub->storageRequests.size(), 1);
        QVERIFY(!m_hub->storageRequests[0].contains("secret"));
    }

    void goesOnAfterBrokenConnections()
    {
        m_hub->bytesPerConnection = 50'000;
        QVERIFY(hasWeights(obtain()));
        QVERIFY(m_hub->storageRequests.last().contains("range: bytes=150000-"));
    }

    void goesOnAfterACancel()
    {
        cancelADownload();
        QVERIFY(hasWeights(obtain()));
        QVERIFY(m_hub->storageRequests.last().contains("range: bytes="));
    }

    void startsOverIfTheRangeIsIgnored()
    {
        cancelADownload();
        m_hub->ignoresRanges = true;
        QVERIFY(hasWeights(obtain()));
    }

    void keepsNoDamagedDownload()
    {
        m_hub->corrupts = true;
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "arrived damaged");
        m_hub->corrupts = false;
        QVERIFY(hasWeights(obtain()));
    }

    void fetchesShards()
    {
        m_hub->files.remove("model.safetensors");
        m_hub->files["model.safetensors.index.json"] =
            R"({"weight_map": {"a": "one.safetensors", "b": "two.safetensors"}})";
        m_hub->files["one.safetensors"] = "first";
        m_hub->files["two.safetensors"] = "second";
        QCOMPARE(contentOf(obtain() / "two.safetensors"), "second");
    }

    void fetchesOlderFilesAndNamedTemplates()
    {
        m_hub->files = {{"config.json", R"({"model_type": "bert"})"},
                        {"vocab.txt", "words"},
                        {"pytorch_model.bin", "weights"},
                        {"tools.jinja", "tools"}};
        m_hub->listing = R"([{"path": "additional_chat_templates/tools.jinja"}, {"path": "../outside.jinja"}])";
        const fs::path folder = obtain(ModelParts::WeightsChecked);
        QCOMPARE(contentOf(folder / "vocab.txt"), "words");
        QCOMPARE(contentOf(folder / "additional_chat_templates/tools.jinja"), "tools");
        QVERIFY(!fs::exists(folder / "pytorch_model.bin") && !m_hub->hubRequests.join().contains("outside"));
        QCOMPARE(contentOf(obtain() / "pytorch_model.bin"), "weights");
    }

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

    void tlsGetsTheOpenSslOfTheSystem()
    {
        Dl_info found{};
        QVERIFY(::dladdr(::dlsym(RTLD_DEFAULT, "EVP_PKEY_new"), &found) != 0);
        VERIFY_CONTAINS(found.dli_fname, "libcrypto.so");
    }

    void triesAgainWhenAServerIsBusy()
    {
        m_hub->hubFailures = m_hub->storageFailures = {"429 Too Many Requests", "500 Internal Server Error"};
        QVERIFY(hasWeights(obtain()));
        QCOMPARE(m_hub->storageRequests.size(), 3);
    }

    void namesAFailureThatStays()
    {
        for (const QByteArray status : {"404", "429", "500"}) {
            m_hub->storageFailures = QByteArrayList(4, status + " No");
            VERIFY_CONTAINS(errorOf([&] { obtain(); }), "HTTP " + status);
        }
        m_hub->files.remove("config.json");
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "nor a transformers model");
    }

    void takesNoMoreThanWasAnnounced()
    {
        m_hub->excess = QByteArray(100'000, 'x');
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "larger than the Hub announced");
    }

    void noNameLeadsOutOfItsFolder()
    {
        m_hub->announcedCommit = "../../outside";
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "does not answer as a Hugging Face Hub");
        m_hub->announcedCommit = MockHub::commit;
        m_hub->files.remove("model.safetensors");
        m_hub->files["model.safetensors.index.json"] =
            jsonText({{"weight_map", {{"a", "../../../outside.safetensors"}}}}).c_str();
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "does not list weights files beside it");
        QVERIFY(!m_hub->hubRequests.join().contains("outside"));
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

    void refusesBeforeAnythingLarge()
    {
        m_hub->files["config.json"] = R"({"model_type": "t5"})";
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "not supported");
        QVERIFY(m_hub->storageRequests.isEmpty());
        m_hub->hubRequests.clear();
        for (const char* path : {"/no/such/folder", "./models/mine", "a/../b"})
            VERIFY_CONTAINS(errorOf([&] { obtain(ModelParts::All, {}, path); }), "is not a folder");
        QVERIFY(m_hub->hubRequests.isEmpty());
    }
};

const Suite<HubTest> hubSuite("hub");
#include "hub_test.moc"
