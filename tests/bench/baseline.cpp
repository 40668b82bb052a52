// What the benchmarks compare with: a judge's program as a textbook has it, with getchar, a
// std::queue of structs and a three-dimensional visited array. Usage: baseline PUZZLE < FILE
#include <cstdio>
#include <cstring>
#include <queue>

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

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1 && std::strcmp(argv[1], "stairs") == 0)
        solveAll<Stairs>();
    else if (argc > 1 && std::strcmp(argv[1], "maze") == 0)
        solveAll<Maze>();
    else
        solveAll<Block>();
}
