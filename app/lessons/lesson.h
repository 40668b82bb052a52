#pragma once

#include "app/session/session.h"
#include "core/mistakes/gallery.h"

namespace gridwave {

/// A level that many pages can show without a copy each.
class SharedLevel {
public:
    SharedLevel() = default;
    SharedLevel(Level level) : level_(std::make_shared<const Level>(std::move(level))) {}

    const Level& operator*() const { return *level_; }
    const Level* operator->() const { return level_.get(); }

    friend bool operator==(const SharedLevel& one, const SharedLevel& other)
    {
        return one.level_ == other.level_ || (one.level_ && other.level_ && *one == *other);
    }

private:
    std::shared_ptr<const Level> level_;
};

/// What a page puts before the class.
struct View {
    static constexpr int end = std::numeric_limits<int>::max();

    SharedLevel level{};
    Mode mode = Mode::Search;
    StepSize stepSize = StepSize::Move;
    int step = 0;        ///< Steps of that stride, or in Solution mode moves.
    QStringList shown{}; ///< Keys of `showableOptions`.

    friend bool operator==(const View&, const View&) = default;
};

/// A prediction to make before the page goes on.
struct Question {
    QString ask;
    QString right;
    QStringList wrong{};
    QString why{};

    /// In an order that gives nothing away.
    QStringList choices() const;

    friend bool operator==(const Question&, const Question&) = default;
};

struct Page {
    QString text{};
    View view{};
    int until = 0; ///< The step that the page leads to, if it is past the view's.
    std::optional<Question> question{};
    const Mistake* mistake = nullptr; ///< One to offer a comparison with.

    friend bool operator==(const Page&, const Page&) = default;
};

struct Lesson {
    QString title{};
    QList<Page> pages{};

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// The parts of the view that a page switches on or off, by their names in a file.
const QMultiMap<QString, Option>& showableOptions();

/// The session as it is now.
View viewOf(const Session& session);

} // namespace gridwave
