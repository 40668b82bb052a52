#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "tests/core/solver_run.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <sstream>

namespace gridwave::testing {
namespace {

/// The maps of a text as "puzzle rows puzzle rows", or its error as "line:column".
QString summaryOf(const QByteArray& bytes)
{
    try {
        QStringList maps;
        for (const Level& level : readAll(bytes.toStdString()).levels)
            maps << QString::fromStdString(std::string(level.puzzle->name()) + ' '
                                           + sketchOf(level));
        return maps.join(' ');
    } catch (const ReadError& error) {
        return error.what();
    }
}

QString widened(QString text)
{
    for (QChar& sign : text) {
        if (sign > u' ')
            sign = QChar(sign.unicode() + 0xFEE0);
    }
    return text.replace(u' ', QChar(0x3000));
}

/// The ways in which people save, type and paste a clean text.
std::map<QString, QByteArray> variantsOf(const QString& clean)
{
    const auto replaced = [&](const QString& pattern, const QString& after) {
        return QString(clean)
            .replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), after)
            .toUtf8();
    };
    return {
        {"windows", replaced("\n", "\r\n")},
        {"old mac", replaced("\n", "\r")},
        {"doubled returns", replaced("\n", "\r\r\n")},
        {"unicode line ends", replaced("\n", "\u2028")},
        {"no last line end", clean.trimmed().toUtf8()},
        {"utf-8 mark", "\xEF\xBB\xBF" + clean.toUtf8()},
        {"utf-16", utf16(clean, false)},
        {"utf-16 big-endian", utf16("🙂\n" + clean, true)},
        {"full width", widened(clean).toUtf8()},
        {"title in gbk", "\xCA\xE4\xC8\xEB\r\n" + clean.toUtf8()},
        {"small letters", clean.toLower().toUtf8()},
        {"capitals", clean.toUpper().toUtf8()},
        {"double spaced", replaced("\n", "\n\n")},
        {"indented", replaced("^", "\t\u00A0 ")},
        {"trailing space", replaced("$", " \u200B\t")},
        {"spaced cells", replaced("([#.*|@-])", " \\1 ")},
        {"chinese stops", replaced("\\.", "。")},
        {"ellipses", replaced("\\.\\.\\.", "…")},
        {"en dashes", replaced("-", "–")},
        {"title", ("Test\n" + clean).toUtf8()},
        {"markdown", ("### 1\n\n```text\n" + clean + "```\n\n---\n").toUtf8()},
        {"dos end of file", (clean + "\x1A").toUtf8()},
    };
}

Diagnostic errorIn(const std::string& text)
{
    std::istringstream input(text);
    try {
        LevelReader reader(input);
        while (reader.next()) {
        }
    } catch (const ReadError& error) {
        return error.diagnostic();
    }
    return {Code::PassedOverLine, 0, 0};
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfFileSurvivesEveryVariant_data()
    {
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QString>("maps");
        QTest::newRow("block") << "2 5\n#XX.E\n#...O\n1 4\nX..O\n0 0\n"
                               << "block #XX.E/#...O block X..O";
        QTest::newRow("bare block") << "#####\n#X.E#\n#...O\n"
                                    << "block #####/#X.E#/#...O";
        QTest::newRow("stairs") << "1 5\nS...T\n2 3\nS|*\n-.T\n"
                                << "stairs S...T stairs S|*/-.T";
        QTest::newRow("counted") << "2\n1 3\nS-T\n1 2\nTS\n"
                                 << "stairs S-T stairs TS";
        QTest::newRow("two bare mazes") << "A.#\n..B\n\n###\nS.G\n"
                                        << "maze S.#/..T maze ###/S.T";
        QTest::newRow("course") << "Sooo-\n-----\nooToo\n"
                                << "block X...#/#####/..O..";
        QTest::newRow("movingai") << "type octile\nheight 2\nwidth 5\nmap\n...GS\n@OTW.\n"
                                  << "maze ...../####.";
        QTest::newRow("gridwave") << "gridwave 1\n\nmap stairs 1 5\nS...-\n\nmap block 1 2\nXO\n"
                                  << "stairs S...- block XO";
    }

    void everyKindOfFileSurvivesEveryVariant()
    {
        QFETCH(QString, clean);
        QFETCH(QString, maps);
        QCOMPARE(summaryOf(clean.toUtf8()), maps);
        for (const auto& [name, bytes] : variantsOf(clean))
            QCOMPARE(name + ": " + summaryOf(bytes), name + ": " + maps);
    }

    void textAroundTheCasesIsPassedOverAndMentioned()
    {
        const Reading reading = readAll("Sample Input\n1 3\nS|T\n\nSample Output\n2\n");
        QCOMPARE(reading.levels.size(), 1U);
        QCOMPARE(describe(reading.notices.at(0), "f"),
                 "f:1:1: note: passed over a line that is not part of a map: \"Sample Input\"");
        QVERIFY(!readAll("1 2\nXO\n0 0\n1 2\nOX\n").notices.empty());
        QVERIFY(readAll("1\n1 2\nXO\n0 0\n\n").notices.empty());
    }

    void oneStrayBlankLineDoesNotSplitAMap()
    {
        QCOMPARE(summaryOf("S.T\n...\n\n#.#\n"), "maze S.T/.../#.#");
    }

    void aMapJoinedAcrossAGapIsMentioned()
    {
        const Reading reading = readAll("S..\n...\n\n..T\n");
        QCOMPARE(reading.notices.at(0).line, 4);
        QVERIFY(!reading.hasOtherText);
    }

    void whatSurroundsMapsOnAPageIsNoMap()
    {
        for (const QByteArray text :
             {"**Test**", "Ex. 1", "e.g.", "--- 1 ---", "|---|---|", "| a | b |\n|---|---|",
              "* 障碍\n. 走廊", "532\nsolved", "-----"}) {
            QCOMPARE(summaryOf(text + "\n1 6\nS.|..T\n\n" + text + "\n1 5\nT...S"),
                     "stairs S.|..T stairs T...S");
        }
        QCOMPARE(summaryOf("ooo-o\nToooS\n\ne.g.\n"), "block ...#./O...X");
        QCOMPARE(summaryOf("Maze\n---\nS#T\n...\n---\n"), "maze S#T/...");
        QCOMPARE(summaryOf("1 2\nXO\n0 0\nSample 2\n1 2\nOX\n0 0"), "block XO block OX");
        QCOMPARE(summaryOf(
                     QByteArray("```\ngridwave 1\nmap maze 1 2\nST\n```\nAnswer: 1\n").repeated(2)),
                 "maze ST maze ST");
        QCOMPARE(summaryOf("1 3\nS\xD8\xADT"), "stairs S|T");
    }

    void otherSpellingsAreNoticed()
    {
        QVERIFY(readAll("SooT").hasOtherSymbols);
        QVERIFY(readAll("type octile\nheight 1\nwidth 2\nmap\n.W\n").hasOtherSymbols);
        QVERIFY(!readAll("x..o").hasOtherSymbols);
    }

    void aWordProcessorsLongDashIsUndone()
    {
        QCOMPARE(summaryOf("1 4\nS—T"), "stairs S--T");
        QCOMPARE(summaryOf("1 3\nS—T"), "stairs S-T");
    }

    void damageIsRefusedAtItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Code>("code");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QByteArray& text, Code code,
                            const QString& place) { QTest::newRow(name) << text << code << place; };
        row("empty", "", Code::NoMap, "1:1");
        row("prose", "Hello there\n", Code::NoMap, "1:1");
        row("picture", QByteArray("\x89PNG\r\n\0\0", 8), Code::IsPicture, "1:1");
        row("binary", QByteArray("PK\r\n\0\0", 6), Code::NotText, "2:1");
        row("short", "2 3\nS.T\n  ..\n", Code::RowTooShort, "3:5");
        row("long", "2 3\nS. . T\n...\n", Code::RowTooLong, "2:6");
        row("short first bare row", "###\n#S.T\n####\n", Code::RowTooShort, "1:4");
        row("short last bare row", "****\n*S.T\n***\n", Code::RowTooShort, "3:4");
        row("stray", "1 3\nS。?\n", Code::StrayCharacter, "2:3");
        row("strays in a bare border", "S..T\n#??#\n", Code::StrayCharacter, "2:2");
        row("damaged last bare row", "S#T\n.#.\n.,\n", Code::StrayCharacter, "3:2");
        row("damaged first bare row", "..,\nS#T.\n.#..\n", Code::StrayCharacter, "1:3");
        row("remark on a bare row", "S.#.T\n..#..\n..... (last row)\n", Code::StrayCharacter,
            "3:7");
        row("zeros for a course row", "Sooo-\n--ooT\n00000\n", Code::StrayCharacter, "3:1");
        row("size among words", "Input: 3x3\nS#T\n.#.\n", Code::RowsMissing, "4:1");
        row("movingai of another type", "type tile\nheight 1\nwidth 3\nmap\nS.T\n",
            Code::MapHasNoMarks, "1:1");
        row("version with a point", "gridwave 2.0\n", Code::LaterVersion, "1:1");
        row("zero for O", "1 4\nX..0\n", Code::StrayCharacter, "2:4");
        row("missing at the end", "3 2\nST\n..\n", Code::RowsMissing, "4:1");
        row("missing before a header", "2 2\nST\n1 2\nST\n", Code::RowsMissing, "3:1");
        row("one too many", "1 3\nS.T\n\n###\n", Code::RowTooMany, "4:1");
        row("swapped", "3 2\nS..\n..T\n", Code::SizeSwapped, "1:1");
        row("swapped the other way", "2 3\nS.\n..\n.T\n", Code::SizeSwapped, "1:1");
        row("zero", "0 3\nS.T\n", Code::SizeIsZero, "1:1");
        row("huge", "99999999999999999999 3\nS.T\n", Code::MapTooLarge, "1:1");
        row("wide", "ST" + QByteArray(4095, '.'), Code::MapTooLarge, "1:4097");
        row("tall", "ST\n" + QByteArray("..\n").repeated(4096), Code::MapTooLarge, "4097:1");
        row("endless line", QByteArray(2 << 20, '.'), Code::LineTooLong, "1:1");
        row("no start", "1 3\n..T\n", Code::NoStart, "2:1");
        row("no target", "1 3\nX.E\n", Code::NoTarget, "2:1");
        row("two starts", "1 4\nSS.T\n", Code::ExtraStart, "2:2");
        row("three start cells", "1 4\nXXXO\n", Code::StartCellsApart, "2:3");
        row("diagonal start", "2 2\nXO\n.X\n", Code::StartCellsApart, "3:2");
        row("two targets", "S.T\n..G\n", Code::ExtraTarget, "2:3");
        row("two puzzles", "1 3\nS|T\n1 3\nS#T\n", Code::OtherPuzzle, "4:1");
        row("cases missing", "2\n1 2\nST\n", Code::CasesMissing, "1:1");
        row("movingai", "type octile\nheight 1\nwidth 1\nmap\n.\n", Code::MapHasNoMarks, "1:1");
        row("movingai header", "type octile\nheight 1\nmap\n", Code::ExpectedLine, "3:1");
        row("later version", "gridwave 4\nanything\n", Code::LaterVersion, "1:1");
        row("unknown puzzle", "gridwave 1\nmap chess 8 8\n", Code::UnknownPuzzle, "2:5");
        row("damaged keyword", "gridwave 1\nmpa maze 1 2\nST\n", Code::ExpectedLine, "3:1");
    }

    void damageIsRefusedAtItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(Code, code);
        const Diagnostic error = errorIn(text.toStdString());
        QCOMPARE(sentenceOf(error.code), sentenceOf(code));
        QTEST(QString("%1:%2").arg(error.line).arg(error.column), "place");
    }

    void aFaultInTheMarksOpensAsUnfinished() { QCOMPARE(summaryOf("1 5\nO.X.O\n"), "block O.X.O"); }

    void aUsersTextCannotDisturbAMessage()
    {
        const Diagnostic notice = readAll("%2 \x1B[2J\nmore\nS.T\n").notices.at(0);
        QCOMPARE(describe(notice, "f"),
                 "f:1:1: note: passed over 2 lines that are not part of a map, from \"%2  [2J\"");
    }
};

GRIDWAVE_SUITE(ReadingTest)

} // namespace gridwave::testing

#include "reading_test.moc"
