#include "gui/history/import_button.h"

#include "gui/common/widgets.h"
#include "interchange/import.h"
#include "report/run_text.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QSettings>
#include <ranges>

namespace truestep {

ImportButton::ImportButton(const Workspace& workspace)
    : QPushButton(tr("Import")), m_workspace(workspace),
      m_importing(this, [this](const QString& text) { emit told(text); })
{
    setObjectName("import");
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ImportButton::fillMenu);
    for (const QString& folder : workspace.preferences.value("followed").toStringList())
        follow(folder);
}

void ImportButton::fillMenu()
{
    using Kind = FileQuestion::Kind;
    const auto importOne = [this](const QString& path) { import({path}); };
    menu()->clear();
    menu()->addAction(tr("A log file…"), this, [this, importOne] {
        FileQuestion{
            Kind::Open, tr("Import"), {tr("Logs of Trainer, TensorBoard or Lightning (*.json *tfevents* *.csv)")}}
            .ask(window(), importOne);
    });
    menu()->addAction(tr("A folder of logs…"), this, [this, importOne] {
        FileQuestion{Kind::Folder, tr("Import")}.ask(window(), importOne);
    });
    menu()->addAction(tr("Follow a folder live…"), this, [this] {
        FileQuestion{Kind::Folder, tr("Follow")}.ask(window(), [this](const QString& folder) {
            follow(folder);
            remember();
            emit told(tr("Following %1").arg(folder));
        });
    });
    menu()->addSeparator();
    for (const auto& [folder, job] : m_followed) {
        menu()->addAction(tr("Stop following %1").arg(withoutMnemonics(folder, 80)), this, [this, folder = folder] {
            m_followed.erase(folder);
            remember();
        });
    }
}

void ImportButton::import(const QStringList& paths)
{
    m_importing.start([home = m_workspace.home, paths](const Progress& progress) {
        size_t count = 0;
        for (const QString& path : paths)
            count += Importer(path.toStdString(), {}, false).update(RunLog(home), progress).size();
        return Message::tr("Runs imported: %1").arg(count);
    });
}

void ImportButton::follow(const QString& folder)
{
    const auto work = [home = m_workspace.home, folder](const Progress& progress) {
        Importer importer(folder.toStdString(), {}, true);
        for (const RunLog log(home); !progress.stop.stop_requested();) {
            QElapsedTimer clock;
            clock.start();
            try {
                importer.update(log, {progress.stop});
            } catch (const Error& error) {
                progress.report({error.message()});
            }
            // A large log is read less often.
            for (const qint64 next = std::max<qint64>(500, 10 * clock.elapsed()); clock.elapsed() < next;
                 QThread::msleep(100))
                progress.throwIfCancelled();
        }
        return true;
    };
    m_followed[folder].start(work,
                             {[](bool) {}, [this](const Error& error) { emit told(error.what()); },
                              [this](const Activity& problem) { emit told(translated(problem.what)); }},
                             500);
}

void ImportButton::remember()
{
    const auto folders = std::views::keys(m_followed);
    m_workspace.preferences.setValue("followed", QStringList(folders.begin(), folders.end()));
}

} // namespace truestep
