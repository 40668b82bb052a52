#include "core/formats/problems/problem.h"
#include "tests/support/fuzzing.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gridwave::testing {

/// Whatever is done to a file, it is read or refused.
class FuzzTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> filesIn(const QString& folder)
    {
        std::vector<std::string> texts;
        for (const QFileInfo& entry :
             QDir(MANUAL_FOLDER "/../resources/" + folder).entryInfoList(QDir::Files)) {
            if (QFile file(entry.filePath()); file.size() < 2000 && file.open(QIODevice::ReadOnly))
                texts.push_back(file.readAll().toStdString());
        }
        return texts;
    }

    static void fuzz(const std::vector<std::string>& samples, int count)
    {
        QVERIFY(!samples.empty());
        const std::optional<std::string> fault =
            firstMutantThatThrows(samples, count, parseEveryWay);
        QVERIFY2(!fault, fault.value_or("").c_str());
    }

private slots:
    void maps()
    {
        fuzz({"2\n1 4\nS|.T\n2 3\nS..\n**T\n", "Title\n####\n#A #\n# B#\n####\n", "S,,#\n#,,T\n",
              "m = [[0, 1, 0], # top\n [0, 0, 0]]\n", "+--+--+\n|S |T |\n+  +  +\n+--+--+\n",
              "2 3\n0 0\n0 2\n0 1 0\n0 0 0\n", " ooS.\noo-T\n", "S\t█\tT\n\t\t\n",
              "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"},
             2000);
    }

    void graphs()
    {
        fuzz({"A: B(7) C\nB: D\nC -> D, A\n", "{'A': ['B', 'C'], 'B': {'C': 2}}\n",
              "A - B 7\nA - C 2\n", "4 3\n1 2\n2 3\n3 4\n", "  A B C\nA 0 1 1\nB 1 0 0\nC 1 0 0\n"},
             500);
    }

    void documents() { fuzz(filesIn("examples"), 300); }
    void problems() { fuzz(filesIn("problems"), 300); }

    void casesOfProblems()
    {
        std::vector<std::string> samples;
        for (const std::string& name : shippedProblemNames())
            samples.push_back(shippedProblem(name)->sample);
        fuzz(samples, 1000);
    }

    void logs()
    {
        fuzz({"push 1 1\npop 1 1\npush 2 1\npush 1 2\npop 2 1\n",
              "push 0 0 standing\npop 0 0 0\npush (0, 1) 2 3 4\n"},
             500);
    }
};

GRIDWAVE_SUITE(FuzzTest)

} // namespace gridwave::testing

#include "fuzz_test.moc"
