#include "app/base/wording/markup.h"
#include "app/classroom/exercises/exercise_dialog.h"
#include "app/classroom/lessons/course.h"
#include "app/classroom/lessons/lesson_file.h"
#include "app/classroom/lessons/lesson_slides.h"
#include "app/editor/presenting/rooms.h"
#include "tests/app/driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBuffer>

namespace gridwave::testing {

/// Lessons and exercises borrow the window, and give it back.
class LearningWindowTest : public QObject {
    Q_OBJECT

    static qsizetype countWindows()
    {
        return std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible);
    }

    static Lesson lessonOf(const QByteArray& pages)
    {
        return lessonFrom(R"({"gridwave-lesson": 3, "title": "Mine", "pages": [)" + pages + "]}");
    }

private slots:
    void theDocumentComesBackUntouched()
    {
        Driver driver("S...\n...T\n", Mode::Draw);
        driver.click({0, 2});
        driver.press("Ctrl+2");
        driver.answer();
        driver.press("Right Right Right");
        const Levels work = driver.document().levels();
        const QString sentence = driver.text("sentence");

        StudentProgress(driver.session().preferences().settings()).setPage("2-queue", 2);
        emit driver.window().opener().lessonWanted("2-queue");
        driver.answer();
        QCOMPARE(countWindows(), 1);
        QCOMPARE(driver.window().tutor().pageIndex(), 2);
        QVERIFY(driver.window().windowTitle().contains(courseLesson("2-queue").title));
        QVERIFY(driver.document().levels() != work && driver.document().isModified());
        pressAnswering(driver, "Ctrl+S", {driver.path("own.gridwave")});
        QVERIFY(readAll(readFile(driver.path("own.gridwave")).toStdString()).levels == work);

        driver.press("Ctrl+Shift+W");
        driver.answer();
        QVERIFY(driver.document().levels() == work && !driver.document().isModified());
        QCOMPARE(driver.text("sentence"), sentence);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.sketch(), "S.../...T");
    }

    void whatIsDrawnInALessonMayBeKept()
    {
        for (const auto& [answer, count] : {std::pair("Keep Them", 2), {"Discard", 1}}) {
            Driver driver("S.T\n");
            driver.window().tutor().start(
                lessonOf(R"({"map": {"puzzle": "maze", "rows": ["S..", "..T"]}},
                {"map": {"puzzle": "maze", "rows": ["ST"]}})"));
            driver.answer();
            driver.press("Ctrl+1");
            driver.board().grab();
            driver.click({0, 1});
            driver.press("PgDown");
            pressAnswering(driver, "Ctrl+Shift+W", {answer});
            QCOMPARE(driver.document().count(), count);
            QCOMPARE(driver.sketch(), count == 2 ? "S#./..T" : "S.T");
        }
    }

    void theBoardIsSteadyThroughEachLesson()
    {
        Driver driver;
        Tutor& tutor = driver.window().tutor();
        for (const QString& name : courseLessonNames()) {
            std::optional<QRect> first;
            for (int page = 0; page < courseLesson(name).pages.size(); ++page) {
                tutor.startCourseLesson(name, page);
                driver.answer();
                QTest::qWait(0);
                if (driver.session().shown().isWide())
                    continue;
                const QRect board(driver.board().mapTo(&driver.window(), QPoint()),
                                  driver.board().size());
                QVERIFY2(board == first.value_or(board), qPrintable(name + QString::number(page)));
                first = board;
                QVERIFY(!driver.find<QWidget>("forward-button").isVisible());
            }
        }
    }

    void anExerciseEndsWithItsMoralAndAWayOn()
    {
        Driver driver;
        driver.window().tutor().start(lessonOf(
            R"({"map": {"puzzle": "maze", "rows": ["S.T"]}, "exercise": "route"}, {"text": "After"})"));
        driver.answer();
        driver.press("PgDown");
        QVERIFY(countWindows() == 1 && !driver.board().isVisible());
        QVERIFY(!driver.find<QAction>("exercise-on").isEnabled()
                && !driver.find<QAction>("open").isEnabled());
        driver.press("Right Right");
        QVERIFY(driver.text("exercise-question").contains("shortest route"));
        driver.press("N");
        QCOMPARE(driver.text("lesson-text"), "After");
        QVERIFY(driver.board().isVisible() && driver.find<QAction>("open").isEnabled());

        driver.press("Ctrl+Shift+W Ctrl+U M Shift+N");
        const auto* practice =
            qobject_cast<ExerciseDialog*>(Rooms::round(driver.window()).currentWidget());
        QVERIFY(countWindows() == 1 && practice->exercise().kind() == ExerciseKind::Layer);
    }

    void onlyBoldCodeAndListsAreMarkup()
    {
        QCOMPARE(withoutMarkup("A **wave** of `q.pop()`\n- one\n2. two"),
                 "A wave of q.pop()\n• one\n2. two");
        for (const char* text : {"**.**", "S*.*T <b>", "-1", "a ** b ** c", "# *x* [a](b)"})
            QVERIFY2(htmlOf(text).isEmpty() && withoutMarkup(text) == text, text);
        QVERIFY(htmlOf("**<i>** %1").contains("<b>&lt;i&gt;</b> %1"));
    }

    void aPageMayBeOnlyATitleOrAPicture()
    {
        QImage red(40, 30, QImage::Format_RGB32);
        red.fill(Qt::red);
        QBuffer file;
        red.save(&file, "PNG");
        const Lesson lesson =
            lessonOf(R"({"title": "Week two"}, {"picture": ")" + file.data().toBase64()
                     + R"("}, {"map": {"puzzle": "maze", "rows": ["S.T"]}, "text": "**Bold** move",
              "question": {"ask": "Which?", "right": "x", "wrong": ["y"]}})");
        QVERIFY(lessonFrom(QByteArray::fromStdString(textOf(lesson))) == lesson);
        QVERIFY_THROWS_EXCEPTION(FileFault, lessonOf(R"({"title": "A"}, {"text": "No map"})"));
        QVERIFY_THROWS_EXCEPTION(FileFault, lessonOf(R"({"picture": "AAAA"})"));

        Driver driver;
        driver.window().tutor().start(lesson);
        auto& cover = driver.find<QWidget>("cover");
        QVERIFY(cover.isVisible() && !driver.board().isVisible());
        driver.press("PgDown");
        QCOMPARE(cover.grab().toImage().pixelColor(cover.rect().center()), QColor(Qt::red));
        driver.press("PgDown");
        QVERIFY(!cover.isVisible() && driver.board().isVisible());

        exportSlides(driver.path("s.pdf"), lesson, {}, always);
        const QString slides = textOfPdf(driver.path("s.pdf")).simplified();
        QVERIFY2(slides.contains("Week two") && slides.contains("Bold move")
                     && slides.contains("B y"),
                 qPrintable(slides));
    }
};

GRIDWAVE_SUITE(LearningWindowTest)

} // namespace gridwave::testing

#include "learning_window_test.moc"
