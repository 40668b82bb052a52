// Three judges' problems as a textbook solves them, with scanf, a std::queue and a visited array.
// Usage: problem-baseline PROBLEM < FILE

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>

namespace {

struct Place {
    int row, column, keys;
};

constexpr int below[] = {-1, 1, 0, 0};
constexpr int beside[] = {0, 0, -1, 1};

int height, width;
char cells[1000][1001];

bool isInside(int row, int column)
{
    return row >= 0 && row < height && column >= 0 && column < width;
}

Place readCells(char start)
{
    Place found{};
    for (int row = 0; row < height && std::scanf("%1000s", cells[row]) == 1; ++row) {
        if (const char* mark = std::strchr(cells[row], start))
            found = {row, static_cast<int>(mark - cells[row]), 0};
    }
    return found;
}

int escapeWithKeys(Place start)
{
    static int moves[20][20][1024];
    std::memset(moves, -1, sizeof moves);
    std::queue<Place> queue({start});
    for (moves[start.row][start.column][0] = 0; !queue.empty(); queue.pop()) {
        const Place from = queue.front();
        if (cells[from.row][from.column] == '^')
            return moves[from.row][from.column][from.keys];
        for (int move = 0; move < 4; ++move) {
            Place to{from.row + below[move], from.column + beside[move], from.keys};
            const char tile = isInside(to.row, to.column) ? cells[to.row][to.column] : '*';
            if (tile == '*' || (tile >= 'A' && tile <= 'J' && (to.keys >> (tile - 'A') & 1) == 0))
                continue;
            to.keys |= tile >= 'a' ? 1 << (tile - 'a') : 0;
            if (int& known = moves[to.row][to.column][to.keys]; known < 0) {
                known = moves[from.row][from.column][from.keys] + 1;
                queue.push(to);
            }
        }
    }
    return -1;
}

void solveHdu1429()
{
    for (int limit = 0; std::scanf("%d %d %d", &height, &width, &limit) == 3;) {
        const int moves = escapeWithKeys(readCells('@'));
        std::printf("%d\n", moves < limit ? moves : -1);
    }
}

void solveCses1193()
{
    static int arrival[1000][1000]; // The move that reached a cell, counted from 1.
    if (std::scanf("%d %d", &height, &width) != 2)
        return;
    std::queue<Place> queue({readCells('A')});
    for (; !queue.empty() && cells[queue.front().row][queue.front().column] != 'B'; queue.pop()) {
        for (int move = 0; move < 4; ++move) {
            const Place to{queue.front().row + below[move], queue.front().column + beside[move], 0};
            if (isInside(to.row, to.column) && cells[to.row][to.column] != '#'
                && arrival[to.row][to.column] == 0) {
                arrival[to.row][to.column] = move + 1;
                queue.push(to);
            }
        }
    }
    if (queue.empty())
        return static_cast<void>(std::puts("NO"));
    std::string route;
    for (Place at = queue.front(); cells[at.row][at.column] != 'A';) {
        const int move = arrival[at.row][at.column] - 1;
        route += "UDLR"[move];
        at = {at.row - below[move], at.column - beside[move], 0};
    }
    std::reverse(route.begin(), route.end());
    std::printf("YES\n%zu\n%s\n", route.size(), route.c_str());
}

void solveLuoguP1443()
{
    static int moves[400][400];
    constexpr int jumps[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                 {1, -2},  {1, 2},  {2, -1},  {2, 1}};
    Place start{};
    if (std::scanf("%d %d %d %d", &height, &width, &start.row, &start.column) != 4)
        return;
    std::memset(moves, -1, sizeof moves);
    std::queue<Place> queue({{start.row - 1, start.column - 1, 0}});
    for (moves[start.row - 1][start.column - 1] = 0; !queue.empty(); queue.pop()) {
        for (const auto& jump : jumps) {
            const Place to{queue.front().row + jump[0], queue.front().column + jump[1], 0};
            if (isInside(to.row, to.column) && moves[to.row][to.column] < 0) {
                moves[to.row][to.column] = moves[queue.front().row][queue.front().column] + 1;
                queue.push(to);
            }
        }
    }
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column)
            std::printf("%d ", moves[row][column]);
        std::puts("");
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::string problem = argc > 1 ? argv[1] : "";
    if (problem == "hdu1429")
        solveHdu1429();
    else if (problem == "cses1193")
        solveCses1193();
    else
        solveLuoguP1443();
}
