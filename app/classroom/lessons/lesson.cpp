#include "app/classroom/lessons/lesson.h"

#include "app/base/wording/words.h"
#include "core/exercises/exercise_types.h"

#include <QCollator>

namespace gridwave {

QStringList Question::choices() const
{
    QStringList all = wrong + QStringList(right);
    QCollator byNumber(QLocale::English);
    byNumber.setNumericMode(true);
    std::ranges::sort(all, byNumber);
    return all;
}

bool operator==(const Page& one, const Page& other)
{
    const auto stored = [](const Page& page) {
        const Shown& shown = page.shown;
        return std::tie(page.text, shown.level, shown.mode, shown.method, shown.race, shown.view,
                        shown.viewpoint, shown.stepSize, shown.parts, shown.annotations,
                        shown.memory, page.step, page.until, page.question, page.mistake,
                        page.exercise, page.code, page.isTitle, page.picture);
    };
    return stored(one) == stored(other);
}

std::optional<Cover> Page::cover() const
{
    return hasBoard() ? std::nullopt : std::optional(Cover{text, QImage::fromData(picture)});
}

bool Lesson::hasExercise() const
{
    return std::ranges::any_of(pages, [](const Page& page) { return page.exercise.has_value(); });
}

Activity activityOf(const Lesson& lesson, Scoring scoring)
{
    std::vector<Stop> stops;
    for (const Page& page : lesson.pages) {
        Stop& stop = stops.emplace_back(Stop{.hasMistake = page.mistake != nullptr});
        for (const QString& answer : page.question ? page.question->answers() : QStringList())
            stop.choices.push_back(answer.toStdString());
        if (page.exercise)
            stop.makeExercise = [level = page.shown.level, kind = *page.exercise] {
                return std::get<std::unique_ptr<Exercise>>(exerciseOn(*level, kind));
            };
    }
    return {std::move(stops), scoring};
}

bool hidesAnswer(const Lesson& lesson, qsizetype pageIndex, bool isRevealed, bool wasHiddenBefore)
{
    const QList<Page>& pages = lesson.pages;
    const Page& page = pages.at(pageIndex);
    bool isAsked = (page.question && !isRevealed) || page.exercise;
    for (qsizetype later = pageIndex + 1;
         later < pages.size() && pages[later].shown.level == page.shown.level; ++later)
        isAsked = isAsked || pages[later].question || pages[later].exercise
            || pages[later].until == Page::end;
    const bool isTold =
        page.shown.mode == Mode::Solution || (isRevealed && page.until == Page::end);
    return (isAsked || wasHiddenBefore) && !isTold;
}

const QMap<QString, Part>& namedParts()
{
    static const QMap<QString, Part> parts{
        {"queue", Part::QueuePanel},     {"code", Part::CodePanel},
        {"visited", Part::VisitedPanel}, {"tree", Part::Tree},
        {"flood", Part::Flood},          {"moves", Part::MovesPanel},
        {"diagram", Part::DialPanel},    {"reached", Part::OnlyReached},
        {"estimates", Part::Estimates},  {"table", Part::Table}};
    return parts;
}

QString faultAsAPage(const Shown& onScreen)
{
    if (!onScreen.isRace())
        return {};
    return watchedIn(onScreen.race)
        ? Words::tr("A lesson cannot hold a program's own search. Compare with a mistake instead.")
        : faultOfSearches({.level = onScreen.level, .race = onScreen.race});
}

Page pageShowing(const Shown& onScreen, const Findings& findings, const std::string& title)
{
    Page page{.shown = {.level = Level{onScreen.level->puzzle, onScreen.level->map, title},
                        .mode = onScreen.mode,
                        .view = onScreen.view,
                        .parts = onScreen.parts & partsOfAPage,
                        .annotations = onScreen.annotations,
                        .stepSize = onScreen.stepSize}};
    page.shown.parts.setFlag(Part::OnlyReached,
                             onScreen.view == View::Graph && onScreen.has(Part::OnlyReached));
    page.shown.parts.setFlag(Part::Estimates, isInSight(Part::Estimates, onScreen));
    page.shown.parts.setFlag(Part::Table, isInSight(Part::Table, onScreen));
    if (onScreen.mode == Mode::Search)
        page.shown.memory = onScreen.memory;
    if (isInSight(Part::CodePanel, onScreen))
        page.code = onScreen.language;
    if (onScreen.isRace())
        page.shown.race = onScreen.race;
    else if ((onScreen.mode == Mode::Search || onScreen.mode == Mode::Solution)
             && &onScreen.methodInUse() != &methodFor(onScreen.puzzle(), onScreen.level->map))
        page.shown.method = onScreen.method;
    if (kindOf(onScreen.view).isTilted)
        page.shown.viewpoint = {std::round(onScreen.viewpoint.yaw),
                                std::round(onScreen.viewpoint.pitch)};
    const Tick tick = onScreen.playhead.tick;
    if (onScreen.mode == Mode::Solution) {
        page.step = SolutionTrack::moveAt(tick);
    } else if (onScreen.mode == Mode::Search) {
        SearchTrack track = searchTrackOf(onScreen, findings);
        if (track.tickOfStep(track.stepsTo(tick)) != tick)
            page.shown.stepSize = track.stepSize = StepSize::Move;
        page.step = track.stepsTo(tick);
    }
    return page;
}

} // namespace gridwave
