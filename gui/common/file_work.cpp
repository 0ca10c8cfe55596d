#include "gui/common/file_work.h"

#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QMessageBox>

namespace truestep {

Message withNotices(Message outcome, const std::vector<Message>& notices)
{
    for (const Message& notice : notices)
        outcome = Message{"%1\n%2"}.arg(outcome.text()).arg(notice.text());
    return outcome;
}

void FileWork::start(Work work, const std::function<void()>& done)
{
    const auto failed = [this](const Error& error) {
        m_tell({});
        QMessageBox* notice = makeQuestion(m_parent, tr("That did not work"), error.what());
        notice->setStandardButtons(QMessageBox::Close);
        notice->open();
    };
    m_jobs.remove_if([](const auto& job) { return !job.running(); });
    m_tell(tr("Working…"));
    m_jobs.emplace_back().start(std::move(work),
                                {[this, done](const Message& outcome) {
                                     m_tell(translated(outcome));
                                     done();
                                 },
                                 failed, [this](const Activity& activity) { m_tell(RunText::activity(activity)); }});
}

} // namespace truestep
