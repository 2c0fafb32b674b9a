#include "gui/support/job.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace tiltbox::gui {

// Everything that crosses threads goes through this mutex and not through Qt's queues, whose locks
// ThreadSanitizer cannot see.
struct JobState {
    std::atomic<bool> stopped = false;
    std::atomic<bool> dropped = false;
    std::mutex mutex;
    std::function<void(const JobContext&)> work;
    std::vector<std::function<void()>> reports;

    template <typename Value>
    Value take(Value& member) {
        const std::scoped_lock lock(mutex);
        return std::exchange(member, {});
    }
};

namespace {

QThreadPool& jobPool() {
    static QThreadPool* const pool = [] {
        // Enough threads that the open board never queues behind other work.
        QThreadPool::globalInstance()->setMaxThreadCount(std::max(32, QThread::idealThreadCount()));
        qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
        return QThreadPool::globalInstance();
    }();
    return *pool;
}

} // namespace

CancelCheck JobContext::cancelCheck() const {
    return [state = m_state] { return state->stopped.load(); };
}

void JobContext::post(std::function<void()> report) const {
    if (m_state->dropped)
        return;
    {
        const std::scoped_lock lock(m_state->mutex);
        m_state->reports.push_back(std::move(report));
    }
    const auto deliver = [state = m_state] {
        for (const std::function<void()>& next : state->take(state->reports))
            if (!state->dropped)
                next();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
}

void Job::launch(std::function<void(const JobContext&)> work) {
    drop();
    m_state = std::make_shared<JobState>();
    const auto run = [state = m_state] { state->take(state->work)(JobContext(state)); };
    {
        const std::scoped_lock lock(m_state->mutex);
        m_state->work = std::move(work);
    }
    jobPool().start(run);
}

void Job::stop() {
    if (m_state)
        m_state->stopped = true;
}

void Job::drop() {
    stop();
    if (m_state)
        m_state->dropped = true;
    m_state.reset();
}

} // namespace tiltbox::gui
