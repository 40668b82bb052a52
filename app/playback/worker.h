#pragma once

#include "core/search/breadth_first_search.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace gridwave {

/// Runs one job at a time off the interface thread. A new job cancels the one before it, whose
/// result is then never delivered.
class Worker : public QObject {
public:
    Worker() { pool_.setMaxThreadCount(1); }

    ~Worker() override
    {
        cancel();
        pool_.waitForDone();
    }

    /// `work` runs on the worker's thread and must own all that it uses. `deliver` runs on this
    /// object's, with the result, or with nothing if memory ran out.
    template <typename Result>
    void run(std::function<Result(const IsCancelled&)> work,
             std::function<void(std::optional<Result>)> deliver)
    {
        cancel();
        pool_.start([this, job = latestJob_.load(), work = std::move(work),
                     deliver = std::move(deliver)] {
            const IsCancelled isCancelled = [this, job] { return latestJob_ != job; };
            const auto result = std::make_shared<std::optional<Result>>(attempt(work, isCancelled));
            const auto deliverIfWanted = [=] {
                if (!isCancelled())
                    deliver(std::move(*result));
            };
            if (!isCancelled())
                QMetaObject::invokeMethod(this, deliverIfWanted, Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        ++latestJob_;
        pool_.clear();
    }

private:
    template <typename Result>
    static std::optional<Result> attempt(const std::function<Result(const IsCancelled&)>& work,
                                         const IsCancelled& isCancelled)
    {
        try {
            return std::optional<Result>(std::in_place, work(isCancelled));
        } catch (const std::bad_alloc&) {
            return std::nullopt;
        }
    }

    std::atomic<std::uint64_t> latestJob_ = 0;
    QThreadPool pool_;
};

} // namespace gridwave
