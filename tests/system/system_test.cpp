// system-test SOLVER STUDENT STUNT HOMEWORK-MAPS. It has no Qt Test, which Debian lacks for
// Windows.

#include "app/base/system/files.h"
#include "app/base/system/process.h"
#include "app/base/system/terminal.h"
#include "core/check/check.h"
#include "core/exercises/exercise_types.h"
#include "core/formats/spelling.h"

#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

namespace gridwave::testing {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using Words = std::vector<std::string>;
using Start = std::unique_ptr<Child> (*)(const Launch&);

/// The checks, and a count of them.
class SystemTest {
public:
    explicit SystemTest(const Words& paths)
        : solver_(paths.at(0)), student_(paths.at(1)), stunt_(paths.at(2)), maps_(paths.at(3))
    {
    }

    int run()
    {
        checkRunning(startChild, Ending::TooMuchMemory);
#ifndef _WIN32
        std::cout << "In the plain POSIX way:\n";
        checkRunning(startPlainChild, Ending::Crashed);
#endif
        checkSolver();
        checkFiles();
        checkHomeworkMaps();
        std::cout << (failures_ == 0 ? "All " : "Not all ") << count_ << " checks hold."
                  << std::endl;
        return failures_;
    }

private:
    void check(bool holds, const std::string& what, const Run& run = {})
    {
        ++count_;
        failures_ += holds ? 0 : 1;
        std::cout << (holds ? "ok      " : "FAILED  ") << what << '\n';
        if (!holds)
            std::cout << "  ending " << static_cast<int>(run.ending) << ' ' << run.cause << ": "
                      << run.output.substr(0, 200) << run.errors << '\n';
    }

    void checkRunning(Start start, Ending whenOutOfMemory)
    {
        const auto ends = [&](const std::string& what, Ending ending, const Limits& limits) {
            const Run run = runProcess({stunt_, what}, {}, limits, {}, {}, start);
            check(run.ending == ending, "a program that is told to " + what, run);
        };
        const std::string input = "a\r\n\x1A\0b"s + std::string(300'000, 'c');
        const Run echo =
            runProcess({stunt_, "echo", "a b", "", "\"q\" \\", "迷宫", "%PATH% $HOME *"}, input,
                       {1min}, {}, {}, start);
        check(echo.output == "a b||\"q\" \\|迷宫|%PATH% $HOME *|" + input && echo.errors == "done",
              "words and bytes arrive as they are", echo);
        ends("fail", Ending::Failed, {1min});
        ends("crash", Ending::Crashed, {1min});
        ends("hang", Ending::TooSlow, {200ms});
        ends("flood", Ending::TooMuchOutput, {1min});
        ends("hog", whenOutOfMemory, {.time = 1min, .memoryBytes = 200U << 20U});
        check(runProcess({"no-such-program"}, {}, {1min}, {}, {}, start).ending
                  == Ending::NotStarted,
              "a program that is not there");
        checkNothingIsLeft(start, "exit");
        checkNothingIsLeft(start, "hang");
        checkStudents(start);
    }

    void checkNothingIsLeft(Start start, const std::string& then)
    {
        const std::string sign = "abandoned.alive";
        fs::remove(sign);
        const auto isCancelled = [&] { return then == "hang" && fs::exists(sign); };
        const Run run =
            runProcess({stunt_, "abandon", sign, then}, {}, {1min}, isCancelled, {}, start);
        const bool hasLived = fs::exists(sign);
        const auto isAlive = [&] {
            std::error_code ignored;
            fs::remove(sign, ignored);
            std::this_thread::sleep_for(300ms);
            return fs::exists(sign);
        };
        int tries = 15; // A signal takes a moment.
        while (tries > 0 && isAlive())
            --tries;
        check(hasLived && tries > 0, "a program that starts another, and then does " + then, run);
    }

    void checkStudents(Start start)
    {
        for (const std::string mistake : {"", "no-wait"}) {
            const auto program = [&](std::string_view input, const Limits& limits) {
                return runProcess({student_, "stairs", mistake}, input, limits, {}, {}, start);
            };
            const CheckReport report =
                checkProgram(stairs_, program, {.seconds = 0, .exam = exam_});
            if (mistake.empty())
                check(!report.failure && !report.interruption && report.mapCount > 100,
                      "a right program passes");
            else
                check(report.diagnosis.named == std::vector{findMistake(mistake)},
                      "a wrong program's mistake is named");
        }
    }

    void checkSolver()
    {
        const auto prints = [&](const std::string& what, Words words, const std::string& input,
                                const std::string& expected) {
            words.insert(words.begin(), solver_);
            const Run run = runProcess(words, input, {1min});
            check((run.output + run.errors).find(expected) != std::string::npos,
                  "the solver " + what, run);
        };
        prints("reads Windows' line ends", {"--path"}, "1 4\r\nS|.T\r\n1 2\r\nST\r\n",
               "3 WRR\n1 R\n");
        prints("reads UTF-16", {}, "\xFF\xFES\0.\0T\0\r\0\n\0"s, "2\n");
        prints("reads UTF-16 the other way round", {}, "\xFE\xFF\0S\0.\0.\0T\0\n"s, "3\n");
        prints("reads GBK", {"--encoding", "GBK"}, "\xA3\xD3\xA3\xAE\xA3\xD4\r\n", "2\n");
        prints("reads an encoding by name", {"--encoding", "windows-1252", "--wall", "é"},
               "S\xE9T\n...\n", "4\n");
        prints("names an encoding that it lacks", {"--encoding", "klingon"}, {}, "klingon");
        std::ofstream(fs::path(u8"迷宫 1.txt"), std::ios::binary) << "S....T\n";
        prints("opens a file named in Chinese", {"迷宫 1.txt"}, {}, "5\n");
        const fs::path rooted = "/" / fs::absolute(u8"迷宫 1.txt").relative_path();
        prints("takes a leading / for a path", {rooted.generic_string()}, {}, "5\n");
    }

    void checkFiles()
    {
        std::ofstream("old") << "old";
        std::ofstream("new") << "new";
        check(!syncToDisk("new") && syncToDisk("none"), "a file is synced");
        fs::rename("new", "old");
        std::string word;
        std::ifstream("old") >> word;
        check(word == "new", "a file replaces another");
    }

    /// A teacher marks by making the maps again, perhaps on another system than the student's.
    void checkHomeworkMaps()
    {
        constexpr Seed seedOfTheSample = 0xac6db17062b27299;
        std::ostringstream made;
        for (const Puzzle* puzzle : allPuzzles()) {
            for (const ExerciseType& type : allExerciseTypes()) {
                if (puzzle->isMapless() || !type.isFor(*puzzle))
                    continue;
                const std::unique_ptr<Exercise> exercise =
                    personalExercise(*puzzle, type.kind, seedOfTheSample);
                std::string rows = rowsInSymbols(exercise->level().map, *puzzle);
                rows.pop_back();
                std::ranges::replace(rows, '\n', '/');
                made << puzzle->name() << ' ' << type.name << ' ' << rows << ' '
                     << textOf(exercise->modelStep(), exercise->puzzle()) << '\n';
            }
        }
        std::ostringstream pinned;
        pinned << std::ifstream(maps_).rdbuf();
        check(made.str() == pinned.str(), "a student's maps are the same here as everywhere");
    }

    std::string solver_;
    std::string student_;
    std::string stunt_;
    std::string maps_;
    const Puzzle& stairs_ = *findPuzzle("stairs");
    std::shared_ptr<const Exam> exam_ = std::make_shared<const Exam>(Exam::of(stairs_, {}, 1));
    int count_ = 0;
    int failures_ = 0;
};

} // namespace
} // namespace gridwave::testing

int main(int argc, char** argv)
{
    gridwave::setUpStandardStreams();
    return gridwave::testing::SystemTest({argv + 1, argv + argc}).run();
}
