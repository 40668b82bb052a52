#include "app/background/worker.h"

#include <QCoreApplication>

#include <utility>

namespace gridwave {

Worker::~Worker()
{
    cancel();
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    wakeUp_.notify_one();
    if (thread_.joinable())
        thread_.join();
}

void Worker::start(Job job)
{
    cancel();
    {
        const std::lock_guard lock(mutex_);
        nextJob_ = std::move(job);
    }
    wakeUp_.notify_one();
    try {
        if (!thread_.joinable())
            thread_ = std::thread(&Worker::serve, this);
    } catch (const std::system_error&) { // With no thread to be had, late is better than never.
        isCancelled_ = false;
        std::exchange(nextJob_, {})([] { return false; });
    }
}

void Worker::cancel()
{
    const std::lock_guard lock(mutex_);
    isCancelled_ = true;
    nextJob_ = {};
    news_.clear();
}

void Worker::serve()
{
    for (;;) {
        std::unique_lock lock(mutex_);
        wakeUp_.wait(lock, [this] { return nextJob_ || isClosing_; });
        if (isClosing_)
            return;
        const Job job = std::exchange(nextJob_, {});
        isCancelled_ = false;
        lock.unlock();
        job([this] { return isCancelled_.load(); });
    }
}

void Worker::tell(Task task)
{
    const std::lock_guard lock(mutex_);
    if (isCancelled_)
        return;
    news_.push_back(std::move(task));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(mutex_);
    if (news_.empty())
        return;
    const Task task = std::move(news_.front());
    news_.pop_front();
    lock.unlock();
    task();
}

} // namespace gridwave
