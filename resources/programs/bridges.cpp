// The block with switches. Reads a Gridwave document and prints a line a map.
#include "puzzle.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <sstream>
#include <utility>

typedef std::pair<int, int> Cell;
typedef std::vector<Cell>
    Body; // One cell if it stands, two neighbours if it lies, or else two cubes.
typedef std::set<Cell> Bridges;        // Those that are extended.
typedef std::pair<Body, Bridges> Rest; // All of a state but the body's first cell.
typedef std::pair<char, Cell> Link;    // The first letter of what it does, and to which cell.
typedef std::vector<Link> Links;

const int MOVES = 8; // The last four moves are the second cube's.
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

static std::map<Cell, Links> links;
static std::vector<Rest> rests; // A state's plane is a place in this list.
static std::map<Rest, int> placeOfRest;

static char tileAt(Cell cell)
{
    return at(cell.first, cell.second, '#');
}

static State stateOf(Body body, const Bridges& bridges)
{
    std::sort(body.begin(), body.end());
    const Rest rest(Body(body.begin() + 1, body.end()), bridges);
    if (placeOfRest.insert(std::make_pair(rest, int(rests.size()))).second) rests.push_back(rest);
    const State state = {body[0].first, body[0].second, placeOfRest[rest]};
    return state;
}

static Body bodyOf(State state)
{
    Body body = rests[std::size_t(state.plane)].first;
    body.insert(body.begin(), Cell(state.row, state.column));
    return body;
}

static bool isSplit(const Body& body)
{
    return std::abs(body[0].first - body.back().first)
        + std::abs(body[0].second - body.back().second)
        > 1;
}

static bool isBorne(const Body& body, const Bridges& bridges)
{
    for (std::size_t i = 0; i < body.size(); ++i) {
        const char tile = tileAt(body[i]);
        if ((tile == '#' || tile == '=' || tile == '_') && bridges.count(body[i]) == 0)
            return false;
    }
    return true;
}

State findStart()
{
    Body body;
    Bridges bridges;
    for (int place = 0; place < rows * columns; ++place) {
        const Cell cell(place / columns, place % columns);
        if (tileAt(cell) == 'X') body.push_back(cell);
        if (tileAt(cell) == 'O') firstCell['O'] = stateOf(Body(1, cell), Bridges());
        if (tileAt(cell) == '=') bridges.insert(cell);
    }
    return stateOf(body, bridges);
}

// The cells that it covers after tipping over its leading edge: as many as it was tall.
static Body tipped(const Body& body, int height, int move)
{
    Body ahead;
    for (std::size_t i = 0; i < body.size(); ++i) {
        for (int n = 1; n <= height; ++n) {
            const Cell cell(body[i].first + n * DOWN[move], body[i].second + n * RIGHT[move]);
            if (cell != body[0] && cell != body.back()) ahead.push_back(cell);
        }
    }
    std::sort(ahead.begin(), ahead.end());
    return ahead;
}

// Gives the cubes, if it is a splitter.
static Body press(const Links& linked, Bridges& bridges)
{
    Body cubes;
    for (std::size_t i = 0; i < linked.size(); ++i) {
        const char action = linked[i].first;
        if (action == 's') cubes.push_back(linked[i].second);
        else if (action == 'e' || (action == 't' && bridges.count(linked[i].second) == 0))
            bridges.insert(linked[i].second);
        else bridges.erase(linked[i].second);
    }
    return cubes;
}

int moves(State /*state*/)
{
    return MOVES;
}

bool step(State from, int move, State& to)
{
    const Body body = bodyOf(from);
    Bridges bridges = rests[std::size_t(from.plane)].second;
    const bool split = isSplit(body);
    if (move >= 4 && !split) return false;
    Body moved = split ? tipped(Body(1, body[std::size_t(move / 4)]), 1, move % 4)
                       : tipped(body, 3 - int(body.size()), move);
    const bool stands = !split && moved.size() == 1;
    if (!isBorne(moved, bridges) || (stands && tileAt(moved[0]) == 'E')) return false;
    Body cubes;
    for (std::size_t i = 0; i < moved.size(); ++i)
        if (stands || tileAt(moved[i]) == 'P') cubes = press(links[moved[i]], bridges);
    if (split) moved.push_back(body[std::size_t(1 - move / 4)]);
    if (!cubes.empty()) moved = cubes;
    to = stateOf(moved, bridges);
    return isBorne(moved, bridges);
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State /*state*/)
{
    return 1;
}

bool isGoal(State state)
{
    return bodyOf(state).size() == 1 && state.row == find('O').row
        && state.column == find('O').column;
}

// To the target or to a splitter. Cubes may be anywhere, and need a move at least. A roll brings
// the block's farther end at most two rows nearer, or two columns.
int estimate(State state)
{
    const Body body = bodyOf(state);
    int least = isSplit(body) ? 1 : rows + columns;
    for (int place = 0; place < rows * columns; ++place) {
        const int row = place / columns, column = place % columns;
        const int down = std::max(std::abs(row - body[0].first), std::abs(row - body.back().first));
        const int across =
            std::max(std::abs(column - body[0].second), std::abs(column - body.back().second));
        const int rolls = (down + 1) / 2 + (across + 1) / 2;
        if (at(row, column, '#') == 'O') least = std::min(least, rolls);
        if (at(row, column, '#') == 'Y') least = std::min(least, rolls + 1);
    }
    return least;
}

inline void solveEveryMap(int (*solve)())
{
    for (std::string line, word, action; std::getline(std::cin, line);) {
        std::istringstream words(line);
        int row = 0, column = 0;
        if (!(words >> word)) continue;
        if (word == "map") {
            words >> word >> rows >> columns;
            grid.clear(), links.clear(), rests.clear(), placeOfRest.clear();
        } else if (word == "link" && words >> row >> column >> action) {
            Links& linked = links[Cell(row - 1, column - 1)];
            while (words >> row >> column)
                linked.push_back(std::make_pair(action[0], Cell(row - 1, column - 1)));
        } else if (word[0] < 'a') {
            grid.push_back(word);
            if (int(grid.size()) < rows) continue;
            const int answer = solve();
            if (answer < 0) std::cout << "Impossible\n";
            else std::cout << answer << '\n';
        }
    }
}
