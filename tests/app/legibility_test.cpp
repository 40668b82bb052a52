#include "app/editor/panels/code_panel.h"
#include "app/editor/panels/dial_panel.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/rulers.h"
#include "app/painting/cards/colour_key.h"
#include "tests/app/driver.h"

#include <QAbstractItemView>
#include <QAccessible>

namespace gridwave::testing {

/// What a newcomer could misread, or could not read at all.
class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void anUnseenBorderIsExplained()
    {
        Driver driver;
        QVERIFY(driver.text("title").endsWith("7 × 8"));
        QVERIFY(driver.find<QLabel>("title").toolTip().contains("5 × 6"));

        driver.press("Ctrl+1");
        QVERIFY(driver.text("title").endsWith("7 × 8"));

        Driver maze("###\nS.T");
        QVERIFY(maze.text("title").endsWith("2 × 3"));
    }

    void theCodeCallsTheVisitedArrayByItsName()
    {
        static const QRegularExpression otherNames("\\b(dist|seen)\\b");
        for (const Language language :
             {Language::Pseudocode, Language::Python, Language::Cpp, Language::C, Language::Java}) {
            for (const CodeLine& line : searchListing({&allMethods().front(), language})) {
                QVERIFY2(!line.text.contains(otherNames), qPrintable(line.text));
                QVERIFY(line.tag != "seen" || line.text.contains("visited"));
            }
        }
    }

    void theCompassMakesMovesOnlyInPlay()
    {
        Driver driver("S..\n..T", Mode::Play);
        auto* dial = driver.window().findChild<DialPanel*>();
        const std::vector<DialButton> buttons = dial->buttons();
        const QPoint right =
            std::ranges::find(buttons, Move::Right, &DialButton::move)->centre.toPoint();
        const std::vector<Move>& played = driver.session().game().play().played.moves;
        QTest::mouseClick(dial, Qt::LeftButton, {}, right);
        QTest::mouseDClick(dial, Qt::LeftButton, {}, right);
        QVERIFY(played == std::vector(2, Move::Right));
        driver.press("R Ctrl+3");
        QTest::mouseClick(dial, Qt::LeftButton, {}, right);
        QVERIFY(played.empty());
    }

    void theHalvesOfAStairsCellCanBeRead()
    {
        const QString row(20, u'.');
        const QStringList rows = QStringList("S|" + row.mid(2)) + QStringList(18, row)
            << row.mid(1) + "T";
        Driver driver(rows.join(u'\n').toStdString());
        const Scene scene = driver.session().scene();
        QCOMPARE(scene.look().markerOffset(0).x(), scene.look().markerOffset(1).x());
        const QStringList key = ColourKey(scene, 800).texts();
        QVERIFY(key.contains("even minute") && key.contains("odd minute"));
        const QSizeF half = scene.look().markerShape(0).boundingRect().size()
            * cameraFor(scene, {}, {0, 0, 690, 545}).zoom;
        QVERIFY(numberSizeFor(38, half, Theme::light()) >= 9);
    }

    void noTriedMoveCoversTheRulers()
    {
        for (const std::string_view text :
             {std::string_view(), std::string_view("S.\n.T"), std::string_view("S|.\n..T")}) {
            Driver driver(text);
            const std::vector<RulerLabel> labels =
                rulerLabels(driver.board().camera(), driver.session().scene().shownArea(), {});
            const QImage atFirst = driver.board().grab().toImage();
            for (int step = 1; step <= 16; ++step) {
                driver.press("Right");
                const QImage now = driver.board().grab().toImage();
                for (const RulerLabel& label : labels) {
                    const QRect place = inset(label.bounds(), 1).toRect();
                    QVERIFY2(now.copy(place) == atFirst.copy(place),
                             qPrintable(driver.text("sentence")));
                }
            }
        }
    }

    void theRouteInDrawModeShowsItsDirection()
    {
        const auto middleCellOf = [](std::string_view text) {
            Driver driver(text, Mode::Draw);
            const QRectF cell = driver.board().camera().ground().mapRect(QRectF(2, 0, 1, 1));
            return driver.board().grab(cell.toRect()).toImage();
        };
        QVERIFY(middleCellOf("S...T") != middleCellOf("T...S"));
    }

    void onlyTheWindowSaysHowToDraw()
    {
        Driver driver({}, Mode::Draw);
        QVERIFY(driver.text("sentence").startsWith("Drag to draw"));
        const QString exported = sentenceOf(driver.session().shown(), driver.session().findings());
        QVERIFY(!exported.contains("Drag") && driver.text("sentence").endsWith(exported));
    }

    void aScreenReaderGetsTheCellAndTheSentence()
    {
        Driver driver("S.#\n..T");
        const auto said = [&](QAccessible::Text text) {
            return QAccessible::queryAccessibleInterface(&driver.board())
                ->text(text)
                .replace(QChar::Nbsp, u' ');
        };
        for (int step = 0; step < 3; ++step) {
            driver.press("Right");
            QCOMPARE(said(QAccessible::Description), driver.text("sentence"));
        }
        driver.press("I Shift+Down");
        QCOMPARE(said(QAccessible::Name),
                 "Board, row 2, column 1: Floor. (2, 1) is visited, at depth 1.");
        driver.press("Esc Ctrl+1");
        driver.moveMouse(driver.pixelOf({0, 2}));
        QCOMPARE(said(QAccessible::Name), "Board, row 1, column 3: Wall.");
        driver.press("Down");
        QCOMPARE(said(QAccessible::Name), "Board, row 2, column 3: Target.");
    }

    void aLessonShowsItsWholeQueueAndCode()
    {
        for (const QSize size : {QSize(1280, 768), QSize(1024, 768)}) {
            Driver driver;
            driver.window().resize(size);
            driver.window().tutor().startCourseLesson("2-queue", 3);
            driver.answer();
            const auto* code = driver.window().findChild<CodeView*>();
            const auto& queue = driver.find<QAbstractItemView>("queue");
            for (int step = 0; step < 4; ++step) {
                driver.press("PgDown");
                QTRY_COMPARE(code->visibleRegion().boundingRect(), code->rect());
                const QModelIndex last = queue.model()->index(queue.model()->rowCount() - 1, 0);
                QTRY_VERIFY(queue.viewport()->rect().contains(queue.visualRect(last)));
            }
        }
    }
};

GRIDWAVE_SUITE(LegibilityTest)

} // namespace gridwave::testing

#include "legibility_test.moc"
