#include "app/base/background/worker.h"
#include "app/editor/document/edits.h"
#include "app/editor/document/examples.h"
#include "core/puzzles/puzzle_list.h"
#include "tests/app/driver.h"
#include "tests/support/maps.h"

#include <QSemaphore>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace gridwave::testing {

class DocumentTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Document& document, Dice& dice)
    {
        const Area area = document.current().map.area();
        const Cell a = dice.cellIn(area.grownBy(2));
        const Cell b = dice.cellIn(area.grownBy(2));
        const Tile tile = dice.chance(50) ? Tile::Floor : Tile::Blocked;
        const auto paint = [&](const Document::Painting& painting) {
            return [&, painting] { document.paintOnce("", painting); };
        };
        const std::vector<std::function<void()>> edits{
            paint([&](Brush& brush) { brush.line(a, b, tile); }),
            paint([&](Brush& brush) { brush.fill(a, tile); }),
            paint([&](Brush& brush) {
                brush.placeEnd({&a, 1}, Tile::Target);
            }),
            paint([&](Brush& brush) {
                brush.stamp(reframed(brush.map(), Area::between(a, b), tile), b);
            }),
            [&] { reframeMap(document, "", Area::between(a, b), tile); },
            [&] { turnMap(document, "", static_cast<Turn>(dice.between(0, 3))); },
            [&] { setTitle(document, QString::number(a.row)); },
            [&] { setNotes(document, QString::number(b.row)); },
            [&] { insertLevels(document, "", {randomLevel(*dice.pick(mapPuzzles()), dice)}); },
            [&] { removeLevel(document); },
            [&] {
                moveLevel(document, document.currentIndex(), dice.between(0, document.count() - 1));
            },
            [&] { document.setCurrentIndex(dice.between(0, document.count() - 1)); },
            [&] { document.undo(); },
            [&] { document.redo(); },
        };
        dice.pick(edits)();
    }

private slots:
    void undoingAnyRunOfEditsRestoresTheDocument()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            Levels original = exampleLevels();
            std::erase_if(original, [](const Level& level) { return level.puzzle->isMapless(); });
            Document document(original);
            for (int edit = 0; edit < 60; ++edit)
                editAtRandom(document, dice);
            const Levels edited = document.levels();
            int steps = 0;
            for (; document.canUndo(); ++steps)
                document.undo();
            QVERIFY2(document.levels() == original && !document.isModified(),
                     qPrintable(QString::number(seed)));
            while (steps-- > 0)
                document.redo();
            QVERIFY(document.levels() == edited);
        }
    }

    void aWriteThatFailsAtAnyByteKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("maps.txt");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        writeFile(path, "old");
        // Qt holds a short text back until it is flushed, and writes a long one at once.
        for (const std::string& text : {std::string(300, '#'), std::string(17'000, '#')}) {
            for (rlim_t bytes = 0; bytes < text.size(); bytes += 1 + bytes / 300) {
                const rlimit limited{bytes, usual.rlim_max};
                setrlimit(RLIMIT_FSIZE, &limited);
                const std::optional<QString> failure = writeAtomically(path, text);
                setrlimit(RLIMIT_FSIZE, &usual);
                QVERIFY(failure && !failure->isEmpty());
                QCOMPARE(readFile(path), "old");
            }
        }
        QCOMPARE(
            QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
            QStringList{"maps.txt"});
    }

    void aReadOnlyFolderIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("maps.txt");
        writeFile(path, "old");
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        constexpr uid_t nobody = 65534; // Permissions do not hold root back.
        const bool isRoot = geteuid() == 0;
        QVERIFY(!isRoot || seteuid(nobody) == 0);
        const std::optional<QString> failure = writeAtomically(path, "new");
        QVERIFY(!isRoot || seteuid(0) == 0);
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));
        QVERIFY(failure.value_or("").endsWith("Permission denied."));
        QCOMPARE(readFile(path), "old");
    }

    void aWorkerRunsElsewhereAndDropsOldResults()
    {
        Worker worker;
        QSemaphore started;
        QList<QThread*> results;
        const auto keep = [&](std::optional<QThread*> thread) { results << thread.value(); };
        const auto untilCancelled = [&](const IsCancelled& isCancelled) -> QThread* {
            started.release();
            while (!isCancelled())
                QThread::yieldCurrentThread();
            return nullptr;
        };
        worker.run<QThread*>(untilCancelled, keep);
        started.acquire();
        worker.run<QThread*>([](const IsCancelled&) { return QThread::currentThread(); }, keep);
        QTRY_COMPARE(results.size(), 1);
        QVERIFY(results[0] && results[0] != QThread::currentThread());
    }

    void everyPuzzleHasFinishedExamplesAndAFreshMap()
    {
        const Levels examples = exampleLevels();
        for (const Puzzle* puzzle : allPuzzles()) {
            const bool hasFile =
                QFile::exists(":/examples/" + QString::fromUtf8(puzzle->name()) + ".gridwave");
            QCOMPARE(std::ranges::count(examples, puzzle, &Level::puzzle) > 0, hasFile);
            forEachCell({1, 2, 7, 7}, [&](Cell size) {
                QVERIFY(unfinishedParts(*puzzle, freshLevel(*puzzle, size.row, size.column).map)
                            .empty());
            });
        }
        for (const Level& level : examples)
            QVERIFY2(unfinishedParts(*level.puzzle, level.map).empty()
                         && judgeObjections(*level.puzzle, level.map).empty(),
                     level.title.c_str());
    }
};

GRIDWAVE_SUITE(DocumentTest)

} // namespace gridwave::testing

#include "document_test.moc"
