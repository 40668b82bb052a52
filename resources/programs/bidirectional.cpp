#include "puzzle.h"

#include <algorithm>
#include <queue>

// The search from one end.
struct Side {
    typedef bool (*Rule)(State from, int move, State& to);

    Side(const std::vector<State>& ends, Rule rule) : go(rule)
    {
        for (std::size_t i = 0; i < ends.size(); ++i) add(ends[i], 0);
    }
    int size() const { return int(queue.size()); }
    bool has(State state) { return visited[state] >= 0; }
    void add(State state, int depth)
    {
        visited[state] = depth;
        queue.push(state);
    }
    State take()
    {
        const State state = queue.front();
        queue.pop();
        return state;
    }

    Rule go;
    Distances visited;
    std::queue<State> queue;
};

// Breadth-first search from both ends: the fewest moves to a goal, or -1.
static int search()
{
    const std::vector<State> starts(1, findStart());
    // many: const std::vector<State> starts = findStarts();
    // clang-format off
    Side one(starts, step); // @start
    Side two(findGoals(), stepBack); // @start
    Side *my = &one, *other = &two; // @start
    while (one.size() > 0 && two.size() > 0) { // @loop
        for (int i = my->size(); i > 0; --i) { // @take
            State now = my->take(), to; // @take
            int n = my->visited[now]; // @take
            if (other->has(now)) // @goal
                return n + other->visited[now]; // @goal
            for (int m = 0; m < moves(now); ++m) { // @moves
                if (!my->go(now, m, to)) continue; // @refused
                if (my->has(to)) continue; // @seen
                my->add(to, n + 1); // @queued
            } // @close
        } // @close
        std::swap(my, other); // @loop
    } // @close
    return -1; // @end
    // clang-format on
}

int main()
{
    solveEveryCase(search);
}
