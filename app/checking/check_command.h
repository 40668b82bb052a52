#pragma once

#include "app/terminal/subcommand.h"
#include "core/check/check.h"

namespace gridwave {

/// `gridwave check`.
class CheckCommand final : public Subcommand {
public:
    explicit CheckCommand(CLI::App& program);

private:
    int carryOut() const override;
    void requireSomewhereToSave() const;
    void save(const std::string& input) const;

    const Puzzle* puzzle_ = nullptr;
    std::shared_ptr<const Problem> problem_;
    std::optional<Seed> seed_;
    double seconds_ = CheckOptions().seconds;
    std::string savePath_;
    std::vector<std::string> program_;
};

} // namespace gridwave
