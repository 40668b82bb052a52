#include "app/classroom/lessons/lesson_file.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"

#include <QAction>

namespace gridwave::testing {
namespace {

constexpr std::string_view courierText =
    "gridwave 1\nmap courier 5 6\nS..#A.\n..~...\n.^..J.\n...~..\n.S#..T\n";

} // namespace

/// The window and the exports on that puzzle, which none of their code has heard of.
class CourierWindowTest : public QObject {
    Q_OBJECT

private slots:
    void stepsBothWaysInEveryViewAndStepSize()
    {
        for (const char* keys : {"M", "S R", "L 3", "Ctrl+3 2", "Ctrl+3 3 F"}) {
            Driver driver(courierText);
            QCOMPARE(driver.answer(), "Least cost: 10");
            driver.press(keys);
            checkSteppingBack(driver);
        }
    }

    void theSentencesSpeakOfCostsAndLeaps()
    {
        Driver driver(courierText);
        QVERIFY(driver.text("sentence").endsWith("with every start in the queue: 2 states."));
        for (const char* id : {"bidirectional", "zero-one", "greedy", "astar"})
            QVERIFY(!driver.find<QAction>(id).isEnabled()
                    && driver.find<QAction>(id).text().contains("It needs"));
        driver.press("Right Right");
        QCOMPARE(driver.text("sentence"),
                 "Go up-up-left from (1, 1): that would leave the map. Not queued.");
        driver.press("Right Right Right Right Right Right Right");
        QCOMPARE(driver.text("sentence"),
                 "Go down-down-right from (1, 1) to (3, 2). That is a new state, so it joins the "
                 "queue at cost 3.");
        driver.press("End I");
        QVERIFY(driver.text("sentence").startsWith("Take (5, 6) with AJ, first in the queue"));
        QVERIFY(driver.find<QWidget>("cell-card").isVisible());
    }

    void isPlayedByClickingWhereToLand()
    {
        Driver driver(courierText, Mode::Play);
        driver.press("2");
        const Route route = driver.session().findings().analysis()->solution().value();
        for (const State state : std::span(route.states).subspan(1))
            driver.click(state.cell);
        QCOMPARE(driver.text("sentence"), "You made it, and no route is cheaper. Well done!");
    }

    void startsAreAddedAndCarriedOneAtATime()
    {
        Driver driver("gridwave 1\nmap courier 2 4\nS...\n...T\n", Mode::Draw);
        driver.find<QAction>("tile-15").trigger();
        driver.click({0, 2});
        driver.drag({0, 0}, {1, 0});
        driver.find<QAction>("tile-14").trigger();
        driver.click({1, 1});
        QCOMPARE(driver.sketch(), "..S./SJ.T");
        QCOMPARE(driver.answer(), "No route");
    }

    void aLessonKeepsItsPages()
    {
        Driver driver(courierText);
        driver.press("S Right Right 3");
        const Lesson lesson{"Leaps",
                            {pageShowing(driver.session().shown(), driver.session().findings())}};
        QVERIFY(lessonFrom(QByteArray::fromStdString(textOf(lesson))) == lesson);
        QCOMPARE(lesson.pages.front().step, 2);
    }

    void isExportedInEveryModeAndView()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("courier.gridwave");
        writeFile(file, QByteArray::fromStdString(std::string(courierText)));
        QSet<QByteArray> pictures;
        for (const char* mode : {"map", "search", "solution"}) {
            for (const ViewKind& kind : allViews()) {
                const QString picture = folder.filePath("picture.png");
                QCOMPARE(
                    runGridwaveWith({"export", file, "-o", picture, "--show", mode, "--view",
                                     kind.name, "--sentence", "--queue", "--layers", "--legend"})
                        .status,
                    0);
                pictures << readFile(picture);
            }
        }
        QCOMPARE(pictures.size(), 2 + 2 * std::ssize(allViews())); // A map alone is flat or in 3D.
        QCOMPARE(runGridwaveWith(
                     {"export", file, "-o", folder.filePath("route.gif"), "--size", "200x150"})
                     .status,
                 0);
        QVERIFY(readFile(folder.filePath("route.gif")).startsWith("GIF89a"));
    }
};

GRIDWAVE_SUITE(CourierWindowTest)

} // namespace gridwave::testing

#include "courier_window_test.moc"
