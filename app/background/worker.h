#pragma once

#include "core/search/long_work.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace gridwave {

/// Runs one job at a time off the interface thread. A new job cancels the one before it, whose
/// result is then never delivered.
///
/// Everything passes between the threads under our own lock and not through Qt's queues, because
/// ThreadSanitizer cannot see into those.
class Worker : public QObject {
public:
    using Task = std::function<void()>;

    ~Worker() override;

    /// `work` runs on the worker's thread and must own all that it uses. `deliver` runs on this
    /// object's, with the result, or with nothing if memory ran out.
    template <typename Result>
    void run(std::function<Result(const IsCancelled&)> work,
             std::function<void(std::optional<Result>)> deliver)
    {
        start([this, work = std::move(work),
               deliver = std::move(deliver)](const IsCancelled& isCancelled) {
            auto result = std::make_shared<std::optional<Result>>();
            try {
                result->emplace(work(isCancelled));
            } catch (const std::bad_alloc&) {
                result->reset();
            }
            tell([result = std::move(result), deliver] { deliver(std::move(*result)); });
        });
    }

    /// For a job that has news: runs `task` on this object's thread, unless the job is cancelled.
    void tell(Task task);
    void cancel();

protected:
    void customEvent(QEvent* event) override;

private:
    using Job = std::function<void(const IsCancelled&)>;

    void start(Job job);
    void serve();

    std::mutex mutex_;
    std::condition_variable wakeUp_;
    Job nextJob_;
    std::deque<Task> news_;
    bool isClosing_ = false;
    std::atomic<bool> isCancelled_ = false; ///< The job that is running.
    std::thread thread_;
};

} // namespace gridwave
