#include "app/system/process.h"

#include "app/system/supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <optional>
#include <sstream>
#include <system_error>
#include <utility>

namespace gridwave {
namespace {

using Clock = std::chrono::steady_clock;

template <typename Number>
Number checked(Number result)
{
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

/// A file descriptor that closes itself.
struct File {
    File() = default;
    File(const File&) = delete;
    ~File() { close(); }

    void close()
    {
        if (number >= 0)
            ::close(std::exchange(number, -1));
    }

    int number = -1;
};

/// The two ends of a pipe.
struct Pipe {
    Pipe()
    {
        std::array<int, 2> ends{};
        checked(pipe2(ends.data(), O_CLOEXEC));
        reading.number = ends[0];
        writing.number = ends[1];
    }

    /// Takes what has arrived, and closes at the end.
    void readInto(std::string& text)
    {
        std::array<char, 1 << 16> bytes; // NOLINT: read fills it.
        const ssize_t count = read(reading.number, bytes.data(), bytes.size());
        if (count > 0)
            text.append(bytes.data(), static_cast<std::size_t>(count));
        else if (count == 0 || errno != EINTR)
            reading.close();
    }

    File reading;
    File writing;
};

std::string pathOfProgram(const std::string& name)
{
    const char* const folders = std::getenv("PATH");
    std::istringstream list(name.find('/') == std::string::npos && folders ? folders : "");
    for (std::string folder; std::getline(list, folder, ':');) {
        const std::filesystem::path path = std::filesystem::path(folder) / name;
        std::error_code unreadable;
        if (is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0)
            return path;
    }
    return name;
}

/// Ours, but with messages in English: we must know an interpreter's word for a missing file.
std::vector<char*> environmentInEnglish()
{
    static std::string english = "LANGUAGE=en";
    std::vector<char*> settings{english.data()};
    for (char** setting = environ; *setting; ++setting) {
        if (!std::string_view(*setting).starts_with("LANGUAGE="))
            settings.push_back(*setting);
    }
    settings.push_back(nullptr);
    return settings;
}

/// One run of a program: feeds it, reads it, and holds it to its limits.
class Process {
public:
    Process(std::vector<std::string> command, std::string_view input)
    {
        // A file, as judges use: a program that stops reading cannot hold us up.
        File file;
        file.number = checked(memfd_create("input", MFD_CLOEXEC));
        for (std::size_t done = 0; done < input.size();)
            done += static_cast<std::size_t>(checked(
                pwrite(file.number, &input[done], input.size() - done, static_cast<off_t>(done))));

        command.at(0) = pathOfProgram(command.at(0));
        std::vector<char*> arguments(command.size() + 1);
        std::ranges::transform(command, arguments.begin(),
                               [](std::string& word) { return word.data(); });
        std::vector<char*> environment = environmentInEnglish();
        supervisor_ =
            checked(startSupervisor({arguments.data(), environment.data()},
                                    {file.number, pipes_[0].writing.number,
                                     pipes_[1].writing.number, pipes_[2].writing.number}));
        for (Pipe& pipe : pipes_)
            pipe.writing.close();
    }

    ~Process()
    {
        kill(supervisor_, SIGTERM);
        while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    Run watch(const Limits& limits, const IsCancelled& isCancelled)
    {
        std::optional<Ending> stopped;
        while (!stopped && readMore(limits))
            stopped = isCancelled && isCancelled() ? Ending::Cancelled : limitPassed(limits);
        Run run{stopped.value_or(Ending::Finished),
                {},
                std::move(texts_[0]),
                std::move(texts_[1]),
                elapsed()};
        if (!stopped)
            readReport(run);
        return run;
    }

private:
    /// Without the time for which we were suspended: we look far more often than that.
    Milliseconds elapsed()
    {
        constexpr Milliseconds longestLook(500);
        const Clock::time_point now = Clock::now();
        const Clock::duration sinceLook = now - std::exchange(lastLook_, now);
        if (sinceLook > longestLook)
            start_ += sinceLook;
        return std::chrono::duration_cast<Milliseconds>(lastLook_ - start_);
    }

    /// False once the supervisor has gone and everything has been read.
    bool readMore(const Limits& limits)
    {
        constexpr std::size_t errorBytesKept = 2000;
        std::array<pollfd, 3> waits{};
        std::ranges::transform(pipes_, waits.begin(), [](const Pipe& pipe) {
            return pollfd{pipe.reading.number, POLLIN, 0};
        });
        const bool isSupervisorGone = pipes_[2].reading.number < 0;
        const int readyCount = poll(waits.data(), waits.size(), isSupervisorGone ? 0 : 10);
        for (std::size_t i = 0; i < waits.size(); ++i) {
            if (waits[i].revents != 0)
                pipes_[i].readInto(texts_[i]);
        }
        if (limits.errorBytes)
            texts_[1].resize(std::min(texts_[1].size(), *limits.errorBytes));
        else
            texts_[1].erase(0, texts_[1].size() - std::min(texts_[1].size(), errorBytesKept));
        return !isSupervisorGone || readyCount != 0;
    }

    std::optional<Ending> limitPassed(const Limits& limits)
    {
        if (texts_[0].size() > limits.outputBytes)
            return Ending::TooMuchOutput;
        if (elapsed() > limits.time)
            return Ending::TooSlow;
        if (elapsed() < nextWeighing_)
            return std::nullopt;
        nextWeighing_ = elapsed() + Milliseconds(10);
        return bytesUsedBelow(supervisor_) > limits.memoryBytes
            ? std::optional(Ending::TooMuchMemory)
            : std::nullopt;
    }

    void readReport(Run& run) const
    {
        SupervisorReport report{.waitStatus =
                                    SIGKILL}; // If there is none, the supervisor was killed.
        std::memcpy(&report, texts_[2].data(), std::min(texts_[2].size(), sizeof report));
        if (report.startError != 0) {
            run.ending = Ending::NotStarted;
            run.cause = std::generic_category().message(report.startError);
        } else if (WIFSIGNALED(report.waitStatus)) {
            run.ending = Ending::Crashed;
            run.cause = strsignal(WTERMSIG(report.waitStatus));
        } else if (WEXITSTATUS(report.waitStatus) != 0) {
            run.ending = Ending::Failed;
            run.cause = std::to_string(WEXITSTATUS(report.waitStatus));
        }
    }

    // The output, the errors and the supervisor's report.
    std::array<Pipe, 3> pipes_;
    std::array<std::string, 3> texts_;
    pid_t supervisor_ = -1;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastLook_ = start_;
    Milliseconds nextWeighing_{10};
};

} // namespace

Run runProcess(const std::vector<std::string>& command, std::string_view input,
               const Limits& limits, const IsCancelled& isCancelled)
{
    try {
        return Process(command, input).watch(limits, isCancelled);
    } catch (const std::system_error& error) {
        return {Ending::NotStarted, error.code().message()};
    }
}

} // namespace gridwave
