#include "core/formats/reader.h"

#include <sstream>

namespace gridwave {

Reading readAllWith(ReadOptions options, std::istream& input, const IsCancelled& isCancelled)
{
    std::vector<Diagnostic> notices;
    options.allowUnfinished = true;
    options.onNotice = [&](const Diagnostic& notice) {
        if (std::ranges::count(notices, notice.code, &Diagnostic::code) == 0)
            notices.push_back(notice);
    };
    LevelReader reader(input, std::move(options));
    std::vector<Level> levels;
    while (!(isCancelled && isCancelled())) {
        std::optional<Level> level = reader.next();
        if (!level)
            break;
        levels.push_back(std::move(*level));
    }

    Reading reading = reader.reading();
    for (Level& level :
         levels) { // Early maps may have fitted several puzzles; a file has only one.
        if (reading.format == Format::Judge && !reading.isOfProblem
            && level.map.settings() == MapSettings())
            level.puzzle = &reader.recognisedPuzzle();
    }
    reading.levels = std::move(levels);
    reading.hasOtherText = std::ranges::any_of(notices, [](const Diagnostic& notice) {
        return notice.code == Code::PassedOverLine || notice.code == Code::PassedOverLines;
    });
    reading.notices = std::move(notices);
    return reading;
}

Reading readAll(std::istream& input, const IsCancelled& isCancelled)
{
    return readAllWith({}, input, isCancelled);
}

Reading readAll(std::string_view text)
{
    std::istringstream input{std::string(text)};
    return readAll(input);
}

} // namespace gridwave
