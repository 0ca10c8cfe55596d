#pragma once

#include "base/progress.h"
#include "hub/hub_errors.h"
#include "hub/hub_options.h"

#include <optional>

class QNetworkAccessManager;
class QNetworkReply;
class QSslConfiguration;

namespace truestep {

struct RemoteFile {
    QUrl url;
    /// Both are hexadecimal, so they are safe in a path.
    std::string commit;
    std::string etag;
    std::int64_t size = 0;
};

struct Lookup {
    /// Nothing after a 404.
    std::optional<RemoteFile> file;
    /// The commit that has no such file, if the Hub said so. Empty after a bare 404.
    std::string absentFrom;
};

/// Fetches one model's files. It blocks, so keep it off the GUI and engine threads.
class HubClient {
public:
    HubClient(HubOptions options, std::string model, const Progress& progress);
    ~HubClient();

    /// Whether `find` and `list` try again, a few times, when a server is busy or fails. `download` always does.
    void setPatient(bool patient) { m_patient = patient; }
    Lookup find(const std::string& revision, const std::string& name);
    /// The paths in one of its folders, as far as the first page goes. Nothing if the Hub does not tell.
    std::optional<std::vector<std::string>> list(const std::string& revision, const std::string& folder);
    /// Goes on from "`target`.incomplete", as huggingface_hub does, and checks the result.
    void download(const RemoteFile& file, const std::string& name, const fs::path& target);
    /// The error for a file that exists, and that the Hub answers with a 404.
    HubUnreachable withheld(const std::string& name) const;

private:
    using Reply = std::unique_ptr<QNetworkReply>;

    struct Request {
        QUrl url;
        /// Without it, a HEAD request.
        std::function<void(QNetworkReply&)> onData{};
        bool isDownload = false;
        std::int64_t firstByte = 0;
    };

    /// Redirects are left to the caller, since they decide who sees the token.
    Reply send(const Request& request);
    Reply sendOnce(const Request& wanted);
    std::int64_t sizeAt(const QUrl& url);
    void fetchRest(const RemoteFile& file, const std::string& name, const fs::path& partial);
    QUrl urlOf(const std::string& path) const;
    bool isHub(const QUrl& url) const;
    [[noreturn]] void refuse(const QNetworkReply& reply) const;

    HubOptions m_options;
    std::string m_model;
    const Progress& m_progress;
    bool m_patient = true;
    std::unique_ptr<QNetworkAccessManager> m_network;
    /// Read when first needed.
    std::unique_ptr<QSslConfiguration> m_tls;
};

} // namespace truestep
