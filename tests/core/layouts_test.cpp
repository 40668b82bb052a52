#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "core/puzzles/puzzle_list.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

namespace gridwave::testing {
namespace {

/// Options as for a shell, in which "_" stands for a blank.
std::vector<std::string> argumentsIn(const QString& options)
{
    std::vector<std::string> words;
    for (QString word : options.split(u' ', Qt::SkipEmptyParts))
        words.push_back(word.remove(u'\'').replace(u'_', u' ').toStdString());
    return words;
}

std::map<QString, QByteArray> savedFormsOf(const QString& clean)
{
    const QString windows = QString(clean).replace("\n", "\r\n");
    return {
        {"clean", clean.toUtf8()},
        {"windows", windows.toUtf8()},
        {"old mac", QString(clean).replace("\n", "\r").toUtf8()},
        {"no last line end", clean.chopped(1).toUtf8()},
        {"utf-8 mark", "\xEF\xBB\xBF" + windows.toUtf8()},
        {"utf-16", utf16(windows, false)},
        {"hard spaces", QString(clean).replace(u' ', QChar::Nbsp).toUtf8()},
        {"title", ("Maze 3, for Monday\n\n" + clean + "\nGood luck!\n").toUtf8()},
        {"ruled title", ("-------------- Sample 1/1 --------------\n" + clean).toUtf8()},
        {"ruled", (QString(40, u'=') + u'\n' + clean + QString(40, u'=')).toUtf8()},
        {"fenced", ("```\n" + clean + "```\n").toUtf8()},
    };
}

struct Spelling {
    QStringList symbols; ///< By tile.
    Legend legend{};
};

struct Form {
    QString beforeRow, betweenCells, afterRow;
    QString before{}, after{};
    bool quotesCells = false;
};

QString written(const Map& map, const Spelling& spelling, const Form& form)
{
    QString text = form.before;
    for (int row = 0; row < map.rows(); ++row) {
        QStringList cells;
        for (const Tile tile : map.row(row)) {
            const QString& symbol = spelling.symbols[static_cast<int>(tile)];
            cells << (form.quotesCells ? u'"' + symbol + u'"' : symbol);
        }
        text += form.beforeRow + cells.join(form.betweenCells) + form.afterRow;
    }
    return text + form.after;
}

Map walledMaze(Dice& dice)
{
    const int rows = dice.between(3, 8);
    const int columns = dice.between(4, 11);
    const Map inner = randomLevel(*findPuzzle("maze"), dice, rows, columns).map;
    return reframed(inner, inner.area().grownBy(1), Tile::Blocked);
}

void addKind(const char* name, const QString& text, const QString& route,
             const QString& options = {})
{
    QTest::newRow(name) << text << options << route;
}

void addCharactersAndFields()
{
    addKind("blank floor", "#####\n#S# #\n#  T#\n#####\n", "3 DRR");
    addKind("as many blanks in each row", "#A   #\n#   B#\n", "4 DRRR");
    addKind("no border", "A #  \n# #B#\n    #\n", "6 RDDRRU");
    addKind("trimmed ends", "######\n#A#\n#   #B\n######\n", "7 DRRURRD");
    addKind("a row trimmed away", "A #\n# #\n\nB## #\n", "5 RDDLD");
    addKind("full blocks", "█████\n█S█G█\n█   █\n█████\n", "4 DRRU");
    addKind("crosses", "XXXXX\nXSXFX\nX   X\nXXXXX\n", "4 DRRU");
    addKind("emoji", "⬛⬛⬛⬛\nS⬜⬜⬛\n⬛⬛⬜E\n", "4 RRDR");
    addKind("pac-man", "%%%%%\n%P%.%\n%   %\n%%%%%\n", "4 DRRU");
    addKind("pac-man with a goal", "%%%%%\n%P%.%\n% . %\n%%%%%\n", "1 D", "--to 3,2");
    addKind("x for the target", "S#X\n...\n", "4 DRRU");
    addKind("spaced blank floor", "# # # # #\n# S # E #\n#       #\n# # # # #\n", "4 DRRU");
    addKind("commas", "S,#,T\n.,.,.\n", "4 DRRU");
    addKind("empty fields", "S;#;T\n;#;\n;;\n", "6 DDRRUU");
    addKind("tabs", "S\t\t#\n#\t\tT\n", "3 RDR");
    addKind("quoted and padded", "\"S\",\"1\",\"T\",,\n\"0\",\"0\",\"0\",,\n,,,,\n", "4 DRRU",
            "--wall 1");
    addKind("decimals", "0,0;1,0;0,0\n0,0;0,0;0,0\n", "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("numbered table", ",0,1,2\n0,S,1,T\n1,0,1,0\n2,0,0,0\n", "6 DDRRUU", "--wall 1");
    addKind("long numbers", " 2 -1  3\n 0 -1  0\n 0  0  0\n", "6 DDRRUU",
            "--wall -1 --start 2 --target 3");
    addKind("packed digits", "010\n000\n", "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("zero for wall", "1 0 1\n1 1 1\n", "4 DRRU", "--floor 1 --from 1,1 --to 1,3");
    addKind("two cases of a letter", "OxX\nooo\n", "4 DRRU", "--wall x --start O --target X");
}

void addListsWallsAndNumbers()
{
    addKind("json", "[[0,1,0],[0,0,0]]\n", "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("json with ends",
            "{\"maze\": [[0,1,1,0],[0,0,0,0]], \"start\": [0,0], \"end\": [0,3]}\n", "5 DRRRU",
            "--wall 1");
    addKind("json escapes", "[\"S\\u2588T\", \"   \"]\n", "4 DRRU");
    addKind("python",
            "maze = [  # mine\n  ['S', '#', 'T'],\n  [' ', ' ', ' '],\n]\nmoves = [(0, 1), (1, "
            "0)]\n",
            "4 DRRU");
    addKind("booleans", "[[False, True, False],\n [False, False, False]]\n", "4 DRRU",
            "--wall true --from 1,1 --to 1,3");
    addKind("numpy", "[[0 1 0]\n [0 0 0]]\n", "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("java", "int[][] m = new int[][] {\n new int[] {0, 1, 0}, // top\n {0, 0, 0}};\n",
            "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("c", "char m[2][4] = { /* rows */\n \"S#T\",\n \"   \"\n};\n", "4 DRRU");
    addKind("thin walls", "+--+--+\n|S |T |\n+  +  +\n|     |\n+--+--+\n", "6 DDRRUU");
    addKind("narrow rooms", "o-o-o\n|S|T|\no o o\n|   |\no-o-o\n", "6 DDRRUU");
    addKind("tall rooms",
            "+---+---+\n| S |   |\n|   | T |\n+   +   +\n|       |\n|       |\n+---+---+\n",
            "6 DDRRUU");
    addKind("box drawing", "┌──┬──┐\n│S │T │\n│  ╵  │\n│     │\n└─────┘\n", "6 DDRRUU");
    addKind("marks in the gaps", "+S +--+\n|     T\n+--+--+\n", "4 DRRR");
    addKind("rooms counted first", "1 2\n+--+--+\n|p  g |\n+--+--+\n", "2 RR");
    addKind("a ruled table", "+-+-+-+\n|S|#|T|\n+-+-+-+\n|.|.|.|\n+-+-+-+\n", "4 DRRU");
    addKind("size first", "3 4\n####\nA #B\n#\n", "5 RDRRU");
    addKind("a size with a legend", "3x5* o12\n*****\n*1 2*\n*****\n", "2 RR",
            "--start 1 --target 2");
    addKind("columns first", "5 4\n#####\n#S#T#\n#   #\n#####\n", "4 DRRU");
    addKind("ends from 0", "2 3\n0 0\n0 2\n0 1 0\n0 0 0\n", "4 DRRU", "--wall 1");
    addKind("ends from 1", "2 3\n1 1 1 3\n.#.\n...\n", "4 DRRU");
    addKind("labelled ends", "goal: (0, 3)\nstart: (0, 0)\n.##.\n....\n", "5 DRRRU");
    addKind("ends last", "2 4\n0110\n0000\n1 1 1 4\n", "5 DRRRU", "--wall 1");
    addKind("movingai", "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n", "4 DRRU",
            "--from 1,1 --to 1,3");
    addKind("fragile dots", "Soo.ooT\n-------\n", "Impossible");
    addKind("ragged course level", "SooT\noo\n-ooooo\n", "2 RR");
    addKind("ragged above a rectangle", "--..\noo---\noo-\nSooT..\noooo..\n", "2 RR");
    addKind("ragged with blanks", " @@\n$@@^\n  @@@\n", "2 RR",
            "--puzzle block --floor @ --start $ --target ^");
}

void addAwkwardKinds()
{
    addKind("ends as wide as the rows", "3 4\n0 1 0 0\n0 1 0 0\n0 0 0 0\n1 1 3 4\n", "5 DDRRR",
            "--wall 1");
    addKind("one row of floor", "S█T\n░░░\n", "4 DRRU");
    addKind("one row of named floor", "-----\nS###T\n", "6 URRRRD", "--floor -");
    addKind("blanks only at the ends", "A  \n## \nB  \n", "6 RRDDLL", "--wall # --floor _");
    addKind("a cross among digits", "1111\n1S01\n10X1\n1111\n", "2 DR", "--wall 1");
    addKind("numbers of any length", "S,255,0\n0,0.5,T\n", "3 RDR", "--wall 0");
    addKind("an empty line in a table", "S\t\t#\n\n#\t\tT\n", "3 RDR");
    addKind("thin walls under a rule", "------\n+--+--+\n|S  T |\n+--+--+\n", "2 RR");
    addKind("tuples", "[(0,1,0),(0,0,0)]\n", "4 DRRU", "--wall 1 --from 1,1 --to 1,3");
    addKind("joined strings", "String m = \"S#T\\n\" +\n \"...\\n\";\n", "4 DRRU");
    addKind("triple quotes", "m = \"\"\"S#T\n...\"\"\"\n", "4 DRRU");
    addKind("two numbered rows", ",0,1,2\n0,0,1,0\n1,0,0,0\n", "4 DRRU",
            "--wall 1 --from 1,1 --to 1,3");
    addKind("a row like a size", "  000\n0   0\n000  \n", "6 RDRRDR",
            "--wall 0 --from 1,1 --to 3,5");
    addKind("two columns", "0 0\n1 0\n0 0\n", "4 RDDL", "--wall 1 --from 1,1 --to 3,1");
    addKind("dots in the doors", "+--+--+\n|S |T |\n+..+..+\n|.....|\n+--+--+\n", "6 DDRRUU");
    addKind("mixed posts", ".--.--.\n|S |T |\n:  :  :\n|     |\n:--:--:\n", "6 DDRRUU");
    addKind("a framed maze", "+-+-+\n|S#T|\n|...|\n+-+-+\n", "4 DRRU", "--wall #+-|");
    addKind("a gap in an indented top", "  ## ##\n  #A B#\n  #####\n", "2 RR");
    addKind("stairs with commas", "S,|,.,T\n", "3 WRR");
}

} // namespace

/// Mazes in the layouts and legends that people keep them in.
class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindReadsHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("route");
        addCharactersAndFields();
        addListsWallsAndNumbers();
        addAwkwardKinds();
    }

    void eachKindReadsHoweverItIsSaved()
    {
        QFETCH(QString, text);
        QFETCH(QString, options);
        QFETCH(QString, route);
        for (const auto& [name, bytes] : savedFormsOf(text)) {
            const SolverRun run = solve(argumentsIn(options + " --path"), bytes.toStdString());
            QCOMPARE(name + ": " + (run.status == 0 ? run.out : run.errors).c_str(),
                     name + ": " + route + u'\n');
        }
    }

    void anyLegendReadsInAnyLayout()
    {
        const std::vector<Spelling> spellings{
            {{"#", " ", "A", "B"}},
            {{"*", " ", "S", "E"}},
            {{"%", ".", "p", "g"}},
            {{"█", " ", "P", "."}},
            {{"1", "0", "S", "F"}, {{{"1", Tile::Blocked}}}},
            {{"@", "-", "$", "^"}, {{{"-", Tile::Floor}, {"$", Tile::Start}, {"^", Tile::Target}}}},
            {{"墙", "路", "起", "终"},
             {{{"墙", Tile::Blocked}, {"起", Tile::Start}, {"终", Tile::Target}}}}};
        const std::vector<Form> forms{{"", "", "\n"},
                                      {"  ", "", " \n"},
                                      {"", " ", "\n"},
                                      {"", ",", ",\n"},
                                      {"", "\t", "\n"},
                                      {"", ";", "\n", "sep=;\n", "", true},
                                      {"[", ", ", "]\n", "", "", true},
                                      {"{", ",", "},", "m = {", "};", true},
                                      {"  \"", "", "\",\n", "[\n", "]"}};
        Dice dice(13);
        for (int round = 0; round < 12; ++round) {
            const Map map = walledMaze(dice);
            for (const Spelling& spelling : spellings) {
                for (const Form& form : forms) {
                    std::istringstream input(written(map, spelling, form).toStdString());
                    const Reading reading = readAllWith({.legend = spelling.legend}, input);
                    QVERIFY2(reading.levels == (std::vector<Level>{{findPuzzle("maze"), map}}),
                             input.str().c_str());
                }
            }
        }
    }

    void whatIsAmbiguousNamesOptionsThatSettleIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QStringList>("answers");
        const auto row = [](const char* name, const QString& text, const QStringList& answers,
                            const QString& given = {}) {
            QTest::newRow(name) << text << given << answers;
        };
        row("which is the wall", "S 1 T\n0 0 0\n1 1 1\n", {"4", "2"});
        row("which is the start", "@#$\n...\n", {"4", "4"});
        row("an unknown floor", "#####\n#S-T#\n#---#\n#####\n", {"4", "2"});
        row("stairs or floor", "*****\nS---T\n**-**\n", {"Impossible", "4"});
        row("gaps or floor", "S T\n# #\n", {"2", "1"});
        row("blanks beside dots", "S. .T\n#. .#\n", {"4", "3"});
        row("an indent or floor", "  A#\n  ##\n  B #\n", {"4", "Impossible"});
        row("an empty line or floor", "#####\nA # B\n\n#####\n", {"6", "Impossible"});
        row("from 0 or from 1", "2 4\n1 1\n1 3\n0 1 0 0\n0 0 0 0\n", {"2", "4"}, "--wall 1");
    }

    void whatIsAmbiguousNamesOptionsThatSettleIt()
    {
        QFETCH(QString, text);
        QFETCH(QString, given);
        const SolverRun run = solve(argumentsIn(given), text.toStdString());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QStringList answers;
        for (const QString& options :
             QString::fromStdString(run.errors).trimmed().section("settle it: ", 1).split(" or "))
            answers << QString::fromStdString(
                           solve(argumentsIn(given + u' ' + options), text.toStdString()).out)
                           .trimmed();
        QTEST(answers, "answers");
    }

    void damageIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* name, const QString& text, const QString& complaint,
                            const QString& options = {}) {
            QTest::newRow(name) << text << options << complaint;
        };
        const QString corners = "--wall 1 --from 1,1 --to 3,3";
        row("a short row of digits", "0 0 0\n0 1\n0 0 0\n", ":2:4: this row is too short", corners);
        row("a short first row", "0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n", ":1:8: this row is too short",
            corners);
        row("a spoilt field at the top", "0,#DIV/0!,1\n0,1,0\n0,0,0\n", ":1:3: it is not clear",
            corners);
        row("a lost field", "0,0,0,\n0,1,\n0,0,0,\n", ":2:4: this row is too short", corners);
        row("a row that sticks out", "#####\n#S   #\n# T #\n#####\n", ":2:6: this row is too long");
        row("a row less than the size", "5 5\n#####\n#S T#\n#   #\n#####\n",
            ":6:1: the map ends after 4 of its 5");
        row("a tab among blanks", "######\n#S\t T#\n######\n", ":2:1: a tab");
        row("a shifted wall", "+--+--+\n|S  |T |\n+  +  +\n|     |\n+--+--+\n",
            ":2:5: this does not line up");
        row("a cut drawing", "+--+--+\n|S |T |\n+  +  +\n|     |\n", ":4:1: this does not line up");
        row("an open list", "[[0,0,0],\n[0,1,0],\n[0,0", ":3:1: the list", corners);
        row("storeys in a list", "[[[0,0,0],[0,1,0]],[[0,0,0],[0,0,0]]]", ":1:2: the list",
            corners);
        row("storeys", "2 2 3\nS..\n##.\n\n...\n..E\n", ":1:1: this size has a third");
        row("an end in a wall", "010\n000\n", "1,2 is no floor cell",
            "--wall 1 --from 1,2 --to 1,3");
        row("an end outside", "S.T\n", "2,1 is no floor cell", "--to 2,1");
        row("one cell for both ends", "S.T\n", "are both at 1,3", "--from 1,3");
        row("a mistyped wall", "S 1 T\n0 0 0\n1 1 1\n", "no cell of this map is \"l\"", "--wall l");
        row("a symbol in no option", "S1T\n020\n", ":2:2: it is not clear what \"2\"",
            "--wall 1 --floor 0");
        row("gaps in the border", "# ###\n#   #\n### #\n### #\n", "--from 1,2 --to 4,4");
        row("a matrix among mazes", "S#T\n...\n\nAnd this:\n0 1 0\n0 1 0\n0 0 0\n",
            ":5:3: it is not clear");
        row("a row more than the size", "3 4\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0\n",
            ":5:1: this is one row more", "--wall 1");
        row("a stray in blank floor", "A  #B\n   # \n ?   \n", ":3:2: it is not clear");
        row("separators that are none of ours", "|0|1|0|\n|0|0|0|\n", "what \"|\" stands for",
            corners);
        row("a row a statement", "m.append([0,1,0])\nm.append([0,0,0])\n", ":1:9: the list",
            corners);
        row("another legend", "S#T\n...\n\nWWWWW\nWSOTW\nWWWWW\n", ":4:1: it is not clear");
        row("another puzzle", "S|.T\n\nNext:\nS#T\n...\n\nS..T\n",
            ":4:1: this is a maze map among stairs");
        row("another puzzle's row", "S|.T\nThen\nX..O\n", ":3:1: this is a block map among stairs");
    }

    void damageIsRefusedAtItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, options);
        QFETCH(QString, complaint);
        const SolverRun run = solve(argumentsIn(options), text.toStdString());
        QVERIFY2(run.status == 2 && run.says(complaint.toStdString()),
                 (run.out + run.errors).c_str());
    }

    void anInferredLegendIsSaidOnce()
    {
        const SolverRun run = solve({}, "%%%%\n%P %\n% .%\n%%%%\n\n%%%%\n%P.%\n%  %\n%%%%\n");
        QCOMPARE(run.out, "2\n1\n");
        QCOMPARE(run.errors,
                 "<stdin>:1:1: note: read as a maze map of 4 by 4, with wall \"%\", floor \" \", "
                 "start \"P\" and target \".\"\n");
        QVERIFY(solve({}, "So.o\noooT\n").says("\".\" as a fragile"));
    }

    void severalMatricesAreSeveralMaps()
    {
        const std::vector<std::string> options = argumentsIn("--wall 1 --from 1,1 --to 1,3");
        QCOMPARE(solve(options, "0 0 0\n1 1 1\n\n0 1 0\n0 0 0\n").out, "2\n4\n");
        QCOMPARE(solve(options, "2\n1 3\n000\n2 3\n010\n000\n0 0\n").out, "2\n4\n");
    }

    void mapsOfOneFileMayDiffer()
    {
        QCOMPARE(solve({}, "*****\n*S T*\n*****\n\n****\n*ST*\n****\n").out, "2\n1\n");
        QCOMPARE(solve({}, "#####\n#A B#\n#####\n\n#####\n#S.T#\n#####\n").out, "2\n2\n");
        QCOMPARE(solve({}, "2 3\n.#.\n...\n1 1\n1 3\n2 3\n...\n##.\n1 1\n2 3\n").out, "4\n3\n");
    }

    void aListMayBeOneVeryLongLine()
    {
        const QByteArray row = "[" + QByteArray("0, ").repeated(699) + "0], ";
        QCOMPARE(solve(argumentsIn("--wall 1 --from 1,1 --to 600,700"),
                       ("[" + row.repeated(600) + "]").toStdString())
                     .out,
                 "1298\n");
    }

    void whatIsWrittenForProgramsReadsBack()
    {
        const std::vector<Level> levels = readAll("S#.\n..T\n").levels;
        QCOMPARE(textOf(levels, Format::Matrix), "0 1 0\n0 0 0\n");
        QCOMPARE(textOf(levels, Format::Csv), "S,#,.\n.,.,T\n");
        QCOMPARE(textOf(levels, Format::NestedList), "[[0, 1, 0],\n [0, 0, 0]]\n");
        QVERIFY(lossesOf(levels, Format::Matrix) == std::vector{Loss::Ends});
        forRandomLevels(20, [](const Level& level) {
            const bool isWhole =
                lossesOf({&level, 1}, Format::Csv).empty() && level.map.columns() > 1;
            const std::string text = textOf({&level, 1}, Format::Csv);
            QVERIFY2(!isWhole || readAll(text).levels == std::vector{level}, text.c_str());
        });
    }
};

GRIDWAVE_SUITE(LayoutsTest)

} // namespace gridwave::testing

#include "layouts_test.moc"
