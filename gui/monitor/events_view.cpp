#include "gui/monitor/events_view.h"

#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QDateTime>
#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace truestep {
namespace {

QString workerOutput(const fs::path& runFolder)
{
    QStringList parts;
    for (const QFileInfo& info : QDir(runFolder).entryInfoList({"worker-*.log"}, QDir::Files)) {
        QFile file(info.filePath());
        constexpr qint64 shownBytes = 20'000;
        if (info.size() > 0 && file.open(QFile::ReadOnly) && file.seek(std::max<qint64>(info.size() - shownBytes, 0)))
            parts << info.fileName() + ":\n" + QString::fromUtf8(file.readAll());
    }
    return parts.join('\n');
}

} // namespace

EventsView::EventsView(Home home)
    : m_home(std::move(home)), m_events(makeTextView("events", tr("Events"))),
      m_output(makeTextView("workerOutput", tr("Worker output")))
{
    m_events->setPlaceholderText(tr("Checkpoints, resumes and mishaps are listed here."));
    m_output->setPlaceholderText(tr("The workers have printed nothing."));
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLayout(column({{m_events, 3}, makeLabel(tr("Worker output"), "heading"), {m_output, 2}}));
}

void EventsView::display(const RunRecord& run, const std::vector<RunEvent>& events)
{
    if (std::exchange(m_history, {run.id, run.rewinds}) != m_history || events.size() < m_shown) {
        m_events->clear();
        m_shown = 0;
    }
    QStringList lines;
    for (const RunEvent& event : std::span(events).subspan(std::exchange(m_shown, events.size())))
        lines << QDateTime::fromSecsSinceEpoch(std::llround(event.wallTime)).toString("yyyy-MM-dd HH:mm:ss") + "    " +
                     RunText::event(event);
    if (!lines.isEmpty())
        m_events->appendPlainText(lines.join('\n'));

    const auto show = [this](const QString& text) {
        if (text != m_output->toPlainText())
            m_output->setPlainText(text);
    };
    m_reading.start([folder = m_home.runFolder(run.id)](const Progress&) { return workerOutput(folder); },
                    {show, [show](const Error& error) { show(error.what()); }});
}

} // namespace truestep
