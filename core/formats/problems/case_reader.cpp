#include "core/formats/problems/case_reader.h"

#include "core/formats/grids/layouts.h"
#include "core/formats/maps/ends.h"
#include "core/formats/problems/mapless_cases.h"

#include <algorithm>

namespace gridwave {

namespace {

std::string namesIn(const std::vector<Problem::Numbers>& lines)
{
    std::string names;
    for (const Problem::Numbers& line : lines) {
        for (const std::string& name : line)
            names += (names.empty() ? "" : " ") + name;
    }
    return names;
}

} // namespace

CaseReader::CaseReader(LineReader& lines, const ReadOptions& options)
    : lines_(lines), options_(options), problem_(*options.problem),
      dialect_(*problem_.puzzle, problem_.legend)
{
}

std::optional<Level> CaseReader::next()
{
    while (findCase()) {
        mentionPassedOver();
        if (std::optional<Level> level = takeCase()) {
            ++casesRead_;
            // Without rows, a case cannot be told from the numbers of a sample's output.
            const bool isLast =
                problem_.cases == Problem::Cases::One && problem_.grid == Problem::Grid::None;
            isOver_ = isLast || (count_ && casesRead_ == count_->value);
            return level;
        }
    }
    lines_.throwIfBroken();
    if (casesRead_ == 0)
        std::ranges::for_each(passedOver_.opening(), &Line::requireDecoded);
    if (casesRead_ == 0)
        throw ReadError(
            {Code::NoCase,
             1,
             1,
             {problem_.name,
              Line(problem_.sample.substr(0, problem_.sample.find('\n')), 0, 0).quoted()}});
    mentionPassedOver();
    if (count_ && casesRead_ < count_->value)
        throw ReadError({Code::CasesMissing,
                         count_->place.line,
                         1,
                         {std::to_string(count_->value), std::to_string(casesRead_)}});
    return std::nullopt;
}

void CaseReader::mentionPassedOver()
{
    if (const std::optional<Diagnostic> notice = passedOver_.takeNotice();
        notice && options_.onNotice)
        options_.onNotice(*notice);
}

/// Passes over titles and a sample's output, but never over what looks like a row.
bool CaseReader::findCase()
{
    const bool hasAll = isOver_ || (problem_.cases == Problem::Cases::One && casesRead_ > 0);
    while (!(hasAll && options_.isTyped) && lines_.peek()) {
        takeCount();
        if (!lines_.peek())
            break;
        if (!isOver_ && beginsCase())
            return true;
        const Line& line = *lines_.peek();
        if (!problem_.isList() && problem_.grid != Problem::Grid::None
            && isRowIn(line, dialect_, lastWidth_))
            throw ReadError(
                count_ && isOver_
                    ? line.at(0, Code::RowTooMany,
                              {std::to_string(count_->value), std::to_string(count_->place.line)})
                    : line.at(0, Code::ExpectedNumbers,
                              {problem_.name, namesIn(problem_.beforeGrid)}));
        isOver_ = isOver_
            || (casesRead_ > 0 && problem_.grid == Problem::Grid::None && line.numbers().empty());
        passedOver_.addUnchecked(lines_.take());
    }
    return false;
}

void CaseReader::takeCount()
{
    if (problem_.cases != Problem::Cases::Counted || count_ || lines_.peek()->numbers().empty())
        return;
    const Line line = lines_.take();
    if (line.numbers().size() != 1)
        throw ReadError(line.at(0, Code::ExpectedNumbers, {problem_.name, "cases"}));
    count_ = {line.numbers().front(), line.at(0, {})};
}

bool CaseReader::beginsCase()
{
    const Line& line = *lines_.peek();
    if (problem_.puzzle->isMapless())
        return beginsMaplessCase(line);
    if (problem_.isList())
        return line.cells().ends_with('[')
            || std::ranges::any_of(std::array{"[[", "[\"", "['"}, [&](const char* opening) {
                   return line.cells().find(opening) != std::string::npos;
               });
    if (problem_.beforeGrid.empty())
        return isRowIn(line, dialect_, problem_.leastSide)
            || (casesRead_ == 0 && isRowIn(line, dialect_));
    const std::size_t count = line.numbers().size();
    if (count == 0 || casesRead_ == 0 || problem_.grid == Problem::Grid::None)
        return count > 0;
    // One number after a case is more likely its answer, unless rows follow.
    return (count > 1 && count == problem_.beforeGrid.front().size())
        || isRowAhead(problem_.beforeGrid.size());
}

bool CaseReader::isRowAhead(std::size_t mostLines)
{
    for (std::size_t ahead = 1; ahead <= mostLines && lines_.peek(ahead); ++ahead) {
        if (isRowIn(*lines_.peek(ahead), dialect_)
            || isRowIn(*lines_.peek(ahead), dialect_, lines_.peek()->numbers().back()))
            return true;
    }
    return false;
}

/// As for `scanf`, it does not matter how they are shared out among lines.
void CaseReader::takeNumbers(const std::vector<Problem::Numbers>& lines)
{
    std::vector<std::string> names;
    for (const Problem::Numbers& line : lines)
        names.insert(names.end(), line.begin(), line.end());
    for (auto name = names.begin(); name != names.end();) {
        const std::vector<int> values =
            lines_.peek() ? lines_.peek()->numbers() : std::vector<int>();
        if (values.empty() || std::ssize(values) > names.end() - name)
            throw ReadError(lines_.here(Code::ExpectedNumbers,
                                        {problem_.name, namesIn({{name, names.end()}})}));
        const Diagnostic place = lines_.take().at(0, {});
        for (const int value : values)
            numbers_[*name++] = {value, place};
        const bool areAllZero = std::ranges::count(values, 0) == std::ssize(values);
        if (problem_.cases == Problem::Cases::UntilZeros && areAllZero
            && numbers_.size() == values.size()) {
            isOver_ = true;
            return;
        }
    }
}

std::optional<Level> CaseReader::takeCase()
{
    if (problem_.puzzle->isMapless()) {
        std::optional<Level> level = takeMaplessCase(lines_, problem_, options_.isTyped);
        isOver_ = !level;
        return level;
    }
    numbers_.clear();
    takeNumbers(problem_.beforeGrid);
    if (isOver_)
        return std::nullopt;
    Level level{problem_.puzzle, {}};
    const std::optional<Grid> grid = takeGrid(level.map);
    if (!grid)
        return std::nullopt;
    takeNumbers(problem_.afterGrid);

    level.map.setSettings(problem_.settings);
    for (const auto& [name, number] : numbers_) {
        if (!isNumberOfMap(name))
            noteNumber(level, name, number.value);
    }
    placeEnds(level, *grid);
    return level;
}

Grid CaseReader::takeList()
{
    std::optional<Grid> grid = findNestedList(lines_, 0, true);
    if (!grid || grid->textAfter.find_first_of("[]") != std::string::npos)
        throw ReadError(lines_.here(Code::BrokenList));
    for (std::size_t line = 0; line < grid->lineCount; ++line)
        lines_.take();
    Size{static_cast<int>(grid->rows.size()), grid->rows.front().width(),
         grid->rows.front().at(0, {})}
        .requireSound();
    return std::move(*grid);
}

/// Nothing for a size with a zero in it, which is an empty case unless rows follow.
std::optional<Grid> CaseReader::takeGrid(Map& map)
{
    if (problem_.isList()) {
        Grid grid = takeList();
        map = mapOf(grid, grid.rows.front().width(), dialect_, problem_.name);
        return grid;
    }
    const auto sideOf = [this](std::string_view name) {
        const auto found = numbers_.find(problem_.hasNumber("side") ? "side" : name);
        return found == numbers_.end() ? Number{problem_.leastSide, lines_.here({})}
                                       : found->second;
    };
    const Number rows = sideOf("rows");
    const Size size{rows.value, sideOf("columns").value, rows.place};
    if (std::min(size.rows, size.columns) == 0 && problem_.cases == Problem::Cases::UntilEnd
        && !(lines_.peek() && isRowIn(*lines_.peek(), dialect_)))
        return std::nullopt;
    size.requireSound();
    if (problem_.grid == Problem::Grid::None) {
        map = Map(size.rows, size.columns);
        return Grid();
    }
    Grid grid = takeRows(lines_, size, dialect_);
    map = mapOf(grid, size.columns, dialect_, problem_.name);
    lastWidth_ = size.columns;
    const Line* next = options_.isTyped || size.columns < 3 ? nullptr : lines_.peek();
    if (next && isRowIn(*next, dialect_, size.columns)
        && (problem_.beforeGrid.empty()
                ? next->blanksBefore() == 0
                : next->numbers().size() <= 1 || problem_.grid == Problem::Grid::Spaced)
        && problem_.afterGrid.empty())
        throw ReadError(size.rowTooMany(next->at(0, {})));
    return grid;
}

std::optional<Cell> CaseReader::numberedCell(const std::string& end, const Map& map) const
{
    if (!numbers_.contains(end + "-row"))
        return std::nullopt;
    auto [row, fault] = numbers_.at(end + "-row");
    const int column = numbers_.at(end + "-column").value;
    const Cell cell{row - problem_.origin, column - problem_.origin};
    if (map.at(cell) != Tile::Blocked)
        return cell;
    fault.code = Code::EndOutOfPlace;
    fault.values = {'(' + std::to_string(row) + ", " + std::to_string(column) + ')',
                    std::to_string(map.rows()), std::to_string(map.columns()),
                    std::to_string(problem_.origin)};
    throw ReadError(fault);
}

/// A corner that is a wall stays one, and the map then lacks that end.
void CaseReader::placeEnds(Level& level, const Grid& grid) const
{
    Map& map = level.map;
    const bool inCorners = problem_.endsInCorners;
    const std::optional<Cell> start = inCorners ? Cell{} : numberedCell("start", map);
    const std::optional<Cell> target =
        inCorners ? Cell{map.rows() - 1, map.columns() - 1} : numberedCell("target", map);
    for (const auto& [cell, mark] : {std::pair(target, Tile::Target), {start, Tile::Start}}) {
        if (cell && map.at(*cell) != Tile::Blocked)
            map.lay(*cell, mark);
    }
    if (!options_.allowUnfinished && !grid.rows.empty() && !inCorners)
        requireEnds(level, grid);
}

void CaseReader::requireEnds(const Level& level, const Grid& grid) const
{
    const auto placeOf = [&](Cell cell, Code code, Tile mark) {
        return grid.rows[static_cast<std::size_t>(cell.row)].at(cell.column, code,
                                                                {dialect_.symbolOf(mark)});
    };
    const std::vector<Cell> starts = level.map.find(Tile::Start, 2);
    const std::vector<Cell> targets = level.map.find(Tile::Target, 2);
    if (level.puzzle->hasManyEnds() && starts.size() > 1 && !problem_.hasManyStarts)
        throw ReadError(placeOf(starts[1], Code::ExtraStart, Tile::Start));
    if (targets.size() > 1 && !problem_.hasManyTargets)
        throw ReadError(placeOf(targets[1], Code::ExtraTarget, Tile::Target));
    if (problem_.hasManyStarts && problem_.settings.goal == MapSettings::Goal::Everywhere)
        return; // A spread from nowhere has an answer too.
    if (std::optional<Diagnostic> fault = faultInEnds(level, grid.rows, dialect_)) {
        fault->values.pop_back(); // No option overrides a problem.
        throw ReadError(*fault);
    }
}

} // namespace gridwave
