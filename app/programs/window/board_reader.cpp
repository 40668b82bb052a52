#include "app/programs/window/board_reader.h"

#include "app/base/wording/method_wording.h"
#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"

namespace gridwave {

BoardReader::BoardReader(BoardView& board, const Session& session, const Editor& editor)
    : QObject(&board), board_(board), session_(session), plainName_(board.accessibleName())
{
    connect(&board, &BoardView::hovered, this, &BoardReader::moveTo);
    connect(&editor, &Editor::changed, this, [this, &editor] { moveTo(editor.cursor()); });
    connect(&session, &Session::changed, this, &BoardReader::followSession);
}

void BoardReader::moveTo(std::optional<Cell> cell)
{
    cursor_ = cell;
    const bool isOnMap = cell && session_.shown().level->map.contains(*cell);
    const QString name = isOnMap ? cellText(*cell) : plainName_;
    if (name != board_.accessibleName()) // Qt would announce it again even if it is the same.
        board_.setAccessibleName(name);
}

void BoardReader::followSession()
{
    const Shown& shown = session_.shown();
    const bool inspectsAnother = std::exchange(inspected_, shown.inspected) != shown.inspected;
    moveTo(inspectsAnother ? shown.inspected : cursor_);
    if (const QString sentence = allSentencesOf(shown, session_.findings());
        sentence != board_.accessibleDescription())
        board_.setAccessibleDescription(sentence);
}

QString BoardReader::cellText(Cell cell) const
{
    const Shown& shown = session_.shown();
    const Puzzle& puzzle = shown.puzzle();
    const PuzzleWording& wording = wordingOf(puzzle);
    const auto [one, other] = puzzle.notation().numbersOf(cell);
    QStringList sentences{(puzzle.notation().isColumnFirst ? tr("Board, x %1, y %2: %3.")
                                                           : tr("Board, row %1, column %2: %3."))
                              .arg(one)
                              .arg(other)
                              .arg(wording.tileName(shown.level->map.at(cell)))};
    const std::optional<Frame> frame = frameOf(shown, session_.findings());
    for (int pose = 0; frame && pose < puzzle.poseCount(); ++pose) {
        const State state{cell, frame->planeShown(pose)};
        if (frame->statusOf(state) != Status::Unseen)
            sentences << (speaksOfCosts(*frame) ? tr("%1 is visited, at cost %2.")
                                                : tr("%1 is visited, at depth %2."))
                             .arg(wording.stateName(state), numberText(frame->distanceOf(state)));
    }
    return joined(sentences);
}

} // namespace gridwave
