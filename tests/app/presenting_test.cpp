#include "app/classroom/exercises/exercise_dialog.h"
#include "app/classroom/lessons/course.h"
#include "app/classroom/lessons/lesson_file.h"
#include "app/classroom/lessons/lesson_slides.h"
#include "tests/app/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QMenuBar>
#include <QTest>

namespace gridwave::testing {

/// F11, the pen and the highlighter, and a lesson as slides.
class PresentingTest : public QObject {
    Q_OBJECT

    static QString faultOfMark(const QByteArray& mark)
    {
        try {
            lessonFrom(R"({"gridwave-lesson": 2, "pages": [{"map": {"puzzle": "maze",
                "rows": ["S.", ".T"]}, "marks": [)"
                       + mark + "]}]}");
            return {};
        } catch (const FileFault& error) {
            return error.what();
        }
    }

private slots:
    void presentingLeavesTheBoardTheQueueAndTheSentence()
    {
        Driver driver(mazeText);
        driver.press("F11 PgDown PgDown PgUp");
        QVERIFY(driver.window().isFullScreen() && driver.window().menuBar()->isHidden());
        QVERIFY(visibleText(driver.window()).trimmed().isEmpty()
                && driver.find<QWidget>("presenter").isVisible());
        QCOMPARE(driver.session().player().position(), 1);
        driver.press("Esc");
        QVERIFY(!driver.window().isFullScreen() && &driver.session().theme() == &Theme::light());
    }

    void everyPresentedPageKeepsThePanelsThatItTalksAbout()
    {
        Driver driver;
        driver.press("F11");
        for (const QString& name : courseLessonNames()) {
            const Lesson lesson = courseLesson(name);
            for (int page = 0; page < lesson.pages.size(); ++page) {
                driver.window().tutor().start(lesson, page);
                const Shown& wanted = lesson.pages[page].shown;
                QCOMPARE(driver.find<QWidget>("presented-planes").isVisible(),
                         isInSight(Part::VisitedPanel, wanted));
                for (const Part part : {Part::CodePanel, Part::MovesPanel, Part::DialPanel})
                    QVERIFY(!isInSight(part, wanted) || driver.find<QWidget>("cards").isVisible());
            }
        }
    }

    void aPresentationsPanelsAreItsOwn()
    {
        Driver driver(blockText);
        const Parts normal = driver.session().shown().parts;
        driver.press("F11 F6 F7");
        QVERIFY(driver.find<QWidget>("presented-planes").isVisible());
        QVERIFY(!driver.find<QWidget>("cards").isVisible());
        driver.press("F8");
        QVERIFY(driver.find<QWidget>("cards").isVisible());
        driver.press("F6 F8 F11");
        QVERIFY(driver.session().shown().parts == normal);
        QVERIFY(driver.find<QWidget>("planes").isVisible()
                && driver.find<QWidget>("queue").isVisible());
    }

    void comparisonsAndExercisesArePresentedToo()
    {
        Driver driver(stairsText);
        driver.press("Ctrl+5 F11");
        QVERIFY(driver.raceTable().size() == 2 && !driver.find<QWidget>("entrants").isVisible());
        driver.press("Esc");
        QVERIFY(!driver.session().isPresenting() && driver.session().shown().isRace());

        ExerciseDialog dialog(&driver.window(), driver.session());
        dialog.show();
        dialog.findChild<QAction*>("present")->trigger();
        QVERIFY(dialog.isFullScreen() && &driver.session().theme() == &Theme::highContrast());
        dialog.reject();
        QVERIFY(dialog.isVisible() && !dialog.isFullScreen());
        dialog.reject();
        QVERIFY(dialog.isHidden());
    }

    void marksAreMadeErasedAndNeverChangeTheMap()
    {
        Driver driver(mazeText, Mode::Draw);
        const std::string map = driver.sketch();
        const QImage bare = driver.board().grab().toImage();
        const Annotations& annotations = driver.session().shown().annotations;
        driver.press("J");
        driver.click({1, 2});
        driver.press("K");
        driver.drag({0, 0}, {2, 2});
        QVERIFY(annotations.size() == 2
                && std::get<Highlight>(annotations[0]).cell == (Cell{1, 2}));
        QVERIFY(QLineF(std::get<PenLine>(annotations[1]).points.back(), {2.5, 2.5}).length()
                < 0.05);
        QVERIFY(driver.board().grab().toImage() != bare);
        driver.press("Z");
        QCOMPARE(annotations.size(), 1U);
        driver.press("Shift+Z Esc");
        QVERIFY(annotations.empty() && driver.sketch() == map);
    }

    void aPageKeepsItsMarksInEveryView()
    {
        for (const ViewKind& kind : allViews()) {
            Driver driver(blockText);
            driver.press(QString("S Right Right %1 Shift+J K").arg(kind.key));
            const QPoint middle = driver.board().rect().center();
            QTest::mousePress(&driver.board(), Qt::LeftButton, {}, middle);
            QTest::mouseRelease(&driver.board(), Qt::LeftButton, {}, middle);
            const Page page = pageShowing(driver.session().shown(), driver.session().findings());
            QCOMPARE(page.shown.annotations.size(), 2U);
            const QByteArray json = QByteArray::fromStdString(textOf(Lesson{{}, {page}}));
            QVERIFY2(lessonFrom(json).pages.at(0) == page, json);
            Driver student;
            student.window().tutor().start(lessonFrom(json));
            QVERIFY(student.session().shown().annotations == page.shown.annotations);
        }
    }

    void aFaultyMarkSaysWhy()
    {
        QCOMPARE(faultOfMark(R"({"cell": [2, 2]}, {"line": [0, 0, 1.5, 1]})"), "");
        for (const char* mark :
             {R"({"cell": [3, 1]})", R"({"cell": [1]})", R"({"line": [0, 0, 1]})",
              R"({"cell": [1, 1], "plane": 1})", R"({"colour": 1})", "{}", "7"})
            QVERIFY2(faultOfMark(mark).startsWith("Page 1 has a fault."), mark);
    }

    void slidesAskBeforeTheyAnswer()
    {
        const QTemporaryDir folder;
        const QString lesson = folder.filePath("l.lesson");
        const QString pdf = folder.filePath("l.pdf");
        writeFile(lesson, R"({"gridwave-lesson": 1, "title": "A <b> wave", "pages": [
            {"text": "Look first.", "map": {"puzzle": "maze", "rows": ["S.", ".T"]},
             "stride": "layer", "until": 1, "show": ["queue", "code"],
             "question": {"ask": "How many?", "right": "two", "wrong": ["nine"], "why": "Because."}},
            {"text": "Walk it.", "mode": "solution", "until": 2}]})");
        const Exit exit = runGridwaveWith({"export", lesson, "-o", pdf, "--code", "cpp"});
        QVERIFY2(exit.status == 0 && exit.errors.isEmpty(), qPrintable(exit.errors));
        const QStringList pages = textOfPdf(pdf).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 5);
        for (const char* text : {"A <b> wave", "Look first.", "How many?", "nine", "queue.pop();"})
            QVERIFY2(pages[0].contains(text), text);
        QVERIFY(!pages[0].contains("Because.") && pages[1].contains("Because."));
        QVERIFY(pages[4].contains("Walk it.") && pages[4].contains("That is the target."));
        const Exit refused = runGridwaveWith({"export", lesson, "-o", folder.filePath("l.gif")});
        QVERIFY(refused.status == 2 && refused.errors.contains(".pdf"));
    }

    void ourOwnLessonFilesShowNoClaims()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(":/lessons/2-queue.lesson", folder.filePath("copy.lesson")));
        runGridwaveWith({"export", folder.filePath("copy.lesson"), "-o", folder.filePath("c.pdf")});
        const QString text = textOfPdf(folder.filePath("c.pdf"));
        QVERIFY(text.contains("Which cell is taken next?") && !text.contains(u'|'));
    }

    void aLongTextGoesOnOverSeveralSlides()
    {
        const Lesson lesson{
            "Long",
            {{.text = QString("Word ").repeated(700), .shown = {.level = levelOf(mazeText)}}}};
        qsizetype words = 0;
        for (const Slide& slide : slidesOfPage(lesson, 0, {})) {
            QVERIFY(heightOf(slide.caption)
                    <= roomOfCaption(slide.shown, SlideStyle().size).height());
            for (const CaptionLine& line : slide.caption)
                words += line.text.count("Word");
        }
        QCOMPARE(words, 700);
    }
};

GRIDWAVE_SUITE(PresentingTest)

} // namespace gridwave::testing

#include "presenting_test.moc"
