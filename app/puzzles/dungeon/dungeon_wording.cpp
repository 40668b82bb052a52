#include "app/base/wording/puzzle_wording.h"
#include "app/base/wording/words.h"
#include "core/games/dungeon/dungeon.h"

namespace gridwave {

namespace {

QString letterOn(Tile tile)
{
    return QChar((DungeonRules::isDoor(tile) ? u'A' : u'a') + DungeonRules::numberOf(tile));
}

/// Words of costs, keys and doors.
class DungeonWording final : public PuzzleWording {
    Q_DECLARE_TR_FUNCTIONS(DungeonWording)

public:
    QString name() const override { return tr("Dungeon"); }
    QString offerToEnrich() const override { return tr("Make It a &Dungeon"); }

    QString rules() const override
    {
        return tr("Walk to a target. A key is taken on entering its cell and kept, and a door "
                  "opens only for the key of its letter.");
    }

    QString rulesOn(const Map& map) const override
    {
        const std::array goals{tr("Reach a target."), tr("Collect every key."),
                               tr("Reach the farthest cell.")};
        const std::array moves{QString(), tr("Diagonals count too."), tr("Jump like a knight.")};
        return joined({goals.at(static_cast<std::size_t>(map.settings().goal)),
                       moves.at(static_cast<std::size_t>(map.settings().moves))});
    }

    QString rulesToSolve(const Map& map) const override
    {
        const Twists twists = Twists::of(map);
        return joined({rulesOn(map),
                       twists.hasCosts() ? tr(
                           "A tile with a number costs so much to enter, and any other costs 1.")
                                         : QString(),
                       (twists.keys | twists.doors) != 0
                           ? tr("A key is taken on entering its cell and kept, and a door opens "
                                "only for the key of its letter.")
                           : QString()});
    }

    QString furtherRules() const override
    {
        return tr("A tile with a number costs so much to enter, and any other costs 1. There may "
                  "be many starts and targets. A map may choose eight moves or a knight's, and as "
                  "its goal all the keys or every cell.");
    }

    QString tileName(Tile tile) const override
    {
        if (indexOf(tile) < commonTileCount)
            return PuzzleWording::tileName(tile);
        if (tile < DungeonRules::keyTile(0))
            return tr("Cost %1").arg(DungeonRules::costToEnter(tile));
        return (DungeonRules::isKey(tile) ? tr("Key %1") : tr("Door %1")).arg(letterOn(tile));
    }

    std::vector<TileGroup> tileGroups() const override
    {
        return {{tr("Costs"), DungeonRules::costTile(2), 9},
                {tr("Keys"), DungeonRules::keyTile(0), DungeonRules::keyCount},
                {tr("Doors"), DungeonRules::doorTile(0), DungeonRules::keyCount}};
    }

    QString memoryNoun() const override { return tr("which keys have been taken"); }

    QString memoryTag(int plane) const override
    {
        QString letters;
        for (int number = 0; number < DungeonRules::keyCount; ++number) {
            if (const Tile key = DungeonRules::keyTile(number);
                (plane & DungeonRules::keysOn(key)) != 0)
                letters += letterOn(key);
        }
        return letters;
    }

    QString planeName(int plane) const override
    {
        const QString keys = memoryTag(plane);
        if (keys.isEmpty())
            return {};
        return (keys.size() == 1 ? tr("with key %1") : tr("with keys %1")).arg(listOfLetters(keys));
    }
    QString memoryName(int plane) const override
    {
        return plane == 0 ? tr("no keys") : planeName(plane);
    }
    QString memoryHeading(int plane) const override
    {
        return plane == 0 ? memoryName(plane) : tr("keys");
    }

    QString revisitSentence() const override
    {
        return tr("This cell was visited before, but with other keys.");
    }

    QString revisitKey() const override { return tr("visited with other keys"); }

    QString stateTip() const override
    {
        return tr("A state is a cell and the keys held, so a cell is visited again when the keys "
                  "differ.");
    }
    QString planeTip() const override
    {
        return tr("Taking a key leads to the board of the keys that are then held. A cell can be "
                  "on several.");
    }
    QString landingTip() const override
    {
        return tr("Stepping on a key takes it, and a door is a wall without its key.");
    }

    QString refusal(const TriedMove& tried) const override
    {
        if (tried.step.verdict != DungeonRules::doorIsLocked)
            return PuzzleWording::refusal(tried);
        return about(tried, tr("Go %1 from %2: door %3 is locked without key %4."))
            .arg(letterOn(tried.tileAhead), letterOn(tried.tileAhead).toLower());
    }

    QString verdictLabel(Verdict verdict) const override
    {
        return verdict == DungeonRules::doorIsLocked ? tr("locked")
                                                     : PuzzleWording::verdictLabel(verdict);
    }

    QString account(const TriedMove& tried) const override
    {
        const QString to = cellName(tried.step.to.cell);
        if (tried.step.to.plane != tried.from.plane)
            return about(tried, tr("Go %1 from %2 to %3, and take key %4."))
                .arg(to, letterOn(tried.tileAhead));
        if (DungeonRules::isDoor(tried.tileAhead))
            return about(tried, tr("Go %1 from %2 to %3, through door %4."))
                .arg(to, letterOn(tried.tileAhead));
        return PuzzleWording::account(tried);
    }

    MistakeWordings mistakes() const override
    {
        return {
            {"ignore-keys",
             {tr("Visited ignores the keys"),
              tr("A cell is marked once, whatever keys are held. So the search cannot walk back "
                 "from a key the way it came, and doors stay shut."),
              "if (cell, keys) in visited: continue", "if cell in visited: continue"}},
            {"plain-queue",
             {tr("A plain queue with costs"),
              tr("The costs are added up, but states leave in order of moves. The route with the "
                 "fewest moves arrives first, however dear it is."),
              "state = queue.take_least()", "state = queue.popleft()"}},
            {"mark-on-joining",
             {tr("Marking on joining, with costs"),
              tr("This search pays for a tile as it leaves it, which is fine. But then a cheaper "
                 "way to a state can turn up while it waits, and the mark refuses it."),
              "if new >= visited.get(nxt, inf): continue", "if nxt in visited: continue"}},
            {"first-start",
             {tr("Only the first start is queued"),
              tr("All the starts are at distance 0, so all must be in the queue before the first "
                 "leaves it. Otherwise a nearer one is never used."),
              "queue = deque(starts)", "queue = deque([starts[0]])"}},
        };
    }
};

} // namespace

template <>
std::unique_ptr<const PuzzleWording> PuzzleWording::of<DungeonRules>()
{
    return std::make_unique<DungeonWording>();
}

} // namespace gridwave
