#pragma once

#include <CLI/CLI.hpp>

#include <optional>

namespace gridwave {

constexpr int failureStatus = 2;

/// Parses as both programs do, with `--help` and `--version`. Gives the exit status if the
/// program has nothing left to do.
inline std::optional<int> parseCommandLine(CLI::App& command, std::vector<std::string> arguments,
                                           std::ostream& out, std::ostream& errors)
{
    command.set_version_flag("--version", command.get_name() + " " GRIDWAVE_VERSION);
    std::reverse(arguments.begin(), arguments.end()); // CLI11 takes them from the back.
    try {
        command.parse(arguments);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return command.exit(error, out, errors) == 0 ? 0 : failureStatus;
    }
}

} // namespace gridwave
