#pragma once

#include "app/export/export_options.h"

namespace CLI {
class App;
}

namespace gridwave {

/// `gridwave export`.
class ExportCommand {
public:
    explicit ExportCommand(CLI::App& program);

    bool isChosen() const;

    /// Needs a Qt application. Returns the exit status.
    int run() const;

private:
    ExportOptions options() const;
    ExportSource load(Subject subject) const;
    int write() const;

    CLI::App* command_;
    std::string file_;
    std::string output_;
    std::string subject_ = "solution";
    std::string view_;
    std::string stride_ = "state";
    std::string theme_ = "light";
    std::string frame_;
    std::string frames_;
    std::string size_ = "800x600";
    int caseNumber_ = 1;
    bool floods_ = false;
    bool hidesTitle_ = false;
    ExportOptions options_;
};

} // namespace gridwave
