#include "core/formats/problems/case_writer.h"
#include "core/formats/reading.h"
#include "core/formats/writer.h"
#include "core/map/brush.h"
#include "core/methods/method.h"
#include "core/wave/fewest_moves.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace gridwave::testing {

/// Starts, targets and keys lie on the ground, and take nothing of it away.
class LayersTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Problem> costsWith(const std::string& ends)
    {
        std::istringstream text(
            "gridwave problem 1\nname costs\npuzzle dungeon\nline rows columns\n" + ends
            + "grid characters\nlegend 0123456789 0.23456789\n"
              "answer {cost}\nno-route -1\n");
        return readProblem(text);
    }

    static std::shared_ptr<const Problem> corners()
    {
        return costsWith("ends corners\nsample 1 2\nsample 11\n");
    }

    static Brush brushOn(Level& level, Patch& patch)
    {
        return {level.map, patch, true,
                [&level](Tile upper, Tile lower) { return level.puzzle->mayLieOn(upper, lower); }};
    }

    static Tile cost(char digit) { return levelOf(dungeonOf({'S', digit, 'T'})).map.at({0, 1}); }

    /// Relaxes every cell until nothing changes.
    static int naiveCost(const std::vector<std::string>& rows, Cell from, Cell to)
    {
        const Area area{0, 0, static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
        std::vector best(rows.size(), std::vector(rows[0].size(), 9999));
        best[from.row][from.column] = 0;
        for (int round = 0; round < area.rows * area.columns; ++round) {
            forEachCell(area, [&](Cell cell) {
                for (const Move move : fourMoves) {
                    const Cell near = area.nearestTo(cell + offsetOf(move));
                    int& own = best[cell.row][cell.column];
                    own = std::min(own,
                                   best[near.row][near.column] + rows[cell.row][cell.column] - '0');
                }
            });
        }
        return best[to.row][to.column];
    }

private slots:
    void theLastCornerKeepsItsCost()
    {
        QCOMPARE(answerOf(casesIn("2 2\n11\n19\n", corners()).at(0)), 10);
        QCOMPARE(answerOf(casesIn("1 1\n7\n", corners()).at(0)), 0);
    }

    void everyExactMethodPaysForWhatAnEndLiesOn()
    {
        const auto problem =
            costsWith("line start-row start-column target-row target-column\ncount-from 0\n"
                      "sample 1 2\nsample 0 0 0 1\nsample 11\n");
        Dice dice(5);
        for (int round = 0; round < 200; ++round) {
            std::vector<std::string> rows(3, "....");
            const Cell from = dice.cellIn({0, 0, 3, 4});
            const Cell to = dice.cellIn({0, 0, 3, 4});
            std::string input = QStringLiteral("3 4\n%1 %2 %3 %4\n")
                                    .arg(from.row)
                                    .arg(from.column)
                                    .arg(to.row)
                                    .arg(to.column)
                                    .toStdString();
            for (std::string& row : rows) {
                std::ranges::generate(
                    row, [&] { return static_cast<char>('0' + dice.between(0, round % 9 + 1)); });
                input += row + '\n';
            }
            const Level level = casesIn(input, problem).at(0);
            QCOMPARE(answerOf(level), naiveCost(rows, from, to));
            QCOMPARE(inputOf({&level, 1}, *problem), input);
            QVERIFY(levelOf(textOf({&level, 1}, Format::Gridwave)) == level);
            const SearchTask task(*level.puzzle, level.map, level.puzzle->startsOf(level.map));
            for (const Method& method : allMethods()) {
                if (method.isExactFor(task.puzzle) && !method.obstacleOn(task.puzzle, task.map))
                    QCOMPARE(costOf(finishOf(method, task).value().route, level), answerOf(level));
            }
        }
    }

    void aDocumentSaysWhatLiesUnderAnEnd()
    {
        const std::string text = "gridwave 3\n\nmap dungeon 1 3\nunder 1 3 A\nSaT\n";
        const Level level = levelOf(text);
        QCOMPARE(textOf({&level, 1}, Format::Gridwave), text);
        QCOMPARE(solve({}, text).out, "2\n");
        QCOMPARE(solve({}, dungeonOf("S.T", "under 1 3 A\n")).out, "Impossible\n");
        QCOMPARE(solve({}, dungeonOf("S.T", "Under  1 3  a \r\n")).out, "2\n");
        QCOMPARE(solve({"--path"}, documentOf("maze", "S.", "under 1 1 T\n")).out, "0\n");
        QCOMPARE(solve({"--puzzle", "dungeon", "--to", "1,2"}, "1 3\nS9T\n").out, "9\n");
        QVERIFY(std::ranges::count(lossesOf({&level, 1}, Format::Judge), Loss::Covered) == 1);
        for (const char* lines :
             {"under 1 2 9\n", "under 1 3 #\n", "under 5 5 9\n", "under 1 3 S\n"})
            QVERIFY2(solve({}, dungeonOf("S.T", lines)).says("cannot lie under"), lines);
        QVERIFY(solve({}, documentOf("block", "X..O", "under 1 4 E\n")).says("cannot lie under"));
        QVERIFY(solve({}, dungeonOf("S.T", "under 1 3\n")).says("under 2 3 9"));
        QCOMPARE(solve({}, dungeonOf("S.T", "under 1 3 9\nunder 1 3 2\n")).status, 2);
    }

    void aStartHoldsTheKeyThatItLiesOn()
    {
        for (const Method& method : allMethods()) {
            if (const SolverRun run = solve({"--method", std::string(method.name)},
                                            dungeonOf("SAT", "under 1 1 a\n"));
                run.status == 0)
                QCOMPARE(run.out, "2\n");
        }
        QCOMPARE(solve({}, dungeonOf("SAT", "under 1 1 a\n")).out, "2\n");
        QCOMPARE(solve({}, dungeonOf("S.b", "goal keys\nunder 1 1 a\n")).out, "2\n");
        QCOMPARE(solve({"--path"}, dungeonOf("S.", "goal keys\nunder 1 1 a\n")).out, "0\n");
    }

    void anEndLeavesTheGroundAsItFoundIt()
    {
        const Level before = levelOf(dungeonOf("S59."));
        Level level = before;
        Patch patch;
        Brush brush = brushOn(level, patch);
        brush.placeEnd(std::array{Cell{0, 2}}, Tile::Target);
        QCOMPARE(answerOf(level), 14);
        brush.line({0, 1}, {0, 3}, cost('2'));
        QCOMPARE(answerOf(level), 4);
        const Level painted = level;
        brush.lift({0, 2}, Tile::Target);
        QVERIFY(level == levelOf(dungeonOf("S222")));
        patch.undo(level.map);
        QVERIFY(level == before);
        patch.redo(level.map);
        QVERIFY(level == levelOf(dungeonOf("S222")));

        level = painted;
        Patch wiping;
        brushOn(level, wiping).wipe({0, 2, 1, 1}, Tile::Floor);
        QVERIFY(level.map.covered().empty());
        wiping.undo(level.map);
        QVERIFY(level == painted);
    }

    void aKeyOnACostIsPaidForAndTaken()
    {
        const std::string text =
            "gridwave 3\n\nmap dungeon 1 4\nunder 1 2 9\nunder 1 4 b\nunder 1 4 5\nSaAT\n";
        const Level level = levelOf(text);
        QCOMPARE(textOf({&level, 1}, Format::Gridwave), text);
        QCOMPARE(solve({}, text).out, "15\n");
        QVERIFY(levelOf(dungeonOf("SaAT", "under 1 4 5\nunder 1 4 b\nunder 1 2 9\n")) == level);
        QCOMPARE(solve({}, dungeonOf("SAT", "under 1 1 9\nunder 1 1 a\n")).out, "2\n");
        QCOMPARE(solve({"--to", "1,2"}, dungeonOf("SaT", "under 1 2 9\n")).out, "9\n");
        QCOMPARE(solve({"--to", "1,4"}, dungeonOf("STA.", "under 1 2 a\nunder 1 2 9\n")).out,
                 "11\n");
        for (const char* lines :
             {"under 1 2 A\n", "under 1 2 b\n", "under 1 3 9\n", "under 1 4 B\nunder 1 4 b\n"})
            QVERIFY2(solve({}, dungeonOf("SaAT", lines)).says("cannot lie under"), lines);
    }

    void keysAndCostsArePaintedInEitherOrder()
    {
        const Map tiles = levelOf(dungeonOf("SabAT")).map;
        const Tile key = tiles.at({0, 1});
        const Level piled =
            levelOf(dungeonOf("SaaT", "under 1 2 9\nunder 1 3 9\nunder 1 4 a\nunder 1 4 9\n"));
        for (const auto& order : {std::array{key, cost('9')}, {cost('9'), key}}) {
            Level level = levelOf(dungeonOf("S..T"));
            Patch patch;
            Brush brush = brushOn(level, patch);
            brush.rectangle({0, 1, 1, 3}, order[0]);
            brush.fill({0, 1}, order[1]);
            brush.line({0, 3}, {0, 3}, order[1]);
            QVERIFY(level == piled);
            brush.line({0, 1}, {0, 1}, tiles.at({0, 2})); // Another key keeps the cost.
            brush.line({0, 2}, {0, 2}, tiles.at({0, 3})); // A door does not.
            brush.line({0, 3}, {0, 3}, Tile::Floor);
            QVERIFY(level == levelOf(dungeonOf("SbAT", "under 1 2 9\n")));
        }
    }

    void anyPaintingLeavesSoundPilesAndIsUndone()
    {
        const Map tiles = levelOf(dungeonOf("S.#29abAT")).map;
        Level level = levelOf(dungeonOf("S.../..../...T"));
        Dice dice(3);
        std::size_t highest = 0;
        for (int round = 0; round < 3000; ++round) {
            const Level before = level;
            const Tile tile = tiles.at(dice.cellIn(tiles.area()));
            const Cell cell = dice.cellIn(level.map.area());
            const Area area = Area::between(cell, dice.cellIn(level.map.area()));
            Patch patch;
            Brush brush = brushOn(level, patch);
            if (isEnd(tile))
                dice.chance(40) ? void(brush.placeEnd(std::array{cell}, tile))
                                : brush.wipe(area, Tile::Floor);
            else if (dice.chance(20))
                brush.stamp(
                    reframed(level.map, area, Tile::Floor),
                    dice.cellIn(level.map.area().within({0, 0, 4 - area.rows, 5 - area.columns})));
            else
                dice.chance(70) ? brush.rectangle(area, tile) : brush.fill(cell, tile);
            for (const Covered& one : level.map.covered()) {
                QVERIFY(level.puzzle->allows(level.map.pileAt(one.cell)));
                highest = std::max(highest, level.map.pileAt(one.cell).size());
            }
            const Level after = level;
            patch.undo(level.map);
            QVERIFY(level == before);
            patch.redo(level.map);
            QVERIFY(level == after);
        }
        QCOMPARE(highest, 3U);
    }

    void theGroundTravelsWithItsEnd()
    {
        const Level level = levelOf(dungeonOf("S../..T", "under 2 3 9\n"));
        for (const Turn turn :
             {Turn::Clockwise, Turn::Anticlockwise, Turn::MirrorLeftRight, Turn::MirrorTopBottom})
            QCOMPARE(answerOf({level.puzzle, turned(level.map, turn)}), 11);
        QCOMPARE(answerOf({level.puzzle, reframed(level.map, {-1, -2, 5, 6}, Tile::Blocked)}), 11);
        QVERIFY(reframed(level.map, {0, 0, 2, 2}, Tile::Floor).covered().empty());

        const auto piece =
            std::make_shared<const Map>(reframed(level.map, {1, 2, 1, 1}, Tile::Floor));
        Level moved = level;
        Patch patch;
        Lifted lifted{{1, 2, 1, 1}, piece, Map(1, 1), Map(1, 1)};
        brushOn(moved, patch).move(lifted, {0, 1});
        QVERIFY(moved == levelOf(dungeonOf("ST./...", "under 1 2 9\n")));
        brushOn(moved, patch).stamp(*piece, {1, 0});
        QVERIFY(moved == levelOf(dungeonOf("ST./T..", "under 1 2 9\nunder 2 1 9\n")));
    }
};

GRIDWAVE_SUITE(LayersTest)

} // namespace gridwave::testing

#include "layers_test.moc"
