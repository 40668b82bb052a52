#pragma once

#include "app/painting/scene/puzzle_look.h"
#include "core/puzzles/route.h"
#include "core/replay/frame.h"

namespace gridwave {

/// One line of the queue or of the list of moves.
struct StateRow {
    State state;
    Status status;
    QString number{}; ///< Padded to the longest in its list, which sets its column's width.
    QString sign{};
    QString detail{};
    bool isEmphasised = false;
    int distance = 0;
    /// A stack is drawn as a box that is open at the top.
    enum class Walls : std::uint8_t { None, Sides, SidesAndFloor } walls = Walls::None;
    /// In the textbook's table: its parent's index. `number` is then its own, and `sign` names its
    /// place.
    std::optional<qint64> parent{};
};

constexpr int stateRowHeight = 28;

/// The frontier's rows: the state that has just left it, if any, and then the rest in the order of
/// leaving. Of two queues, it is one side's. A route's stack has its current state among the rest.
class QueueRows {
public:
    /// The frame must outlive it.
    explicit QueueRows(const Frame& frame, Side side = Side::Start);

    int count() const { return waitingCount() + takenCount_; }
    int takenCount() const { return takenCount_; }
    int waitingCount() const { return end_ - first_; }
    StateRow at(int row) const;
    std::optional<int> rowOf(State state) const;
    QString heading() const;
    /// What the rows' numbers mean, if they need that said.
    QString caption() const;

private:
    QString placeName(int place) const;
    StateRow entryOfRoute(int place) const;

    const Frame& frame_;
    Side side_;
    int first_;
    int end_;
    int takenCount_;
};

/// The array that textbooks print: a row for each arrival so far, also after it has left.
class TableRows {
public:
    /// The frame must outlive it.
    explicit TableRows(const Frame& frame) : frame_(frame) {}

    int count() const { return static_cast<int>(frame_.arrivalCount()); }
    StateRow at(int row) const;
    std::optional<int> rowOf(State state) const;
    /// Of the columns: index, state, depth or cost, and parent.
    QStringList headings() const;

    /// Where only so many rows fit: the first to show, and one to keep in sight under them.
    int firstOf(int places) const;
    int pinned() const;

private:
    QString placeName(Rank arrival) const;

    const Frame& frame_;
};

/// A route's rows: its start, and then the state after each move. `current` is the move under way.
StateRow moveRowAt(const Puzzle& puzzle, const Route& route, int row, int current);

void paintStateRow(QPainter& painter, QRectF rect, const StateRow& row, const Puzzle& puzzle,
                   const Theme& theme, bool isPointedAt = false);

void paintTableHeadings(QPainter& painter, const QRectF& rect, const Frame& frame,
                        const Theme& theme);

} // namespace gridwave
