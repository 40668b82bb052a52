#include "app/classroom/lessons/lesson_file.h"
#include "app/editor/panels/code_panel.h"
#include "app/editor/panels/state_list.h"
#include "core/formats/writer.h"
#include "tests/app/driver.h"

#include <QProcess>
#include <QRegularExpression>

namespace gridwave::testing {

/// The textbook's table, the route traced back through it, and backtracking's stack.
class TableTest : public QObject {
    Q_OBJECT

    static constexpr auto smallMaze = "S..#\n.#..\n...T\n";

    static QStringList rowsIn(Driver& driver)
    {
        const QAbstractItemModel& model = *driver.find<StateList>("queue").model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString().replace(QChar::Nbsp, u' ').simplified();
        return rows;
    }

    static QString litIn(Driver& driver)
    {
        return driver.window().findChild<CodeView*>()->litLines().join(u'\n');
    }

private slots:
    void theTableIsWhatATextbooksProgramPrints()
    {
        const QByteArray digits = "1111111111\n1001000101\n1001000101\n1000011001\n1011100001\n"
                                  "1000100001\n1010001001\n1011101101\n1100000001\n1111111111\n";
        QProcess book;
        book.start(PYTHON, {TEXTBOOK_SCRIPT});
        book.write(digits);
        book.closeWriteChannel();
        QVERIFY(book.waitForFinished());

        QByteArray rows = QByteArray(digits).replace('1', '#').replace('0', '.');
        rows[1 * 11 + 1] = 'S';
        rows[8 * 11 + 8] = 'T';
        Level level = levelOf(rows.toStdString());
        level.map.setConventions(
            {.order = {Move::Up, Move::Right, Move::Down, Move::Left}, .first = 0});
        Driver driver(textOf(Levels{level}, Format::Gridwave));
        driver.press("B T");
        QCOMPARE(rowsIn(driver).replaceInStrings(QRegularExpression(" [a-z].*"), ""),
                 QString::fromUtf8(book.readAll()).trimmed().split(u'\n'));
    }

    void rowsStayWhenTheyLeave()
    {
        Driver driver(smallMaze);
        driver.press("B");
        QCOMPARE(rowsIn(driver), QStringList("0 (1, 1) 0 -1 front, back"));
        driver.press("S Right Right Right");
        QCOMPARE(rowsIn(driver),
                 QStringList({"0 (1, 1) 0 -1", "1 (2, 1) 1 0", "2 (1, 2) 1 0 taken",
                              "3 (3, 1) 2 1 front", "4 (1, 3) 2 2 back"}));
    }

    void theRouteIsTracedBackAParentAStep()
    {
        Driver driver(smallMaze);
        driver.session().preferences().set(Option::Motion, false);
        driver.press("B T");
        QVERIFY(driver.text("sentence").endsWith("follow the parents back from row 9."));
        QCOMPARE(driver.frame()->statusOf({{2, 2}}), Status::Done);
        driver.press("Right");
        QCOMPARE(driver.text("sentence"),
                 "Row 9 has the parent 7. So the route comes to (3, 4) from the state in row 7: "
                 "(3, 3).");
        QCOMPARE(driver.frame()->statusOf({{2, 2}}), Status::Current);
        QVERIFY(rowsIn(driver)[7].endsWith("parent") && litIn(driver).contains("parent[state]"));
        driver.press("End");
        QVERIFY(driver.text("sentence").contains("0 → 1 → 3 → 5 → 7 → 9. It takes 5 moves."));
        QVERIFY(litIn(driver).contains("[::-1]"));
        driver.press("T Left");
        checkSteppingBack(driver);
        driver.press("End B");
        QVERIFY(driver.text("sentence").contains("it is the goal")
                && driver.frame()->traced().empty());
    }

    void tracingTakesNoFurtherState()
    {
        Driver driver(".......S...T\n");
        driver.press("B End");
        QCOMPARE(driver.text("position"), "State 9 of 9");
    }

    void tracingAddsTheSameStepsAtEverySize()
    {
        Driver driver(smallMaze);
        Shown shown = driver.session().shown();
        for (const StepSize size : {StepSize::Move, StepSize::State, StepSize::Layer}) {
            shown.stepSize = size;
            const SearchTrack plain = searchTrackOf(shown, driver.session().findings());
            Shown withTable = shown;
            withTable.parts |= Part::Table;
            const SearchTrack track = searchTrackOf(withTable, driver.session().findings());
            QCOMPARE(track.stepCount(), plain.stepCount() + 6);
            int steps = 0;
            for (Tick tick = 0; tick < track.lastTick(); tick = track.next(tick, 1)) {
                QCOMPARE(track.next(0, ++steps), track.next(tick, 1));
                QCOMPARE(track.previous(track.next(tick, 1)), tick);
            }
            QCOMPARE(steps, track.stepCount());
        }
    }

    void aPageEndsAtTheTargetUnlessItHasTheTable()
    {
        Driver driver(smallMaze);
        driver.press("B");
        const QByteArray json = R"({"gridwave-lesson": 1, "pages": [
            {"map": {"puzzle": "maze", "rows": ["S.T"]}, "step": "end", "show": ["queue"]},
            {"step": "end", "show": ["table"]}]})";
        writeFile(driver.path("a.lesson"), json);
        pressAnswering(driver, "Ctrl+O", {driver.path("a.lesson")});
        driver.answer();
        QVERIFY(driver.frame()->event() == Event::Found && driver.frame()->traced().empty());
        driver.press("PgDown");
        QVERIFY(driver.frame()->isTracedWhole());
        QCOMPARE(versionNeededBy(lessonFrom(json)), 3);
    }

    void anExportHasTheTableAndTheTracing()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("maze"), smallMaze);
        QCOMPARE(runGridwaveWith({"export", folder.filePath("maze"), "--show", "search", "--table",
                                  "--sentence", "--code", "c", "--frame", "11", "-o",
                                  folder.filePath("a.pdf")})
                     .status,
                 0);
        const QString text = textOfPdf(folder.filePath("a.pdf"));
        QVERIFY(text.contains("index") && text.contains("Row 9 has the parent 7")
                && text.contains("traceBack"));
    }

    void eachEntryOfTheStackShowsItsNextMove()
    {
        Driver driver("S.T\n.##\n");
        driver.press("Ctrl+Alt+8");
        driver.answer();
        driver.press("Right Right Right");
        QCOMPARE(rowsIn(driver),
                 QStringList({"(2, 1) top · next: up", "(1, 1) bottom · next: left"}));
        driver.press("Right Right Right Right Right Right");
        QCOMPARE(driver.text("sentence"),
                 "Pop the dead end (2, 1), and retreat to (1, 1). It goes on with the move that it "
                 "remembers: left.");
        QVERIFY(rowsIn(driver).size() == 1 && litIn(driver).contains("route.pop()"));
        driver.press("End");
        QCOMPARE(driver.text("position"), "State 4 of 4");
    }
};

GRIDWAVE_SUITE(TableTest)

} // namespace gridwave::testing

#include "table_test.moc"
