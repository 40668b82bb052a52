#include "app/io/export/export_dialog.h"
#include "app/io/export/exporter.h"
#include "app/io/export/on_screen.h"
#include "app/io/export/remembered.h"
#include "app/io/export/slide.h"
#include "tests/app/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace gridwave::testing {

class ExportTest : public QObject {
    Q_OBJECT

    /// Three moves.
    static constexpr auto titled =
        "gridwave 1\nmap block 3 5\ntitle a<b & 楼梯\x01\nX..E.\n.E.O.\n#....\n";

    struct Run {
        int status;
        QString output;
    };

    static Run runProgram(const QString& program, const QStringList& arguments,
                          const QString& folder, bool isBare = false)
    {
        QProcess process;
        if (isBare)
            process.setEnvironment({"PATH=/nowhere"});
        process.setWorkingDirectory(folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        return {process.waitForFinished(120'000) ? process.exitCode() : -1, process.readAll()};
    }

    static Storyboard storyboardOf(std::string_view text, ExportOptions options)
    {
        options.shown.level = levelOf(text);
        return {options, Findings::of(Analysis::of(options.shown.level))};
    }

    /// The mean difference of the colour channels, from 0 to 255.
    static double differenceOf(const QImage& a, const QImage& b)
    {
        if (a.size() != b.size())
            return 255;
        double sum = 0;
        forEachCell({0, 0, a.height(), a.width()}, [&](Cell at) {
            const QRgb p = a.pixel(at.column, at.row);
            const QRgb q = b.pixel(at.column, at.row);
            sum += std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q))
                + std::abs(qBlue(p) - qBlue(q));
        });
        return sum / 3 / a.width() / a.height();
    }

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList files() const
    {
        return QDir(folder_->path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    Run runTool(const QString& command) const
    {
        return runProgram(command.section(u' ', 0, 0), command.split(u' ').mid(1), folder_->path());
    }
    Run runExport(const QString& arguments, bool isBare = true) const
    {
        return runProgram(GRIDWAVE_PROGRAM, ("export " + arguments).split(u' '), folder_->path(),
                          isBare);
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init()
    {
        folder_.emplace();
        writeFile(path("in"), titled);
    }

    void aPngIsTheLastFrameOrNumberedFiles()
    {
        QCOMPARE(runExport("in -o last.png --size 400x300 --theme dark").status, 0);
        QCOMPARE(runExport("in -o f.png --size 400x300 --theme dark --frames 2-3").status, 0);
        QCOMPARE(files(), (QStringList{"f-002.png", "f-003.png", "in", "last.png"}));
        const QImage last(path("last.png"));
        QCOMPARE(last.size(), QSize(400, 300));
        QCOMPARE(last.pixelColor(2, 298), Theme::dark().backdrop);
        QCOMPARE(differenceOf(last, QImage(path("f-003.png"))), 0.0);
        QVERIFY(differenceOf(last, QImage(path("f-002.png"))) > 1);
    }

    void aGifLoopsSmoothlyInCleanColoursAndPauses()
    {
        const Storyboard storyboard = storyboardOf(titled, {.size = {320, 240}});
        QVERIFY(exportTo(path("a.gif"), storyboard, [](int) { return true; }));
        QImageReader reader(path("a.gif"));
        QCOMPARE(reader.loopCount(), -1);
        QCOMPARE(reader.imageCount(), storyboard.shotCount());
        QVERIFY(storyboard.shotCount() > 3 * 12);
        for (int number = 0; number < storyboard.shotCount(); ++number) {
            const QImage frame = reader.read();
            const double harm = differenceOf(frame, imageOf(storyboard, storyboard.shot(number)));
            QVERIFY2(harm < 0.3, qPrintable(QString::number(harm)));
            QCOMPARE(frame.pixelColor(2, 238), Theme::light().backdrop);
        }
        QVERIFY(reader.nextImageDelay() >= 2000);
    }

    void anAnimationKeepsToItsLengthAndItsFrameRate()
    {
        for (const std::size_t moves : {1U, 30U, 3000U}) {
            for (const auto& [seconds, fps] : {std::pair(1, 1), {3, 7}, {12, 25}, {60, 50}}) {
                ExportOptions options{.fps = fps, .seconds = seconds};
                options.shown.parts.setFlag(Part::Sentence, fps % 2 == 1);
                const Storyboard story =
                    storyboardOf("S" + std::string(moves - 1, '.') + "T", options);
                QCOMPARE(qRound(story.seconds() * fps), std::max(2, seconds * fps));
                QCOMPARE(story.shot(0).frame, 0);
                const Shot last = story.shot(story.shotCount() - 1);
                QVERIFY(last.frame == story.lastFrame() && story.slideOf(last).hasBoldRoute);
                for (int number = 1; number < story.shotCount(); ++number) {
                    const Shot shot = story.shot(number);
                    const Shot before = story.shot(number - 1);
                    QCOMPARE(shot.seconds * fps, std::max(1.0, std::round(shot.seconds * fps)));
                    QVERIFY(std::pair(shot.frame, shot.progress)
                            > std::pair(before.frame, before.progress));
                }
            }
        }
        QCOMPARE(storyboardOf("S" + std::string(500, '.') + "T", {}).seconds(), 20.0);
        QCOMPARE(runExport("in -o a.gif --size 99x99 --seconds 3 --fps 10").status, 0);
        int milliseconds = 0;
        for (QImageReader reader(path("a.gif")); !reader.read().isNull();) {
            QCOMPARE(reader.nextImageDelay() % 100, 0);
            milliseconds += reader.nextImageDelay();
        }
        QCOMPARE(milliseconds, 3000);
    }

    void aSentenceStaysLongEnoughToBeReadOrIsLeftOut()
    {
        for (const int seconds : {15, 30, 200}) {
            ExportOptions options{.shown = {.parts = Part::Sentence, .stepSize = StepSize::State},
                                  .seconds = seconds};
            const Storyboard story = storyboardOf("S....\n.....\n....T", options);
            std::map<QString, double> shownFor;
            for (int number = 0; number < story.shotCount(); ++number) {
                const Slide slide = story.slideOf(story.shot(number));
                shownFor[slide.sentence.value_or(sentenceOf(slide.shown, slide.findings))] +=
                    story.shot(number).seconds;
                QCOMPARE(slide.counter,
                         QStringLiteral("Step %1 of %2")
                             .arg(story.shot(number).frame)
                             .arg(story.lastFrame()));
            }
            for (const auto& [sentence, held] : shownFor)
                QVERIFY2(held > 0.15 * static_cast<double>(sentence.count(u' ')),
                         qPrintable(sentence));
            QCOMPARE(std::ssize(shownFor) == story.lastFrame() + 1, seconds == 200);
            QCOMPARE(story.hurryingNotice().isEmpty(), seconds == 200);
        }
    }

    void anSvgIsVectorsWithItsTextAsText()
    {
        for (const std::string& text : {std::string(titled), "S" + std::string(200, '.') + "#T"}) {
            const Storyboard storyboard =
                storyboardOf(text,
                             {.medium = Medium::Svg,
                              .shown = {.view = View::ThreeD,
                                        .parts = {Part::Title, Part::Sentence, Part::QueuePanel,
                                                  Part::VisitedPanel},
                                        .stepSize = StepSize::State}});
            QVERIFY(exportTo(path("a.svg"), storyboard, [](int) { return true; }));
            QVERIFY(!readFile(path("a.svg")).contains("<image"));
            QStringList texts;
            QXmlStreamReader xml(readFile(path("a.svg")));
            while (!xml.atEnd())
                texts << (xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString()
                                                                         : QString());
            QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
            QCOMPARE(texts.contains("a<b & 楼梯"), text == titled);

            QImage drawn(800, 600, QImage::Format_RGB32);
            QPainter painter(&drawn);
            QSvgRenderer(path("a.svg")).render(&painter);
            QVERIFY(differenceOf(drawn, imageOf(storyboard, storyboard.shot(0))) < 2.5);
        }
    }

    void aPdfHasAPageAStep()
    {
        QCOMPARE(
            runExport("in -o a.pdf --show search --step layer --sentence --queue --layers --legend")
                .status,
            0);
        const QStringList pages =
            runTool("pdftotext a.pdf -").output.split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 5);
        QVERIFY2(pages[2].contains("Layer 1 is done") && pages[2].contains("visited[standing]")
                     && pages[2].contains("waiting"),
                 qPrintable(pages[2]));
        QVERIFY(pages[4].contains("a<b &") && pages[4].contains("being expanded"));
        QCOMPARE(runTool("pdfimages -list a.pdf").output.count(u'\n'),
                 2); // Only the table's heading.
    }

    void anMp4GoesThroughFfmpegOrSaysWhyNot()
    {
        const Run without = runExport("in -o a.mp4");
        QVERIFY(without.status == 2 && without.output.contains("ffmpeg, which is not installed"));
        QCOMPARE(runExport("in -o a.mp4 --size 321x240 --fps 10", false).status, 0);
        const QString facts =
            runTool("ffprobe -v error -show_entries stream=width,duration -of csv=p=0 a.mp4")
                .output;
        QCOMPARE(facts.section(u',', 0, 0), "322");
        QVERIFY2(std::abs(facts.section(u',', 1).toDouble() - 5) < 0.3, qPrintable(facts));
    }

    void aLongSolutionIsThinnedWithANotice()
    {
        writeFile(path("long"), "S" + QByteArray(999, '.') + "T");
        const Run run = runExport("long -o a.gif --size 200x100 --max-frames 21");
        QVERIFY2(run.output.contains("1000 steps are thinned to 21 frames"),
                 qPrintable(run.output));
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 21);
    }

    void badRequestsAreRefusedAndWriteNothing()
    {
        writeFile(path("shut"), "S#T");
        const std::map<QString, QString> complaints{
            {"shut -o a.gif", "no route"},
            {"in -o a.png --frame 4", "from 0 to 3"},
            {"in -o a.png --frames 3-1", "comes after"},
            {"in -o a.svg --frames 0-1", "one frame"},
            {"in -o a.png --case 2", "no case 2"},
            {"in -o a.png --size 99999x99999", "from 64 to 8192"},
            {"in -o a.png --size big", "800x600"},
            {"in -o a.bmp", "must end in"},
            {"in -o a.gif --seconds 0", "from 1 to 600"},
            {"in -o nowhere/a.png", "cannot be written to"},
            {"absent -o a.png", "cannot be read"},
        };
        for (const auto& [arguments, complaint] : complaints) {
            const Run run = runExport(arguments);
            QVERIFY2(run.status == 2 && run.output.contains(complaint),
                     qPrintable(arguments + ": " + run.output));
        }
        QCOMPARE(files(), (QStringList{"in", "shut"}));
    }

    void aCancelledOrFailedExportLeavesTheOldFile()
    {
        for (const QString ending : mediumEndings) {
            const QString name = "old." + ending;
            writeFile(path(name), "old");
            ExportOptions options{.medium = mediumFor(name), .size = {160, 120}};
            options.frames = {0, ending == "svg" ? 0 : 3};
            QVERIFY(!exportTo(path(name), storyboardOf(titled, options),
                              [](int done) { return done < 1; }));
            // Qt itself leaks when it cannot write a PNG.
            const Run full =
                runProgram("env",
                           {"LSAN_OPTIONS=detect_leaks=0", "prlimit", "--fsize=900",
                            GRIDWAVE_PROGRAM, "export", "in", "-o", name, "--size", "160x120"},
                           folder_->path());
            QVERIFY2(full.status == 2, qPrintable(name + ": " + full.output));
            QCOMPARE(readFile(path(name)), "old");
            QCOMPARE(files(), (QStringList{"in", name}));
            QFile::remove(path(name));
        }
    }

    void theDialogPreviewsCountsCancelsAndExports()
    {
        const SharedLevel level = levelOf(titled);
        ExportOptions options;
        options.shown.level = level;
        QSettings settings(path("settings"), QSettings::IniFormat);
        ExportDialog dialog(nullptr, options, Findings::of(Analysis::of(level)), 1, path("out"),
                            settings);
        dialog.show();
        const auto* summary = dialog.findChild<QLabel*>("summary");
        const auto pressExport = [&](const QString& name) {
            const DialogAnswers answers({path(name)});
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        QVERIFY2(summary->text().startsWith("It lasts 5.2 s"), qPrintable(summary->text()));
        dialog.findChild<QSpinBox*>("seconds")->setValue(7);
        QVERIFY(summary->text().startsWith("It lasts 7 s"));
        QTRY_VERIFY(!dialog.findChild<QLabel*>("preview")->pixmap().isNull());
        pressExport("out.gif");
        QVERIFY(dialog.findChild<QProgressBar*>()->isVisible());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QTRY_VERIFY(summary->text().startsWith("Cancelled"));
        QCOMPARE(files(), QStringList{"in"});

        dialog.findChild<QComboBox*>("medium")->setCurrentIndex(static_cast<int>(Medium::Png));
        QCOMPARE(summary->text(), "1 frame.");
        pressExport("out");
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        const Storyboard expected =
            storyboardOf(titled, {.medium = Medium::Png, .frames = FrameRange{1, 1}});
        QCOMPARE(differenceOf(QImage(path("out.png")), imageOf(expected, expected.shot(0))), 0.0);
    }

    void theDialogKeepsWhatWasChangedInIt()
    {
        Driver driver(mazeText);
        pressAnswering(driver, "Ctrl+Shift+E", {"medium=PDF slides", "Code", "Cancel"});
        driver.press("Ctrl+T 3");
        const ExportOptions next = withRememberedChoices(
            optionsLike(driver.session().shown(), driver.document().current(),
                        driver.session().findings(), driver.session().theme()),
            driver.session().preferences().settings());
        QVERIFY(next.medium == Medium::Pdf && next.shown.has(Part::CodePanel));
        QVERIFY(next.theme->isDark && next.shown.view == View::ThreeD); // These follow the screen.
    }

    void aComparisonExportsBothSearches()
    {
        Driver driver("S|T");
        driver.press("Ctrl+5");
        tick(driver, "Never waiting");
        QTimer::singleShot(0, &driver.find<QAction>("export"), &QAction::trigger);
        {
            const DialogAnswers answers({"medium=PDF slides", "Export…", path("out.pdf")});
            QTRY_VERIFY(QFile::exists(path("out.pdf")));
        }
        for (const char* text : {"The right search", "2 moves", "Never waiting", "No route"})
            QVERIFY2(textOfPdf(path("out.pdf")).contains(text), text);
    }

    void copyPictureGivesTheCurrentFrame()
    {
        Driver driver(mazeText, Mode::Solution);
        driver.press("Right Right Ctrl+I");
        const QImage board = driver.board().grab().toImage();
        QVERIFY(differenceOf(QApplication::clipboard()->image().scaled(
                                 board.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                             board)
                < 0.7);
    }
};

GRIDWAVE_SUITE(ExportTest)

} // namespace gridwave::testing

#include "export_test.moc"
