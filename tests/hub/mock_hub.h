#pragma once

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace truestep {

/// Serves the model "org/tiny" on loopback as the Hub does: large files by a redirect to another origin.
class MockHub : public QObject {
public:
    static constexpr const char* commit = "0123456789abcdef0123456789abcdef01234567";

    QMap<QByteArray, QByteArray> files;
    QByteArray requiredToken;
    /// The storage hangs up after this many bytes of a body.
    qsizetype bytesPerConnection = 1 << 30;
    bool ignoresRanges = false;
    bool corrupts = false;
    bool down = false;
    /// The statuses of the next answers.
    QByteArrayList hubFailures;
    QByteArrayList storageFailures;
    QByteArray excess;
    QByteArray announcedCommit = commit;
    /// What it answers when asked for the files in a folder.
    QByteArray listing;
    /// In lower case.
    QByteArrayList hubRequests;
    QByteArrayList storageRequests;

    MockHub()
    {
        for (QTcpServer* server : {&m_hub, &m_storage}) {
            server->listen(QHostAddress::LocalHost);
            connect(server, &QTcpServer::newConnection, this, [this, server] {
                QTcpSocket* socket = server->nextPendingConnection();
                connect(socket, &QTcpSocket::readyRead, this, [this, server, socket] {
                    if (!socket->peek(1 << 16).contains("\r\n\r\n"))
                        return;
                    socket->write(server == &m_hub ? answerAsHub(socket->readAll())
                                                   : answerAsStorage(socket->readAll()));
                    socket->disconnectFromHost();
                });
            });
        }
    }

    QByteArray endpoint() const { return originOf(m_hub); }

private:
    static QByteArray originOf(const QTcpServer& server)
    {
        return "http://127.0.0.1:" + QByteArray::number(server.serverPort());
    }
    static QByteArray pathOf(const QByteArray& request) { return request.split(' ')[1]; }

    static QByteArray head(const char* status, const QByteArray& headers = {}, qsizetype length = 0)
    {
        return QByteArray("HTTP/1.1 ") + status +
               "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(length) + "\r\n" + headers + "\r\n";
    }

    QByteArray answerAsHub(const QByteArray& request)
    {
        hubRequests << request.toLower();
        if (!hubFailures.isEmpty())
            return head(hubFailures.takeFirst());
        if (down)
            return head("503 Service Unavailable");
        if (pathOf(request).startsWith("/api/models/org/tiny/tree/") && !listing.isEmpty())
            return head("200 OK", {}, listing.size()) + listing;
        const QByteArray name = pathOf(request).split('/').last();
        if (!pathOf(request).startsWith("/org/tiny/resolve/") ||
            (!requiredToken.isEmpty() && !request.contains("Bearer " + requiredToken)))
            return head("401 Unauthorized");
        if (!files.contains(name))
            return head("404 Not Found");
        const QByteArray content = files[name];
        const QByteArray size = QByteArray::number(content.size());
        const QByteArray headers = QByteArray("X-Repo-Commit: ") + announcedCommit + "\r\n";
        if (name.endsWith(".safetensors"))
            return head("302 Found", headers + "X-Linked-Etag: \"" +
                                         QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() +
                                         "\"\r\nX-Linked-Size: " + size + "\r\nLocation: " + originOf(m_storage) + "/" +
                                         name + "\r\n");
        const QByteArray gitId =
            QCryptographicHash::hash(QByteArray("blob " + size + '\0' + content), QCryptographicHash::Sha1).toHex();
        return head("200 OK", headers + "ETag: W/\"" + gitId + "\"\r\n", content.size()) +
               (request.startsWith("GET") ? content : "");
    }

    QByteArray answerAsStorage(const QByteArray& request)
    {
        storageRequests << request.toLower();
        if (!storageFailures.isEmpty())
            return head(storageFailures.takeFirst());
        const qsizetype first =
            ignoresRanges ? 0 : QString(request).section("bytes=", 1).section('-', 0, 0).toLongLong();
        QByteArray body = files[pathOf(request).mid(1)].mid(first) + excess;
        if (corrupts)
            body[0] = '!';
        return head(first > 0 ? "206 Partial Content" : "200 OK", {}, body.size()) + body.left(bytesPerConnection);
    }

    QTcpServer m_hub;
    QTcpServer m_storage;
};

} // namespace truestep
