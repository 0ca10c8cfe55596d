#pragma once

#include <QObject>
#include <QThread>

#include <memory>

namespace truestep {

/// An object that is made, used and destroyed on a thread of its own.
template <class State>
class ThreadBound {
public:
    /// `make` runs on the new thread, and must not throw.
    ThreadBound(const char* name, std::function<std::unique_ptr<State>()> make)
    {
        m_thread.setObjectName(name);
        m_context.moveToThread(&m_thread);
        m_thread.start();
        QMetaObject::invokeMethod(&m_context, [this, make = std::move(make)] { m_state = make(); });
    }

    ~ThreadBound()
    {
        QMetaObject::invokeMethod(&m_context, [this] {
            m_state.reset();
            m_thread.quit();
        });
        m_thread.wait();
    }

    /// Returns at once. Calls run in the order posted.
    void post(std::function<void(State&)> call)
    {
        QMetaObject::invokeMethod(&m_context, [this, call = std::move(call)] { call(*m_state); });
    }

private:
    QThread m_thread;
    QObject m_context;
    std::unique_ptr<State> m_state;
};

} // namespace truestep
