// The turning stairs in the two ways that people solve them with one mark a cell: walker WAY.
// A way is "heap" or "requeue", and then any mistakes, as in "heap mark-early stop-early".

#include <array>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>

namespace {

struct Node {
    int row, column, time;

    bool operator<(const Node& other) const { return time > other.time; }
};

constexpr std::array<std::array<int, 2>, 4> ways{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

bool turnsLate, marksEarly, stopsEarly, waitsEndlessly;
std::vector<std::string> grid;
std::array<std::array<bool, 20>, 20> seen;

char at(const Node& node)
{
    const bool isInside = node.row >= 0 && node.row < std::ssize(grid) && node.column >= 0
        && node.column < std::ssize(grid[0]);
    return isInside ? grid[node.row][node.column] : '*';
}

bool& markOf(const Node& node)
{
    return seen[node.row][node.column];
}

/// A stair that is turned away takes two minutes.
Node after(const Node& from, const std::array<int, 2>& way)
{
    const Node next{from.row + way[0], from.column + way[1], from.time + 1};
    if (at(next) != '|' && at(next) != '-')
        return next;
    const int minute = turnsLate ? next.time : from.time;
    const bool isTurnedAway = ((at(next) == '|') == (minute % 2 == 0)) != (way[0] != 0);
    return {next.row + way[0], next.column + way[1], next.time + (isTurnedAway ? 1 : 0)};
}

int byHeap(const Node& start)
{
    std::priority_queue<Node> heap;
    markOf(start) = marksEarly;
    for (heap.push(start); !heap.empty();) {
        const Node node = heap.top();
        heap.pop();
        if (at(node) == 'T')
            return node.time;
        if (!marksEarly && markOf(node))
            continue;
        markOf(node) = true;
        for (const auto& way : ways) {
            const Node next = after(node, way);
            if (at(next) == 'T' && stopsEarly)
                return next.time;
            if (at(next) != '*' && !markOf(next)) {
                markOf(next) = marksEarly;
                heap.push(next);
            }
        }
    }
    return -1;
}

int byRequeuing(const Node& start)
{
    std::queue<Node> queue;
    markOf(start) = true;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const Node node = queue.front();
        if (at(node) == 'T')
            return node.time;
        for (const auto& way : ways) {
            const Node next = after(node, way);
            const bool isNew = at(next) != '*' && !markOf(next);
            if (next.time == node.time + 2 && (isNew || waitsEndlessly)) {
                queue.push({node.row, node.column, node.time + 1});
            } else if (isNew) {
                markOf(next) = true;
                queue.push(next);
            }
        }
    }
    return -1;
}

} // namespace

int main(int argc, char** argv)
{
    const std::set<std::string> habits(argv + 1, argv + argc);
    turnsLate = habits.contains("late-turn");
    marksEarly = habits.contains("mark-early");
    stopsEarly = habits.contains("stop-early");
    waitsEndlessly = habits.contains("endless-wait");
    for (int rows = 0, columns = 0; std::cin >> rows >> columns;) {
        Node start{};
        grid.resize(rows);
        for (int row = 0; row < rows; ++row) {
            std::cin >> grid[row];
            if (const std::size_t column = grid[row].find('S'); column != std::string::npos)
                start = {row, static_cast<int>(column), 0};
        }
        seen = {};
        std::cout << (habits.contains("requeue") ? byRequeuing(start) : byHeap(start)) << '\n';
    }
}
