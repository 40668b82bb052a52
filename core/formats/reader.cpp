#include "core/formats/reader.h"

#include "core/formats/documents.h"
#include "core/formats/maps/ends.h"
#include "core/formats/maps/likelihood.h"
#include "core/formats/maps/remedies.h"
#include "core/formats/maps/told_rows.h"
#include "core/formats/other_kinds.h"
#include "core/formats/setups.h"
#include "core/formats/text/utf8.h"
#include "core/puzzles/puzzle_list.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace gridwave {
namespace {

void addUse(std::vector<SymbolUse>& uses, const SymbolUse& use)
{
    const auto known = std::ranges::find(uses, use.text, &SymbolUse::text);
    if (known == uses.end())
        uses.push_back(use);
    else
        *known = {use.text, known->count + use.count, known->tile, known->isGuess || use.isGuess};
}

/// On a map an end has no name, only a row and a column.
void requireNumberedEnds(const Legend& legend)
{
    if (!legend.fromName.empty() && !legend.from)
        throw ReadError({Code::BadSetting, 1, 1, {"from", "1,2"}});
    if (!legend.toName.empty() && !legend.to)
        throw ReadError({Code::BadSetting, 1, 1, {"to", "1,2"}});
}

Diagnostic placeAfter(const FoundMap& found)
{
    return {Code::NoMap, found.grid.rows.back().line + 1};
}

} // namespace

LevelReader::LevelReader(std::istream& input, ReadOptions options)
    : options_(std::move(options)), lines_(input, options_.encoding), recogniser_(options_.puzzle)
{
}

std::optional<Level> LevelReader::next()
{
    if (options_.problem && !cases_ && levelCount_ == 0
        && !(lines_.peek() && isGridwaveSignature(*lines_.peek())))
        cases_.emplace(lines_, options_);
    reading_.isOfProblem = cases_.has_value();
    if (cases_) {
        std::optional<Level> level = cases_->next();
        if (level)
            level->map.setConventions(
                amended(options_.problem->conventions(), options_.legend.conventions));
        return level;
    }

    if (levelCount_ == 0)
        refusePictures(lines_);
    if (std::optional<Level> level =
            std::exchange(asksMapless_, false) ? readMapless() : std::nullopt) {
        ++levelCount_;
        reading_.textStyle.isImported = true;
        level->map.setConventions(amended(options_.usualConventions, options_.legend.conventions));
        return level;
    }

    std::optional<Level> level;
    try {
        level = readLevel();
    } catch (const ReadError& error) {
        requireNoOtherKind(error.diagnostic());
        throw;
    }
    if (level && !level->puzzle->isMapless())
        requireNumberedEnds(options_.legend);
    reportWhatWasRead();
    if (!level) {
        finish();
        return level;
    }
    fitPuzzleToSettings(*level);
    level->map.setConventions(amended(reading_.format == Format::Gridwave
                                          ? conventions_.value_or(Conventions())
                                          : options_.usualConventions,
                                      options_.legend.conventions));
    ++levelCount_;
    emptyCases_ += std::exchange(emptyCasesSinceLevel_, 0);
    reading_.textStyle.hasEmptyCases = emptyCases_ > 0;
    reading_.textStyle.framing.endsWithZeros = false;
    return level;
}

/// Whether the text begins like one of that puzzle's and has no map, so that a file that has always
/// read as a map still does.
bool LevelReader::seemsOf(const Puzzle& puzzle)
{
    const SetupForms* forms = puzzle.facts().forms;
    if (options_.isTyped || !forms || !forms->seemsOwn || !forms->seemsOwn(lines_))
        return false;
    std::string text;
    for (std::size_t ahead = 0; const Line* line = lines_.peek(ahead); ++ahead)
        text +=
            std::string(static_cast<std::size_t>(line->blanksBefore()), '\n') + line->text() + '\n';
    std::istringstream input(text);
    LevelReader ofMaps(input, {.legend = options_.legend});
    ofMaps.asksMapless_ = false;
    try {
        return !ofMaps.next();
    } catch (const ReadError&) {
        return true;
    }
}

/// A puzzle with no map takes the whole text.
std::optional<Level> LevelReader::readMapless()
{
    if (!lines_.peek() || isGridwaveSignature(*lines_.peek()))
        return std::nullopt;
    for (const Puzzle* puzzle : allPuzzles()) {
        if (options_.puzzle ? puzzle != options_.puzzle || !puzzle->isMapless() : !seemsOf(*puzzle))
            continue;
        std::vector<Line> all;
        while (lines_.peek())
            all.push_back(lines_.take());
        lines_.throwIfBroken();
        recogniser_ = Recogniser(puzzle);
        return setupIn(all, *puzzle, options_);
    }
    return std::nullopt;
}

std::optional<Level> LevelReader::readLevel()
{
    while (!isTerminated_ && lines_.peek()) {
        std::optional<Level> level;
        if (reading_.format == Format::Gridwave
            || (levelCount_ == 0 && isGridwaveSignature(*lines_.peek()))) {
            level = readInDocument();
        } else if (startsMovingAiMap(lines_)) {
            reading_.format = Format::MovingAi;
            if (recogniser_.allows(plainPuzzle()))
                recogniser_.settleOn(plainPuzzle());
            level = accept(takeMovingAiMap(lines_, options_));
        } else if (level = readCleanCase(); !level) {
            level = readAnyLayout();
        }
        if (level)
            return level;
    }
    while (!(isTerminated_ && options_.isTyped) && lines_.peek())
        passedOver_.addUnchecked(lines_.take());
    if (levelCount_ > 0)
        return std::nullopt;
    lines_.throwIfBroken();
    if (!lastResort_)
        throw ReadError({Code::NoMap});
    passedOver_.takeBack(
        static_cast<int>(lastResort_->lineCount() - lastResort_->grid.linesBefore));
    return readFound(*std::exchange(lastResort_, std::nullopt), false);
}

std::optional<Level> LevelReader::readInDocument()
{
    reading_.format = Format::Gridwave;
    const Line& line = *lines_.peek();
    if (isGridwaveSignature(line)) {
        conventions_ = versionIn(lines_.take()) >= 3 ? std::optional(Conventions()) : std::nullopt;
        return std::nullopt;
    }
    if (conventions_ && readConvention(line, *conventions_)) {
        lines_.take();
        return std::nullopt;
    }
    if (takesRuleLines_ && isRuleLine(line))
        throw ReadError(line.at(0, Code::LineBelowItsRows));
    if (!hasGridwaveKeyword(line)) {
        const std::optional<FoundMap> found = findMap(lines_, {}, Recogniser(nullptr), true);
        if (!found || likelihoodOf(*found, {}) != Likelihood::Sure) {
            passedOver_.addUnchecked(lines_.take());
            return std::nullopt;
        }
    }
    Level level = accept(takeGridwaveMap(lines_, options_));
    takesRuleLines_ = level.puzzle->facts().hasSettings || level.puzzle->hasLinks();
    return level;
}

std::optional<Level> LevelReader::readCleanCase()
{
    const std::vector<int> numbers = lines_.peek()->numbers();
    if (numbers.size() != 2 || options_.legend.affectsReading() || options_.guesses)
        return std::nullopt;
    Line line = lines_.take();
    std::optional<Map> map = takeCleanRows(lines_, {numbers[0], numbers[1]}, recogniser_);
    if (!map) {
        lines_.putBack(std::move(line));
        return std::nullopt;
    }
    passedOver_.beginSizedMap();
    placeEnds(*map, recognisedPuzzle(), options_.legend, line.at(0, {}));
    return Level{&recognisedPuzzle(), std::move(*map)};
}

/// Reads a map, or else takes one line.
std::optional<Level> LevelReader::readAnyLayout()
{
    const bool isPassed = lines_.peek()->number() <= lastLineOfNoMap_
        || (levelCount_ > 0 && recognisedPuzzle().facts().judge.endsWithZeros
            && lines_.peek()->numbers() == std::vector{0, 0});
    std::optional<FoundMap> found =
        isPassed ? std::nullopt : findMap(lines_, options_, recogniser_, levelCount_ == 0);
    const Likelihood likelihood = found ? likelihoodOf(*found, options_) : Likelihood::None;
    if (found && likelihood == Likelihood::Sure)
        return readFound(*found, true);
    if (found && likelihood == Likelihood::IfAlone) {
        const std::size_t rows = found->grid.rows.size();
        if (found->numbers.empty() && rows > 8) // Or each of its lines would be tried in turn.
            lastLineOfNoMap_ = found->grid.rows.back().line;
        if (levelCount_ == 0 && (!lastResort_ || rows > lastResort_->grid.rows.size()))
            lastResort_ = std::move(found);
    }
    takeOtherLine();
    return std::nullopt;
}

Level LevelReader::readFound(const FoundMap& found, bool isAtFront)
{
    if (isAtFront && found.size && (found.size->columns > 0 || !found.own))
        passedOver_.beginSizedMap();
    else if (isAtFront && found.size) // Among whole sizes, the number of rows alone is half of one.
        passedOver_.suspect(lines_.here(Code::DamagedSize, {lines_.peek()->quoted()}));
    else if (isAtFront)
        passedOver_.beginBareMap(*lines_.peek());
    const Puzzle& puzzle = found.meaning.dialect.puzzle();
    if (!recogniser_.allows(puzzle) && (!found.meaning.doubt || options_.guesses))
        throw ReadError(found.grid.rows.front().at(
            0, Code::OtherPuzzle,
            {std::string(puzzle.name()), std::string(recognisedPuzzle().name())}));

    Interpretation read = interpret(found, options_, placeAfter(found));
    if (const Doubt* question = read.obstacle(options_))
        throw ReadError(
            withOptionsThatWork(*question, found, options_,
                                std::bind_front(&LevelReader::reread, this, std::cref(found))));
    if (found.meaning.known && recogniser_.allows(*found.meaning.known))
        recogniser_.learnFrom(read.level.map, *found.meaning.known);
    else
        recogniser_.settleOn(puzzle);
    if (isAtFront)
        takeLinesOf(found);
    return accept(std::move(read));
}

std::optional<Interpretation> LevelReader::reread(const FoundMap& found, const ReadOptions& options)
try {
    // A map that is read for want of any other has been passed over.
    std::string text;
    for (const Line& line : lines_.peek() ? std::vector<Line>() : passedOver_.opening())
        text += line.number() < found.firstLine()
            ? ""
            : std::string(static_cast<std::size_t>(line.blanksBefore()), '\n') + line.text() + '\n';
    std::istringstream input(text);
    LineReader passed(input);
    const std::optional<FoundMap> again =
        findMap(text.empty() ? lines_ : passed, options, Recogniser(options.puzzle), true);
    if (!again || again->grid.rows.size() != found.grid.rows.size())
        return std::nullopt;
    return interpret(*again, options, {});
} catch (const ReadError&) {
    return std::nullopt;
}

void LevelReader::takeLinesOf(const FoundMap& found)
{
    const std::size_t firstUnused =
        found.numbers.size() - (found.size && found.size->hasSpareNumbers ? 1 : 0);
    for (std::size_t line = 0; line < found.lineCount(); ++line) {
        Line taken = lines_.take();
        if (line >= firstUnused && line < found.numbers.size() + found.grid.linesBefore)
            passedOver_.addUnchecked(std::move(taken));
    }
    if (!found.size)
        lines_.throwIfBroken(); // A fault that cut the text short may have cut the map too.
}

/// A count of cases, a size with no map, or other text.
void LevelReader::takeOtherLine()
{
    Line line = lines_.take();
    const std::vector<int> numbers = line.numbers();
    const auto isSizeNext = [this] {
        return lines_.peek() && lines_.peek()->numbers().size() == 2;
    };
    if (numbers.size() == 2 && std::ranges::count(numbers, 0) > 0) {
        // An empty case has no answer. Only the rolling block's judge ends at one.
        const bool endsWithZeros =
            levelCount_ > 0 && recognisedPuzzle().facts().judge.endsWithZeros;
        reading_.textStyle.framing.endsWithZeros = numbers[0] == numbers[1];
        if (endsWithZeros && numbers[0] != numbers[1])
            throw ReadError(line.at(0, Code::SizeIsZero));
        ++emptyCasesSinceLevel_;
        // Other text after the end means a problem's page, which may go on to another sample.
        isTerminated_ = endsWithZeros && (options_.isTyped || isSizeNext());
        return;
    }
    if (numbers.size() == 1 && levelCount_ == 0 && !countLine_ && isSizeNext()) {
        countLine_ = std::move(line);
        return;
    }
    if (numbers.size() == 2) {
        const Size size{numbers[0], numbers[1], line.at(0, {})};
        size.requireSound();
        lines_.throwIfBroken();
        passedOver_.suspect(size.rowsMissing(lines_.here({}), 0));
    }
    passedOver_.add(std::move(line));
}

/// Takes note of how a map was written.
Level LevelReader::accept(Interpretation read)
{
    if (const Doubt* question = read.obstacle(options_))
        throw ReadError(question->diagnostic);
    TextStyle& style = reading_.textStyle;
    style.isImported = style.isImported || read.hasOtherLayout;
    reading_.hasOtherSymbols = reading_.hasOtherSymbols || read.hasOtherSymbols;
    if (read.damage && !style.damage)
        style.damage = read.damage->diagnostic;
    for (const Doubt& doubt : read.doubts) {
        if (std::ranges::count(style.doubts, doubt.diagnostic.code, &Diagnostic::code) == 0)
            style.doubts.push_back(doubt.diagnostic);
    }
    for (const SymbolUse& use : read.symbols)
        addUse(style.symbols, use);

    // A legend is said once, whatever the sizes of the maps that are in it.
    std::vector<std::string> legend;
    for (const Diagnostic& notice : read.notices) {
        if (notice.code == Code::ReadWithLegend)
            legend.assign(notice.values.begin() + 3, notice.values.end());
        else if (notice.code == Code::ReadAsCourseLevel)
            legend.emplace_back(".");
    }
    if (!legend.empty() && std::exchange(legendSaid_, legend) == legend)
        std::erase_if(read.notices,
                      [](const Diagnostic& any) { return any.code > Code::JoinedAcrossGap; });
    notices_ = std::move(read.notices);
    return std::move(read.level);
}

/// Throws a better error if a fault in the first map rather shows that the text is something else.
void LevelReader::requireNoOtherKind(const Diagnostic& fault) const
{
    const bool isOfReading = fault.code == Code::NoMap
        || (fault.code >= Code::SizeIsZero && fault.code <= Code::ExtraTarget)
        || (fault.code >= Code::DamagedSize && fault.code <= Code::CoordinatesUnclear);
    const bool isTold = options_.puzzle || options_.legend.affectsReading();
    if (levelCount_ > 0 || reading_.format != Format::Judge || !isOfReading
        || (isTold && fault.code != Code::NoMap))
        return;
    std::vector<Line> lines = passedOver_.opening();
    lines.insert(lines.end(), lines_.seenAhead().begin(), lines_.seenAhead().end());
    if (const std::optional<Diagnostic> kind = otherKindOf(lines))
        throw ReadError(*kind);
    if (fault.code == Code::NoMap)
        std::ranges::for_each(lines, &Line::requireDecoded);
}

void LevelReader::reportWhatWasRead()
{
    if (const std::optional<Diagnostic> notice = passedOver_.takeNotice())
        notices_.insert(notices_.begin(), *notice);
    for (const Diagnostic& notice : std::exchange(notices_, {})) {
        if (options_.onNotice)
            options_.onNotice(notice);
    }
}

void LevelReader::finish()
{
    if (!isTerminated_)
        lines_.throwIfBroken();
    if (!countLine_)
        return;
    const Line line = *std::exchange(countLine_, std::nullopt);
    const int announced = line.numbers().front();
    if (announced > levelCount_ + emptyCases_)
        throw ReadError(line.at(0, Code::CasesMissing,
                                {std::to_string(announced), std::to_string(levelCount_)}));
    reading_.textStyle.framing.hasCount = announced >= levelCount_;
    if (announced < levelCount_) { // Then it was no count, but perhaps the number of an example.
        passedOver_.add(line);
        reportWhatWasRead();
    }
}

} // namespace gridwave
