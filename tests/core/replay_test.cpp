#include "core/replay/recording.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <deque>
#include <map>

namespace gridwave::testing {
namespace {

using StateKey = std::tuple<int, int, int>;

StateKey keyOf(State state)
{
    return {state.cell.row, state.cell.column, state.plane};
}

struct Snapshot {
    Event event = Event::Started;
    std::deque<State> queue{};
    std::map<StateKey, int> depths{};
    std::map<StateKey, State> parents{};
    std::optional<State> current{};
    std::vector<Attempt> attempts{};
    std::size_t longestQueue = 1;
};

void tryMoveIn(Snapshot& now, const Level& level, Move move)
{
    const Step step = level.puzzle->step(level.map, *now.current, move);
    Outcome outcome = Outcome::Refused;
    if (step.isLegal())
        outcome = now.depths.contains(keyOf(step.to)) ? Outcome::AlreadyReached : Outcome::Queued;
    if (outcome == Outcome::Queued) {
        now.depths[keyOf(step.to)] = now.depths[keyOf(*now.current)] + 1;
        now.parents[keyOf(step.to)] = *now.current;
        now.queue.push_back(step.to);
    }
    now.event = Event::Tried;
    now.attempts.push_back({move, step, outcome});
    now.longestQueue = std::max(now.longestQueue, now.queue.size());
}

/// The textbook search, copying all that it knows at every tick.
std::vector<Snapshot> snapshotsOf(const Level& level, Extent extent)
{
    const State start = level.puzzle->startOf(level.map).value();
    Snapshot now{.queue = {start}, .depths = {{keyOf(start), 0}}};
    std::vector<Snapshot> snapshots{now};
    for (bool hasFound = false; !now.queue.empty(); now.attempts.clear()) {
        now.current = now.queue.front();
        now.queue.pop_front();
        now.event =
            !hasFound && level.puzzle->isGoal(level.map, *now.current) ? Event::Found : Event::Took;
        hasFound = hasFound || now.event == Event::Found;
        snapshots.push_back(now);
        if (hasFound && extent == Extent::ToTarget)
            return snapshots;
        for (const Move move : level.puzzle->moves()) {
            tryMoveIn(now, level, move);
            snapshots.push_back(now);
        }
    }
    now.event = Event::Exhausted;
    now.current.reset();
    snapshots.push_back(now);
    return snapshots;
}

Status statusIn(const Snapshot& snapshot, State state)
{
    if (!snapshot.depths.contains(keyOf(state)))
        return Status::Unseen;
    if (state == snapshot.current)
        return Status::Current;
    return std::ranges::count(snapshot.queue, state) > 0 ? Status::Waiting : Status::Done;
}

void compareState(const Frame& frame, const Snapshot& snapshot, State state)
{
    QCOMPARE(frame.statusOf(state), statusIn(snapshot, state));
    if (frame.statusOf(state) == Status::Unseen)
        return;
    QCOMPARE(frame.distanceOf(state), snapshot.depths.at(keyOf(state)));
    QVERIFY(frame.distanceOf(state) == 0
                ? !frame.parentOf(state)
                : frame.parentOf(state) == snapshot.parents.at(keyOf(state)));
}

void compareFrame(const Frame& frame, const Snapshot& snapshot)
{
    QCOMPARE(frame.event(), snapshot.event);
    QVERIFY(frame.current() == snapshot.current);
    QVERIFY(frame.attempts() == snapshot.attempts);
    QCOMPARE(frame.reachedCount(), std::ssize(snapshot.depths));
    QCOMPARE(frame.longestQueue(), static_cast<int>(snapshot.longestQueue));
    QCOMPARE(frame.queueLength(), std::ssize(snapshot.queue));
    for (int place = 0; const State state : snapshot.queue) {
        QVERIFY(frame.queued(place) == state);
        QVERIFY(frame.placeInQueue(state) == place++);
    }
    for (int plane = 0; plane < frame.puzzle().planeCount(); ++plane)
        forEachCell(frame.map().area(), [&](Cell cell) {
            compareState(frame, snapshot, {cell, plane});
        });
}

void forEachRecording(
    const std::function<void(const Recording&, const std::vector<Snapshot>&)>& check)
{
    const auto checkLevel = [&](const Level& level) {
        for (const Extent extent : {Extent::ToTarget, Extent::WholeMap})
            check(Recording(Analysis::of(level), extent), snapshotsOf(level, extent));
    };
    forRandomLevels(30, checkLevel, 6);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickMatchesASearchThatKeepsSnapshots()
    {
        forEachRecording([](const Recording& recording, const std::vector<Snapshot>& snapshots) {
            QCOMPARE(recording.lastTick(), std::ssize(snapshots) - 1);
            for (Tick tick = recording.lastTick(); tick >= 0 && !QTest::currentTestFailed(); --tick)
                compareFrame(recording.frameAt(tick), snapshots[static_cast<std::size_t>(tick)]);
        });
    }

    void stepsStopAtTheSameTicksBothWays()
    {
        forEachRecording([](const Recording& recording, const std::vector<Snapshot>&) {
            for (const StepSize stepSize : {StepSize::Move, StepSize::State, StepSize::Layer}) {
                int steps = 0;
                for (Tick tick = 0; tick < recording.lastTick();
                     tick = recording.next(tick, stepSize)) {
                    QCOMPARE(recording.next(0, stepSize, ++steps), recording.next(tick, stepSize));
                    QVERIFY(recording.next(tick, stepSize) > tick);
                    QCOMPARE(recording.previous(recording.next(tick, stepSize), stepSize), tick);
                }
                QCOMPARE(recording.stepCount(stepSize), steps);
                QCOMPARE(recording.previous(0, stepSize), 0);
                QCOMPARE(recording.next(recording.lastTick(), stepSize), recording.lastTick());
            }
        });
    }

    void aLayerStepLeavesExactlyTheNextLayerWaiting()
    {
        forEachRecording([](const Recording& recording, const std::vector<Snapshot>&) {
            int depth = 0;
            for (Tick tick = recording.next(0, StepSize::Layer); tick < recording.lastTick();
                 tick = recording.next(tick, StepSize::Layer)) {
                const Frame frame = recording.frameAt(tick, StepSize::Layer);
                QCOMPARE(frame.event(), Event::FinishedLayer);
                QCOMPARE(frame.distance(), depth++);
                QCOMPARE(frame.queueLength(),
                         recording.layerStart(depth + 1) - recording.layerStart(depth));
            }
        });
    }

    void jumpsLandWhereAStateIsQueued()
    {
        forEachRecording([](const Recording& recording, const std::vector<Snapshot>& snapshots) {
            for (Tick tick = 0; const Snapshot& snapshot : snapshots) {
                if (!snapshot.attempts.empty()
                    && snapshot.attempts.back().outcome == Outcome::Queued)
                    QVERIFY(recording.tickThatReaches(snapshot.queue.back()) == tick);
                if (snapshot.event == Event::Found)
                    QVERIFY(recording.targetTick() == tick);
                if (const Rank taken = recording.takenBy(tick); recording.tickAfter(taken) == tick)
                    QCOMPARE(recording.queueLengthAfter(taken), snapshot.queue.size());
                ++tick;
            }
        });
    }

    void theLongestQueueIsRightOnALargeMap()
    {
        Level level = levelOf(mazeText);
        level.map = Map(150, 150);
        level.map.set({70, 70}, Tile::Start);
        const Recording recording(Analysis::of(level), Extent::WholeMap);
        int longest = 0;
        for (Tick tick = 0; tick <= recording.lastTick(); ++tick) {
            const Frame frame = recording.frameAt(tick);
            longest = std::max(longest, frame.queueLength());
            if (tick % 97 == 0)
                QCOMPARE(frame.longestQueue(), longest);
        }
    }

    void cellsUnderALyingBlockCountAsReached()
    {
        const Level level = levelOf("X..#O");
        const auto analysis = Analysis::of(level);
        QVERIFY(analysis->canReach({0, 2}));
        QVERIFY(!analysis->canReach({0, 4}));
    }
};

GRIDWAVE_SUITE(ReplayTest)

} // namespace gridwave::testing

#include "replay_test.moc"
