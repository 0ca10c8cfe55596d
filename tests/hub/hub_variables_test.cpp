// huggingface_hub's variables, proxies and certificates.
#include "tests/hub/hub_suite.h"

#include <QSslKey>

#include <dlfcn.h>

using namespace truestep;

class HubVariablesTest : public HubSuite {
    Q_OBJECT

private slots:
    void init() { useNewHub(); }
    void cleanup() { restoreEnvironment(); }

    void theTokenGoesToTheHubOnly()
    {
        m_hub->requiredToken = "hf_secret";
        VERIFY_CONTAINS(errorOf([&] { obtain(); }), "set HF_TOKEN");
        qputenv("HF_TOKEN", "hf_secret");
        QVERIFY(hasWeights(obtain()));
        QCOMPARE(m_hub->storageRequests.size(), 1);
        QVERIFY(!m_hub->storageRequests[0].contains("secret"));
    }

    void tlsGetsTheOpenSslOfTheSystem()
    {
        Dl_info found{};
        QVERIFY(::dladdr(::dlsym(RTLD_DEFAULT, "EVP_PKEY_new"), &found) != 0);
        VERIFY_CONTAINS(found.dli_fname, "libcrypto.so");
    }

    void aLookUpHasItsOwnTimeout()
    {
        obtain();
        m_hub->silent = true;
        qputenv("HF_HUB_ETAG_TIMEOUT", "1");
        QElapsedTimer timer;
        timer.start();
        QVERIFY(hasWeights(obtain()));
        QVERIFY(timer.elapsed() < 8000);
    }

    void transformersOfflineCountsToo()
    {
        qputenv("TRANSFORMERS_OFFLINE", "1");
        VERIFY_CONTAINS(refusal(), "TRANSFORMERS_OFFLINE is set");
        QVERIFY(m_hub->hubRequests.isEmpty());
        qputenv("HF_HUB_OFFLINE", "0");
        QVERIFY(hasWeights(obtain()));
    }

    void theTokenCanBeWithheld()
    {
        m_hub->requiredToken = "hf_secret";
        qputenv("HF_TOKEN", "hf_secret");
        qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        VERIFY_CONTAINS(refusal(), "HF_HUB_DISABLE_IMPLICIT_TOKEN");
        QVERIFY(!m_hub->hubRequests.join().contains("secret"));
    }

    void readsOlderVariables()
    {
        m_hub->requiredToken = "hf_secret";
        qputenv("HUGGING_FACE_HUB_TOKEN", "hf_sec\r\nret\n");
        qputenv("HUGGINGFACE_HUB_CACHE", "${HF_HOME}/older");
        QVERIFY(obtain().string().starts_with(m_scratch->path("older").string()));
    }

    void followsTheProxyVariables_data()
    {
        QTest::addColumn<QByteArray>("variables");
        QTest::addColumn<bool>("proxied");
        for (const char* row :
             {"ALL_PROXY=http://@", "all_proxy=@", "HTTP_PROXY=@", "http_proxy=@ HTTP_PROXY=ftp://@ ALL_PROXY=ftp://@",
              "ALL_PROXY=@ NO_PROXY=27.0.0.1,127.0.0.1:1"})
            QTest::newRow(row) << QByteArray(row) << true;
        for (const char* row : {"HTTPS_PROXY=@", "ALL_PROXY=@ NO_PROXY=*", "ALL_PROXY=@ no_proxy=other,127.0.0.1",
                                "http_proxy=@ NO_PROXY=127.0.0.0/8", "HTTP_PROXY=@ http_proxy="})
            QTest::newRow(row) << QByteArray(row) << false;
    }

    void followsTheProxyVariables()
    {
        QFETCH(QByteArray, variables);
        QFETCH(bool, proxied);
        for (const QByteArray& variable : variables.replace('@', m_hub->proxy()).split(' '))
            qputenv(variable.split('=')[0], variable.split('=')[1]);
        QVERIFY(hasWeights(obtain()));
        QCOMPARE(m_hub->proxyRequests.size(), proxied ? m_hub->hubRequests.size() + 1 : 0);
    }

    void aProxyPasswordIsInNoMessage()
    {
        m_hub->proxyLogin = "me:right@secret";
        for (const QByteArray start : {"http://me:secret@", "https://me:secret@", "http://me:a/secret@"}) {
            qputenv("ALL_PROXY", start + m_hub->proxy());
            const QString message = refusal();
            QVERIFY2(message.contains(QRegularExpression("Cannot fetch|ALL_PROXY")) && !message.contains("secret"),
                     qPrintable(message));
        }
        QVERIFY(m_hub->hubRequests.isEmpty());
        qputenv("ALL_PROXY", "http://me:right%40secret@" + m_hub->proxy());
        QVERIFY(hasWeights(obtain()));
    }

    void trustsTheCertificatesThatAreNamed()
    {
        const fs::path key = m_scratch->path("key.pem");
        const fs::path certificate = m_scratch->write("trusted/hub.pem", "");
        QProcess openssl;
        openssl.start("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=mock", "-addext",
                                  "subjectAltName=IP:127.0.0.1", "-keyout", key.c_str(), "-out", certificate.c_str()});
        if (!openssl.waitForFinished())
            QSKIP("It needs the openssl program.");
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(contentOf(certificate).c_str()));
        tls.setPrivateKey(QSslKey(contentOf(key).c_str(), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        m_hub->useTls(tls);
        qputenv("HF_ENDPOINT", m_hub->endpoint());
        VERIFY_CONTAINS(refusal(), "Cannot fetch");
        qputenv("SSL_CERT_FILE", certificate.c_str());
        QVERIFY(hasWeights(obtain()));
        fs::remove_all(cached(""));
        qputenv("SSL_CERT_DIR", certificate.parent_path().c_str());
        qputenv("SSL_CERT_FILE", m_scratch->path("missing.pem").c_str());
        VERIFY_CONTAINS(refusal(), "SSL_CERT_FILE");
        qunsetenv("SSL_CERT_FILE");
        QVERIFY(hasWeights(obtain()));
    }
};

const Suite<HubVariablesTest> hubVariablesSuite("hub_variables");
#include "hub_variables_test.moc"
