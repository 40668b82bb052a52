#include "app/classroom/exercises/exercise_room.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/widgets.h"
#include "app/editor/presenting/rooms.h"

namespace gridwave {

ExerciseRoom::ExerciseRoom(QWidget* parent, Session& session, const QString& title)
    : StageDialog(parent, session), stage_(new ExerciseStage(session))
{
    setWindowTitle(title);
    addBoard(stage_->board());
    commands()
        .add(nullptr, "exercise-leave", Words::tr("Leave"))
        .icon("close")
        .keys({QKeySequence("Ctrl+Shift+W")})
        .does([this] { close(); });
    stage_->addToHeading(buttonFor(commands()["exercise-leave"], "quiet"));
}

void ExerciseRoom::layOut(QWidget* side, QWidget* middle)
{
    side_ = side;
    QBoxLayout* row = rowOf({}, 0);
    if (side) {
        side->setFixedWidth(224);
        setRole(*side, "chooser");
        row->addWidget(side);
    }
    row->addWidget(middle, 1);
    setLayout(row);
    followPresenting();
}

void ExerciseRoom::arrange(bool isPresenting)
{
    if (side_)
        side_->setHidden(isPresenting);
    stage_->arrange(isPresenting);
}

ExerciseRoom& openExerciseOfPage(QWidget* window, Session& session,
                                 const std::shared_ptr<Activity>& activity)
{
    auto* room = new ExerciseRoom(window, session, Words::tr("Exercise"));
    ExerciseStage& stage = room->stage();
    Actions& commands = room->commands();
    const auto isDone = [activity] { return activity->exercise()->isDone(); };
    commands.add(nullptr, "exercise-next", Words::tr("Next step"))
        .keys({Qt::Key_PageDown})
        .does([=, &stage] { isDone() ? room->accept() : stage.showStep(); });
    commands.add(nullptr, "exercise-back", Words::tr("Back")).keys({Qt::Key_PageUp}).does([room] {
        room->done(QDialog::Rejected);
    });
    commands.add(nullptr, "exercise-on", Words::tr("Next page"))
        .keys({Qt::Key_N})
        .enabledIf(isDone)
        .does([room] { room->accept(); });
    stage.addWayOn(buttonFor(commands["exercise-back"], "outlined"));
    stage.addWayOn(buttonFor(commands["exercise-on"], "primary"));
    QObject::connect(&stage, &ExerciseStage::responded, room, [&commands] { commands.refresh(); });
    room->layOut(nullptr, &stage);
    stage.present(*activity,
                  activity->scoring() == Scoring::Everything
                      ? QString()
                      : Words::tr("That is the whole exercise."));
    commands.refresh();
    Rooms::round(*window).enter(room);
    return *room;
}

} // namespace gridwave
