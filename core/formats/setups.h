#pragma once

#include "core/formats/read_options.h"
#include "core/formats/text/line_reader.h"
#include "core/puzzles/level.h"
#include "core/puzzles/mapless.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridwave {

// Puzzles with no map, as text. All that reads throws `ReadError`.

/// How such a puzzle is written.
struct SetupForms {
    std::string_view fresh; ///< The lines of a new one.
    /// With the edges of a problem's input, if it has any.
    SharedRules (*fromSettings)(const Settings& settings, const EdgeList& edges);
    /// The forms in which other people write it. Without this, a text is a setting a line.
    SharedRules (*fromText)(std::span<const Line> lines, const ReadOptions& options) = nullptr;
    /// Whether a text that is no map begins like one of those. It only peeks.
    bool (*seemsOwn)(LineReader& lines) = nullptr;
};

/// Words are parted by blanks or commas, unless they are in quotes.
std::vector<std::string> plainWordsOf(const Line& line);
Setting settingIn(const Line& line);
std::string lineOf(const Setting& setting);

Level levelSetTo(const Puzzle& puzzle, const Settings& settings, const EdgeList& edges = {});
Level freshSetup(const Puzzle& puzzle);
/// With this in place of the setting of its name.
Level withSetting(Level level, const Setting& setting);
/// With the start and the target that the options name.
Level withEndsOf(Level level, const Legend& legend);
/// A whole text, in any of the puzzle's forms.
Level setupIn(std::span<const Line> lines, const Puzzle& puzzle, const ReadOptions& options);

// For a puzzle's own `fromSettings`.

/// With or without a sign. Huge ones are capped.
std::optional<int> signedNumberIn(std::string_view word);
/// Refuses any setting but those in `example`, such as "capacities 3 5", and any that comes twice.
void allowOnly(const Settings& settings, std::string_view example);
/// The one that `example` begins with.
const Setting& settingLike(const Settings& settings, std::string_view example);
/// As many as `example` has.
std::vector<int> numbersLike(const Settings& settings, std::string_view example, int least,
                             int most);

} // namespace gridwave
