#include "app/export/worksheet.h"
#include "tests/app/driver.h"

#include <QProcess>

namespace gridwave::testing {

/// The commands behave as Unix commands do, and assume little about other programs.
class CommandsTest : public QObject {
    Q_OBJECT

    /// What a script prints. It runs in a folder that has `two.txt`, and `$G` is the program.
    static QString shell(const QString& script)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("two.txt"), "1 2\nST\n1 4\nS..T\n");
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("bash", {"-c", "G=$0; set -m; " + script, GRIDWAVE_PROGRAM});
        return process.waitForFinished(120'000) ? QString(process.readAll()).trimmed() : "hung";
    }

private slots:
    void numbersAreDecimal()
    {
        QCOMPARE(
            shell("$G generate --puzzle maze --size 3x3 --seed 1 --count 010 | grep -c '^3 3'"),
            "10");
    }

    void aProgramGetsItsArgumentsAsTheyAre()
    {
        QCOMPARE(shell("echo 'printf \"%s \" \"$@\" > got' > p.sh; $G check --puzzle maze "
                       "--seconds 0 bash p.sh a -- '[a,b]' z --x -- > /dev/null; cat got"),
                 "a [a,b] z --x --");
    }

    void optionsBeforeTheCommandAreItsOwn()
    {
        QCOMPARE(shell("$G --case 2 export two.txt -o a.svg; $G export two.txt --case 2 -o b.svg; "
                       "cmp a.svg b.svg && echo same"),
                 "same");
    }

    void namesAreTakenAsTheyAreOrRefused()
    {
        QCOMPARE(shell("cp two.txt :in; $G export :in -o :out.png && ls :out.png"), ":out.png");
        QCOMPARE(shell("$G export two.txt -o $'\\xE9.png' 2> /dev/null; echo $? $(ls)"),
                 "2 two.txt");
        QCOMPARE(shell("cp two.txt m.svg; $G export m.svg -o ./m.svg 2> /dev/null; echo $?; cmp "
                       "two.txt m.svg"),
                 "2");
    }

    void aFailedOutputIsAnError()
    {
        QCOMPARE(
            shell("$G check --puzzle maze --seconds 0 -- true 2> /dev/null > /dev/full; echo $?"),
            "2");
    }

    void signalsEndItUnlessTheyAreIgnored()
    {
        const QString await =
            "until grep -q '<text' a.svg && tr -d '\\n' < a.svg | grep -o '<text[^>]*>' | grep -vc 'sans-serif.*textLength'"), "0");
    }

    void thePaperFollowsItsOwnSetting()
    {
        qunsetenv("LC_ALL");
        qputenv("LC_PAPER", "en_US.UTF-8");
        QCOMPARE(localPaper(), QPageSize::Letter);
        qputenv("LC_PAPER", "en_GB.UTF-8");
        QCOMPARE(localPaper(), QPageSize::A4);
    }
};

GRIDWAVE_SUITE(CommandsTest)

} // namespace gridwave::testing

#include "commands_test.moc"
