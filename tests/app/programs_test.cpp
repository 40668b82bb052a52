#include "app/base/wording/listing.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/editor/document/edits.h"
#include "core/formats/convention_words.h"
#include "core/formats/reading.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "tests/app/driver.h"
#include "tests/support/maps.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <map>

namespace gridwave::testing {

/// The programs that the code panel shows and copies. A compiler is slow to start, so all the
/// programs in C++ are built as one file, and all those in Java by one javac.
class ProgramsTest : public QObject {
    Q_OBJECT

    static constexpr std::array languages{Language::Pseudocode, Language::Python, Language::Cpp,
                                          Language::C, Language::Java};

    /// One program in any language, and what it must print.
    struct Trial {
        Level first;
        const Method* method;
        bool tracesRoute;
        QByteArray input{};
        QByteArray answers{};
        QByteArray routes{};

        QString programIn(Language language) const
        {
            return wholeProgram(
                first, {.method = method, .language = language, .tracesRoute = tracesRoute});
        }
    };
    /// Standard output, and standard error.
    using Printed = std::pair<QByteArray, QByteArray>;

    static Printed printedBy(const QString& program, const QStringList& arguments,
                             const QByteArray& input = {})
    {
        QProcess process;
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(200'000))
            return {{}, process.errorString().toUtf8()};
        return {process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QByteArray lineOf(const Analysis& analysis)
    {
        QStringList cells;
        for (const State state : analysis.solution().value().states)
            cells << wordingOf(analysis.puzzle()).cellName(state.cell).replace(QChar::Nbsp, u' ');
        return cells.join(u' ').toUtf8() + '\n';
    }

    void addTrial(const Method& method, const Levels& levels, bool tracesRoute)
    {
        const Format format = levels.front().puzzle->hasLinks() ? Format::Gridwave : Format::Judge;
        Trial trial{levels.front(), &method, tracesRoute,
                    QByteArray::fromStdString(textOf(levels, format))};
        // Judge text may add a border, which moves every cell.
        const bool isBordered =
            format == Format::Judge && levels.front().puzzle->facts().judge.hasBorder;
        for (const Level& level : isBordered ? adopting(readAll(trial.input.toStdString()).levels,
                                                        levels.front().map.conventions())
                                             : levels) {
            const auto analysis = Analysis::of(level, method, {}, Extent::ToTarget);
            // A method that ignores costs counts its moves.
            const bool countsMoves = analysis->solution() && method.exact != Exact::Always;
            trial.answers += QByteArray::fromStdString(
                answerLine(countsMoves ? analysis->solution()->length() : analysis->answer())
                + '\n');
            trial.routes += tracesRoute && analysis->solution() ? lineOf(*analysis) : QByteArray();
        }
        trials_.push_back(trial);
    }

    /// For each way in which the method's program can be copied. The tracing is the same few lines
    /// everywhere, so it needs fewer maps.
    void addTrials(const Method& method, const Levels& levels, bool alsoTraces = true)
    {
        addTrial(method, levels, false);
        if (alsoTraces && canHaveTable({.level = levels.front(), .method = &method}))
            addTrial(
                method,
                {levels.begin(), levels.begin() + std::min<std::ptrdiff_t>(15, std::ssize(levels))},
                true);
    }

    /// A dungeon's program has the moves and the goal of the map that it was copied from.
    static Levels levelsFor(const Puzzle& puzzle, const Method& method)
    {
        static const std::map<std::string_view, const char*> settings{
            {"bfs", "moves knight\ngoal keys\n"},
            {"dfs", "moves 8\n"},
            {"bidirectional", ""},
            {"zero-one", "moves 8\ngoal keys\n"},
            {"dijkstra", "goal everywhere\n"},
            {"greedy", "moves 8\n"},
            {"astar", "moves knight\n"},
            {"backtrack", ""}};
        const std::size_t wanted = puzzle.hasLinks() ? 250 : 100;
        Dice dice(6);
        Levels levels;
        for (int tries = 0; levels.size() < wanted && tries < 3000; ++tries) {
            Level level =
                puzzle.hasLinks() ? randomLevel(puzzle, dice, 6) : randomLevel(puzzle, dice);
            if (puzzle.facts().hasSettings)
                level.map.setSettings(
                    levelOf(dungeonOf("S../..T", settings.at(method.name))).map.settings());
            level.title = "A title is passed over";
            if (!method.obstacleOn(puzzle, level.map))
                levels.push_back(level);
        }
        return levels;
    }

    static Levels inAnotherBook(Levels levels, const char* cells)
    {
        return adopting(std::move(levels),
                        amended({},
                                {{"order", "DR,W,R,UUL,D,L"},
                                 {"count-from", "0"},
                                 {"cells", cells},
                                 {"goal-test", "joining"}}));
    }

    QString write(const QString& name, const QString& text) const
    {
        writeFile(folder_.filePath(name), text.toUtf8());
        return folder_.filePath(name);
    }

    /// Depth-first and greedy search agree only if every tie is broken alike.
    void checkEach(const std::function<Printed(const Trial&, const QString& number)>& run) const
    {
        for (int number = 0; const Trial& trial : trials_) {
            const auto [answers, errors] = run(trial, QString::number(number++));
            const std::string name = std::string(trial.first.puzzle->name()) + " by "
                + std::string(trial.method->name) + ": " + errors.left(600).toStdString();
            QVERIFY2(answers == trial.answers && errors == trial.routes, name.c_str());
        }
    }

    static void checkLitLines(Shown shown, const Findings& findings)
    {
        const QList<CodeLine> lines = searchListing(listingOf(shown));
        const Tick last = searchTrackOf(shown, findings).lastTick();
        for (Tick& tick = shown.playhead.tick; tick <= last; ++tick) {
            for (const StepSize stepSize : {StepSize::Move, StepSize::State, StepSize::Layer}) {
                shown.stepSize = stepSize;
                QVERIFY(std::ranges::count(lines, tagsOf(frameOf(shown, findings).value()).front(),
                                           &CodeLine::tag)
                        > 0);
            }
        }
    }

    std::vector<Trial> trials_;
    QTemporaryDir folder_;

private slots:
    void initTestCase()
    {
        for (const Puzzle* puzzle : mapPuzzles()) {
            for (const Method& method : allMethods()) {
                const Levels levels =
                    hasProgram(*puzzle, Language::Python) ? levelsFor(*puzzle, method) : Levels();
                if (!levels.empty())
                    addTrials(method, levels);
                if (!levels.empty()
                    && (puzzle->isPlain() || puzzle->hasManyEnds()
                            ? method.exact != Exact::Always
                            : method.frontier == Frontier::Stack))
                    addTrials(method, inAnotherBook(levels, method.dives() ? "xy" : "xy-up"),
                              puzzle->isPlain());
            }
        }
        // With no key to fetch, the start is the goal.
        for (const char* name : {"bfs", "dfs"})
            addTrial(*findMethod(name),
                     inAnotherBook({levelOf(dungeonOf("S.a/.S.", "goal keys\n")),
                                    levelOf(dungeonOf("..#/.SS", "goal keys\n"))},
                                   "xy-up"),
                     true);
        QVERIFY(trials_.size() >= 69);
    }

    void pythonPrintsWhatTheMethodsFind()
    {
        checkEach([this](const Trial& trial, const QString& /*number*/) {
            return printedBy(PYTHON, {"-S", write("solve.py", trial.programIn(Language::Python))},
                             trial.input);
        });
    }

    void cPrintsWhatTheMethodsFind()
    {
        checkEach([this](const Trial& trial, const QString& /*number*/) {
            const QString program = folder_.filePath("solve");
            const Printed said =
                printedBy(COMPILER,
                          {"-x", "c", "-std=c99", "-pedantic", "-Wall", "-nodefaultlibs",
                           write("solve.c", trial.programIn(Language::C)), "-lc", "-o", program});
            return said == Printed() ? printedBy(program, {}, trial.input) : said;
        });
    }

    void cppPrintsWhatTheMethodsFind()
    {
        static const QRegularExpression include("#include .*\n");

        QString includes;
        QString programs;
        QString calls;
        for (int number = 0; const Trial& trial : trials_) {
            QString program = trial.programIn(Language::Cpp).replace("int main()", "void run()");
            for (const QRegularExpressionMatch& line : include.globalMatch(program))
                includes += includes.contains(line.captured()) ? QString() : line.captured();
            programs += QString("namespace p%1 {\n").arg(number) + program.remove(include) + "}\n";
            calls += QString("if (std::string(words[1]) == \"%1\") p%1::run();\n").arg(number++);
        }
        const QString all = write(
            "all.cpp", includes + programs + "int main(int, char** words) {\n" + calls + "}\n");
        QCOMPARE(printedBy(COMPILER, {"-std=c++98", "-Wall", all, "-o", all + ".run"}).second, "");
        checkEach([&](const Trial& trial, const QString& number) {
            return printedBy(all + ".run", {number}, trial.input);
        });
    }

    void javaPrintsWhatTheMethodsFind()
    {
        QStringList arguments{"-J-XX:TieredStopAtLevel=1", "--release", "8",
                              "-Xlint:all,-options",       "-d",        folder_.path()};
        arguments << write(
            "All.java",
            "import java.io.*;\n"
            "class All { public static void main(String[] words) throws Exception {\n"
            "for (int i = 0; i < Integer.parseInt(words[1]); ++i) {\n"
            "    System.setIn(new FileInputStream(words[0] + i + \".in\"));\n"
            "    System.setOut(new PrintStream(words[0] + i + \".out\"));\n"
            "    System.setErr(new PrintStream(words[0] + i + \".err\"));\n"
            "    Class.forName(\"p\" + i + \".Main\").getMethod(\"main\", String[].class)\n"
            "        .invoke(null, (Object) words);\n"
            "}}}\n");
        for (int number = 0; const Trial& trial : trials_) {
            const QString name = QString("p%1").arg(number++);
            QDir(folder_.path()).mkdir(name);
            write(name + ".in", trial.input);
            arguments << write(name + "/Main.java",
                               "package " + name + ";\n" + trial.programIn(Language::Java));
        }
        QCOMPARE(printedBy("javac", arguments).second, "");
        const QString stem = folder_.filePath("p");
        printedBy("java",
                  {"-XX:TieredStopAtLevel=1", "-cp", folder_.path(), "All", stem,
                   QString::number(trials_.size())});
        checkEach([&](const Trial& /*trial*/, const QString& number) {
            return Printed(readFile(stem + number + ".out"), readFile(stem + number + ".err"));
        });
    }

    void theWindowCopiesTheProgramThatItShows()
    {
        const std::string text = dungeonOf("S../..T", "moves 8\n");
        Driver driver(text);
        for (const auto& [key, language] : {std::pair("W", Language::Python),
                                            {"C", Language::Cpp},
                                            {"Shift+C", Language::C},
                                            {"Alt+J", Language::Java}}) {
            for (const bool tracesRoute : {false, true}) {
                driver.press(QString(key) + " Ctrl+Shift+P B");
                QCOMPARE(
                    QApplication::clipboard()->text(),
                    (Trial{levelOf(text), findMethod("bfs"), tracesRoute}.programIn(language)));
            }
        }
    }

    void theLinesShownAreLinesOfTheProgram()
    {
        for (const Trial& trial : trials_) {
            for (const Language language : std::span(languages).subspan(1)) {
                const QString program = trial.programIn(language);
                QVERIFY(!program.contains("/ @") && !program.contains("# @"));
                QCOMPARE(program.contains("estimate("), trial.method->usesEstimate());
                for (const CodeLine& line :
                     searchListing({trial.method, language, Extent::ToTarget,
                                    trial.first.puzzle->hasManyEnds(), trial.tracesRoute,
                                    trial.method->testsOnJoining(trial.first.map)}))
                    QVERIFY2(program.contains(line.text.trimmed() + u'\n'), qPrintable(line.text));
            }
        }
    }

    void everyMomentLightsALineInEveryLanguage()
    {
        for (const Method& method : allMethods()) {
            Shown shown{.level = levelOf(mazeText), .method = &method};
            const Findings findings = Findings::of(Analysis::of(shown.level), shown.choice());
            for (const Language language : languages) {
                shown.language = language;
                for (const Parts parts :
                     {Parts(Part::Flood), Parts{Part::QueuePanel, Part::Table}}) {
                    shown.parts = parts;
                    checkLitLines(shown, findings);
                }
            }
        }
    }
};

GRIDWAVE_SUITE(ProgramsTest)

} // namespace gridwave::testing

#include "programs_test.moc"
