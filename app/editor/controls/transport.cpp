#include "app/editor/controls/transport.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/icons.h"
#include "app/editor/controls/widgets.h"

#include <QMenu>

namespace gridwave {

void addTransportCommands(Actions& actions, QMenu* menu, const PlayerSource& player,
                          const Command::Condition& canPlay)
{
    const auto add = [&](const char* id, const QString& text, const QList<QKeySequence>& keys,
                         const char* icon) -> Command& {
        return actions.add(menu, id, text).keys(keys).icon(icon).enabledIf(canPlay);
    };
    const auto showState = [player, play = themedIcon("play-inverse"),
                            pause = themedIcon("pause-inverse")](QAction& action) {
        const bool isPlaying = player().isPlaying();
        if (const QString text =
                isPlaying ? Words::tr("&Pause") : Words::tr("&Play", "start the animation");
            text != action.text()) {
            action.setText(text);
            action.setIcon(isPlaying ? pause : play);
        }
    };
    add("play-pause", {}, {Qt::Key_Space}, "play-inverse").updatedBy(showState).does([=] {
        player().setPlaying(!player().isPlaying());
    });
    add("forward", Words::tr("Step &Forward"), {Qt::Key_Right, Qt::Key_PageDown}, "right")
        .does([=] { player().stepForward(); });
    add("back", Words::tr("Step &Back"), {Qt::Key_Left, Qt::Key_PageUp}, "left").does([=] {
        player().stepBack();
    });
    add("first", Words::tr("Go to the &Start"), {Qt::Key_Home}, "first").does([=] {
        player().seek(0);
    });
    add("last", Words::tr("Go to the &End"), {Qt::Key_End}, "last").does([=] {
        player().seek(player().track().lastTick());
    });
}

void addSpeedCommands(Actions& actions, QMenu* menu, const PlayerSource& player,
                      const Command::Condition& canPlay)
{
    actions.add(menu, "slower", Words::tr("&Slower"))
        .keys({Qt::Key_BracketLeft})
        .enabledIf(canPlay)
        .does([=] { player().slowDown(); });
    actions.add(menu, "faster", Words::tr("&Faster"))
        .keys({Qt::Key_BracketRight})
        .enabledIf(canPlay)
        .does([=] { player().speedUp(); });
    if (menu)
        menu->addSeparator();
    actions.add(menu, "speed-auto", Words::tr("Automatic: Twenty Seconds at Most"))
        .label(Words::tr("Auto", "speed"))
        .enabledIf(canPlay)
        .chosenIf([=] { return !player().speedIndex(); })
        .does([=] { player().setSpeedIndex(std::nullopt); });
    for (int index = 0; const double speed : Player::speeds) {
        const QString times = QStringLiteral("%1×").arg(speed);
        actions
            .add(menu, QStringLiteral("speed-%1").arg(index),
                 speed > 0 ? times : Words::tr("All in Five Seconds"))
            .label(speed > 0 ? times : Words::tr("5 s"))
            .enabledIf(canPlay)
            .chosenIf([=] { return player().speedIndex() == index; })
            .does([=] { player().setSpeedIndex(index); });
        ++index;
    }
}

QBoxLayout* transportButtons(const Actions& actions)
{
    QToolButton* play = buttonFor(actions["play-pause"], "play");
    play->setFixedSize(44, 44);
    return rowOf({buttonFor(actions["first"]), buttonFor(actions["back"]), play,
                  buttonFor(actions["forward"]), buttonFor(actions["last"])},
                 5);
}

QToolButton* speedButton(const Actions& actions)
{
    QList<QAction*> speeds{actions["speed-auto"]};
    for (std::size_t i = 0; i < Player::speeds.size(); ++i)
        speeds << actions[QStringLiteral("speed-%1").arg(i)];
    return choiceButton(Words::tr("Speed ([ and ])"), "%1", speeds);
}

} // namespace gridwave
