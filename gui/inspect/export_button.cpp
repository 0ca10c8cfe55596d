#include "gui/inspect/export_button.h"

#include "gui/charts/figure_drawer.h"
#include "gui/common/widgets.h"
#include "interchange/foreign_log.h"

#include <QDateTime>
#include <QMenu>

namespace truestep {
namespace {

QString fileNameFor(const RunRecord& run)
{
    return QString::fromStdString(run.settings.name).replace('/', '-').replace('.', '-');
}

} // namespace

ExportButton::ExportButton(Home home, const char* objectName, Selection selection)
    : QPushButton(tr("Export")), m_home(std::move(home)), m_selection(std::move(selection)),
      m_writing(this, [this](const QString& text) { showToast(this, text); })
{
    setObjectName(objectName);
    setFocusPolicy(Qt::TabFocus);
    setShortcut(Qt::CTRL | Qt::Key_E);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ExportButton::fillMenu);
}

void ExportButton::fillMenu()
{
    menu()->clear();
    const std::vector<RunRecord> runs = m_selection();
    const QString name = runs.size() == 1 ? fileNameFor(runs[0]) : "runs";
    const QStringList summaries{"HTML (*.html)", "PDF (*.pdf)", "Markdown (*.md)"};
    offerFile(tr("Summary…"), summaries, name);
    offerFile(tr("Summary with the hardest examples…"), summaries, name, {.withExamples = true});
    offerFile(tr("Every step…"), {"CSV (*.csv)", "JSON (*.json)"}, name);
    if (runs.size() != 1)
        return;
    menu()->addSeparator();
    offerFile(tr("For TensorBoard…"), {"TensorBoard (*.tfevents)"},
              QString("events.out.%1.tfevents").arg(QDateTime::currentSecsSinceEpoch()));
    offerFile(tr("As trainer_state.json…"), {"JSON (*.json)"}, trainerStateName);
    if (runs[0].imported())
        return;
    menu()->addSeparator();
    offerModel(tr("The last model…"), runs[0], {});
    offerModel(tr("The best model…"), runs[0], {.best = true});
    if (runs[0].settings.loraRank > 0) {
        offerModel(tr("The last adapter…"), runs[0], {.adapter = true});
        offerModel(tr("The best adapter…"), runs[0], {.best = true, .adapter = true});
    }
}

void ExportButton::offerFile(const QString& title, const QStringList& filters, const QString& initial,
                             const ExportOptions& options)
{
    menu()->addAction(title, this, [=, this] {
        std::vector<RunId> runs;
        std::ranges::transform(m_selection(), std::back_inserter(runs), &RunRecord::id);
        FileQuestion{FileQuestion::Kind::Save, tr("Export"), filters, initial}.ask(
            window(), [this, runs, options](const QString& path) {
                ExportOptions confirmed = options;
                confirmed.force = true; // The dialog has asked.
                m_writing.start([home = m_home, runs, confirmed, file = path.toStdString()](const Progress& progress) {
                    exportRuns(RunLog(home), runs, file, confirmed, drawFigure, progress);
                    return Message::tr("Wrote %1").arg(file);
                });
            });
    });
}

void ExportButton::offerModel(const QString& title, const RunRecord& run, const ModelExport& options)
{
    menu()->addAction(title, this, [=, this] {
        FileQuestion{FileQuestion::Kind::Save, tr("Name a new folder"), {tr("Folder (*)")}, fileNameFor(run)}.ask(
            window(), [=, this](const QString& path) {
                m_writing.start([home = m_home, id = run.id, options, path](const Progress& progress) {
                    return exportModelOf(RunLog(home), id, options, path.toStdString(), progress);
                });
            });
    });
}

} // namespace truestep
