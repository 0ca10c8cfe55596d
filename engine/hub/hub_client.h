#pragma once

#include "core/files.h"
#include "core/progress.h"

#include <QUrl>

#include <optional>

class QNetworkAccessManager;
class QNetworkReply;

namespace truestep {

/// The variables of huggingface_hub that matter here.
struct HubOptions {
    QUrl endpoint;
    fs::path cache;
    QByteArray token;
    bool offline = false;

    static HubOptions fromEnvironment();
};

struct RemoteFile {
    QUrl url;
    /// Both are hexadecimal, so they are safe in a path.
    std::string commit;
    std::string etag;
    std::int64_t size = 0;
};

/// The Hub did not answer, or the connection broke. Trying again may help.
struct HubUnreachable : Error {
    explicit HubUnreachable(Message message) : Error(Kind::Failure, std::move(message), "model") {}
};

/// Fetches one model's files. It blocks, so keep it off the GUI and engine threads.
class HubClient {
public:
    HubClient(HubOptions options, std::string model, const Progress& progress);
    ~HubClient();

    /// Whether to try again, a few times, when a server is busy or fails.
    void setPatient(bool patient) { m_patient = patient; }
    /// Nothing if the model has no such file.
    std::optional<RemoteFile> find(const std::string& revision, const std::string& name);
    /// The paths of the files in one of its folders. None if the Hub does not tell.
    std::vector<std::string> list(const std::string& revision, const std::string& folder);
    /// Goes on from "`target`.incomplete", as huggingface_hub does, and checks the result.
    void download(const RemoteFile& file, const std::string& name, const fs::path& target);

private:
    using Reply = std::unique_ptr<QNetworkReply>;

    /// Without `onData`, a HEAD request. Redirects are left to the caller, since they decide who sees the token.
    Reply send(const QUrl& url, std::int64_t firstByte, const std::function<void(QNetworkReply&)>& onData);
    Reply sendOnce(const QUrl& url, std::int64_t firstByte, const std::function<void(QNetworkReply&)>& onData);
    void fetchRest(const RemoteFile& file, const std::string& name, const fs::path& partial);
    QUrl urlOf(const std::string& path) const;
    bool isHub(const QUrl& url) const;
    [[noreturn]] void refuse(const QNetworkReply& reply) const;

    HubOptions m_options;
    std::string m_model;
    const Progress& m_progress;
    bool m_patient = true;
    std::unique_ptr<QNetworkAccessManager> m_network;
};

} // namespace truestep
