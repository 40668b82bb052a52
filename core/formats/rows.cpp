#include "core/formats/rows.h"

#include <algorithm>
#include <limits>
#include <map>

namespace gridwave {
namespace {

/// A line such as "-----" or "*****" that only sets maps apart. Walls that touch a map are
/// instead its damaged border, which must not be dropped in silence.
bool isDecoration(const Line& line, int mapWidth, bool touchesMap)
{
    const std::string& cells = line.cells();
    const bool isRuler =
        cells.size() >= 3 && cells.find_first_not_of(cells[0]) == std::string::npos;
    return isRuler && line.width() != mapWidth && (!touchesMap || cells[0] == '-');
}

bool continuesRows(const Line* line, int width, const Recogniser& recogniser)
{
    return line && line->numbers().size() != 2 && recogniser.looksLikeRow(*line, width)
        && !isDecoration(*line, width, line->blanksBefore() == 0);
}

/// A header has promised a row here, so any line of the right width is one, however damaged.
bool isPromisedRow(const Line* line, int width, const Recogniser& recogniser)
{
    return line && line->numbers().size() != 2
        && (line->width() == width || recogniser.looksLikeRow(*line, width));
}

void requireSoundSize(const Header& header)
{
    if (header.rows == 0 || header.columns == 0)
        throw ReadError(header.line.at(0, Code::SizeIsZero));
    if (header.rows > maxMapSide || header.columns > maxMapSide)
        throw ReadError(header.line.at(0, Code::MapTooLarge));
}

void requireRowCount(LineReader& reader, const Header& header, const Rows& rows,
                     const Recogniser& recogniser)
{
    const std::string announced = std::to_string(header.rows);
    const std::string headerLine = std::to_string(header.line.number());
    const bool hasMore = continuesRows(reader.peek(), rows.width, recogniser);
    const bool hasSwappedCount = header.rows > header.columns
        ? std::ssize(rows.lines) == header.columns
        : header.rows < header.columns && hasMore;
    const auto hasSwappedWidth = [&](const Line& line) { return line.width() == header.rows; };
    if (hasSwappedCount && std::ranges::all_of(rows.lines, hasSwappedWidth))
        throw ReadError(
            header.line.at(0, Code::SizeSwapped, {announced, std::to_string(header.columns)}));
    if (std::ssize(rows.lines) < header.rows)
        throw ReadError(reader.here(Code::RowsMissing,
                                    {std::to_string(rows.lines.size()), announced, headerLine}));
    if (hasMore)
        throw ReadError(reader.here(Code::RowTooMany, {announced, headerLine}));
}

/// Whether the rows after a gap hold a start or a target, and so are a map of their own.
bool marksFollow(LineReader& reader, const Dialect& dialect, const Recogniser& recogniser)
{
    const int gap = reader.peek()->blanksBefore();
    const int width = reader.peek()->width();
    Census census;
    census.add(*reader.peek());
    for (std::size_t ahead = 1; ahead < maxMapSide; ++ahead) {
        const Line* line = reader.peek(ahead);
        if (!continuesRows(line, width, recogniser) || line->blanksBefore() >= gap)
            break;
        census.add(*line);
    }
    const Fit fit = dialect.fitOf(census);
    return fit.starts + fit.targets > 0;
}

/// Without a header the majority decides, so that the blame falls on the damaged row.
int commonestWidth(const std::vector<Line>& lines)
{
    std::map<int, int> votes;
    int commonest = lines.front().width();
    for (const Line& line : lines) {
        if (++votes[line.width()] > votes[commonest])
            commonest = line.width();
    }
    return commonest;
}

Line takeRow(LineReader& reader)
{
    Line line = reader.take();
    if (line.width() > maxMapSide)
        throw ReadError(line.at(maxMapSide, Code::MapTooLarge));
    return line;
}

} // namespace

Rows takeAnnouncedRows(LineReader& reader, const Header& header, Recogniser& recogniser)
{
    requireSoundSize(header);
    Rows rows{{}, header.columns};
    while (std::ssize(rows.lines) < header.rows
           && isPromisedRow(reader.peek(), rows.width, recogniser))
        rows.lines.push_back(takeRow(reader));
    recogniser.learnFrom(rows.lines);
    requireRowCount(reader, header, rows, recogniser);
    return rows;
}

bool startsBareRows(LineReader& reader, const Recogniser& recogniser)
{
    const Line& first = *reader.peek();
    const Line* second = reader.peek(1);
    if (!second || !second->numbers().empty() || !recogniser.looksLikeRow(*second, first.width()))
        return recogniser.looksLikeRow(first, 0) && !isDecoration(first, 0, false);
    return recogniser.looksLikeRow(first, second->width())
        && !isDecoration(first, second->width(), second->blanksBefore() == 0);
}

Rows takeBareRows(LineReader& reader, Recogniser& recogniser)
{
    std::vector<Line> lines;
    Census census;
    int rowSpacing = std::numeric_limits<int>::max(); // Some files have a blank after every row.
    const auto endsAtGap = [&] {
        const int gap = reader.peek()->blanksBefore();
        if (gap == 0 || (lines.size() > 1 && gap <= rowSpacing))
            return false;
        const Dialect& dialect = recogniser.bestFor(census);
        return dialect.fitOf(census).hasBothMarks() && marksFollow(reader, dialect, recogniser);
    };
    do {
        if (lines.size() == maxMapSide)
            throw ReadError(reader.here(Code::MapTooLarge));
        if (!lines.empty())
            rowSpacing = std::min(rowSpacing, reader.peek()->blanksBefore());
        lines.push_back(takeRow(reader));
        census.add(lines.back());
    } while (continuesRows(reader.peek(), lines.back().width(), recogniser) && !endsAtGap());

    // With no header to count by, a fault that cut the text short may have cut the map too.
    reader.throwIfBroken();
    recogniser.learnFrom(lines);
    const int width = commonestWidth(lines);
    return {std::move(lines), width};
}

} // namespace gridwave
