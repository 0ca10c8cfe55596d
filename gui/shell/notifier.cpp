#include "gui/shell/notifier.h"

#include "report/run_text.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QThreadPool>

namespace truestep {

void notifyOfEnd(const Home& home, RunId id)
{
    QThreadPool::globalInstance()->start([home, id] {
        try {
            const RunRecord run = RunLog(home).run(id);
            if (run.state != RunState::Finished && run.state != RunState::Failed)
                return;
            const std::string metric = run.headline().logName();
            const QString body = !run.error.empty()
                                     ? QString::fromStdString(run.error).left(300)
                                     : RunText::metricTitle(metric) + ": " + RunText::metric(metric, run.score(metric));
            auto call =
                QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                               "org.freedesktop.Notifications", "Notify");
            // The summary is plain text, and the body is markup.
            call.setArguments({"Truestep", 0U, "truestep",
                               RunText::state(run.state) + ": " + QString::fromStdString(run.settings.name),
                               body.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
            QDBusConnection::sessionBus().send(call);
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
    });
}

} // namespace truestep
