#include "core/formats/reader.h"
#include "tests/core/solver_run.h"
#include "tests/support/suite.h"

namespace gridwave::testing {
namespace {

/// Every text that is one deleted, replaced or inserted character away.
std::vector<std::string> editsOf(const std::string& text)
{
    std::vector<std::string> edits;
    for (std::size_t place = 0; place <= text.size(); ++place) {
        edits.push_back(std::string(text).erase(place, 1));
        for (const char typed : std::string_view("0129 \n\t,.#*|-STXOox?")) {
            edits.push_back(std::string(text).replace(place, 1, 1, typed));
            edits.push_back(std::string(text).insert(place, 1, typed));
        }
    }
    return edits;
}

/// Gives a text in pieces of one size, with nothing waiting between them, as a slow pipe does.
class Trickle : public std::streambuf {
public:
    Trickle(std::string text, std::size_t pieceSize) : text_(std::move(text)), pieceSize_(pieceSize)
    {
    }

protected:
    int_type underflow() override
    {
        if (given_ == text_.size())
            return traits_type::eof();
        char* first = &text_[given_];
        given_ = std::min(text_.size(), given_ + pieceSize_);
        setg(first, first, text_.data() + given_);
        return traits_type::to_int_type(*first);
    }

private:
    std::string text_;
    std::size_t pieceSize_;
    std::size_t given_ = 0;
};

} // namespace

/// Where cases begin and end, and in which encoding: none is ever lost in silence.
class FramingTest : public QObject {
    Q_OBJECT

private slots:
    void noEditOfOneCharacterLosesACase_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("stairs") << QByteArray(
            "1 4\nS|.T\n3 5\nS.|..\n.*.*.\n..-.T\n2 3\nS..\n**T\n");
        QTest::newRow("block") << QByteArray(
            "1 4\nX..O\n2 10\nXX.E.....#\n#........O\n1 2\nXO\n0 0\n");
        QTest::newRow("counted mazes") << QByteArray("3\n2 2\nS#\n.T\n1 2\nST\n3 1\nS\n.\nT\n");
        QTest::newRow("blank floor")
            << QByteArray("2 4\n#A #\n# B#\n3 3\nA #\n# #\n# B\n1 5\nA # B\n");
    }

    void noEditOfOneCharacterLosesACase()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(std::ranges::count(solve({}, text.toStdString()).out, '\n'), 3);
        for (const std::string& edited : editsOf(text.toStdString())) {
            const SolverRun run = solve({}, edited);
            QVERIFY2(run.status == 2 || std::ranges::count(run.out, '\n') == 3, edited.c_str());
        }
    }

    void scrapsOfProseBesideAMapChangeNothing()
    {
        for (const std::string map : {"-TS\nooo\n", "1 4\nSooT\n", "2 3\nSoo\no-T\n", "S#T\n...\n",
                                      "1 4\nS|.T\n", "3 6\n######\n#X..O#\n######\n"}) {
            const std::string answer = solve({}, map).out;
            for (const std::string scraps : {"### 1\n- a\n####", "1) b\nP.S.", "(1, 2)",
                                             "```text\n```\n- a", "1 2 3\nOK\n\nNote"}) {
                for (const std::string& text :
                     {(map + '\n').append(scraps), (scraps + "\n\nThe map:\n").append(map)}) {
                    const SolverRun run = solve({}, text);
                    QVERIFY2(run.status == 0 && run.out == answer, text.c_str());
                }
            }
        }
    }

    void aCodeFenceAsWideAsItsMapIsNoRow()
    {
        QCOMPARE(solve({}, "```text\n#######\n#S.G..#\n#######\n```\n").out, "2\n");
        QCOMPARE(solve({}, "```python\n%%%%%%%%%\n%P     .%\n%%%%%%%%%\n```\n").out, "6\n");
    }

    void evenATinyMatrixIsNotPassedOver()
    {
        for (const std::string matrix : {"0 1 0\n0 0 0", "[[0, 1], [0, 0]]", "0,1,0\n0,0,0"})
            QCOMPARE(solve({}, "S#T\n...\n\nAnd another:\n" + matrix).status, 2);
    }

    void aDamagedSizeIsRefusedAtItsLine()
    {
        for (const std::string size :
             {"2 S", "S 3", "23", "2", "2.3", "2 3 4", "2 3S..", "2 3 S..", "0 3"}) {
            const std::string damaged = size + "\nS..\n**T\n";
            const SolverRun later = solve({}, "1 4\nS|.T\n" + damaged);
            QVERIFY2(later.status == 2 && later.says("<stdin>:3:1: "),
                     (damaged + later.errors).c_str());
            const SolverRun first = solve({}, damaged + "1 4\nS|.T\n");
            QVERIFY2(first.status == 2 && first.says("<stdin>:1:1: "),
                     (damaged + first.errors).c_str());
        }
    }

    void aSizeWithAZeroEndsOnlyTheBlocksCases()
    {
        QCOMPARE(solve({}, "0 0\n1 3\nS.T\n0 0\n1 4\nS|.T\n0 3\n2 0\n\n\n1 2\nST\n").out,
                 "2\n3\n1\n");
        QCOMPARE(solve({}, "1 3\nS#T\n0 0\n1 2\nST\n").out, "Impossible\n1\n");
        QCOMPARE(solve({}, "3\n1 2\nST\n0 0\n1 2\nST\n").status, 0);
        QCOMPARE(solve({}, "1 4\nX..O\n0 0\n1 4\nX..O\n").out, "2\n");
        QCOMPARE(solve({}, "1 4\nX..O\n0 3\n").status, 2);
    }

    void noResultDependsOnWhereAReadEnds()
    {
        const QString text = "1 2\r\nXO\r\n0 0\r\n样例\r\n1 2\r\nOX\r\n0 0\r\n1 2\r\nXO\r\n";
        for (const QByteArray& bytes : {text.toUtf8(), utf16(text, true)}) {
            for (std::size_t size = 1; size <= static_cast<std::size_t>(bytes.size()); ++size) {
                Trickle pieces(bytes.toStdString(), size);
                std::istream input(&pieces);
                const Reading reading = readAll(input);
                QCOMPARE(reading.levels.size(), 2U);
                QCOMPARE(reading.notices.at(0).values.front(), "\"样例\"");
            }
        }
    }

    void cellsInAnotherEncodingAreNeverPassedOver()
    {
        const std::string title = "\xC3\xD4\xB9\xAC\n"; // As wide as the map, in GBK.
        QCOMPARE(solve({}, title + "S..#\n#..T\n").out, "4\n");
        QCOMPARE(solve({}, title + "S.\n#T\n").out, "2\n");
        for (const std::string rows :
             {"\xA8\x80\xA8\x80\xA8\x80\nS T\n\xA8\x80 \xA8\x80\n", "\xA3\xD3\xA3\xAE\xA3\xD4\n",
              "\xA1\xA3\xA1\xA3\xA1\xA3\nS.T\n", "S.T\n..\xA1\xA3\n", "1 3\nS\xA1\xA3T\n",
              "gridwave 1\nmap maze 1 3\ntitle \xC3\xD4\nS.T\n"}) {
            const SolverRun run = solve({}, title + rows);
            QVERIFY2(run.status == 2 && run.says("not UTF-8") && run.says("--encoding"),
                     (rows + run.errors).c_str());
            QCOMPARE(solve({"--encoding", "GBK"}, title + rows).out, "2\n");
        }
    }

    void anotherEncodingCanBeNamed()
    {
        const std::string text = "D\xE9tour\nS.T\n";
        const SolverRun run = solve({"--encoding", "windows-1252"}, text);
        QVERIFY(run.says("\"Détour\""));
        QVERIFY(
            solve({"--encoding", "utf-8"}, text).says(":1:1: this line is not in the encoding"));
        QVERIFY(solve({"--encoding", "klingon"}, text).says("no encoding called \"klingon\""));
    }
};

GRIDWAVE_SUITE(FramingTest)

} // namespace gridwave::testing

#include "framing_test.moc"
