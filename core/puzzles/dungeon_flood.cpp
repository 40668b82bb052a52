#include "core/puzzles/dungeon_flood.h"

#include <limits>
#include <unordered_map>
#include <utility>

namespace gridwave {

namespace {

/// A state, as a place in a row of all cells and only those keys that matter.
struct Spot {
    std::uint32_t place;
    std::uint32_t keys;
};

/// A map in the form that is quickest to flood: walled in, so that no move needs a test for the
/// edge.
class FloodPlan {
public:
    /// What entering a tile needs, gives and costs.
    struct Entry {
        std::uint32_t needs;
        std::uint16_t gives;
        std::uint16_t cost;
    };

    explicit FloodPlan(const Map& map)
        : tiles_(reframed(map, map.area().grownBy(margin), Tile::Blocked)),
          twists_(Twists::of(map)),
          kept_(map.settings().goal == MapSettings::Goal::Keys ? twists_.keys
                                                               : twists_.keys & twists_.doors)
    {
        constexpr std::uint32_t impossible = 1U << 31U;
        for (std::size_t number = 0; number < entries_.size(); ++number) {
            const auto tile = static_cast<Tile>(number);
            const bool isShut =
                tile == Tile::Blocked || (DungeonRules::keysToOpen(tile) & ~kept_) != 0;
            entries_[number] = {isShut ? impossible : packed(DungeonRules::keysToOpen(tile)),
                                static_cast<std::uint16_t>(packed(DungeonRules::keysOn(tile))),
                                static_cast<std::uint16_t>(DungeonRules::costToEnter(tile))};
        }
        for (const Move move : DungeonRules::movesOf(map.settings().moves))
            shifts_.push_back(static_cast<std::uint32_t>(offsetOf(move).row * tiles_.columns()
                                                         + offsetOf(move).column));
    }

    std::uint32_t width() const { return static_cast<std::uint32_t>(tiles_.columns()); }
    std::uint32_t placeCount() const { return width() * static_cast<std::uint32_t>(tiles_.rows()); }
    std::uint32_t allKeys() const { return packed(kept_); }
    bool hasCosts() const { return twists_.hasCosts(); }
    std::span<const std::uint32_t> shifts() const { return shifts_; }
    const Tile* tiles() const { return tiles_.row(0).data(); }
    const Entry* entries() const { return entries_.data(); }

    Spot spotOf(State state) const
    {
        const int place = (state.cell.row + margin) * tiles_.columns() + state.cell.column + margin;
        return {static_cast<std::uint32_t>(place), packed(state.plane)};
    }
    Cell cellAt(std::uint32_t place) const
    {
        return {static_cast<int>(place / width()) - margin,
                static_cast<int>(place % width()) - margin};
    }

private:
    static constexpr int margin = 2;

    /// Without the keys that open nothing, and without gaps between the others.
    std::uint32_t packed(int keys) const
    {
        std::uint32_t bits = 0;
        for (int key = 1 << (DungeonRules::keyCount - 1); key > 0; key /= 2)
            bits = (kept_ & key) == 0 ? bits : 2 * bits + ((keys & key) != 0 ? 1 : 0);
        return bits;
    }

    Map tiles_;
    Twists twists_;
    int kept_;
    std::array<Entry, DungeonRules::facts.tileCount> entries_{};
    std::vector<std::uint32_t> shifts_;
};

/// The visited array, with a place for every state. `visit` says whether an open one is new.
class DenseVisits {
public:
    explicit DenseVisits(const FloodPlan& plan)
        : places_(plan.placeCount()), isSeen_(places_ * (plan.allKeys() + 1))
    {
    }

    bool visit(Spot spot, bool isOpen)
    {
        // With no branch, which the processor would often guess wrongly. A shut place stays shut
        // for these keys, so it does no harm to mark it.
        return static_cast<int>(
                   std::exchange(isSeen_[spot.keys * places_ + spot.place], Mark::Seen))
            < static_cast<int>(isOpen);
    }

protected:
    enum class Mark : std::uint8_t {
        Unseen,
        Seen
    }; ///< A plain byte might be anything else too, to the compiler.

    std::size_t places_;
    std::vector<Mark> isSeen_;
};

/// Where no key matters, what is shut can be marked beforehand, and a move needs no other test.
class KeylessVisits : public DenseVisits {
public:
    explicit KeylessVisits(const FloodPlan& plan) : DenseVisits(plan)
    {
        std::transform(plan.tiles(), plan.tiles() + plan.placeCount(), isSeen_.begin(),
                       [entries = plan.entries()](Tile tile) {
                           return entries[indexOf(tile)].needs == 0 ? Mark::Unseen : Mark::Seen;
                       });
    }

    bool visitPlace(std::uint32_t place)
    {
        return isSeen_[place] == Mark::Unseen
            && std::exchange(isSeen_[place], Mark::Seen) == Mark::Unseen;
    }
};

/// The same in squares of 8×8 cells, of which only those exist that have been reached.
class SparseVisits {
public:
    explicit SparseVisits(const FloodPlan& plan) : width_(plan.width()) {}

    bool visit(Spot spot, bool isOpen)
    {
        if (!isOpen)
            return false;
        const std::uint32_t row = spot.place / width_;
        const std::uint32_t column = spot.place % width_;
        const std::uint32_t name = spot.keys << 20U | row / 8 << 10U | column / 8;
        if (!square_ || name != std::exchange(lastName_, name))
            square_ = &squares_[lastName_ = name];
        const std::uint64_t bit = std::uint64_t{1} << (row % 8 * 8 + column % 8);
        return (std::exchange(*square_, *square_ | bit) & bit) == 0;
    }

private:
    std::uint32_t width_;
    std::unordered_map<std::uint32_t, std::uint64_t> squares_;
    std::uint32_t lastName_ = 0;
    std::uint64_t* square_ = nullptr;
};

/// Dijkstra's search with a list for each cost in place of a priority queue. A cell costs the same
/// from every side, so the first way to a state is its cheapest, and it can be marked at once.
template <typename Visits>
class Flood {
public:
    Flood(const FloodPlan& plan, std::span<const State> starts) : plan_(plan), visits_(plan)
    {
        for (const State start : starts) {
            if (visits_.visit(plan.spotOf(start), true))
                listAt(0).push_back(plan.spotOf(start));
        }
    }

    /// Gives `isGoal` each state and its cost, cheapest first. Returns the cost of the one that is.
    template <typename IsGoal>
    std::optional<int> run(IsGoal isGoal, const IsCancelled& isCancelled)
    {
        std::vector<Spot> layer;
        for (int cost = 0, lastBusy = 0; cost <= lastBusy + 9;
             cost += listAt(cost).empty() ? 1 : 0) {
            layer.swap(listAt(cost));
            listAt(cost).clear();
            if (std::ranges::any_of(layer, [&](Spot spot) { return isGoal(spot, cost); }))
                return cost;
            lastBusy = layer.empty() ? lastBusy : cost;
            if (mustStopAfter(layer.size(), isCancelled))
                break;
            file(newStatesBeside(layer), cost);
        }
        return std::nullopt;
    }

private:
    std::vector<Spot>& listAt(int cost)
    {
        return lists_[static_cast<std::size_t>(cost) % lists_.size()];
    }

    bool mustStopAfter(std::size_t states, const IsCancelled& isCancelled)
    {
        const std::size_t before = std::exchange(taken_, taken_ + states);
        if (taken_ > TooManyStates::forAnswer)
            throw TooManyStates(TooManyStates::forAnswer);
        return before / expansionsBetweenChecks != taken_ / expansionsBetweenChecks && isCancelled
            && isCancelled();
    }

    std::span<const Spot> newStatesBeside(std::span<const Spot> layer)
    {
        const Tile* const tiles = plan_.tiles();
        const FloodPlan::Entry* const entries = plan_.entries();
        const std::span<const std::uint32_t> shifts = plan_.shifts();
        std::size_t count = 0;
        for (const Spot from : layer) {
            if (found_.size() < count + shifts.size())
                found_.resize(2 * count + 256);
            Spot* const found = found_.data();
            for (const std::uint32_t shift : shifts) {
                if constexpr (std::is_same_v<Visits, KeylessVisits>) {
                    if (visits_.visitPlace(from.place + shift))
                        found[count++] = {from.place + shift, 0};
                } else {
                    const FloodPlan::Entry entry = entries[indexOf(tiles[from.place + shift])];
                    const Spot to{from.place + shift, from.keys | entry.gives};
                    found[count] = to;
                    count += visits_.visit(to, (entry.needs & ~from.keys) == 0) ? 1U : 0U;
                }
            }
        }
        return std::span(found_).first(count);
    }

    void file(std::span<const Spot> found, int costSoFar)
    {
        if (!plan_.hasCosts())
            return listAt(costSoFar + 1).assign(found.begin(), found.end());
        for (const Spot spot : found)
            listAt(costSoFar + plan_.entries()[indexOf(plan_.tiles()[spot.place])].cost)
                .push_back(spot);
    }

    const FloodPlan& plan_;
    Visits visits_;
    std::array<std::vector<Spot>, 16> lists_; ///< A ring, since no move costs more than 9.
    std::vector<Spot> found_;
    std::size_t taken_ = 0;
};

template <typename IsGoal>
std::optional<int> floodUntil(IsGoal isGoal, const FloodPlan& plan, std::span<const State> starts,
                              const IsCancelled& isCancelled)
{
    constexpr std::uint64_t largestArray = 20 << 20;
    if (plan.allKeys() == 0)
        return Flood<KeylessVisits>(plan, starts).run(isGoal, isCancelled);
    return std::uint64_t{plan.placeCount()} * (plan.allKeys() + 1) <= largestArray
        ? Flood<DenseVisits>(plan, starts).run(isGoal, isCancelled)
        : Flood<SparseVisits>(plan, starts).run(isGoal, isCancelled);
}

} // namespace

std::optional<int> leastCostInDungeon(const Map& map, std::span<const State> starts,
                                      const IsCancelled& isCancelled)
{
    const FloodPlan plan(map);
    const auto holdsAllKeys = [all = plan.allKeys()](Spot spot, int /*cost*/) {
        return spot.keys == all;
    };
    const auto isOnTarget = [tiles = plan.tiles()](Spot spot, int /*cost*/) {
        return tiles[spot.place] == Tile::Target;
    };
    return map.settings().goal == MapSettings::Goal::Keys
        ? floodUntil(holdsAllKeys, plan, starts, isCancelled)
        : floodUntil(isOnTarget, plan, starts, isCancelled);
}

CellDistances distancesInDungeon(const Map& map, const IsCancelled& isCancelled)
{
    const FloodPlan plan(map);
    std::vector<State> starts;
    for (const Cell cell : map.find(Tile::Start, std::numeric_limits<std::size_t>::max()))
        starts.push_back({cell});

    CellDistances distances{map.columns()};
    std::vector byPlace(plan.placeCount(), CellDistances::unreached);
    auto cellsLeft = plan.placeCount()
        - std::count(plan.tiles(), plan.tiles() + plan.placeCount(), Tile::Blocked);
    const auto isLast = [&](Spot spot, int cost) {
        if (byPlace[spot.place] != CellDistances::unreached)
            return false;
        byPlace[spot.place] = cost;
        if (--cellsLeft == 0)
            distances.farthest = plan.cellAt(spot.place);
        return cellsLeft == 0;
    };
    floodUntil(isLast, plan, starts, isCancelled);

    auto end = byPlace.begin(); // The rows close up over the margins.
    for (int row = 0; row < map.rows(); ++row)
        end = std::copy_n(byPlace.begin() + plan.spotOf({{row, 0}}).place, map.columns(), end);
    byPlace.erase(end, byPlace.end());
    distances.inReadingOrder = std::move(byPlace);
    return distances;
}

} // namespace gridwave
