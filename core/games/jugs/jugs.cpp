#include "core/games/jugs/jugs.h"

#include "core/formats/setups.h"
#include "core/mistakes/teaching.h"

#include <algorithm>
#include <memory>

namespace gridwave {

namespace {

SharedRules jugsSetTo(const Settings& settings, const EdgeList& /*edges*/)
{
    constexpr int largest = 1000;
    allowOnly(settings, JugsRules::forms.fresh);
    const std::vector<int> capacities = numbersLike(settings, "capacities 3 5", 1, largest);
    return std::make_shared<JugsRules>(JugsRules::Litres{capacities[0], capacities[1]},
                                       numbersLike(settings, "amount 4", 0, largest)[0]);
}

} // namespace

const SetupForms JugsRules::forms{"capacities 3 5\namount 4", jugsSetTo};

Settings JugsRules::settings() const
{
    return {{"capacities", {std::to_string(capacities_[0]), std::to_string(capacities_[1])}},
            {"amount", {std::to_string(amount_)}}};
}

std::string JugsRules::nameOf(State state) const
{
    const auto [first, second] = litresIn(state);
    return '(' + std::to_string(first) + ',' + std::to_string(second) + ')';
}

std::string JugsRules::wordFor(Move move) const
{
    return std::array{"fill1", "fill2", "empty1", "empty2", "pour12", "pour21"}.at(
        ownNumberOf(move));
}

Step JugsRules::step(State from, Move move) const
{
    const std::size_t jug = ownNumberOf(move) % 2;
    Litres litres = litresIn(from);
    if (move < ownMove(4)) {
        litres[jug] = move < ownMove(2) ? capacities_[jug] : 0;
    } else {
        const int poured = std::min(litres[jug], capacities_[1 - jug] - litres[1 - jug]);
        litres[jug] -= poured;
        litres[1 - jug] += poured;
    }
    const State to = stateWith(litres);
    return {to, to == from ? changesNothing : Verdict::Legal};
}

template <>
std::unique_ptr<const Puzzle> Puzzle::of<JugsRules>()
{
    return maplessPuzzle(JugsRules::facts, {});
}

template <>
Teaching Teaching::of<JugsRules>()
{
    return {};
}

} // namespace gridwave
