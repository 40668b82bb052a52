#include "app/classroom/lessons/loan.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/prompts.h"
#include "app/editor/document/edits.h"

namespace gridwave {

void Loan::show(const Level& level)
{
    Document& document = session_.document();
    if (!document.isLent())
        before_ = session_.shown();
    const auto isIt = [&](const Level& other) {
        return other.puzzle == level.puzzle && other.map == level.map;
    };
    const auto found = std::ranges::find_if(document.levels(), isIt);
    if (document.isLent() && found != document.levels().end())
        return document.setCurrentIndex(static_cast<int>(found - document.levels().begin()));
    shown_.push_back(level);
    if (hasChanges())
        insertLevels(document, Words::tr("Add Map"), {level});
    else
        document.lend({level});
}

void Loan::end()
{
    Document& document = session_.document();
    if (!document.isLent())
        return shown_.clear();
    Levels changed = hasChanges() ? document.levels() : Levels();
    std::erase_if(changed,
                  [this](const Level& level) { return std::ranges::count(shown_, level) > 0; });
    const bool isKept = !changed.empty()
        && ask(&window_, Words::tr("Keep the maps that you changed in the lesson?"),
               Words::tr("They can join your own document."),
               {{Words::tr("&Discard"), QMessageBox::DestructiveRole},
                {Words::tr("&Keep Them"), QMessageBox::AcceptRole}})
            != 0;
    session_.set(&Shown::mode, before_.mode);
    session_.set(&Shown::stepSize, before_.stepSize);
    session_.set(&Shown::method, before_.method);
    document.endLoan();
    session_.set(&Shown::race, before_.race);
    if (isKept)
        insertLevels(document, Words::tr("Add Map"), std::move(changed));
    before_ = {};
    shown_.clear();
}

} // namespace gridwave
