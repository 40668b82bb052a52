#pragma once

#include "core/formats/maps/interpretation.h"
#include "core/formats/passed_over.h"
#include "core/formats/problems/case_reader.h"
#include "core/formats/reading.h"

namespace gridwave {

/// Reads the maps of a text one at a time, so that memory follows the largest map.
///
///     LevelReader reader(std::cin);
///     while (const std::optional<Level> level = reader.next())
///         solve(*level);
///
/// Bytes become lines (text/), some lines a grid of symbols (grids/), its symbols tiles (legends/),
/// and those a map (maps/). Every line ends up in a map, in a notice or in an error.
class LevelReader {
public:
    explicit LevelReader(std::istream& input, ReadOptions options = {});

    /// Nothing at the end. Throws `ReadError`, also if the text ends without any map.
    std::optional<Level> next();

    /// All of a `Reading` but its maps and notices. It is certain only after the last map.
    const Reading& reading() const { return reading_; }
    const Puzzle& recognisedPuzzle() const { return recogniser_.likeliest().puzzle(); }

private:
    std::optional<Level> readMapless();
    bool seemsOf(const Puzzle& puzzle);
    std::optional<Level> readLevel();
    std::optional<Level> readInDocument();
    std::optional<Level> readCleanCase();
    std::optional<Level> readAnyLayout();
    Level readFound(const FoundMap& found, bool isAtFront);
    std::optional<Interpretation> reread(const FoundMap& found, const ReadOptions& options);
    void takeLinesOf(const FoundMap& found);
    void takeOtherLine();
    Level accept(Interpretation read);

    void requireNoOtherKind(const Diagnostic& fault) const;
    void reportWhatWasRead();
    void finish();

    ReadOptions options_;
    LineReader lines_;
    Recogniser recogniser_;
    std::optional<CaseReader> cases_; ///< It takes over, for a text in a problem's form.
    PassedOver passedOver_;
    Reading reading_;
    std::optional<Line> countLine_;
    /// Too small or odd to be surely a map, it is read if the text has no other.
    std::optional<FoundMap> lastResort_;
    int lastLineOfNoMap_ = 0;
    std::vector<Diagnostic> notices_;
    std::vector<std::string> legendSaid_;
    int levelCount_ = 0;
    std::optional<Conventions> conventions_; ///< So far, in a document of a version that has them.
    int emptyCases_ = 0;
    int emptyCasesSinceLevel_ = 0;
    bool isTerminated_ = false;
    bool asksMapless_ = true;
    bool takesRuleLines_ = false; ///< The last map is of a puzzle that has settings or links.
};

/// Like `readAll`, which accepts unfinished maps whatever the options say.
Reading readAllWith(ReadOptions options, std::istream& input, const IsCancelled& isCancelled = {});

} // namespace gridwave
