#include "app/wording/listing.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "core/wave/fewest_moves.h"
#include "tests/app/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>

namespace gridwave::testing {

/// The programs that the code panel shows and copies.
class ProgramsTest : public QObject {
    Q_OBJECT

    static QByteArray outputOf(const QString& program, const QStringList& arguments,
                               const QByteArray& input = {})
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        return process.waitForFinished(120'000) ? process.readAll()
                                                : process.errorString().toUtf8();
    }

private slots:
    void copiedProgramsPrintTheRightAnswers()
    {
        for (const Puzzle* puzzle : allPuzzles()) {
            if (!hasProgram(*puzzle))
                continue;
            Dice dice(6);
            Levels levels;
            QByteArray answers;
            for (int i = 0; i < 200; ++i) {
                const Level& level = levels.emplace_back(randomLevel(*puzzle, dice));
                answers +=
                    answerLine(fewestMoves(*puzzle, level.map, puzzle->startOf(level.map).value()))
                        .c_str()
                    + QByteArray("\n");
            }
            const QByteArray input = QByteArray::fromStdString(textOf(levels, Format::Judge));
            Driver driver(textOf(levels, Format::Gridwave));

            driver.press("P Ctrl+Shift+P");
            writeFile(driver.path("solve.py"), QApplication::clipboard()->text().toUtf8());
            QCOMPARE(outputOf(PYTHON, {driver.path("solve.py")}, input), answers);

            driver.press("C Ctrl+Shift+P");
            writeFile(driver.path("solve.cpp"), QApplication::clipboard()->text().toUtf8());
            QCOMPARE(outputOf(COMPILER,
                              {"-std=c++98", "-Wall", driver.path("solve.cpp"), "-o",
                               driver.path("solve")}),
                     "");
            QCOMPARE(outputOf(driver.path("solve"), {}, input), answers);
        }
    }

    void theLinesShownAreLinesOfTheProgram()
    {
        for (const Language language : {Language::Python, Language::Cpp}) {
            const QString program = wholeProgram(*allPuzzles().front(), language);
            QVERIFY(!program.contains(u'@'));
            for (const CodeLine& line : searchListing(language, Extent::ToTarget))
                QVERIFY2(program.contains(line.text.trimmed() + u'\n'), qPrintable(line.text));
        }
    }

    void everyMomentLightsALineInEveryLanguage()
    {
        const Level level = levelOf(mazeText);
        const Recording recording(Analysis::of(level), Extent::WholeMap);
        for (const Language language : {Language::Pseudocode, Language::Python, Language::Cpp}) {
            const QList<CodeLine> lines = searchListing(language, Extent::WholeMap);
            for (Tick tick = 0; tick <= recording.lastTick(); ++tick) {
                for (const StepSize stride : {StepSize::Move, StepSize::State, StepSize::Layer})
                    QVERIFY(std::ranges::count(lines, tagOf(recording.frameAt(tick, stride)),
                                               &CodeLine::tag)
                            > 0);
            }
        }
    }
};

GRIDWAVE_SUITE(ProgramsTest)

} // namespace gridwave::testing

#include "programs_test.moc"
