// A judge solution with a mistake of your choice: student PUZZLE [MISTAKE].
// It shares no code with the core, and tries its moves in another order.

#include <array>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace {

struct Node {
    int row, column, kind, moves;
};

constexpr std::array<int, 4> downs{0, 0, 1, -1};
constexpr std::array<int, 4> rights{1, -1, 0, 0};

std::string_view puzzle;
std::string_view mistake;
std::vector<std::string> grid;
bool seen[500][500][3];
std::deque<Node> queue;

char at(int row, int column)
{
    const bool isInside =
        row >= 0 && row < std::ssize(grid) && column >= 0 && column < std::ssize(grid[0]);
    return isInside && grid[row][column] != '*' ? grid[row][column] : '#';
}

char farEndOf(Node node)
{
    return at(node.row + (node.kind == 1 ? 1 : 0), node.column + (node.kind == 2 ? 1 : 0));
}

bool& markOf(Node node)
{
    return seen[node.row][node.column]
               [mistake == "cell-only" || mistake == "no-wait" ? 0 : node.kind];
}

void push(Node node)
{
    if (markOf(node) && mistake != "no-visited")
        return;
    markOf(node) = mistake != "mark-late" && mistake != "keep-copies";
    queue.push_back(node);
}

void roll(Node from, int down, int right)
{
    const int kindAlong = down != 0 ? 1 : 2;
    Node to{from.row + down, from.column + right, from.kind, from.moves + 1};
    if (from.kind == 0 || from.kind == kindAlong) {
        to.kind = kindAlong - from.kind;
        if ((down + right < 0) == (from.kind == 0))
            to = {to.row + down, to.column + right, to.kind, to.moves};
    }
    const bool breaks = to.kind == 0 && farEndOf(to) == 'E' && mistake != "firm-fragile";
    if (at(to.row, to.column) != '#' && farEndOf(to) != '#' && !breaks)
        push(to);
}

void walk(Node from, int down, int right)
{
    Node to{from.row + down, from.column + right, 0, from.moves + 1};
    if (const char tile = at(to.row, to.column); tile == '|' || tile == '-') {
        const int minute = from.moves + (mistake == "late-turn" ? 1 : 0);
        const bool isTurnedAway = ((tile == '|') == (minute % 2 == 0)) != (down != 0);
        bool& isUsed = seen[to.row][to.column][0];
        to = {to.row + down, to.column + right, 0, to.moves + (isTurnedAway ? 1 : 0)};
        if ((isTurnedAway && mistake != "wait-as-two") || isUsed || at(to.row, to.column) == '#')
            return;
        isUsed = mistake == "stair-visited";
    }
    to.kind = puzzle == "stairs" ? to.moves % 2 : 0;
    if (at(to.row, to.column) != '#')
        push(to);
}

Node findStart()
{
    Node start{};
    while (grid[start.row].find_first_of("XS") == std::string::npos)
        ++start.row;
    start.column = static_cast<int>(grid[start.row].find_first_of("XS"));
    if (mistake != "standing-start" && at(start.row + 1, start.column) == 'X')
        start.kind = 1;
    if (mistake != "standing-start" && at(start.row, start.column + 1) == 'X')
        start.kind = 2;
    return start;
}

void pushStart(Node start)
{
    push(start);
    if (mistake == "start-plane" && start.kind == 0)
        std::swap(seen[start.row][start.column][0], seen[start.row][start.column][2]);
}

std::string solve()
{
    for (std::size_t row = 0; row < grid.size(); ++row)
        std::memset(seen[row], 0, 3 * grid[row].size());
    if (mistake != "old-queue")
        queue.clear();
    pushStart(findStart());
    while (!queue.empty()) {
        const Node node = mistake == "stack" ? queue.back() : queue.front();
        mistake == "stack" ? queue.pop_back() : queue.pop_front();
        if (mistake == "mark-late" && markOf(node))
            continue;
        markOf(node) = markOf(node) || mistake != "start-plane";
        const char tile = at(node.row, node.column);
        if (tile == 'T' || (tile == 'O' && (node.kind == 0 || mistake == "lying-finish")))
            return std::to_string(node.moves);
        for (std::size_t way = 0; way < downs.size(); ++way)
            (puzzle == "block" ? roll : walk)(node, downs[way], rights[way]);
        if (puzzle == "stairs" && mistake != "no-wait" && mistake != "wait-as-two")
            push({node.row, node.column, 1 - node.kind, node.moves + 1});
    }
    return "Impossible";
}

} // namespace

int main(int argc, char** argv)
{
    puzzle = argv[1];
    mistake = argc > 2 ? argv[2] : "";
    while (mistake == "chatter")
        std::cout << "again and again\n";
    while (mistake == "hoard")
        grid.emplace_back(1 << 20, 'x');
    for (std::size_t rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
        if (mistake == "small-array" && rows > 15)
            std::abort();
        grid.resize(rows);
        for (std::string& row : grid)
            std::cin >> row;
        std::cout << solve() << '\n';
    }
}
