#include "app/lessons/lesson.h"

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

const QMultiMap<QString, Option>& showableOptions()
{
    static const QMultiMap<QString, Option> options{
        {"3d", Option::SolidSearch},   {"3d", Option::SolidSolution},
        {"3d", Option::SolidPlay},     {"queue", Option::QueuePanel},
        {"code", Option::CodePanel},   {"visited", Option::PlanesPanel},
        {"tree", Option::SearchTree},  {"flood", Option::FloodWholeMap},
        {"moves", Option::MovesPanel}, {"diagram", Option::DialPanel}};
    return options;
}

View viewOf(const Session& session)
{
    const Level& level = session.document().current();
    const Player& player = session.player();
    View view{Level{level.puzzle, level.map}, session.mode(), session.searchTrack().stepSize};
    for (const QString& name : showableOptions().uniqueKeys()) {
        if (name == "3d" ? session.is3d() : session.isOn(showableOptions().value(name)))
            view.shown << name;
    }
    if (view.mode == Mode::Solution) {
        view.step = SolutionTrack::moveAt(player.position());
    } else if (view.mode == Mode::Search && player.position() > 0) {
        const bool isOnAStep = player.track().next(0, player.stepsTaken()) == player.position();
        view.stepSize = isOnAStep ? view.stepSize : StepSize::Move;
        view.step = isOnAStep ? player.stepsTaken() : static_cast<int>(player.position());
    }
    return view;
}

} // namespace gridwave
