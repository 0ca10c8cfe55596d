#include "hub/hub_client.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <unistd.h>

namespace truestep {
namespace {

constexpr int mostRedirects = 8;

QString variable(const char* name, const QString& initial = {})
{
    const QString value = qEnvironmentVariable(name);
    if (value.startsWith("~/"))
        return QDir::homePath() + value.mid(1);
    return value.isEmpty() ? initial : value;
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Empty unless the reply redirects.
QUrl redirectOf(const QNetworkReply& reply)
{
    const QUrl target = reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
    return target.isEmpty() ? target : reply.url().resolved(target);
}

/// For a large file the Hub redirects, and describes the file in headers of its own.
QByteArray linkedHeader(const QNetworkReply& reply, const char* linked, const char* plain)
{
    return reply.rawHeader(reply.hasRawHeader(linked) ? linked : plain);
}

bool isHexadecimal(const std::string& text)
{
    return !text.empty() && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// The tag of a large file is its SHA-256, and that of a small one is its git id.
bool matchesTag(const fs::path& path, const RemoteFile& file)
{
    constexpr size_t gitIdLength = 40;
    constexpr size_t sha256Length = 64;
    if (file.etag.size() != gitIdLength && file.etag.size() != sha256Length)
        return true;
    QCryptographicHash hash(file.etag.size() == gitIdLength ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    if (file.etag.size() == gitIdLength)
        hash.addData("blob " + QByteArray::number(file.size) + '\0');
    QFile content(path);
    return content.open(QFile::ReadOnly) && hash.addData(&content) && hash.result().toHex().toStdString() == file.etag;
}

} // namespace

HubOptions HubOptions::fromEnvironment()
{
    const QString home = variable("HF_HOME", variable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    QByteArray token = qgetenv("HF_TOKEN");
    if (QFile saved(variable("HF_TOKEN_PATH", home + "/token")); token.isEmpty() && saved.open(QFile::ReadOnly))
        token = saved.readAll();
    return {.endpoint = QUrl(variable("HF_ENDPOINT", "https://huggingface.co")).adjusted(QUrl::StripTrailingSlash),
            .cache = QDir(variable("HF_HUB_CACHE", home + "/hub")).filesystemAbsolutePath(),
            .token = token.trimmed(),
            .offline = QStringList{"1", "on", "yes", "true"}.contains(variable("HF_HUB_OFFLINE").toLower())};
}

HubClient::HubClient(HubOptions options, std::string model, const Progress& progress)
    : m_options(std::move(options)), m_model(std::move(model)), m_progress(progress),
      m_network(std::make_unique<QNetworkAccessManager>())
{
}

HubClient::~HubClient() = default;

QUrl HubClient::urlOf(const std::string& path) const
{
    QUrl url = m_options.endpoint;
    url.setPath(QString(url.path() + "/" + QString::fromStdString(path)).replace("//", "/"));
    return url;
}

std::vector<std::string> HubClient::list(const std::string& revision, const std::string& folder)
{
    QByteArray body;
    const auto receive = [&](QNetworkReply& reply) {
        constexpr qsizetype longest = 1 << 20;
        if (const QByteArray bytes = reply.readAll(); statusOf(reply) == 200 && body.size() < longest)
            body += bytes;
    };
    Reply reply = send(urlOf("api/models/" + m_model + "/tree/" + revision + "/" + folder), 0, receive);
    for (int hop = 0; hop < mostRedirects && isHub(redirectOf(*reply)); ++hop)
        reply = send(redirectOf(*reply), 0, receive);
    if (statusOf(*reply) == 0 || statusOf(*reply) == 429 || statusOf(*reply) >= 500)
        refuse(*reply);
    std::vector<std::string> paths;
    for (const auto& entry : QJsonDocument::fromJson(body).array())
        paths.push_back(entry.toObject()["path"].toString().toStdString());
    return paths;
}

std::optional<RemoteFile> HubClient::find(const std::string& revision, const std::string& name)
{
    Reply reply = send(urlOf(m_model + "/resolve/" + revision + "/" + name), 0, {});
    // A renamed model, or a small file, redirects within the Hub.
    for (int hop = 0; hop < mostRedirects && isHub(redirectOf(*reply)) && !reply->hasRawHeader("X-Linked-Size"); ++hop)
        reply = send(redirectOf(*reply), 0, {});
    if (statusOf(*reply) == 404)
        return {};
    if (statusOf(*reply) != 200 && redirectOf(*reply).isEmpty())
        refuse(*reply);

    RemoteFile file{reply->url(), reply->rawHeader("X-Repo-Commit").toStdString(),
                    linkedHeader(*reply, "X-Linked-Etag", "ETag").replace("W/", "").replace('"', "").toStdString(),
                    linkedHeader(*reply, "X-Linked-Size", "Content-Length").toLongLong()};
    if (!isHexadecimal(file.commit) || !isHexadecimal(file.etag) || file.size <= 0)
        throw HubUnreachable(
            Message::tr("%1 does not answer as a Hugging Face Hub does. Check HF_ENDPOINT and your proxy.")
                .arg(m_options.endpoint.host().toStdString()));
    return file;
}

void HubClient::download(const RemoteFile& file, const std::string& name, const fs::path& target)
{
    const fs::path partial = target.string() + ".incomplete";
    const auto received = [&] { return QFileInfo(partial).size(); };
    for (std::int64_t before = received(); before < file.size; before = received()) {
        try {
            fetchRest(file, name, partial);
        } catch (const HubUnreachable&) {
            if (received() <= before)
                throw;
        }
        if (received() <= before)
            break;
    }
    m_progress.report({Message::tr("Checking %1").arg(name)});
    if (received() != file.size || !matchesTag(partial, file)) {
        fs::remove(partial);
        throw failure(
            Message::tr("%1 of %2 arrived damaged. Start again to download it afresh.").arg(name).arg(m_model));
    }
    fs::rename(partial, target);
}

void HubClient::fetchRest(const RemoteFile& file, const std::string& name, const fs::path& partial)
{
    QFile output(partial);
    const auto check = [&](bool worked) {
        if (!worked)
            throw failure(Message::tr("Cannot write %1: %2. Free some space, or set HF_HOME to another disk.")
                              .arg(partial.string())
                              .arg(output.errorString().toStdString()));
    };
    check(output.open(QFile::Append | QFile::Unbuffered));
    bool first = true;
    const auto append = [&](QNetworkReply& reply) {
        const QByteArray bytes = reply.readAll();
        if (statusOf(reply) != 200 && statusOf(reply) != 206)
            return;
        // A server that ignores the range sends the whole file.
        if (std::exchange(first, false) && statusOf(reply) == 200)
            check(output.resize(0));
        if (output.size() + bytes.size() > file.size) {
            output.remove();
            throw failure(
                Message::tr("%1 of %2 is larger than the Hub announced. Try again later.").arg(name).arg(m_model));
        }
        check(output.write(bytes) == bytes.size());
        m_progress.report({Message::tr("Downloading %1").arg(name), output.size(), file.size});
    };
    Reply reply = send(file.url, output.size(), append);
    for (int hop = 0; hop < mostRedirects && !redirectOf(*reply).isEmpty(); ++hop)
        reply = send(redirectOf(*reply), output.size(), append);
    if (reply->error() != QNetworkReply::NoError || !redirectOf(*reply).isEmpty())
        refuse(*reply);
    check(::fsync(output.handle()) == 0);
}

HubClient::Reply HubClient::send(const QUrl& url, std::int64_t firstByte,
                                 const std::function<void(QNetworkReply&)>& onData)
{
    constexpr int mostRetries = 3;
    for (int retry = 0;; ++retry) {
        Reply reply = sendOnce(url, firstByte, onData);
        if (!m_patient || retry == mostRetries || (statusOf(*reply) != 429 && statusOf(*reply) < 500))
            return reply;
        const int asked = std::clamp(reply->rawHeader("Retry-After").toInt(), 0, 60);
        for (int tenths = std::max(10 * asked, 2 << retry); tenths > 0; --tenths) {
            m_progress.report({Message::tr("Waiting for a busy server")});
            QThread::msleep(100);
        }
    }
}

HubClient::Reply HubClient::sendOnce(const QUrl& url, std::int64_t firstByte,
                                     const std::function<void(QNetworkReply&)>& onData)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("Accept-Encoding", "identity");
    request.setRawHeader("User-Agent", "truestep");
    const int patience = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    request.setTransferTimeout(std::clamp(patience > 0 ? patience : 10, 1, 3600) * 1000);
    if (isHub(url) && !m_options.token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + m_options.token);
    if (firstByte > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(firstByte) + "-");

    Reply reply(onData ? m_network->get(request) : m_network->head(request));
    // The loop only waits. All that may throw happens outside it.
    QEventLoop loop;
    QTimer cancelCheck;
    cancelCheck.start(100);
    QObject::connect(&cancelCheck, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    while (!reply->isFinished()) {
        loop.exec();
        m_progress.throwIfCancelled();
        if (onData && reply->bytesAvailable() > 0)
            onData(*reply);
    }
    return reply;
}

bool HubClient::isHub(const QUrl& url) const
{
    const QUrl& hub = m_options.endpoint;
    return url.scheme() == hub.scheme() && url.host() == hub.host() && url.port() == hub.port();
}

void HubClient::refuse(const QNetworkReply& reply) const
{
    const int status = statusOf(reply);
    if (status == 401 || status == 403)
        throw badInput(
            Message::tr("The Hub has no model \"%1\" that you may read. Check the id; for a private or gated "
                        "model, set HF_TOKEN.")
                .arg(m_model),
            "model");
    // Qt's text for an HTTP error quotes the address, which may be signed.
    const std::string reason = status >= 300 ? "HTTP " + std::to_string(status) : reply.errorString().toStdString();
    throw HubUnreachable(
        Message::tr("Cannot fetch %1 from %2: %3. Check the network and HF_ENDPOINT, or give a model folder.")
            .arg(m_model)
            .arg(m_options.endpoint.host().toStdString())
            .arg(reason));
}

} // namespace truestep
