#pragma once

#include "app/base/wording/puzzle_wording.h"
#include "app/painting/scene/puzzle_look.h"
#include "core/puzzles/all_rules.h"

namespace gridwave {

/// Does for one program what an entry in `forAllRules` does for all. Call it first thing in `main`.
template <Rules R>
void addPuzzleWithItsParts()
{
    static const std::unique_ptr<const Puzzle> puzzle = Puzzle::of<R>();
    addPuzzle(*puzzle);
    partsByName<PuzzleLook>().emplace(R::facts.name, PuzzleLook::of<R>());
    partsByName<WordingMaker>().emplace(R::facts.name, WordingMaker::of<R>());
}

} // namespace gridwave
