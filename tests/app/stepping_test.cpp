#include "app/editor/panels/code_panel.h"
#include "app/editor/panels/planes_view.h"
#include "app/editor/panels/state_list.h"
#include "app/painting/board/markers.h"
#include "tests/app/driver.h"

#include <QApplication>

namespace gridwave::testing {

/// Search, Solution and Play modes in the real window.
class SteppingTest : public QObject {
    Q_OBJECT

    static QStringList rowsOfList(Driver& driver, const QString& name)
    {
        const QAbstractItemModel& model = *driver.find<StateList>(name).model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString().replace(QChar::Nbsp, u' ');
        return rows;
    }

    static QString nameIn(Driver& driver, State state)
    {
        return wordingOf(driver.session().shown().puzzle())
            .stateName(state)
            .replace(QChar::Nbsp, u' ');
    }

    /// The queue as the sentences alone tell it, one step on.
    static void followSentence(Driver& driver, QList<State>& queue)
    {
        const Frame frame = driver.frame().value();
        const QString sentence = driver.text("sentence");
        const QString lit = driver.window().findChild<CodeView*>()->litLines().join(u'\n');
        if (const QString taking = "From the front of the queue, take ";
            sentence.startsWith(taking)) {
            QVERIFY(sentence.startsWith(taking + nameIn(driver, queue.takeFirst())));
            QVERIFY(lit.contains(sentence.contains("it is the goal") ? "is_goal" : "popleft"));
        } else if (sentence.contains("joins the back")) {
            queue << frame.attempts().back().step.to;
            QVERIFY(sentence.contains(
                wordingOf(plainPuzzle()).cellName(queue.last().cell).replace(QChar::Nbsp, u' ')));
            QVERIFY(lit.contains("queue.append"));
        } else {
            QVERIFY(sentence.endsWith("Not queued."));
            QVERIFY(lit.contains(sentence.contains("already") || sentence.contains("started")
                                     ? "in visited"
                                     : "is None"));
        }
    }

    static void checkViewsShow(Driver& driver, const QList<State>& queue)
    {
        const QStringList rows = rowsOfList(driver, "queue").mid(1);
        QCOMPARE(rows.size(), queue.size());
        auto& planes = driver.find<PlanesView>("planes");
        const QImage picture = planes.grab().toImage();
        for (qsizetype place = 0; place < queue.size(); ++place)
            QVERIFY(rows[place].startsWith(nameIn(driver, queue[place])));
        for (int plane = 0; plane < driver.session().shown().puzzle().planeCount(); ++plane) {
            forEachCell(driver.session().scene().shownArea(), [&](Cell cell) {
                const QPointF centre = planes.cards()->centreOf({cell, plane});
                const double besideNumber =
                    (planes.cards()->centreOf({cell + Cell{1, 0}, plane}) - centre).y() * 0.32;
                const bool isOrange =
                    picture.pixelColor((centre + QPointF(0, besideNumber)).toPoint())
                    == Theme::light().waiting;
                QCOMPARE(isOrange, queue.contains(State{cell, plane}));
            });
        }
    }

private slots:
    void anExpansionNamesWhatJoinsInOrder()
    {
        Driver driver("S..\n.#.\n#.T");
        driver.answer();
        driver.press("S");
        QStringList sentences;
        for (int step = 0; step < 3; ++step) {
            driver.press("Right");
            sentences << driver.text("sentence").replace(QChar::Nbsp, u' ');
        }
        QCOMPARE(
            sentences,
            QStringList({"Expand (1, 1). Its moves find (2, 1) and (1, 2), which are new and join "
                         "the queue.",
                         "Expand (2, 1). No move finds a new state, so nothing joins the queue.",
                         "Expand (1, 2). A move finds (1, 3), which is new and joins the queue."}));
    }

    void theFirstSpeedSuitsTheMapUntilOneIsChosen()
    {
        SolutionTrack track;
        Player player(track);
        track.moveCount = 10;
        QCOMPARE(player.secondsPerStep(), 0.8);
        track.moveCount = 250; // Ten times the normal pace.
        QCOMPARE(250 * player.secondsPerStep(), 20.0);
        player.speedUp();
        QCOMPARE(player.secondsPerStep(), 0.8 / 16);
        player.setSpeedIndex(std::nullopt);
        player.slowDown();
        track.moveCount = 5000;
        QCOMPARE(player.secondsPerStep(), 0.8 / 4);
    }

    void opensOnAnExampleReadyToStep()
    {
        Driver driver;
        QVERIFY(driver.window().windowTitle().contains("Gridwave"));
        QVERIFY(driver.answer().startsWith("Shortest"));
        driver.press("Right");
        QVERIFY(driver.text("sentence").startsWith("From the front of the queue, take"));
    }

    void sentenceQueueLayersAndCodeAgreeAtEveryStep()
    {
        for (const std::string_view text : {blockText, stairsText, mazeText}) {
            Driver driver(text);
            if (text == mazeText)
                driver.press("F6");
            QList<State> queue{driver.frame()->queued(0)};
            while (!driver.text("sentence").contains("it is the goal")
                   && !QTest::currentTestFailed()) {
                driver.press("Right");
                followSentence(driver, queue);
                checkViewsShow(driver, queue);
            }
        }
    }

    void goingBackGivesExactlyThePictureItHad()
    {
        for (const char* keys : {"M", "S R", "L 3"}) {
            Driver driver(blockText);
            driver.press(keys);
            checkSteppingBack(driver);
        }
    }

    void theSearchStopsAtTheTargetOrFloods()
    {
        Driver driver("S.T..");
        driver.press("End");
        QVERIFY(driver.text("sentence").endsWith("the shortest route is 2 moves."));
        driver.press("A End");
        QCOMPARE(driver.find<QWidget>("queue-panel").toolTip(),
                 "5 reached · 5 expanded · longest queue 1");
        driver.press("T");
        QCOMPARE(driver.text("position"), "State 3 of 5");
        driver.press("Home");
        QCOMPARE(rowsOfList(driver, "queue"), QStringList{"(1, 1) front · depth 0"});
    }

    void noRouteIsSaidWithHowFarTheSearchGot()
    {
        Driver driver("S..#T");
        driver.press("End");
        QVERIFY(driver.text("sentence")
                    .contains("no route: the search reached 3 states, up to 2 moves"));
        driver.press("Ctrl+3 Space Right");
        QVERIFY(driver.text("sentence").startsWith("There is no route"));
    }

    void playingRunsToTheEndAndThenNothingTicks()
    {
        Driver driver(mazeText);
        driver.press("Ctrl+Shift+M ] ] ] ] Space");
        QVERIFY(driver.session().player().isPlaying());
        QTRY_VERIFY(!driver.session().player().isPlaying());
        QVERIFY(driver.text("sentence").contains("it is the goal"));
        int changes = 0;
        connect(&driver.session(), &Session::glided, this, [&] { ++changes; });
        connect(&driver.session(), &Session::changed, this, [&] { ++changes; });
        QTest::qWait(100);
        QCOMPARE(changes, 0);
    }

    void inputCutsAnAnimationShortAndAnEditStopsPlayback()
    {
        Driver driver(blockText, Mode::Solution);
        driver.press("Ctrl+Shift+M [ [ Right Right Right");
        QCOMPARE(currentMoveOf(driver.session().shown()), 3);
        QVERIFY(driver.session().player().playhead().clock() < 3 * SolutionTrack::framesPerMove);
        driver.press("Space");
        driver.document().paintOnce("", [](Brush& brush) {
            brush.line({1, 6}, {1, 6}, Tile::Blocked);
        });
        QVERIFY(!driver.session().player().isPlaying());
        QCOMPARE(driver.session().player().position(), 0);
    }

    void whatIsShownIsOneValueThatNeedsNoWindow()
    {
        Driver driver(blockText);
        driver.press("3 R Right Right Right E Ctrl+=");
        const Shown shown = driver.session().shown();
        const Findings findings = Findings::of(Analysis::of(shown.level));
        const Camera camera = driver.board().camera();
        QCOMPARE(sentenceOf(shown, findings).replace(QChar::Nbsp, u' '), driver.text("sentence"));
        QVERIFY(sceneOf(shown, findings).showsTree && shown.viewpoint.closeUp);
        QVERIFY(cameraFor(sceneOf(shown, findings), shown.viewpoint, camera.viewport) == camera);

        driver.press("Ctrl+0");
        QVERIFY(driver.board().camera() != camera);
        driver.session().set(&Shown::viewpoint, shown.viewpoint);
        QVERIFY(driver.board().camera() == camera);
    }

    void theTimelineCanBeDragged()
    {
        Driver driver(blockText);
        auto& timeline = driver.find<QWidget>("timeline");
        QTest::mousePress(&timeline, Qt::LeftButton, {}, timeline.rect().center());
        const Tick last = driver.session().player().track().lastTick();
        QVERIFY(std::abs(driver.session().player().position() - last / 2) <= 2);
        QTest::mouseMove(&timeline, {5000, 0});
        QTest::mouseRelease(&timeline, Qt::LeftButton);
        QCOMPARE(driver.session().player().position(), last);
    }

    void pointingInAnyViewLightsTheSameState()
    {
        Driver driver(blockText);
        driver.press("L Right Right");
        const State front = driver.frame()->queued(0);
        auto& planes = driver.find<PlanesView>("planes");
        const QPointF marker = driver.board().camera().ground().map(
            lookOf(driver.session().shown().puzzle()).markerCentre(front));
        const std::array<std::pair<QWidget*, QPoint>, 3> places{{
            {&driver.board(), marker.toPoint()},
            {&planes, planes.cards()->centreOf(front).toPoint()},
            {driver.find<StateList>("queue").viewport(), {100, 10}},
        }};
        for (const auto& [widget, pixel] : places) {
            driver.moveMouse({1, 1});
            const std::array before{places[0].first->grab().toImage(),
                                    places[1].first->grab().toImage(),
                                    places[2].first->grab().toImage()};
            driver.moveMouse(pixel, widget);
            QVERIFY(driver.session().shown().pointed == front);
            for (std::size_t view = 0; view < places.size(); ++view)
                QVERIFY(places.at(view).first->grab().toImage() != before.at(view));
        }
    }

    void aClickedCellListsItsStatesAndJumpsToThem()
    {
        Driver driver(mazeText);
        driver.click({2, 1});
        QString card;
        for (const QLabel* label : driver.find<QWidget>("cell-card").findChildren<QLabel*>())
            card += label->text().replace(QChar::Nbsp, u' ') + u'\n';
        QVERIFY2(card.contains("depth 3 · not reached yet\nparent (3, 1)\nroute ↓↓→"),
                 qPrintable(card));
        QTest::mouseClick(&driver.find<QWidget>("jump-0"), Qt::LeftButton);
        QVERIFY(driver.text("sentence")
                    .startsWith("Go right from (3, 1) to (3, 2). That is a new state"));
        driver.press("Esc");
        QVERIFY(driver.find<QWidget>("cell-card").isHidden());
    }

    void aSolutionStepsByMoveOrFrame()
    {
        Driver driver("S|T", Mode::Solution);
        QCOMPARE(rowsOfList(driver, "moves"),
                 (QStringList{"0  (1, 1) at an even minute", "1 wait (1, 1) at an odd minute",
                              "2 → (1, 3) at an even minute"}));
        driver.press("Right F Right Right Left");
        QCOMPARE(driver.text("position"), "Frame 1 of 12");
        QVERIFY(driver.text("sentence").contains("one stride crosses it"));
        driver.press("M Left");
        QCOMPARE(driver.text("position"), "Move 1 of 2");
    }

    void playingRefusesHintsAndNeverEdits()
    {
        Driver driver("X..E..\nX.....\n.....O", Mode::Play);
        driver.press("Up");
        QVERIFY(driver.text("sentence").endsWith("falls. The move is taken back."));
        driver.press("D H");
        QTRY_VERIFY(driver.text("sentence").startsWith("Here is a hint. "));
        driver.press("Ctrl+Z");
        QVERIFY(driver.text("score").startsWith("0 moves so far"));
        QVERIFY(!driver.document().isModified());
    }

    void aGameThatWasLeftInMidSearchStillKnowsTheWay()
    {
        Driver driver("S...T", Mode::Play);
        Session& session = driver.session();
        session.game().move(Move::Right);
        session.set(&Shown::mode, Mode::Draw);
        session.set(&Shown::mode, Mode::Play);
        QTRY_COMPARE(session.game().play().remaining.distance, 3);
        QVERIFY(session.game().play().bestMove == Move::Right);
    }

    void aGameIsWonByKeysAndClicks()
    {
        Driver driver("S|.T", Mode::Play);
        driver.press("Right");
        QVERIFY(driver.text("sentence").contains("points the other way at minute 0"));
        driver.press("Space Right");
        driver.click({0, 3});
        QVERIFY(driver.text("sentence").startsWith("You made it, and no route is shorter"));
        driver.press("R");
        QCOMPARE(driver.text("score"), "0 moves so far  ·  your best 3");

        Driver hopeless("S.#T", Mode::Play);
        QVERIFY(hopeless.text("sentence").startsWith("The target cannot be reached"));
    }
};

GRIDWAVE_SUITE(SteppingTest)

} // namespace gridwave::testing

#include "stepping_test.moc"
