#pragma once

namespace gridwave {

/// A progress bar on standard error, if that is a terminal. From its making on, Ctrl+C asks the
/// work to stop instead of ending the program, so that the work can clean up.
class TerminalProgress {
public:
    explicit TerminalProgress(int total);
    ~TerminalProgress();

    /// False once the user has asked to stop.
    bool show(int done);

private:
    int total_;
    int shown_ = -1;
    bool isTerminal_;
};

} // namespace gridwave
