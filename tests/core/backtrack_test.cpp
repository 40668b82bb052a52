#include "core/replay/recording.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace gridwave::testing {
namespace {

/// Backtracking as a textbook has it, which holds each step of a recording against itself.
class BookBacktracking {
public:
    explicit BookBacktracking(const Level& level)
        : analysis_(Analysis::of(level, *findMethod("backtrack"))),
          recording_(analysis_, Extent::WholeMap), puzzle_(analysis_->puzzle())
    {
    }

    void run()
    {
        for (const State start : puzzle_.startsOf(analysis_->map())) {
            if (!isVisited(start) && visit(start)) {
                QCOMPARE(tick_, recording_.lastTick());
                QVERIFY(std::ranges::equal(analysis_->solution().value().states, stack_, {}, {},
                                           &Entry::state));
                return;
            }
        }
        expect(Event::Exhausted);
        QCOMPARE(tick_, recording_.lastTick());
    }

    int retreats = 0;

private:
    struct Entry {
        State state;
        std::size_t next = 0;
    };

    bool isVisited(State state) const { return std::ranges::count(visited_, state) > 0; }

    void push(State state)
    {
        visited_.push_back(state);
        stack_.push_back({state});
    }

    bool visit(State state)
    {
        if (stack_.empty())
            push(state);
        const bool isGoal = puzzle_.isGoal(analysis_->map(), state);
        expect(isGoal ? Event::Found : Event::Took);
        if (isGoal)
            return true;
        for (const Move move : puzzle_.movesFrom(state)) {
            ++stack_.back().next;
            const Step step = puzzle_.step(analysis_->map(), state, move);
            const bool isNew = step.isLegal() && !isVisited(step.to);
            if (isNew)
                push(step.to);
            expect(Event::Tried);
            if (isNew && visit(step.to))
                return true;
        }
        stack_.pop_back();
        if (!stack_.empty())
            expectRetreatFrom(state);
        return false;
    }

    void expectRetreatFrom(State state)
    {
        ++retreats;
        expect(Event::Retreated);
        const std::optional<WayBack> way = recording_.frameAt(tick_).wayBack();
        QVERIFY(way && way->from == state && way->to == stack_.back().state);
    }

    void expect(Event event)
    {
        tick_ = recording_.next(tick_, StepSize::Move);
        if (QTest::currentTestFailed())
            return;
        const Frame frame = recording_.frameAt(tick_);
        QCOMPARE(frame.event(), event);
        QCOMPARE(frame.reachedCount(), std::ssize(visited_));
        QCOMPARE(frame.queueLength(), std::ssize(stack_));
        for (int place = frame.queueLength(); const Entry& entry : stack_) {
            const std::span<const Move> moves = puzzle_.movesFrom(entry.state);
            QVERIFY(frame.queued(--place) == entry.state);
            QVERIFY(entry.next < moves.size() ? frame.nextMoveOfQueued(place) == moves[entry.next]
                                              : !frame.nextMoveOfQueued(place));
        }
        for (const State state : visited_)
            QCOMPARE(frame.statusOf(state) == Status::Done,
                     std::ranges::count(stack_, state, &Entry::state) == 0);
    }

    std::shared_ptr<const Analysis> analysis_;
    Recording recording_;
    const Puzzle& puzzle_;
    std::vector<Entry> stack_;
    std::vector<State> visited_;
    Tick tick_ = 0;
};

} // namespace

class BacktrackTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsThatOfARecursiveSearch()
    {
        int retreats = 0;
        const auto check = [&](const Level& level) {
            BookBacktracking book(level);
            book.run();
            retreats += book.retreats;
        };
        forRandomLevels(30, check, 5);
        check(levelOf(dungeonOf("S.S#S/###../T....", "")));
        QVERIFY(retreats > 50);
    }

    void theCommandPrintsTheStackAsTheRoute()
    {
        QCOMPARE(solve({"--method", "backtrack", "--path", "--stats"}, "S.T\n.##\n.##\n").out,
                 "2 RR expanded=4 reached=5 frontier=3\n");
    }
};

GRIDWAVE_SUITE(BacktrackTest)

} // namespace gridwave::testing

#include "backtrack_test.moc"
