#include "app/painting/cards/colour_key.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "app/painting/board/arc.h"
#include "app/painting/board/estimate_painter.h"
#include "app/painting/board/markers.h"
#include "app/painting/board/search_painter.h"

#include <algorithm>
#include <array>

namespace gridwave {
namespace {

constexpr double keyLineHeight = 22;
constexpr double signGap = 6;
constexpr double entryGap = 14;

QFont keyFont()
{
    return interfaceFont(13);
}

bool hasTwoSides(const Scene& scene)
{
    return scene.frame ? scene.frame->frontier() == Frontier::TwoQueues
                       : std::ranges::any_of(scene.lanes, hasTwoSides);
}

QString meaningOfNumbers(const Scene& scene)
{
    if (scene.showsEstimates)
        return Words::tr("number = estimate to target");
    if (hasTwoSides(scene))
        return Words::tr("number = moves from that end");
    if (countsRegions(*scene.puzzle))
        return Words::tr("number = moves from the first cell, or a finished region");
    return scene.frame && speaksOfCosts(*scene.frame) ? Words::tr("number = cost from start")
                                                      : Words::tr("number = moves from start");
}

} // namespace

QString waitingLabel(const Scene& scene)
{
    if (scene.race) // Each lane keeps them in its own way.
        return Words::tr("waiting");
    const Frontier frontier = scene.frame ? scene.frame->frontier() : Frontier::Queue;
    if (frontier == Frontier::Stack || frontier == Frontier::RouteStack)
        return Words::tr("on the stack");
    return frontier == Frontier::Deque ? Words::tr("in the deque") : Words::tr("in the queue");
}

QString poseName(const Puzzle& puzzle, int pose)
{
    return puzzle.facts().isTwisted
        ? wordingOf(puzzle).nameBesideTag(pose, pose).section(Words::tr(", "), 0, 0)
        : wordingOf(puzzle).planeName(pose);
}

double ColourKey::Entry::width() const
{
    return std::max(leastWidth, widthOf(text, keyFont()) + (sign ? signWidth + signGap : 0));
}

ColourKey::Group ColourKey::statusesIn(const Scene& scene)
{
    const auto swatch = [](const QString& text, Status status, Side side = Side::Start) {
        const Sign sign = [=](QPainter& painter, const Theme& theme) {
            painter.setPen(outlineOf(status, 1.4, theme));
            painter.setBrush(fillOf(status, 0.5, theme, side));
            painter.drawRoundedRect(inset({}, -7), 3, 3);
        };
        return Entry{text, sign, 14};
    };
    const bool isTwoSided = hasTwoSides(scene);
    Group group{
        swatch(isTwoSided ? Words::tr("done, from the start") : Words::tr("done"), Status::Done)};
    if (scene.frame && scene.frame->backtracks())
        group.front().text = Words::tr("dead end");
    if (isTwoSided)
        group.push_back(swatch(Words::tr("done, from the target"), Status::Done, Side::Target));
    group.push_back(swatch(waitingLabel(scene), Status::Waiting));
    const bool isTracing = scene.frame && !scene.frame->traced().empty();
    group.push_back(swatch(Words::tr("being expanded"), Status::Current));
    if (isTracing) { // It keeps its width, or the board would jump.
        group.back().leastWidth = group.back().width();
        group.back().text = Words::tr("route");
    }
    const auto isLikeTheFirst = [&](const Scene& lane) {
        return meaningOfNumbers(lane) == meaningOfNumbers(scene.lanes.front());
    };
    if (std::ranges::all_of(scene.lanes, isLikeTheFirst))
        group.push_back({meaningOfNumbers(scene.lanes.empty() ? scene : scene.lanes.front())});
    return group;
}

ColourKey::Group ColourKey::notesOn(const Scene& scene)
{
    Group group;
    const Sign dot = [](QPainter& painter, const Theme& theme) {
        painter.fillPath(discShape({}, 3.5), theme.doneFar);
    };
    if (const QString text = wordingOf(*scene.puzzle).revisitKey();
        scene.showsOneOfManyBoards() && scene.view == View::Flat && !text.isEmpty())
        group.push_back({text, dot, 7});
    const Sign triangle = [](QPainter& painter, const Theme& theme) {
        painter.fillPath(overestimateSign({}, 11), theme.pointer);
    };
    const Sign ring = [](QPainter& painter, const Theme& theme) {
        painter.strokePath(roundedShape(inset({}, -6), 3), bestRoutePen(2.2, theme));
    };
    if (hasOverestimates(scene) || std::ranges::any_of(scene.lanes, hasOverestimates))
        group.push_back({Words::tr("estimate too high"), triangle, 12});
    if (missesBestRoute(scene) || std::ranges::any_of(scene.lanes, missesBestRoute))
        group.push_back({Words::tr("best route"), ring, 14});
    const bool isBackwards = scene.frame && scene.frame->side() == Side::Target;
    if (const QString note = scene.look().timeNote(static_cast<int>(scene.time())); !note.isEmpty()
        && !scene.race
        && (scene.view == View::Flat || (scene.view == View::ThreeD && hasTwoSides(scene))))
        group.push_back(
            {.text = isBackwards ? Words::tr("as a move before") : note, .leastWidth = 130});
    return group;
}

/// Floors have them in their names, and in 3D a block shows its own.
ColourKey::Group ColourKey::posesIn(const Scene& scene)
{
    const Puzzle& puzzle = *scene.puzzle;
    Group group;
    const bool isWanted =
        scene.view == View::Flat || (scene.view == View::ThreeD && scene.look().isWalker());
    if (puzzle.poseCount() == 1 || !isWanted)
        return group;
    for (int pose = 0; pose < puzzle.poseCount(); ++pose) {
        const QPainterPath glyph = scene.look().glyph(pose, {}, 15);
        const Sign sign = [=](QPainter& painter, const Theme& theme) {
            painter.fillPath(glyph, theme.faintText);
        };
        if (puzzle.hasPlane(pose) || puzzle.canSplit())
            group.push_back({poseName(puzzle, pose), sign, glyph.boundingRect().width()});
    }
    return group;
}

ColourKey::Group ColourKey::arrowsIn(const Scene& scene)
{
    constexpr double length = 22;
    const Arc line({-length / 2, 0}, {length / 2, 0}, 0);
    const auto arrow = [&](const QString& text, Outcome outcome) {
        const Sign sign = [=](QPainter& painter, const Theme& theme) {
            const QColor colour = colourOf(outcome, theme);
            painter.strokePath(line.path(0, 0.7),
                               outcome == Outcome::Queued ? roundPen(colour, 2)
                                                          : dashedPen(colour, 2));
            painter.fillPath(line.arrowheadAt(1, 9), colour);
        };
        return Entry{text, sign, length};
    };
    Group group{arrow(Words::tr("new"), Outcome::Queued),
                arrow(Words::tr("visited"), Outcome::AlreadyReached)};
    if (!kindOf(scene.view).isTilted) // There it shows only by itself, and has a tag.
        group.push_back(arrow(Words::tr("refused"), Outcome::Refused));
    const Arc way = scene.puzzle->poseCount() == 1 && !scene.puzzle->isMapless()
        ? line
        : Arc({-length / 2, 3}, {length / 2, 3}, 11);
    const Sign path = [=](QPainter& painter, const Theme& theme) {
        painter.strokePath(way.path(), roundPen(theme.current, 2.6));
    };
    if (showsWayFromStart(scene) || std::ranges::any_of(scene.lanes, showsWayFromStart))
        group.push_back({Words::tr("way from start"), path, length});
    const Sign earlier = [=](QPainter& painter, const Theme& theme) {
        painter.strokePath(way.path(), dashedPen(mixed(theme.floor, theme.current, 0.55), 2));
    };
    if (scene.showsOneOfManyBoards() && showsWayFromStart(scene)
        && showsEarlierWay(*scene.puzzle, scene.view == View::Flat))
        group.push_back({Words::tr("on an earlier board"), earlier, length});
    const Sign retreat = [=](QPainter& painter, const Theme& theme) {
        painter.strokePath(line.path(0.3, 1), roundPen(theme.accent, 2));
        painter.fillPath(Arc({length / 2, 0}, {-length / 2, 0}, 0).arrowheadAt(1, 9), theme.accent);
    };
    const auto backtracks = [](const Scene& any) { return any.frame && any.frame->backtracks(); };
    if (backtracks(scene) || std::ranges::any_of(scene.lanes, backtracks))
        group.push_back({Words::tr("retreat"), retreat, length});
    return group;
}

ColourKey::ColourKey(const Scene& scene, double width)
{
    QPointF place;
    std::size_t lineStart = 0;
    const auto centreLine = [&] {
        for (; lineStart < entries_.size(); ++lineStart)
            entries_[lineStart].place.rx() += (width - place.x() + entryGap) / 2;
        place = {0, place.y() + keyLineHeight};
    };
    const auto makeRoomFor = [&](double needed) {
        if (place.x() > 0 && place.x() + needed > width)
            centreLine();
    };
    const auto lengthOf = [](const Group& group) {
        double length = 0;
        for (const Entry& entry : group)
            length += entry.width() + entryGap;
        return length;
    };
    std::array groups{statusesIn(scene), notesOn(scene), posesIn(scene), arrowsIn(scene)};
    // The queue and the visited array name a block's shapes too, so those are not worth a line.
    const double others = lengthOf(groups[0]) + lengthOf(groups[1]) + lengthOf(groups[3]);
    if (!scene.look().isWalker() && others <= width && others + lengthOf(groups[2]) > width)
        groups[2].clear();
    for (const Group& group : groups) {
        const double together = lengthOf(group);
        if (!group.empty() && together <= width)
            makeRoomFor(together);
        for (const Entry& entry : group) {
            makeRoomFor(entry.width() + entryGap);
            entries_.push_back(entry);
            entries_.back().place = place;
            place.rx() += entry.width() + entryGap;
        }
    }
    centreLine();
    height_ = place.y() + 6;
}

QStringList ColourKey::texts() const
{
    QStringList texts;
    for (const Entry& entry : entries_)
        texts << entry.text;
    return texts;
}

void ColourKey::paint(QPainter& painter, QPointF corner, const Theme& theme) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = keyFont();
    for (const Entry& entry : entries_) {
        QPointF place = corner + entry.place + QPointF(0, keyLineHeight / 2);
        if (entry.sign) {
            const PainterScope scope(painter);
            painter.translate(place + QPointF(entry.signWidth / 2, 0));
            entry.sign(painter, theme);
            place.rx() += entry.signWidth + signGap;
        }
        drawLineOfText(painter, place, Qt::AlignLeft, entry.text, font, theme.faintText);
    }
}

} // namespace gridwave
