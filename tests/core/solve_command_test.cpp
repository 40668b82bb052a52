#include "app/solve/solve_command.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

#include <sstream>

namespace gridwave::testing {

class SolveCommandTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        std::string out;
        std::string errors;
    };

    static Run run(const std::vector<std::string>& arguments, const std::string& typed = "")
    {
        std::istringstream in(typed);
        std::ostringstream out;
        std::ostringstream errors;
        const int status = runSolveCommand(arguments, {in, out, errors});
        return {status, out.str(), errors.str()};
    }

private slots:
    void printsALineACase()
    {
        const Run result = run({}, "1 4\nX..O\n1 3\nX.O\n0 0\n");
        QCOMPARE(result.out, "2\nImpossible\n");
        QCOMPARE(result.errors, "");
        QCOMPARE(result.status, 0);
    }

    void printsThePath()
    {
        QCOMPARE(run({"--path"}, "1 4\nS|.T\n1 3\nS*T\n").out, "3 WRR\nImpossible\n");
    }

    void keepsTheAnswersBeforeAnError()
    {
        const Run result = run({}, "1 2\nST\n1 3\nST\n");
        QCOMPARE(result.out, "1\n");
        QCOMPARE(result.errors,
                 "<stdin>:4:3: this row is too short, with 2 of 3 cells; add the missing ones\n");
        QCOMPARE(result.status, 2);
    }

    void largeCasesComeOutInOrderUpToAnError()
    {
        for (const std::string lineEnd : {"\n", "\r\n"}) {
            std::string text;
            std::string answers;
            for (std::size_t moves = 1; moves <= 30; ++moves) {
                std::string firstRow(120, '*');
                firstRow.replace(0, moves + 1, "S" + std::string(moves - 1, '.') + "T");
                text.append("100 120").append(lineEnd).append(firstRow).append(lineEnd);
                for (int row = 1; row < 100; ++row)
                    text += std::string(120, moves % 3 == 0 ? '.' : '*') + lineEnd;
                answers += std::to_string(moves) + '\n';
            }
            QCOMPARE(run({}, text).out, answers);
            text[text.size() - 5] = '?';
            const Run broken = run({}, text);
            QCOMPARE(broken.out + "30\n", answers);
            QVERIFY2(broken.errors.starts_with("<stdin>:3030:"), broken.errors.c_str());
            text[text.size() - 5] = '.';
            QVERIFY(run({}, text + std::string(120, '.'))
                        .errors.starts_with("<stdin>:3031:1: this is one row more"));
        }
    }

    void thePuzzleCanBeNamed()
    {
        QCOMPARE(run({}, "S-T").out, "1\n");
        QCOMPARE(run({"--puzzle", "block"}, "S-T").out, "Impossible\n");
        QCOMPARE(run({"--puzzle", "chess"}, "S-T").status, 2);
    }

    void goesOnAfterAFileThatCannotBeRead()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("S.T") == 3 && file.flush());
        const Run result = run({"no-such-file", ".", file.fileName().toStdString()});
        QCOMPARE(result.out, "2\n");
        QVERIFY(result.errors.starts_with("no-such-file: cannot be read: "));
        QVERIFY(result.errors.find("\n.: cannot be read: ") != std::string::npos);
        QCOMPARE(result.status, 2);
    }

    void refusesAHugeFileUnread()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize((256 << 20) + 1));
        QVERIFY(run({file.fileName().toStdString()}).errors.find("larger than 256 MiB")
                != std::string::npos);
    }

    void hasHelpAndAVersion()
    {
        QCOMPARE(run({"--version"}).out, "gridwave-solve " GRIDWAVE_VERSION "\n");
        QCOMPARE(run({"--help"}).status, 0);
        QVERIFY(run({"--help"}).out.find("--path") != std::string::npos);
    }
};

GRIDWAVE_SUITE(SolveCommandTest)

} // namespace gridwave::testing

#include "solve_command_test.moc"
