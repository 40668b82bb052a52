// Takes the manual's pictures from the real window: screenshots FOLDER.

#include "app/classroom/exercises/exercise_dialog.h"
#include "app/classroom/homework/homework_dialog.h"
#include "app/classroom/homework/homework_files.h"
#include "app/classroom/homework/marks_dialog.h"
#include "app/classroom/lessons/course.h"
#include "app/editor/document/examples.h"
#include "app/editor/presenting/rooms.h"
#include "core/formats/writer.h"
#include "tests/app/driver.h"
#include "tests/app/offscreen.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>

namespace gridwave::testing {
namespace {

constexpr QSize projectorSize(1024, 768);

void take(QWidget& widget, const QString& name)
{
    QTest::qWait(300);
    if (!widget.grab().save(name + ".png"))
        qFatal("%s.png could not be written.", qPrintable(name));
}

void takeWelcome()
{
    Driver driver;
    driver.window().offerWelcome();
    take(driver.window(), "welcome");
}

void takeModes()
{
    Driver driver(textOf(exampleLevels(), Format::Gridwave), Mode::Draw);
    take(driver.window(), "draw");
    driver.press("Ctrl+2");
    driver.session().player().seek(75);
    take(driver.window(), "search");
    driver.session().preferences().set(Option::Motion, false);
    for (const View view : {View::Floors, View::Graph}) {
        driver.session().set(&Shown::view, view);
        take(driver.window(), kindOf(view).name);
    }
    driver.press("Ctrl+3");
    driver.session().player().seek(3 * SolutionTrack::framesPerMove + 7);
    take(driver.window(), "solution");
}

void takeTeaching()
{
    Driver driver;
    driver.window().resize(projectorSize);
    driver.window().tutor().startCourseLesson("2-queue");
    driver.answer();
    driver.press("PgDown PgDown PgDown PgDown PgDown PgDown PgDown PgDown");
    take(driver.window(), "lesson");

    driver.window().tutor().stop();
    driver.window().resize(1280, 800);
    driver.press("Ctrl+U");
    auto& exercises = *driver.window().findChild<ExerciseDialog*>();
    exercises.start(ExerciseCode::read("MQ0001").value());
    for (int step = 0; step < 5; ++step)
        exercises.findChild<QAction*>("show-step")->trigger();
    take(driver.window(), "exercise");
}

void takeEditing()
{
    Driver driver;
    driver.window().tutor().startCourseLesson("19-astar", 1);
    driver.answer();
    driver.press("Ctrl+Shift+D");
    QTest::qWait(1000);
    take(driver.window(), "editor");
}

/// A made-up class, in which everyone slips now and then.
void takeHomework()
{
    Driver driver;
    const Puzzle* dungeon = findPuzzle("dungeon");
    const Homework homework = homeworkFrom(QByteArray::fromStdString(
        textOf(withVariants({"Week 2: other orders",
                             "Hand it in by Friday.",
                             1,
                             {PersonalTask{findPuzzle("maze"), ExerciseKind::Stack},
                              PersonalTask{dungeon, ExerciseKind::PriorityQueue},
                              PersonalTask{dungeon, ExerciseKind::Deque},
                              PersonalTask{findPuzzle("stairs"), ExerciseKind::Stack}}})
                   .value())));
    Dice dice(1);
    QDir(driver.path("")).mkdir("class");
    const QStringList names{"Ada Obi",   "Ben Katz", "Chen Yu",  "Dara Shah",
                            "Eli Moss",  "Fay Diaz", "Gus Berg", "Hana Ito",
                            "Ivo Novak", "Jo Park",  "Kai Lund", "Li Na"};
    for (int number = 2401; number <= 2412; ++number) {
        const auto notebook = std::make_shared<Notebook>(
            homework, Student{names.at(number - 2401), QString::number(number)});
        for (int task = 0; task < (number % 5 == 0 ? 2 : 4); ++task) {
            Activity& work = notebook->task(task);
            while (!work.isDone()
                   && (number != 2410 || task == 0 || work.exercise()->stepsDone() < 5)) {
                const Response response = dice.chance(8 * (number % 4 + task))
                    ? dice.pick(work.exercise()->situation().joined)
                    : work.exercise()->modelStep();
                work.respond(response);
            }
        }
        writeFile(driver.path("class/%1.handin").arg(number),
                  QByteArray::fromStdString(textOf(notebook->handIn())));
        if (number == 2410) {
            Rooms& rooms = Rooms::round(driver.window());
            rooms.enter(new HomeworkDialog(&driver.window(), driver.session(), notebook, {}));
            take(driver.window(), "homework");
        }
    }
    MarksDialog annotations(&driver.window(), driver.session(), homework,
                            markFolder(homework, driver.path("class")).value(), {});
    annotations.show();
    take(annotations, "marks");
}

void takeComparing()
{
    Driver driver("S|T\n...");
    driver.press("Ctrl+5");
    tick(driver, "Never waiting");
    driver.press("End");
    take(driver.window(), "compare");
}

void takeChecking()
{
    Driver driver("S.|..\n.*-*.\n.|..T");
    for (int number = 1; const char* habit : {"", "mark-early", "stop-early", "mark-early"})
        writeFile(driver.path(QStringLiteral("%1.py").arg(100 + number++)),
                  readFile(WALKER_SCRIPT).replace("sys.argv[1:]", QByteArray("'") + habit + "'"));
    pressAnswering(driver, "Ctrl+Shift+K", {"program=" + driver.path(""), "Check", "Run Them"});
    while (driver.window().checker().isRunning())
        QTest::qWait(100);
    driver.find<QAction>("add-finding").trigger();
    driver.answer();
    take(driver.window(), "check");
}

void takeWatching()
{
    Driver driver("X..E.\n.....\n..E.O");
    writeFile(driver.path("mine.log"),
              "pop 1 1 standing\npush 2 1 vertical\npush 1 2 horizontal\n"
              "pop 2 1 vertical\npush 2 2 vertical\npop 1 2 horizontal\n"
              "push 2 2 horizontal\npush 1 4 standing\n");
    driver.window().opener().open(driver.path("mine.log"));
    take(driver.window(), "watch");
}

void takeMethods()
{
    Driver driver(textOf(Levels{raceExamples().at(3)}, Format::Gridwave));
    driver.press("Ctrl+Alt+7");
    driver.answer();
    driver.session().player().seek(74);
    take(driver.window(), "astar");
    driver.press("Ctrl+6");
    driver.answer();
    driver.press("End");
    take(driver.window(), "race");
}

/// The examples from the one of that title on.
std::string examplesFrom(std::string_view title)
{
    Levels levels = exampleLevels();
    levels.erase(levels.begin(), std::ranges::find(levels, title, &Level::title));
    return textOf(levels, Format::Gridwave);
}

void takeDungeon()
{
    Driver driver(examplesFrom("There and back"));
    driver.session().player().seek(150);
    take(driver.window(), "keys");
    driver.press("Ctrl+PgDown");
    driver.answer();
    driver.session().player().seek(118);
    take(driver.window(), "costs");
    QTimer::singleShot(500, [] {
        QWidget& dialog = *QApplication::activeModalWidget();
        dialog.findChild<QLineEdit*>("problem")->setText("uva11624");
        dialog.findChild<QLineEdit*>("problem")->clear();
        QTest::qWait(300);
        take(dialog, "problem");
        dialog.close();
    });
    driver.press("Ctrl+Shift+J");
    QTimer::singleShot(500, [] {
        take(*QApplication::activeModalWidget(), "twists");
        QApplication::activeModalWidget()->close();
    });
    driver.press("Ctrl+Shift+T");
}

void takeTextbook()
{
    const Levels examples = exampleLevels();
    Driver driver(textOf(Levels{*std::ranges::find(examples, findPuzzle("graph"), &Level::puzzle)},
                         Format::Gridwave));
    driver.press("B F8");
    driver.session().player().seek(12);
    take(driver.window(), "vertices");
}

void takeBridges()
{
    Driver driver(examplesFrom("One of each"), Mode::Draw);
    driver.press("H");
    driver.moveMouse(driver.pixelOf({2, 0}));
    QTest::qWait(500);
    take(driver.window(), "design");
    driver.moveMouse(driver.pixelOf({1, 1}));
    driver.press("Ctrl+3");
    driver.session().player().seek(14 * SolutionTrack::framesPerMove + 10);
    take(driver.window(), "bridges");
}

void takeImporting()
{
    Driver driver;
    QTimer::singleShot(500, [] {
        take(*QApplication::activeModalWidget(), "import");
        QApplication::activeModalWidget()->close();
    });
    writeFile(driver.path("maze.py"),
              "maze = [\n"
              "    [1, 0, 1, 1, 1, 1, 1, 1, 1],\n"
              "    [1, 0, 0, 0, 1, 0, 0, 0, 1],\n"
              "    [1, 1, 1, 0, 1, 0, 1, 0, 1],\n"
              "    [1, 0, 0, 0, 0, 0, 1, 0, 1],\n"
              "    [1, 0, 1, 1, 1, 0, 1, 0, 1],\n"
              "    [1, 0, 0, 0, 1, 0, 1, 0, 1],\n"
              "    [1, 1, 1, 1, 1, 1, 1, 0, 1],\n"
              "]\n");
    driver.window().opener().open(driver.path("maze.py"));
}

void takePresenting()
{
    Driver driver;
    driver.session().player().seek(40);
    driver.press("F11");
    driver.window().showNormal(); // The screen here is not a projector's.
    driver.window().resize(projectorSize);
    driver.find<Overlay>("overlay").showHint({});
    take(driver.window(), "presenting");
}

} // namespace
} // namespace gridwave::testing

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): ending is the right answer.
{
    using namespace gridwave::testing;
    const Offscreen application(argc, argv);
    if (!QDir::setCurrent(QApplication::arguments().value(1)))
        qFatal("Name the folder for the pictures.");
    takeWelcome();
    takeModes();
    takeTeaching();
    takeEditing();
    takeHomework();
    takeComparing();
    takeChecking();
    takeWatching();
    takeMethods();
    takeDungeon();
    takeTextbook();
    takeBridges();

    takeImporting();
    takePresenting();
}
