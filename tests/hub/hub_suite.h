#pragma once

#include "hub/model_source.h"
#include "tests/hub/mock_hub.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace truestep {

/// What the suites of the Hub client share. Each test has a mock Hub, a cache and an environment of its own.
class HubSuite : public QObject {
protected:
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<MockHub> m_hub;
    const QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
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

    fs::path cached(const std::string& path) const { return m_scratch->path("hub/models--org--tiny") / path; }

    fs::path marker(const std::string& name) const { return cached(".no_exist") / MockHub::commit / name; }

    /// Leaves the files as another tool would, without a word about those that are not there.
    void cacheByHand(const QByteArrayList& names)
    {
        const std::string root = "hub/models--org--tiny/";
        m_scratch->write(root + "refs/main", MockHub::commit);
        for (const QByteArray& name : names)
            m_scratch->write(root + "snapshots/" + MockHub::commit + "/" + name.toStdString(),
                             m_hub->files[name].toStdString());
    }

    void markAbsent(const std::vector<std::string>& names)
    {
        fs::create_directories(marker(""));
        for (const std::string& name : names)
            writeFile(marker(name), "");
    }

    void addNamedTemplate()
    {
        m_hub->files["tools.jinja"] = "tools";
        m_hub->listing = R"([{"path": "additional_chat_templates/tools.jinja"}])";
    }

    void publishNewWeights()
    {
        m_hub->announcedCommit = QByteArray(40, 'b');
        m_hub->files["model.safetensors"] = "newer";
    }

    static QString refusal()
    {
        return errorOf([] { obtain(); });
    }

    void useNewHub()
    {
        m_scratch = std::make_unique<Scratch>();
        m_hub = std::make_unique<MockHub>();
        m_hub->files = {
            {"config.json", R"({"model_type": "gpt2"})"}, {"tokenizer.json", "{}"}, {"model.safetensors", m_weights}};
        qputenv("HF_HOME", m_scratch->path().c_str());
        qputenv("HF_ENDPOINT", m_hub->endpoint() + "/");
        qputenv("XDG_CACHE_HOME", m_scratch->path("own").c_str());
        for (const char* name : {"HF_HUB_OFFLINE",
                                 "TRANSFORMERS_OFFLINE",
                                 "HF_TOKEN",
                                 "HF_TOKEN_PATH",
                                 "HUGGING_FACE_HUB_TOKEN",
                                 "HF_HUB_CACHE",
                                 "HUGGINGFACE_HUB_CACHE",
                                 "HF_HUB_DISABLE_IMPLICIT_TOKEN",
                                 "HF_HUB_DISABLE_SYMLINKS",
                                 "HF_HUB_ETAG_TIMEOUT",
                                 "HF_HUB_DOWNLOAD_TIMEOUT",
                                 "SSL_CERT_FILE",
                                 "SSL_CERT_DIR",
                                 "http_proxy",
                                 "HTTP_PROXY",
                                 "https_proxy",
                                 "HTTPS_PROXY",
                                 "all_proxy",
                                 "ALL_PROXY",
                                 "no_proxy",
                                 "NO_PROXY"})
            qunsetenv(name);
    }

    void restoreEnvironment() const
    {
        for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
            if (!m_environment.contains(name))
                qunsetenv(qPrintable(name));
        }
        for (const QString& name : m_environment.keys())
            qputenv(qPrintable(name), m_environment.value(name).toLocal8Bit());
    }
};

} // namespace truestep
