#include "gui/history/delete_button.h"

#include "gui/style/widgets.h"
#include "runlog/deletion.h"

#include <QMessageBox>

namespace truestep {

DeleteButton::DeleteButton(Home home, std::function<std::vector<RunRecord>()> selection)
    : QPushButton(tr("Delete…")), m_home(std::move(home))
{
    setObjectName("delete");
    setFocusPolicy(Qt::TabFocus);
    setShortcut(QKeySequence::Delete);
    connect(this, &QPushButton::clicked, this, [this, selection = std::move(selection)] { ask(selection()); });
}

void DeleteButton::ask(const std::vector<RunRecord>& runs)
{
    std::vector<std::string> names(runs.size());
    std::ranges::transform(runs, names.begin(), [](const RunRecord& run) { return run.settings.name; });
    QMessageBox* question =
        makeQuestion(this, tr("Delete runs"),
                     tr("This removes the log, the model and the checkpoints of %1. It cannot be undone.")
                         .arg(QString::fromStdString(listText(names))));
    QPushButton* confirm = makeButton(tr("Delete"), "confirmDelete");
    question->addButton(confirm, QMessageBox::DestructiveRole);
    connect(confirm, &QPushButton::clicked, this, [this, runs] { remove(runs); });
    question->open();
}

void DeleteButton::remove(const std::vector<RunRecord>& runs)
{
    const auto work = [home = m_home, runs](const Progress&) {
        const RunLog log(home);
        for (const RunRecord& run : runs)
            deleteRun(log, run.id);
        return true;
    };
    const auto refused = [this](const Error& error) {
        QMessageBox* notice = makeQuestion(this, tr("Not deleted"), error.what());
        notice->setStandardButtons(QMessageBox::Close);
        notice->open();
    };
    m_deleting.start(work, {[](bool) {}, refused});
}

} // namespace truestep
