#pragma once

#include "jobs/background_job.h"

namespace truestep {

/// The answer to a question that changes as the user types, worked out in the background. GUI thread only.
template <class Result>
class LiveResult {
public:
    using Work = std::function<Result(const Progress&)>;

    /// `changed` follows each answer, and `progressed` each report of the work.
    LiveResult(
        std::function<void()> changed, std::function<void(const Activity&)> progressed = [](const Activity&) {})
        : m_changed(std::move(changed)), m_progressed(std::move(progressed))
    {
        m_pause.setSingleShot(true);
        QObject::connect(&m_pause, &QTimer::timeout, [this] { again(); });
    }

    /// A `question` other than the last drops its answer, and starts the `work` after a pause. An empty one asks
    /// nothing, and a negative pause waits for `again`.
    void ask(const std::string& question, int pause, Work work)
    {
        if (std::exchange(m_question, question) == question)
            return;
        cancel();
        m_value.reset();
        m_error.reset();
        m_work = question.empty() ? nullptr : std::move(work);
        if (m_work && pause >= 0)
            m_pause.start(pause);
    }

    /// Starts the work now, unless it is running. The old answer stays until the new one comes.
    void again()
    {
        m_pause.stop();
        if (!m_work || m_job.running())
            return;
        const auto conclude = [this](std::shared_ptr<const Result> value, std::optional<Error> error) {
            m_value = std::move(value);
            m_error = std::move(error);
            m_changed();
        };
        m_job.start(m_work, {[conclude](Result result) { conclude(std::make_shared<Result>(std::move(result)), {}); },
                             [conclude](const Error& error) { conclude(nullptr, error); }, m_progressed});
    }

    void cancel()
    {
        m_pause.stop();
        m_job.cancel();
    }

    bool pending() const { return m_pause.isActive() || m_job.running(); }
    const std::shared_ptr<const Result>& value() const { return m_value; }
    const std::optional<Error>& error() const { return m_error; }

private:
    std::function<void()> m_changed;
    std::function<void(const Activity&)> m_progressed;
    std::string m_question;
    Work m_work;
    QTimer m_pause;
    BackgroundJob<Result> m_job;
    std::shared_ptr<const Result> m_value;
    std::optional<Error> m_error;
};

} // namespace truestep
