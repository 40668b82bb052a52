#pragma once

#include "core/formats/reading.h"
#include "core/formats/rows.h"

#include <functional>

namespace gridwave {

struct ReadOptions {
    const Puzzle* puzzle = nullptr; ///< Null recognises the puzzle from the characters.
    bool allowUnfinished = false;   ///< Accept a missing or doubled start or target.
    std::function<void(const Diagnostic&)> onNotice{}; ///< Hears of text that was passed over.
};

/// Reads the maps of a text one at a time, so that memory follows the largest map.
///
///     LevelReader reader(std::cin);
///     while (const std::optional<Level> level = reader.next())
///         solve(*level);
class LevelReader {
public:
    explicit LevelReader(std::istream& input, ReadOptions options = {});

    /// Nothing at the end. Throws `ReadError`, also if the text ends without any map.
    std::optional<Level> next();

    /// These are certain only once the last map has been read.
    Format format() const { return format_; }
    bool hasOtherSymbols() const { return hasOtherSymbols_; }
    const Puzzle& recognisedPuzzle() const { return recogniser_.likeliest().puzzle(); }

private:
    std::optional<Level> readLevel();
    std::optional<Level> readOrPassOver();
    std::optional<Level> readAfterNumbers(const std::vector<int>& numbers);
    Level readGridwaveLevel();
    Level readMovingAiLevel();
    Level readBareLevel();
    Level levelOf(Rows rows);
    Map finishedMapOf(Rows rows, const Dialect& dialect);
    void noteOtherSymbols(const Rows& rows, const Dialect& dialect, const Alphabet& usual);
    void passOver(Line line);
    void reportPassedOver();
    void finish();

    LineReader lines_;
    ReadOptions options_;
    Recogniser recogniser_;
    Format format_ = Format::Judge;
    std::optional<Line> countLine_;
    std::optional<Line> firstPassedOver_;
    int passedOverCount_ = 0;
    int levelCount_ = 0;
    bool isTerminated_ = false;
    bool hasOtherSymbols_ = false;
};

} // namespace gridwave
