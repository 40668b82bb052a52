#include "app/classroom/lessons/lesson_file.h"
#include "app/editor/document/examples.h"
#include "app/editor/session/scores.h"
#include "core/formats/link_lines.h"
#include "core/formats/writer.h"
#include "core/games/bridges/bridges.h"
#include "core/puzzles/linking.h"
#include "tests/app/driver.h"
#include "tests/support/naive_solver.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace gridwave::testing {

/// Switches and bridges in the window: drawing, designing and playing them.
class BridgesWindowTest : public QObject {
    Q_OBJECT

    static QString linksIn(Driver& driver)
    {
        QStringList lines;
        for (const std::string& line : linkLinesOf(driver.document().current()))
            lines << QString::fromStdString(line).mid(5);
        return lines.join(", ");
    }

    static void chooseInMenu(Driver& driver, const QString& text)
    {
        auto& menu = driver.find<QMenu>("switch-menu");
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
        delete &menu;
        driver.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
    }

    static Level with(Level level, Tile tile, Tile instead)
    {
        for (const Cell cell : level.map.find(tile, 1000))
            level.map.set(cell, instead);
        level.map.setLinks(soundLinksOf(*level.puzzle, level.map));
        return level;
    }

private slots:
    void aBlockMapGetsSwitchesAndTheyAreLinkedByDragging()
    {
        Driver driver("X...##O\n.......", Mode::Draw);
        driver.press("Ctrl+Shift+U 8");
        driver.drag({0, 4}, {0, 5});
        driver.press("4");
        driver.drag({0, 1}, {0, 5});
        QCOMPARE(driver.sketch(), "XP..__O/.......");
        QCOMPARE(linksIn(driver), "1 2 toggle 1 6 1 5");
        driver.click({0, 1});
        chooseInMenu(driver, "Extends bridge a");
        QCOMPARE(linksIn(driver), "1 2 extend 1 5 1 6");
        QCOMPARE(driver.answer(), "Shortest: 4 moves");

        driver.press("6");
        driver.drag({1, 0}, {1, 2});
        driver.answer();
        QVERIFY(driver.text("sentence").contains("needs two cells"));
        driver.drag({1, 0}, {1, 4});
        driver.drag({1, 2}, {1, 6});
        QCOMPARE(linksIn(driver), "1 2 extend 1 5 1 6, 2 1 split 2 7 2 5");
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(driver.document().current() == levelOf("X...##O\n......."));
    }

    void aLinkIsMadeAndTakenAwayWithTheKeyboard()
    {
        Driver driver(bridgesOf("XP.__.O"), Mode::Draw);
        driver.moveMouse(driver.pixelOf({0, 1}));
        driver.press("Shift+Space Right Right Space");
        QCOMPARE(linksIn(driver), "1 2 toggle 1 4");
        driver.press("Left Left Space Right Right Space");
        QCOMPARE(linksIn(driver), "");
    }

    void linksFollowTheirTiles()
    {
        const std::string text = bridgesOf("XP_O.../.......", "link 1 2 toggle 1 3\n");
        Driver driver(text, Mode::Draw);
        driver.press("S");
        driver.drag({0, 1}, {0, 2});
        driver.press("Ctrl+C");
        driver.drag({0, 1}, {1, 1});
        QCOMPARE(linksIn(driver), "2 2 toggle 2 3");
        driver.moveMouse(driver.pixelOf({0, 4}));
        driver.press("Ctrl+V");
        driver.drag({0, 4}, {1, 5});
        QCOMPARE(linksIn(driver), "2 2 toggle 2 3, 2 6 toggle 2 7");
        driver.press("Escape");
        driver.drag({0, 0}, {1, 5});
        driver.press("Ctrl+K Ctrl+R");
        QCOMPARE(linksIn(driver), "2 1 toggle 3 1");
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(driver.document().current() == levelOf(text));
    }

    void aLooseLinkIsPointedOutAndKept()
    {
        Driver driver(bridgesOf("XP._..O", "link 1 2 toggle 1 4\n"), Mode::Draw);
        driver.click({0, 3}, Qt::RightButton);
        QCOMPARE(driver.answer(), "No route");
        QVERIFY(driver.text("sentence").contains("lost its tile"));
        QVERIFY(levelOf(textOf(driver.document().levels(), Format::Gridwave))
                == driver.document().current());
        driver.press("8");
        driver.click({0, 3});
        QCOMPARE(driver.answer(), "Shortest: 4 moves");
        driver.click({0, 1}, Qt::RightButton);
        driver.press("Ctrl+Alt+K");
        QCOMPARE(linksIn(driver), "");
    }

    void cubesArePlayedOneAtATimeAndTheSentenceSaysWhatChanged()
    {
        Driver driver(bridgesOf("X..Y#._O/######P#/######.#",
                                "link 1 4 split 1 6 3 7\nlink 2 7 extend 1 7\n"),
                      Mode::Play);
        driver.session().preferences().set(Option::Motion, false);
        driver.press("2 Right Right");
        QVERIFY(driver.text("sentence").contains("It splits into cubes at (1, 6) and (3, 7)."));
        driver.press("Space Up");
        QVERIFY(driver.text("sentence").contains("Bridge a extends."));
        driver.click({0, 5});
        QVERIFY(driver.session().shown().play.chosenCube == (Cell{0, 5}));
        driver.press("Space Up");
        QVERIFY(driver.text("sentence").contains("The cubes join."));
        driver.press("Right");
        QCOMPARE(driver.session().shown().play.played.letters(), "RRuuR");
    }

    void playSaysWhenTheLevelIsLost()
    {
        Driver driver(bridgesOf("H..X=.O", "link 1 1 retract 1 5\n"), Mode::Play);
        driver.press("2 Left Left");
        QTRY_VERIFY(driver.text("sentence").contains("cannot be reached from here"));
    }

    void everyExampleStepsBothWaysInEveryView()
    {
        for (const Level& level : exampleLevels()) {
            if (!level.puzzle->hasLinks())
                continue;
            Driver driver(textOf(Levels{level}, Format::Gridwave));
            driver.session().preferences().set(Option::Motion, false);
            for (const ViewKind& kind : allViews()) {
                driver.press(QString(kind.key)
                             + " End Left Left Left Left Left Left Left Left Left");
                checkSteppingBack(driver);
            }
            Lesson lesson;
            lesson.pages << pageShowing(driver.session().shown(), driver.session().findings());
            QVERIFY(lessonFrom(QByteArray::fromStdString(textOf(lesson))) == lesson);
        }
    }

    void theDesignAidsFollowTheMapAndMakeItHarder()
    {
        Driver driver("X..O\n....\n....\n....", Mode::Draw);
        driver.press("H");
        QTRY_VERIFY(driver.find<QToolButton>("harder-1").isVisible());
        QCOMPARE(driver.text("routes"), "Shortest routes: 1");
        const QString promised = driver.find<QToolButton>("harder-1").text().section("  ", -1);
        driver.find<QToolButton>("harder-1").click();
        QCOMPARE(driver.answer(), "Shortest: " + promised);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.answer(), "Shortest: 2 moves");
    }

    void everyLevelOfTheCampaignNeedsAllThatItFeatures()
    {
        const Levels levels = campaignLevels();
        QCOMPARE(levels.size(), 20U);
        QVERIFY(naiveAnswer(levels.front()) == 5 && naiveAnswer(levels.back()) > 100);
        for (const Level& level : levels) {
            QVERIFY(!level.title.empty() && naiveAnswer(level) > 0);
            for (const Tile tile : {Tile::Floor, BridgesRules::fragile, BridgesRules::extended,
                                    BridgesRules::retracted})
                QVERIFY2(level.map.find(tile, 1).empty()
                             || naiveAnswer(with(level, tile, Tile::Blocked)) < 0,
                         level.title.c_str());
            for (const Link& link : level.map.links())
                QVERIFY2(
                    naiveAnswer({level.puzzle, withoutSwitch(*level.puzzle, level.map, link.from)})
                        < 0,
                    level.title.c_str());
        }
    }

    void aStarIsForAShortestRouteFoundWithoutHelp()
    {
        for (const QString help : {"", "H", "Ctrl+3", "Ctrl+2 End", "Ctrl+2 Right"}) {
            Driver driver({}, Mode::Solution); // That of another map does not count.
            driver.press("Ctrl+Shift+B");
            driver.answer();
            driver.press((help + " Ctrl+4 2 Right R Right Right Down Right Down").trimmed());
            const bool isEarned = help.isEmpty() || help.endsWith("Right");
            const Scores scores(driver.session().preferences().settings());
            QCOMPARE(scores.bestOn(driver.document().current()), 5);
            driver.press("Ctrl+3 Ctrl+4"); // A look afterwards takes nothing away.
            QCOMPARE(scores.bestUnaidedOn(driver.document().current()).has_value(), isEarned);
            QVERIFY2(driver.text("sentence").contains(isEarned ? "★" : "No star"),
                     qPrintable(help));
        }
    }

    void theCampaignKeepsTheBestScoreAndGoesOn()
    {
        Driver driver;
        driver.press("Ctrl+Shift+B");
        driver.answer();
        driver.press("2 Right Left Right Right Down Right Down");
        QVERIFY(driver.text("score") == "your best 7");
        driver.press("R Right Right Down Right Down");
        QVERIFY(driver.text("score").endsWith("your best 5"));
        driver.press("Return");
        QCOMPARE(driver.document().currentIndex(), 1);
        driver.press("Ctrl+PgUp Ctrl+Shift+B");
        QCOMPARE(driver.document().currentIndex(), 1);
        pressAnswering(driver, "Ctrl+B", {"See How It Is Solved"});
        QVERIFY(driver.session().shown().mode == Mode::Search);
    }
};

GRIDWAVE_SUITE(BridgesWindowTest)

} // namespace gridwave::testing

#include "bridges_window_test.moc"
