#pragma once

#include "app/terminal/subcommand.h"

namespace gridwave {

/// `gridwave worksheet`.
class WorksheetCommand final : public Subcommand {
public:
    explicit WorksheetCommand(CLI::App& program);

private:
    int carryOut() const override;

    const Puzzle* puzzle_ = nullptr;
    int students_ = 0;
    std::optional<Seed> seed_;
    std::string paper_;
    std::string output_;
};

} // namespace gridwave
