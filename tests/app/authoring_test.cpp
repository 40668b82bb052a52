#include "app/classroom/exercises/exercise_room.h"
#include "app/classroom/lessons/course.h"
#include "app/classroom/lessons/lesson_file.h"
#include "app/editor/presenting/rooms.h"
#include "tests/app/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace gridwave::testing {

class AuthoringTest : public QObject {
    Q_OBJECT

    static void addPage(Driver& driver, const QString& text)
    {
        driver.press("Ctrl+Shift+A");
        driver.find<QPlainTextEdit>("page-text").setPlainText(text);
        driver.board().setFocus();
    }

    static QString textsOf(Driver& driver)
    {
        QStringList texts;
        for (const Page& page : driver.window().author().draft().lesson().pages)
            texts << page.text;
        return texts.join(u' ');
    }

private slots:
    void aTeachersPageComesBackAsItWasMade()
    {
        Driver driver("gridwave 1\nmap stairs 3 5\ntitle Hall\nS.-.*\n***|*\nT...*\n");
        const QString path = driver.path("mine.lesson");
        driver.press("S Right Right R");
        addPage(driver, "One");
        driver.find<QCheckBox>("asks").click();
        driver.find<QLineEdit>("ask").setText("<b>{1|x} & %1?");
        QVERIFY(pressAnswering(driver, "Ctrl+S", {"OK"}).contains("page 1 is not complete"));
        driver.find<QLineEdit>("right").setText("yes");
        driver.board().setFocus();
        driver.press("Ctrl+3 Right");
        addPage(driver, "Two");
        pressAnswering(driver, "Ctrl+S", {path});
        QCOMPARE(driver.session().preferences().recentFiles().value(0), path);
        QCOMPARE(driver.session().preferences().recentLessons(), QStringList(path));

        Driver student;
        student.window().opener().open(path);
        student.answer();
        QCOMPARE(student.sketch(), driver.sketch());
        QCOMPARE(student.document().current().title, "Hall");
        QCOMPARE(student.text("lesson-question"), "<b>{1|x} & %1?");
        QVERIFY(student.frame()->takenCount() == 2 && student.session().scene().showsTree);
        student.press("PgDown PgDown");
        QCOMPARE(currentMoveOf(student.session().shown()), 1);
        student.press("PgDown PgDown");
        QVERIFY(student.find<QWidget>("lesson").isVisible());
        student.press("Ctrl+Shift+W");
        QVERIFY(student.find<QWidget>("lesson").isHidden()
                && !student.session().shown().has(Part::Tree));
    }

    void pagesAreUpdatedMovedRemovedAndBroughtBack()
    {
        Driver driver(mazeText);
        for (const char* text : {"a", "b", "c"}) {
            addPage(driver, text);
            driver.press("Right");
        }
        driver.press("Alt+Shift+PgUp");
        QCOMPARE(textsOf(driver), "a c b");
        driver.press("Alt+PgUp");
        QCOMPARE(driver.session().player().position(), 0);
        driver.press("End Ctrl+Alt+U Alt+PgDown Alt+Del");
        QCOMPARE(textsOf(driver), "a b");
        QCOMPARE(driver.text("page-place"), "Page 2 of 2");
        driver.press("Alt+PgUp");
        QCOMPARE(driver.frame()->event(), Event::Found);

        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(textsOf(driver), "a c b");
        QCOMPARE(driver.session().player().position(), 0);
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Y");
        QCOMPARE(textsOf(driver), "a b c");
    }

    void undoTakesBackDrawingAndWritingInTheirOrder()
    {
        Driver driver("S...\n...T", Mode::Draw);
        addPage(driver, "");
        driver.click({0, 1});
        driver.find<QPlainTextEdit>("page-text").setPlainText("a");
        driver.click({0, 2});
        const auto after = [&](const char* key) {
            driver.press(key);
            return QString::fromStdString(driver.sketch().substr(0, 4)) + textsOf(driver);
        };
        for (const char* expected : {"S#..a", "S#..", "S..."})
            QCOMPARE(after("Ctrl+Z"), expected);
        for (const char* expected : {"S#..", "S#..a", "S##.a"})
            QCOMPARE(after("Ctrl+Y"), expected);
    }

    void turningPagesLeavesTheTeachersDocumentAsItWas()
    {
        Driver driver;
        driver.window().tutor().startCourseLesson("12-stack");
        driver.press("Ctrl+Shift+D");
        writeFile(driver.path("own.txt"), "S.T\n");
        driver.window().opener().open(driver.path("own.txt"));
        driver.press("Alt+PgDown Alt+PgDown Alt+PgDown");
        QCOMPARE(driver.document().count(), 2);
        driver.press("Ctrl+Shift+W");
        QVERIFY(driver.sketch() == "S.T" && !driver.document().isModified());
    }

    void aThumbnailShowsItsPagesMoment()
    {
        Driver driver(mazeText);
        addPage(driver, "a");
        driver.press("End");
        addPage(driver, "b");
        const auto pictureOf = [&](int row) {
            return driver.find<QListWidget>("pages")
                .item(row)
                ->data(Qt::UserRole)
                .value<QPixmap>()
                .toImage();
        };
        QTRY_VERIFY(!pictureOf(0).isNull() && !pictureOf(1).isNull());
        QVERIFY(pictureOf(0) != pictureOf(1));
        driver.press("Home Ctrl+Alt+U");
        QTRY_VERIFY(pictureOf(0) == pictureOf(1));
    }

    void aClickerGetsThroughAnExercisePage()
    {
        Driver driver("S..\n..T");
        addPage(driver, "Your turn");
        auto& exercise = driver.find<QComboBox>("exercise");
        {
            const DialogAnswers answers({"OK"});
            exercise.setCurrentText("Be the deque");
        }
        QCOMPARE(exercise.currentIndex(), 0);
        exercise.setCurrentText("Be the stack");
        addPage(driver, "After");
        const Lesson lesson = lessonFrom(
            QByteArray::fromStdString(textOf(driver.window().author().draft().lesson())));
        QCOMPARE(lesson.pages.front().exercise, ExerciseKind::Stack);

        driver.press("Alt+PgUp Ctrl+Shift+L");
        int presses = 0;
        driver.press("PgDown");
        for (; Rooms::round(driver.window()).isOccupied() && presses < 9; ++presses)
            driver.press("PgDown");
        QCOMPARE(presses, 4); // Three states leave the stack, and one more press goes on.
        QCOMPARE(driver.text("lesson-text"), "After");
        driver.press("Ctrl+Shift+D");
        QVERIFY(driver.find<QWidget>("pages").isVisible()
                && driver.text("page-place") == "Page 2 of 2");
    }

    void editingFitsASmallScreenInEveryMode()
    {
        Driver driver;
        driver.window().resize(1020, 736);
        driver.window().tutor().startCourseLesson("12-stack");
        driver.press("Ctrl+Shift+D");
        for (const char* keys : {"Alt+PgDown", "Ctrl+1", "Ctrl+2", "Ctrl+6", "Ctrl+3", "Ctrl+4"}) {
            driver.press(keys);
            QCoreApplication::processEvents();
            QVERIFY2(driver.window().size() == QSize(1020, 736), keys);
        }
    }
};

GRIDWAVE_SUITE(AuthoringTest)

} // namespace gridwave::testing

#include "authoring_test.moc"
