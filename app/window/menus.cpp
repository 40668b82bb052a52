#include "app/window/menus.h"

namespace gridwave {

Command& Parts::addToggle(QMenu* menu, const QString& id, const QString& text, Option option) const
{
    return actions.add(menu, id, text)
        .checkedIf([&shown = session, option] { return shown.isOn(option); })
        .does([&shown = session, option] { shown.set(option, !shown.isOn(option)); });
}

Command::Condition Parts::inMode(Mode mode) const
{
    return [&shown = session, mode] { return shown.mode() == mode; };
}

} // namespace gridwave
