#include "core/formats/reader.h"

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
    // A judge's solution ends at "0 0" without waiting for more, and so do we.
    while (lines_.hasInputWaiting() && lines_.peek())
        passOver(lines_.take());
    return std::nullopt;
}

std::optional<Level> LevelReader::readOrPassOver()
{
    const Line& line = *lines_.peek();
    if (format_ == Format::Gridwave) {
        if (!isCodeFence(line))
            return readGridwaveLevel();
        isTerminated_ = true;
        return std::nullopt;
    }
    if (const std::vector<int> numbers = line.numbers(); !numbers.empty())
        return readAfterNumbers(numbers);
    if (takeSignature())
        return std::nullopt;
    if (startsMovingAiMap(line))
        return readMovingAiLevel();
    if (!startsBareRows(lines_, recogniser_)) {
        passOver(lines_.take());
        return std::nullopt;
    }
    Rows rows = takeBareRows(lines_, recogniser_);
    return Level{&recognisedPuzzle(), finishedMapOf(std::move(rows), recogniser_.likeliest())};
}

std::optional<Level> LevelReader::readAfterNumbers(const std::vector<int>& numbers)
{
    Line line = lines_.take();
    if (numbers == std::vector{0, 0}) {
        isTerminated_ = true;
    } else if (numbers.size() == 2) {
        Rows rows =
            takeAnnouncedRows(lines_, {std::move(line), numbers[0], numbers[1]}, recogniser_);
        return Level{&recognisedPuzzle(), finishedMapOf(std::move(rows), recogniser_.likeliest())};
    } else if (numbers.size() == 1 && levelCount_ == 0 && !countLine_) {
        countLine_ = std::move(line);
    } else {
        passOver(std::move(line));
    }
    return std::nullopt;
}

bool LevelReader::takeSignature()
{
    if (levelCount_ > 0 || !isGridwaveSignature(*lines_.peek()))
        return false;
    requireKnownVersion(lines_.take());
    format_ = Format::Gridwave;
    return true;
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
    return level;
}

Map LevelReader::finishedMapOf(Rows rows, const Dialect& dialect) const
{
    Map map = mapOf(rows, dialect);
    if (!options_.allowUnfinished)
        requireFinished(map, rows, dialect);
    return map;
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
    };
    LevelReader reader(input, {.allowUnfinished = true, .onNotice = keepFirst});
    while (!(isCancelled && isCancelled())) {
        std::optional<Level> level = reader.next();
        if (!level)
            break;
        reading.levels.push_back(std::move(*level));
    }
    reading.format = reader.format();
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
