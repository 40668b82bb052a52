// What the benchmarks compare with: a judge's program as a textbook has it, with getchar, a
// std::queue of structs and a three-dimensional visited array.
// Usage: baseline PUZZLE|PROBLEM < FILE
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

struct Node {
    int row, column, plane;
};

constexpr int maxSide = 504; // Two blocked cells on each side.
int rows, columns;
char grid[maxSide][maxSide];
int dist[maxSide][maxSide][3];
constexpr int down[] = {-1, 1, 0, 0, 0};
constexpr int right[] = {0, 0, -1, 1, 0};

struct Block {
    static constexpr int moves = 4;
    static constexpr char wall = '#', start = 'X';

    static bool step(const Node& from, int move, Node& to)
    {
        static constexpr Node rolls[3][4] = {{{-2, 0, 1}, {1, 0, 1}, {0, -2, 2}, {0, 1, 2}},
                                             {{-1, 0, 0}, {2, 0, 0}, {0, -1, 1}, {0, 1, 1}},
                                             {{-1, 0, 2}, {1, 0, 2}, {0, -1, 0}, {0, 2, 0}}};
        const Node& roll = rolls[from.plane][move];
        to = {from.row + roll.row, from.column + roll.column, roll.plane};
        if (grid[to.row][to.column] == wall)
            return false;
        if (to.plane == 0)
            return grid[to.row][to.column] != 'E';
        return (to.plane == 1 ? grid[to.row + 1][to.column] : grid[to.row][to.column + 1]) != wall;
    }

    static bool isGoal(const Node& node)
    {
        return node.plane == 0 && grid[node.row][node.column] == 'O';
    }
};

struct Stairs {
    static constexpr int moves = 5;
    static constexpr char wall = '*', start = 'S';

    static bool step(const Node& from, int move, Node& to)
    {
        to = {from.row + down[move], from.column + right[move], 1 - from.plane};
        char tile = grid[to.row][to.column];
        if (tile == '|' || tile == '-') {
            if (((tile == '|') == (from.plane == 0)) != (move < 2))
                return false;
            tile = grid[to.row += down[move]][to.column += right[move]];
        }
        return tile != wall && tile != '|' && tile != '-';
    }

    static bool isGoal(const Node& node) { return grid[node.row][node.column] == 'T'; }
};

struct Maze {
    static constexpr int moves = 4;
    static constexpr char wall = '#', start = 'S';

    static bool step(const Node& from, int move, Node& to)
    {
        to = {from.row + down[move], from.column + right[move], 0};
        return grid[to.row][to.column] != wall;
    }

    static bool isGoal(const Node& node) { return grid[node.row][node.column] == 'T'; }
};

template <typename Puzzle>
Node readMap()
{
    std::memset(grid, Puzzle::wall, sizeof grid);
    Node start{-1, -1, 0};
    for (int row = 2; row < rows + 2; ++row) {
        for (int column = 2; column < columns + 2; ++column) {
            int symbol = std::getchar();
            while (symbol == '\n' || symbol == '\r' || symbol == ' ')
                symbol = std::getchar();
            grid[row][column] = static_cast<char>(symbol);
            if (symbol == Puzzle::start)
                start = start.row < 0 ? Node{row, column, 0}
                                      : Node{start.row, start.column, row > start.row ? 1 : 2};
        }
    }
    return start;
}

template <typename Puzzle>
int search(Node start)
{
    std::memset(dist, -1, sizeof dist);
    std::queue<Node> queue;
    queue.push(start);
    dist[start.row][start.column][start.plane] = 0;
    for (; !queue.empty(); queue.pop()) {
        const Node node = queue.front();
        const int depth = dist[node.row][node.column][node.plane];
        if (Puzzle::isGoal(node))
            return depth;
        for (int move = 0; move < Puzzle::moves; ++move) {
            Node to{};
            if (Puzzle::step(node, move, to) && dist[to.row][to.column][to.plane] < 0) {
                dist[to.row][to.column][to.plane] = depth + 1;
                queue.push(to);
            }
        }
    }
    return -1;
}

template <typename Puzzle>
void solveAll()
{
    while (std::scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
        const int answer = search<Puzzle>(readMap<Puzzle>());
        answer < 0 ? std::puts("Impossible") : std::printf("%d\n", answer);
    }
}

/// The search of the numbered states. Each reached one has its parent, and the start itself.
template <typename Moves, typename IsGoal>
std::vector<int> routeAmong(int count, int start, Moves moves, IsGoal isGoal)
{
    std::vector<int> parents(static_cast<std::size_t>(count), -1);
    int* const parent = parents.data();
    std::queue<int> queue;
    parent[start] = start;
    for (queue.push(start); !queue.empty() && !isGoal(queue.front()); queue.pop()) {
        for (const int to : moves(queue.front())) {
            if (to >= 0 && to < count && parent[to] < 0) {
                parent[to] = queue.front();
                queue.push(to);
            }
        }
    }
    if (queue.empty())
        return {};
    std::vector<int> route{queue.front()};
    while (route.back() != start)
        route.push_back(parent[route.back()]);
    return {route.rbegin(), route.rend()};
}

int number()
{
    int value = 0;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

void solveGraph()
{
    const int count = number();
    std::vector<std::vector<int>> storage(static_cast<std::size_t>(count) + 1);
    std::vector<int>* const lists = storage.data();
    for (int edges = number(); edges > 0; --edges) {
        const int from = number();
        const int to = number();
        lists[from].push_back(to);
        lists[to].push_back(from);
    }
    const std::vector<int> route = routeAmong(
        count + 1, 1, [&](int at) -> const std::vector<int>& { return lists[at]; },
        [&](int at) { return at == count; });
    route.empty() ? std::puts("IMPOSSIBLE") : std::printf("%zu\n", route.size());
    for (const int vertex : route)
        std::printf("%d ", vertex);
}

void solveLine()
{
    const int start = number();
    const int target = number();
    const std::vector<int> route = routeAmong(
        100'001, start,
        [](int at) {
            return std::array{at - 1, at + 1, at * 2};
        },
        [&](int at) { return at == target; });
    std::printf("%zu\n", route.size() - 1);
}

void solveJugs()
{
    constexpr std::array names{"FILL(1)", "FILL(2)",   "DROP(1)",
                               "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
    const int first = number();
    const int second = number();
    const int amount = number();
    const auto moves = [&](int at) {
        const int a = at / 101;
        const int b = at % 101;
        return std::array{first * 101 + b,
                          a * 101 + second,
                          b,
                          a * 101,
                          at - std::min(a, second - b) * 100,
                          at + std::min(b, first - a) * 100};
    };
    const std::vector<int> route = routeAmong(
        101 * 101, 0, moves, [&](int at) { return at / 101 == amount || at % 101 == amount; });
    route.empty() ? std::puts("impossible") : std::printf("%zu\n", route.size() - 1);
    for (std::size_t place = 1; place < route.size(); ++place) {
        std::size_t move = 0;
        while (moves(route[place - 1])[move] != route[place])
            ++move;
        std::puts(names[move]);
    }
}

int fewestSlides()
{
    std::string start(9, 'x');
    for (char& tile : start)
        tile = std::scanf(" %c", &tile) == 1 ? tile : 'x';
    std::unordered_map<std::string, int> depths{{start, 0}};
    std::queue<std::string> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const int depth = depths[queue.front()];
        if (queue.front() == "12345678x")
            return depth;
        const std::size_t gap = queue.front().find('x');
        for (int move = 0; move < 4; ++move) {
            const int row = static_cast<int>(gap / 3) + down[move];
            const int column = static_cast<int>(gap % 3) + right[move];
            if (row < 0 || row > 2 || column < 0 || column > 2)
                continue;
            const int place = row * 3 + column;
            std::string board = queue.front();
            std::swap(board[gap], board[static_cast<std::size_t>(place)]);
            if (depths.emplace(board, depth + 1).second)
                queue.push(board);
        }
    }
    return -1;
}

} // namespace

int main(int argc, char** argv)
{
    const std::string name = argc > 1 ? argv[1] : "";
    if (name == "cses1667")
        solveGraph();
    else if (name == "poj3278")
        solveLine();
    else if (name == "poj3414")
        solveJugs();
    else if (name == "acwing845")
        std::printf("%d\n", fewestSlides());
    else if (name == "stairs")
        solveAll<Stairs>();
    else if (name == "maze")
        solveAll<Maze>();
    else
        solveAll<Block>();
}
