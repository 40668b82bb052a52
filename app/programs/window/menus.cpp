#include "app/programs/window/menus.h"

namespace gridwave {

Command& WindowParts::addToggle(QMenu* menu, const QString& id, const QString& text,
                                Option option) const
{
    Preferences& preferences = session.preferences();
    return actions.add(menu, id, text)
        .checkedIf([&preferences, option] { return preferences.isOn(option); })
        .does([&preferences, option] { preferences.set(option, !preferences.isOn(option)); });
}

Command& WindowParts::addToggle(QMenu* menu, const QString& id, const QString& text,
                                Part part) const
{
    return actions.add(menu, id, text)
        .checkedIf([&shown = session.shown(), part] { return shown.has(part); })
        .does([&owner = session, part] { owner.set(&Shown::parts, owner.shown().parts ^ part); });
}

Command::Condition WindowParts::drawsTiles() const
{
    return [&shown = session.shown()] {
        return shown.mode == Mode::Draw && !shown.puzzle().isMapless();
    };
}

Command::Condition WindowParts::inMode(Mode mode) const
{
    return [&shown = session.shown(), mode] { return shown.mode == mode; };
}

} // namespace gridwave
