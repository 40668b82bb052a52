#include "core/replay/recording.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "tests/support/textbook_search.h"
#include "tests/support/toll_roads.h"

namespace gridwave::testing {
namespace {

using Entry = Snapshot::Entry;

/// A state that both sides have reached is shown as the busy side has it.
const Entry* entryIn(const Snapshot& snapshot, State state, Side busy)
{
    const Entry* found = nullptr;
    for (const Entry& entry : snapshot.visited) {
        if (entry.state == state && (!found || entry.side == busy))
            found = &entry;
    }
    return found;
}

void compareState(const Frame& frame, const Snapshot& snapshot, State state)
{
    const Entry* entry = entryIn(snapshot, state, frame.side());
    if (!entry) {
        QCOMPARE(frame.statusOf(state), Status::Unseen);
        return;
    }
    const auto isIt = [&](const Entry& any) {
        return any.state == state && any.side == entry->side;
    };
    const auto waiting = std::ranges::find_if(snapshot.frontier, isIt);
    const Status idle = waiting == snapshot.frontier.end() ? Status::Done : Status::Waiting;
    QCOMPARE(frame.statusOf(state),
             snapshot.current && isIt(*snapshot.current) ? Status::Current : idle);
    QCOMPARE(frame.distanceOf(state), entry->cost);
    QVERIFY(frame.parentOf(state) == entry->parent && frame.sideOf(state) == entry->side);
    QCOMPARE(frame.placeInQueue(state).value_or(frame.queueLength()),
             waiting - snapshot.frontier.begin());
}

void compareFrame(const Frame& frame, const Snapshot& snapshot)
{
    QCOMPARE(frame.event(), snapshot.event);
    QVERIFY(snapshot.current ? frame.current() == snapshot.current->state : !frame.current());
    QVERIFY(frame.attempts() == snapshot.attempts);
    QCOMPARE(frame.reachedCount(), std::ssize(snapshot.visited));
    QCOMPARE(frame.longestQueue(), static_cast<int>(snapshot.largestFrontier));
    QCOMPARE(frame.queueLength(), std::ssize(snapshot.frontier));
    for (int place = 0; const Entry& entry : snapshot.frontier)
        QVERIFY(frame.queued(place) == entry.state
                && frame.distanceOfQueued(place++) == entry.cost);
    for (int plane = 0; plane < frame.puzzle().planeCount(); ++plane)
        forEachCell(frame.map().area(), [&](Cell cell) {
            compareState(frame, snapshot, {cell, plane});
        });
}

using CheckRecording = std::function<void(const Recording&, const std::vector<Snapshot>&)>;

void checkRecordingsOf(const Level& level, std::span<const Method> methods,
                       const CheckRecording& check)
{
    // With a splitter there are too many planes to look at each; bridges_test steps through those.
    if (level.puzzle->on(level.map)->canSplit())
        return;
    for (const Method& method : methods) {
        for (const Extent extent : {Extent::ToTarget, Extent::WholeMap}) {
            if (method.obstacleOn(*level.puzzle, level.map) || QTest::currentTestFailed())
                continue;
            check(Recording(Analysis::of(level, method), extent),
                  snapshotsOf(level, method.name, extent));
            if (QTest::currentTestFailed())
                qInfo("By %s on %s", std::string(method.name).c_str(), sketchOf(level).c_str());
        }
    }
}

void forEachRecording(const CheckRecording& check)
{
    forRandomLevels(
        30, [&](const Level& level) { checkRecordingsOf(level, allMethods().first(1), check); }, 6);
}

void forEachRecordingOfEveryMethod(const CheckRecording& check)
{
    const auto checkLevel = [&](const Level& level) {
        checkRecordingsOf(level, allMethods(), check);
        if (level.puzzle->name() != MazeRules::facts.name)
            return;
        checkRecordingsOf(TollRoads<0, 1>::over(level.map), allMethods(), check);
        checkRecordingsOf(TollRoads<1, 9>::over(level.map), allMethods(), check);
    };
    forRandomLevels(20, checkLevel, 6);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickMatchesASearchThatKeepsSnapshots()
    {
        int improvements = 0;
        forEachRecordingOfEveryMethod([&](const Recording& recording,
                                          const std::vector<Snapshot>& snapshots) {
            if (recording.lastFrame().backtracks()) // It has backtrack_test.
                return;
            QCOMPARE(recording.lastTick(), std::ssize(snapshots) - 1);
            for (Tick tick = recording.lastTick(); tick >= 0 && !QTest::currentTestFailed();
                 --tick) {
                const Snapshot& snapshot = snapshots[static_cast<std::size_t>(tick)];
                compareFrame(recording.frameAt(tick), snapshot);
                improvements += static_cast<int>(
                    std::ranges::count(snapshot.attempts, Outcome::Improved, &Attempt::outcome));
            }
        });
        QVERIFY(improvements > 50);
    }

    void stepsStopAtTheSameTicksBothWays()
    {
        forEachRecordingOfEveryMethod([](const Recording& recording, const std::vector<Snapshot>&) {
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
                    QVERIFY(recording.tickThatReaches(snapshot.frontier.back().state) == tick);
                if (snapshot.event == Event::Found)
                    QVERIFY(recording.targetTick() == tick);
                if (const Rank taken = recording.takenBy(tick); recording.tickAfter(taken) == tick)
                    QCOMPARE(recording.queueLengthAfter(taken), snapshot.frontier.size());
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
