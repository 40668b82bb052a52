#include "app/classroom/checking/report_wording.h"
#include "app/classroom/checking/yardstick.h"
#include "core/formats/problems/problem.h"
#include "tests/app/driver.h"
#include "tests/support/student_sources.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace gridwave::testing {

/// Code as students hand it in is built, and what is said of it is true.
class StudentHabitsTest : public QObject {
    Q_OBJECT

    static Finding findingOn(const std::string& problem, const std::vector<SourceFile>& files)
    {
        const std::shared_ptr<const Problem> shipped = shippedProblem(problem);
        Finding found;
        checkAll(
            {shipped->puzzle, {.seconds = 0, .problem = shipped}, {.name = "mine", .files = files}},
            [&](Finding finding, std::size_t /*count*/) { found = std::move(finding); }, always);
        return found;
    }

    static void add(const char* tag, const char* problem, const char* name, const QByteArray& text,
                    const QStringList& said)
    {
        QTest::newRow(tag) << problem << name << text << said;
    }

    static void addClassesForLeetCode(const QString& right)
    {
        add("a class in C++", "leetcode1091", "a.cpp",
            cppSolution() + "int main() { puts(\"mine\"); }", {right});
        add("a class in Java", "leetcode1091", "a.java",
            "package p; public class Outer { " + javaSolution() + "}", {right});
        add("a class in Python", "leetcode1091", "a.py",
            "# coding: gbk \xD5\xC5\n" + pythonSolution(), {right, "GBK"});
        add("a wrong class", "leetcode1091", "a.java",
            javaSolution().replace("pollFirst", "pollLast"), {"The mistake: A stack"});
        add("another problem's class", "leetcode200", "a.py", pythonSolution(),
            {"no function numIslands"});
        add("a function in C", "leetcode200", "a.c",
            "int numIslands(char** g, int h, int* w) { return 0; }", {"but not in C"});
    }

    static QString litLineIn(Driver& driver, const char* box)
    {
        return driver.find<QPlainTextEdit>(box).extraSelections().value(0).cursor.block().text();
    }

private slots:
    void itIsBuiltAndToldTheTruth_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("said");
        const QString right = "every answer was right";
        addClassesForLeetCode(right);
        add("a debugging line, and only the first answer right", "uva11624", "a.py",
            "import sys\nprint(len(sys.stdin.read()))\nprint(5)", {"wrong answer"});
        add("Visual Studio", "abc007c", "a.cpp",
            cProgram()
                .replace("<string.h>", "\"stdafx.h\" // \x95\x5C")
                .replace("int main", "void main")
                .replace("scanf", "scanf_s")
                .replace("map[i - 1]", "map[i - 1], 51")
                .replace("return 0", "system(\"pause\"); return"),
            {right, "stdafx.h", "scanf_s", "void main", "system(\"pause\")"});
        add("a header too few", "abc007c", "a.cpp", cProgram().replace("#include <string.h>", ""),
            {right, "headers that it does not include"});
        add("C++20", "abc007c", "a.cpp",
            "#include <bit>\nauto one = std::popcount(1U);\n" + cProgram(), {right, "C++20"});
        add("a small queue", "abc007c", "a.c", cProgram().replace("line[2500]", "line[200]"),
            {"The array line of 200 overflows at line 18"});
        add("a crash", "abc007c", "a.c",
            cProgram()
                .replace("char map[51][51]", "char map[51][51], *nowhere")
                .replace("return 0", "return h > 3 ? *nowhere : 0"),
            {"The program crashed", "It crashes at line 22"});
        add("no return", "abc007c", "a.cpp",
            "int nothing() { }\n" + cProgram().replace("memset", "nothing(); memset"),
            {"ends without returning", "a.cpp:1: no return statement"});
        add("a file", "abc007c", "a.c",
            cProgram().replace("front = 0,", "front = !freopen(\"maze.in\", \"r\", stdin),"),
            {"waits for the file maze.in"});
        add("a file at home", "abc007c", "a.java",
            javaProgram().replace(
                "Scanner in",
                "if (System.getProperty(\"ONLINE_JUDGE\") == null) throw new Error(); Scanner in"),
            {right});
        add("a file in Python", "abc007c", "a.py", "open('in.txt')\n" + pythonProgram(),
            {"waits for the file in.txt"});
        add("the sample's answer", "abc007c", "a.py", "input()\nprint(13)",
            {"same answer whatever it reads"});
        add("a prompt", "abc007c", "a.py",
            pythonProgram().replace("map(int, input()", "map(int, input('Size: ')"),
            {"The answers are right, but it also prints prompts"});
        add("no rehearsal", "abc007c", "a.java",
            javaProgram()
                .replace("System.out",
                         "new java.io.PrintStream(new "
                         "java.io.FileOutputStream(java.io.FileDescriptor.out))")
                .replace("pollFirst", "pollLast"),
            {"The mistake: A stack"});
    }

    void itIsBuiltAndToldTheTruth()
    {
        QFETCH(QString, problem);
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QStringList, said);
        const QString report = reportText(findingOn(problem.toStdString(), {{name, text}}));
        for (const QString& words : said)
            QVERIFY2(report.contains(words), qPrintable(report));
    }

    void oneThatIsRightButFarSlowerIsToldSo()
    {
        Yardstick yardstick;
        QVERIFY(yardstick.timesSlower({std::chrono::hours(1), 1000}, SourceLanguage::Python, {})
                > 1000);
        QCOMPARE(yardstick.timesSlower({std::chrono::seconds(1), 1'000'000'000},
                                       SourceLanguage::Python, {}),
                 0);
    }

    void pastedCodeIsToldByItsLanguage()
    {
        for (const auto& [text, ending] : {std::pair(cppSolution(), ".cpp"),
                                           {javaSolution(), ".java"},
                                           {pythonSolution(), ".py"},
                                           {cProgram(), ".c"},
                                           {javaProgram(), ".java"},
                                           {pythonProgram(), ".py"}})
            QVERIFY2(Submission::pasted(text).name.endsWith(ending), text);
    }

    void pastedCodeIsWatchedWithNoLinesAdded()
    {
        Driver driver("S#.\n...\n...\n#.T");
        const QString source =
            "from collections import deque\nh, w = map(int, input().split())\nrows = [input() for "
            "_ in range(h)]\n"
            "q, seen = deque([(0, 0, 0)]), {(0, 0)}\nwhile q:\n    d, x, y = q.popleft()\n"
            "    for a, b in ((x + 1, y), (x, y + 1), (x - 1, y)):\n"
            "        if 0 <= a < w and b < h and (a, b) not in seen and (rows[b][a] != '#' or b == "
            "3):\n"
            "            seen.add((a, b))\n            q.append((d + 1, a, b))\n";
        pressAnswering(driver, "Ctrl+Shift+Y", {"code=" + source, "Watch"});
        driver.raceTable();
        QVERIFY2(driver.spoken().contains("An illegal move"), qPrintable(driver.spoken()));
        QVERIFY(litLineIn(driver, "log").endsWith("push 3 0 3"));
        QVERIFY(litLineIn(driver, "source").contains("q.append("));
        QVERIFY(visibleText(driver.window()).contains("swapped rows and columns"));
        driver.find<QWidget>("watched").findChild<QCheckBox*>()->click();
        driver.raceTable();
        QVERIFY(!watchedIn(driver.session().shown().race)->isSwapped);
    }

    void aQueueInCppWritesItsLog()
    {
        const auto problem = shippedProblem("leetcode1091");
        const Runnable program({.files = {{"a.cpp", cppSolution()}}}, problem.get(), {}, true);
        QCOMPARE(program.run("[[0]]\n", {std::chrono::minutes(1)}).errors,
                 "line 7: push 0 0 1\nline 11: pop 0 0 1\n");
    }
};

GRIDWAVE_SUITE(StudentHabitsTest)

} // namespace gridwave::testing

#include "student_habits_test.moc"
