#pragma once

#include "app/dialogs/prompts.h"
#include "app/playback/worker.h"
#include "app/wording/words.h"

#include <QEventLoop>

namespace gridwave {

/// Runs `loop` until `hasEnded`. If that takes a while, a dialog says `message` and offers to
/// cancel.
void showWhileWaiting(QWidget* parent, const QString& message, QEventLoop& loop,
                      const bool& hasEnded);

/// Does long work off the interface thread, while the window goes on painting but takes no input.
/// Gives nothing if the user cancels or memory runs out.
template <typename Result>
std::optional<Result> waitFor(QWidget* parent, const QString& message,
                              std::function<Result(const IsCancelled&)> work)
{
    QEventLoop loop;
    std::optional<Result> result;
    bool hasEnded = false;
    Worker worker;
    worker.run<Result>(std::move(work), [&](std::optional<Result> delivered) {
        result = std::move(delivered);
        hasEnded = true;
        loop.quit();
    });
    showWhileWaiting(parent, message, loop, hasEnded);
    worker.cancel();
    if (hasEnded && !result)
        tell(parent, Words::tr("There is not enough memory"),
             Words::tr("Your work is still open."));
    return result;
}

} // namespace gridwave
