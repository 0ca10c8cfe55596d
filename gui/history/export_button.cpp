#include "gui/history/export_button.h"

#include "gui/style/widgets.h"
#include "report/export.h"

#include <QFileInfo>
#include <QMessageBox>

namespace truestep {

ExportButton::ExportButton(Home home, const char* objectName, Selection selection)
    : m_home(std::move(home)), m_selection(std::move(selection)), m_note(makeLabel({}, "muted"))
{
    QPushButton* button = makeButton(tr("Export…"), objectName);
    setLayout(row({m_note, button}));
    connect(button, &QPushButton::clicked, this, &ExportButton::ask);
}

void ExportButton::ask()
{
    const std::vector<RunRecord> selected = m_selection();
    std::vector<RunId> runs(selected.size());
    std::ranges::transform(selected, runs.begin(), &RunRecord::id);
    const QString name = runs.size() == 1
                             ? QString::fromStdString(selected[0].settings.name).replace('/', '-').replace('.', '-')
                             : "runs";
    const FileQuestion question{FileQuestion::Kind::Save,
                                tr("Export a summary"),
                                {tr("Markdown (*.md)"), tr("JSON (*.json)"), tr("CSV, with every step (*.csv)")},
                                name};
    question.ask(this, [this, runs](const QString& path) { write(runs, path); });
}

void ExportButton::write(const std::vector<RunId>& runs, const QString& path)
{
    const auto work = [home = m_home, runs, path](const Progress&) {
        exportRuns(RunLog(home), runs, path.toStdString());
        return true;
    };
    const auto failed = [this](const Error& error) {
        m_note->clear();
        auto* box = new QMessageBox(QMessageBox::Warning, tr("Nothing was exported"), {}, QMessageBox::Ok, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->setText(error.what());
        box->open();
    };
    m_note->setText(tr("Exporting…"));
    m_writing.start(work,
                    {[this, path](bool) { m_note->setText(tr("Wrote %1").arg(QFileInfo(path).fileName())); }, failed});
}

void ExportButton::hideEvent(QHideEvent*)
{
    m_note->clear();
}

} // namespace truestep
