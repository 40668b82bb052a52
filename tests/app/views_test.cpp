#include "app/classroom/lessons/lesson_file.h"
#include "app/io/export/on_screen.h"
#include "app/painting/graph/graph_layout.h"
#include "tests/app/driver.h"

namespace gridwave::testing {

/// Floors and Graph, and the camera's way into lessons and exports.
class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void columnsAreDistancesAndNoTreeEdgesCross()
    {
        forRandomLevels(40, [](const Level& level) {
            if (level.puzzle->on(level.map)->hasCosts())
                return; // A move may then stay in its column, or pass over some.
            const StateGraph graph(Analysis::of(level));
            for (int column = 1; column < graph.columnCount(); ++column) {
                int parentsRow = 0;
                for (StateGraph::Node node{column, 0}; node.row < graph.heightOf(column);
                     ++node.row) {
                    QVERIFY(graph.nodeOf(graph.stateAt(node)) == node);
                    const StateGraph::Node parent =
                        graph.nodeOf(graph.parentOf(node).value()).value();
                    QCOMPARE(parent.column, column - 1);
                    QVERIFY(parent.row >= std::exchange(parentsRow, parent.row));
                }
            }
            QCOMPARE(graph.goal() ? graph.goal()->column : -1,
                     graph.analysis().answer().value_or(-1));
        });
    }

    void noNodeMovesWhileStepping()
    {
        Driver driver(blockText);
        driver.answer();
        driver.press("5");
        const auto places = [&] {
            const Scene scene = driver.session().scene();
            const GraphLayout layout(scene, driver.board().rect());
            QList<QPointF> centres;
            layout.forEachNode([&](StateGraph::Node node) { centres << layout.centreOf(node); });
            return centres;
        };
        const QList<QPointF> atFirst = places();
        QCOMPARE(atFirst.size(), driver.session().scene().graph->nodeCount());
        for (const char* key : {"Right", "Right", "U", "End"}) {
            driver.press(key);
            QCOMPARE(places(), atFirst);
        }
    }

    void eachStateIsPointedAtWhereItIsDrawn()
    {
        for (const std::string_view text : {blockText, stairsText, mazeText}) {
            Driver driver(text);
            driver.answer();
            for (const char* keys : {text == mazeText ? "5 End" : "4 End", "5"}) {
                driver.press(keys);
                const Scene scene = driver.session().scene();
                QVERIFY(kindOf(scene.view).spreadsStates);
                for (const State state : scene.graph->analysis().solution()->states) {
                    const ViewPainter& view = kindOf(scene.view).painter();
                    driver.moveMouse(view.pixelOf(scene, driver.board().camera(), state).toPoint());
                    QVERIFY(driver.session().shown().pointed == state);
                }
            }
        }
    }

    void statesFlyToTheGraphOnlyWithMotion()
    {
        Driver driver(blockText);
        driver.answer();
        driver.session().preferences().set(Option::Motion, true);
        driver.press("5");
        QVERIFY(driver.session().scene().flight.value().from == View::Flat);
        QVERIFY(!driver.board().grab().isNull());
        driver.session().preferences().set(Option::Motion, false);
        driver.press("4");
        QVERIFY(!driver.session().scene().flight);
    }

    void everyChangeOfViewCanBePainted()
    {
        // The last two have no route, and no target.
        for (const std::string_view text :
             {blockText, stairsText, mazeText, {"S#T"}, {"gridwave 1\nmap maze 1 2\nS.\n"}}) {
            Driver driver(text);
            driver.answer();
            driver.session().preferences().set(Option::Motion, true);
            for (const char* mode : {"Ctrl+2", "Ctrl+3", "Ctrl+4"}) {
                driver.press(mode);
                for (const char* key : {"5", "4", "5", "End", "3", "5", "2"}) {
                    driver.press(key);
                    const Session& session = driver.session();
                    Scene scene = session.scene();
                    for (const double progress : {0.2, 0.8}) {
                        if (scene.flight)
                            scene.flight->progress = progress;
                        const Camera camera = cameraFor(scene, {}, {0, 0, 320, 200});
                        const QImage picture = pictureOfBoard(scene, camera, session.theme(), 1);
                        QImage blank = picture;
                        blank.fill(session.theme().backdrop);
                        QVERIFY(picture != blank);
                    }
                }
            }
        }
    }

    void aHiddenAnswerIsNotGivenAway()
    {
        Driver driver(blockText);
        driver.answer();
        driver.press("5 V");
        QVERIFY(driver.session().scene().hidesUnreached);
        driver.press("Ctrl+3 5");
        QVERIFY(!driver.session().scene().graph);
        const Shown exported = exportOf(driver).shown;
        QVERIFY(exported.isAnswerHidden && exported.mode == Mode::Search);
    }

    void aTurnedCameraReachesExportsAndLessons()
    {
        Driver driver(blockText);
        driver.press("F8"); // A page with code is of a later version.
        driver.answer();
        const auto saved = [&] {
            const Page page = pageShowing(driver.session().shown(), driver.session().findings());
            return QByteArray::fromStdString(textOf(Lesson{"A lesson", {page}}));
        };
        driver.press("3");
        QVERIFY(saved().contains(R"("gridwave-lesson": 1)"));
        driver.press("Q Q");
        const Viewpoint turned = driver.session().shown().viewpoint;
        QVERIFY(turned.yaw != Viewpoint().yaw && exportOf(driver).shown.viewpoint == turned);
        QVERIFY(saved().contains(R"("gridwave-lesson": 2)"));

        Driver other(blockText);
        other.session().showPage(lessonFrom(saved()).pages.front().shown);
        QCOMPARE(other.board().camera().yaw, driver.board().camera().yaw);
        QCOMPARE(other.session().shown().viewpoint.yaw, turned.yaw);
        driver.press("5");
        QVERIFY(lessonFrom(saved()).pages.front().shown.view == View::Graph);
    }

    void thePlaceOutlastsAnEditAndAVisitToAnotherMap()
    {
        Driver driver("gridwave 1\nmap maze 2 4\nS...\n...T\nmap maze 1 2\nST\n");
        const auto place = [&] {
            driver.answer();
            return std::pair(driver.session().player().position(),
                             driver.session().shown().viewpoint);
        };
        const auto fresh = place();
        driver.press("3 Q Right Right Right");
        driver.board().zoomBy(0.8);
        const auto left = place();
        QVERIFY(left.first > 0 && left.second.closeUp && left.second.yaw != fresh.second.yaw);
        driver.press("Ctrl+PgDown");
        QVERIFY(place() == fresh);
        driver.press("Ctrl+PgUp");
        QVERIFY(place() == left);

        driver.press("Ctrl+1");
        driver.click({0, 2});
        QCOMPARE(driver.sketch(), "S.#./...T");
        driver.press("Ctrl+2");
        QVERIFY(place() == left);
    }

    void dotHasEveryStateAndMove()
    {
        const QTemporaryDir folder;
        const QString maze = folder.filePath("maze.txt");
        const QString graph = folder.filePath("graph.dot");
        writeFile(maze, "S.\n.T\n");
        QCOMPARE(runGridwaveWith({"export", maze, "-o", graph}).status, 0);
        const QByteArray dot = readFile(graph);
        QCOMPARE(dot.count("[label="), 4);
        QCOMPARE(dot.count(" -> "), 8);
        QCOMPARE(dot.count("penwidth"), 3);
        QCOMPARE(dot.count("rank=same"), 3);

        writeFile(maze,
                  "S" + (QByteArray(399, '.') + "\n.").repeated(300) + QByteArray(398, '.')
                      + "T\n");
        const Exit refused = runGridwaveWith({"export", maze, "-o", graph});
        QVERIFY2(refused.status == 2 && refused.errors.contains("too many for DOT"),
                 qPrintable(refused.errors));
        QCOMPARE(readFile(graph), dot);
    }

private:
    static ExportOptions exportOf(Driver& driver)
    {
        return optionsLike(driver.session().shown(), driver.document().current(),
                           driver.session().findings(), Theme::light());
    }
};

GRIDWAVE_SUITE(ViewsTest)

} // namespace gridwave::testing

#include "views_test.moc"
