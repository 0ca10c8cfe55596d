#pragma once

#include "base/progress.h"

#include <QThreadPool>
#include <QTimer>

#include <mutex>
#include <optional>
#include <utility>

namespace truestep {

/// Runs blocking work on another thread, and calls back on the owner's. Starting again, cancelling or destroying
/// it never waits: the old work is asked to stop, and its result is dropped.
template <class Result>
class BackgroundJob {
public:
    struct Callbacks {
        std::function<void(Result)> succeeded;
        std::function<void(const Error&)> failed;
        std::function<void(const Activity&)> progressed = [](const Activity&) {};
    };

    BackgroundJob()
    {
        QObject::connect(&m_poll, &QTimer::timeout, [this] { deliver(); });
    }
    ~BackgroundJob() { cancel(); }

    /// `work` must own all that it uses. Its news is looked for every so many milliseconds.
    void start(std::function<Result(const Progress&)> work, Callbacks callbacks, int interval = 10)
    {
        cancel();
        m_callbacks = std::move(callbacks);
        m_shared = std::make_shared<Shared>();
        m_poll.start(interval);
        QThreadPool& pool = *QThreadPool::globalInstance();
        // These jobs mostly wait, so they need not queue for a core.
        pool.setMaxThreadCount(32);
        pool.start([shared = m_shared, work = std::move(work)] {
            try {
                const auto report = [&](const Activity& activity) { shared->set(shared->news.activity, activity); };
                shared->set(shared->news.result, work({shared->stop.get_token(), report}));
            } catch (const std::exception&) {
                shared->set(shared->news.error, currentError());
            }
        });
    }

    void cancel()
    {
        m_poll.stop();
        if (m_shared)
            std::exchange(m_shared, {})->stop.request_stop();
    }

    bool running() const { return m_shared != nullptr; }

private:
    struct News {
        std::optional<Activity> activity;
        std::optional<Result> result;
        std::optional<Error> error;
    };
    struct Shared {
        std::stop_source stop;
        std::mutex mutex;
        News news;

        template <class Value>
        void set(std::optional<Value>& slot, Value value)
        {
            const std::scoped_lock lock(mutex);
            slot = std::move(value);
        }
        News take()
        {
            const std::scoped_lock lock(mutex);
            return std::exchange(news, {});
        }
    };

    void deliver()
    {
        News news = m_shared->take();
        const Callbacks callbacks = m_callbacks; // They may start this job again.
        if (news.result || news.error)
            cancel();
        if (news.result)
            callbacks.succeeded(std::move(*news.result));
        else if (news.error)
            callbacks.failed(*news.error);
        else if (news.activity)
            callbacks.progressed(*news.activity);
    }

    QTimer m_poll;
    Callbacks m_callbacks;
    std::shared_ptr<Shared> m_shared;
};

} // namespace truestep
