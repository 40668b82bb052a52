// Written in C++98, which is all that the oldest judges accept.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int row, column, plane; // The plane is whatever else tells two states apart.
};

// What each puzzle supplies.
extern const int MOVES, PLANES;
State findStart();
bool step(State from, int move, State& to);
bool isGoal(State state);

static int rows, columns;
static std::vector<std::string> grid;

// Outside the map there is only `outside`.
static char at(int row, int column, char outside)
{
    if (row < 0 || row >= rows || column < 0 || column >= columns) return outside;
    return grid[std::size_t(row)][std::size_t(column)];
}

// The first cell that holds a tile.
static State find(char tile)
{
    State state = {0, 0, 0};
    while (grid[std::size_t(state.row)].find(tile) == std::string::npos) ++state.row;
    state.column = int(grid[std::size_t(state.row)].find(tile));
    return state;
}

// The moves from the start to each state, and -1 for one that is not visited yet.
class Distances {
public:
    Distances() : all_(std::size_t(PLANES) * std::size_t(rows) * std::size_t(columns), -1) {}
    int& operator[](State state)
    {
        const int index = (state.plane * rows + state.row) * columns + state.column;
        return all_[std::size_t(index)];
    }

private:
    std::vector<int> all_;
};

// Breadth-first search: the fewest moves to a goal, or -1.
static int search(State start)
{
    Distances visited;
    std::queue<State> queue;
    // clang-format off
    visited[start] = 0; // @start visited[start] = 0; int best = -1;
    queue.push(start); // @start
    while (!queue.empty()) { // @loop
        State now = queue.front(), to; // @take
        queue.pop(); // @take
        if (isGoal(now)) // @goal if (isGoal(now) && best < 0)
            return visited[now]; // @goal best = visited[now];
        for (int m = 0; m < MOVES; ++m) { // @moves
            if (!step(now, m, to)) continue; // @refused
            if (visited[to] >= 0) continue; // @seen
            visited[to] = visited[now] + 1; // @queued
            queue.push(to); // @queued
        } // @close
    } // @close
    return -1; // @end return best;
    // clang-format on
}

static void solveEveryCase()
{
    while (std::cin >> rows >> columns && rows > 0) {
        grid.resize(std::size_t(rows));
        for (std::size_t row = 0; row < grid.size(); ++row) std::cin >> grid[row];
        const int answer = search(findStart());
        if (answer < 0) std::cout << "Impossible\n";
        else std::cout << answer << '\n';
    }
}
