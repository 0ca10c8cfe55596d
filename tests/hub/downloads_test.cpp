// Fetching files from a Hub that is slow, busy or wrong.
#include "tests/hub/hub_suite.h"

using namespace truestep;

class DownloadsTest : public HubSuite {
    Q_OBJECT

private slots:
    void init() { useNewHub(); }
    void cleanup() { restoreEnvironment(); }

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

    void waitsForTheRateLimit()
    {
        m_hub->hubFailures = {"429 No\r\nRateLimit: \"resolvers\";r=0;t=1"};
        QElapsedTimer timer;
        timer.start();
        obtain();
        QVERIFY(timer.elapsed() >= 1000);
    }

    void takesAnEmptyFile()
    {
        m_hub->files["chat_template.jinja"] = "";
        QVERIFY(fs::is_empty(obtain() / "chat_template.jinja"));
    }

    void asksTheStorageForASizeThatTheHubLeftOut()
    {
        m_hub->announcesLinkedSize = false;
        QVERIFY(hasWeights(obtain()));
    }

    void triesAgainAfterARequestTimeout()
    {
        m_hub->hubFailures = {"408 Request Timeout"};
        QVERIFY(hasWeights(obtain()));
    }

    void aRefusalOfTheStorageIsNotAboutTheToken()
    {
        m_hub->storageFailures = {"403 Forbidden"};
        VERIFY_CONTAINS(refusal(), "HTTP 403");
    }
};

const Suite<DownloadsTest> downloadsSuite("downloads");
#include "downloads_test.moc"
