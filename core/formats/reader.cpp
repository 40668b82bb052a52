#include "core/formats/reader.h"

#include "core/formats/clean_rows.h"
#include "core/formats/headers.h"
#include "core/formats/tiles.h"
#include "core/puzzles/maze.h"
#include "core/puzzles/puzzle_list.h"

#include <sstream>
#include <utility>

namespace gridwave {

LevelReader::LevelReader(std::istream& input, ReadOptions options)
    : lines_(input), options_(std::move(options)), recogniser_(options_.puzzle)
{
}

std::optional<Level> LevelReader::next()
{
    std::optional<Level> level = readLevel();
    reportPassedOver();
    if (level)
        ++levelCount_;
    else
        finish();
    return level;
}

std::optional<Level> LevelReader::readLevel()
{
    while (!isTerminated_ && lines_.peek()) {
        if (std::optional<Level> level = readOrPassOver())
            return level;
    }
    while (lines_.hasInputWaiting() && lines_.peek())
        passOver(lines_.take());
    return std::nullopt;
}

std::optional<Level> LevelReader::readOrPassOver()
{
    const Line& line = *lines_.peek();
    if (isGridwaveSignature(line) && (levelCount_ == 0 || format_ == Format::Gridwave)) {
        requireKnownVersion(lines_.take());
        format_ = Format::Gridwave;
    } else if (format_ == Format::Gridwave) {
        if (hasGridwaveKeyword(line) || startsBareRows(lines_, Recogniser(nullptr)))
            return readGridwaveLevel();
        passOver(lines_.take());
    } else if (const std::vector<int> numbers = line.numbers(); !numbers.empty()) {
        return readAfterNumbers(numbers);
    } else if (startsMovingAiMap(lines_)) {
        return readMovingAiLevel();
    } else if (const std::optional<Header> header = headerAmongWords(lines_, recogniser_)) {
        passOver(lines_.take());
        return levelOf(takeAnnouncedRows(lines_, *header, recogniser_));
    } else if (startsBareRows(lines_, recogniser_)) {
        return readBareLevel();
    } else {
        passOver(lines_.take());
    }
    return std::nullopt;
}

std::optional<Level> LevelReader::readAfterNumbers(const std::vector<int>& numbers)
{
    const auto sizeFollows = [this] {
        return lines_.peek() && lines_.peek()->numbers().size() == 2;
    };
    Line line = lines_.take();
    if (numbers == std::vector{0, 0}) {
        // A judge's solution ends here without waiting for more, and so do we. But other text
        // means a problem's page, which may go on to another sample.
        isTerminated_ = !lines_.hasInputWaiting() || sizeFollows();
    } else if (numbers.size() == 2) {
        const Header header{std::move(line), numbers[0], numbers[1]};
        if (std::optional<Map> map = takeCleanRows(lines_, header, recogniser_))
            return Level{&recognisedPuzzle(), std::move(*map)};
        return levelOf(takeAnnouncedRows(lines_, header, recogniser_));
    } else if (numbers.size() == 1 && levelCount_ == 0 && sizeFollows()) {
        countLine_ = std::move(line);
    } else {
        passOver(std::move(line));
    }
    return std::nullopt;
}

Level LevelReader::readBareLevel()
{
    Rows rows = takeBareRows(lines_, recogniser_);
    if (const Line* joined = rowAfterOddGap(rows); joined && options_.onNotice)
        options_.onNotice(joined->at(0, Code::JoinedAcrossGap));
    return levelOf(std::move(rows));
}

Level LevelReader::levelOf(Rows rows)
{
    return {&recognisedPuzzle(), finishedMapOf(std::move(rows), recogniser_.likeliest())};
}

Level LevelReader::readGridwaveLevel()
{
    Level level;
    const Header header = takeGridwaveHeader(lines_, level);
    Recogniser known(Dialect(*level.puzzle, level.puzzle->facts().alphabets.front()));
    level.map = finishedMapOf(takeAnnouncedRows(lines_, header, known), known.likeliest());
    return level;
}

Level LevelReader::readMovingAiLevel()
{
    const Diagnostic unfinished = lines_.here(Code::MapHasNoMarks);
    const Header header = takeMovingAiHeader(lines_);
    const Dialect dialect(*findPuzzle(MazeRules::facts.name), movingAiAlphabet);
    Recogniser known(dialect);
    Rows rows = takeAnnouncedRows(lines_, header, known);
    Level level{&dialect.puzzle(), mapOf(rows, dialect)};
    if (!options_.allowUnfinished)
        throw ReadError(unfinished);
    format_ = Format::MovingAi;
    noteOtherSymbols(rows, dialect, movingAiAlphabet);
    return level;
}

Map LevelReader::finishedMapOf(Rows rows, const Dialect& dialect)
{
    Map map = mapOf(rows, dialect);
    if (options_.allowUnfinished) // Then the maps are being opened, and may be saved.
        noteOtherSymbols(rows, dialect, dialect.puzzle().facts().alphabets.front());
    else
        requireFinished(map, rows, dialect);
    return map;
}

void LevelReader::noteOtherSymbols(const Rows& rows, const Dialect& dialect, const Alphabet& usual)
{
    const auto isOther = [&](char symbol) {
        return usual[indexOf(dialect.tileOf(symbol))].front() != symbol;
    };
    for (const Line& line : rows.lines)
        hasOtherSymbols_ = hasOtherSymbols_ || std::ranges::any_of(line.cells(), isOther);
}

void LevelReader::passOver(Line line)
{
    if (passedOverCount_++ == 0)
        firstPassedOver_ = std::move(line);
}

void LevelReader::reportPassedOver()
{
    if (firstPassedOver_ && options_.onNotice) {
        const Code code = passedOverCount_ == 1 ? Code::PassedOverLine : Code::PassedOverLines;
        options_.onNotice(firstPassedOver_->at(
            0, code, {firstPassedOver_->quoted(), std::to_string(passedOverCount_)}));
    }
    firstPassedOver_.reset();
    passedOverCount_ = 0;
}

void LevelReader::finish()
{
    if (!isTerminated_)
        lines_.throwIfBroken();
    if (levelCount_ == 0)
        throw ReadError({Code::NoMap});
    if (!countLine_)
        return;
    const Line line = *std::exchange(countLine_, std::nullopt);
    const int announced = line.numbers().front();
    if (announced > levelCount_)
        throw ReadError(line.at(0, Code::CasesMissing,
                                {std::to_string(announced), std::to_string(levelCount_)}));
    if (announced < levelCount_) { // Then it was no count, but perhaps the number of an example.
        passOver(line);
        reportPassedOver();
    }
}

Reading readAll(std::istream& input, const IsCancelled& isCancelled)
{
    Reading reading;
    const auto keepFirst = [&](const Diagnostic& notice) {
        reading.firstNotice = reading.firstNotice.value_or(notice);
        reading.hasOtherText = reading.hasOtherText || notice.code != Code::JoinedAcrossGap;
    };
    LevelReader reader(input, {.allowUnfinished = true, .onNotice = keepFirst});
    while (!(isCancelled && isCancelled())) {
        std::optional<Level> level = reader.next();
        if (!level)
            break;
        reading.levels.push_back(std::move(*level));
    }
    reading.format = reader.format();
    reading.hasOtherSymbols = reader.hasOtherSymbols();
    if (reading.format == Format::Judge) {
        // Early maps may have fitted several puzzles; a file has only one.
        for (Level& level : reading.levels)
            level.puzzle = &reader.recognisedPuzzle();
    }
    return reading;
}

Reading readAll(std::string_view text)
{
    std::istringstream input{std::string(text)};
    return readAll(input);
}

} // namespace gridwave
