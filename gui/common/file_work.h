#pragma once

#include "jobs/background_job.h"

#include <QCoreApplication>

#include <list>

class QWidget;

namespace truestep {

/// Runs what a user has asked for in the background, each to its end, and shows a failure in a box.
class FileWork {
    Q_DECLARE_TR_FUNCTIONS(FileWork)

public:
    using Work = std::function<Message(const Progress&)>;

    /// `tell` gets what the work is doing, and what it says at its end.
    explicit FileWork(
        QWidget* parent, std::function<void(const QString&)> tell = [](const QString&) {})
        : m_parent(parent), m_tell(std::move(tell))
    {
    }

    /// `done` follows a success.
    void start(
        Work work, const std::function<void()>& done = [] {});

private:
    QWidget* m_parent;
    std::function<void(const QString&)> m_tell;
    std::list<BackgroundJob<Message>> m_jobs;
};

/// The outcome, and after it what else its user should know.
Message withNotices(Message outcome, const std::vector<Message>& notices);

} // namespace truestep
