#pragma once
#include <deque>
#include <iostream>
#include <string>
#include <vector>

// Written in C++98, which is all that the oldest judges accept.
struct State {
    int row, column, plane; // The plane is whatever else tells two states apart.
};

static int rows, columns;
static std::vector<std::string> grid;
static State firstCell[256]; // Where each kind of tile first occurs.

inline State find(unsigned char tile)
{
    return firstCell[tile];
}

// Outside the map there is only `outside`.
inline char at(int row, int column, char outside)
{
    if (row < 0 || row >= rows || column < 0 || column >= columns) return outside;
    return grid[std::size_t(row)][std::size_t(column)];
}

// A number for each state, which is -1 until it is set. A plane takes memory once it is used.
class Distances {
public:
    int& operator[](State state)
    {
        if (int(planes_.size()) <= state.plane) planes_.resize(std::size_t(state.plane) + 1);
        std::vector<int>& plane = planes_[std::size_t(state.plane)];
        const int index = state.row * columns + state.column;
        plane.resize(std::size_t(rows) * std::size_t(columns), -1);
        return plane[std::size_t(index)];
    }

private:
    typedef std::vector<int> Plane;

    std::deque<Plane> planes_; // It grows without moving those that it has.
};

inline void solveEveryCase(int (*solve)())
{
    while (std::cin >> rows >> columns && rows > 0) {
        grid.resize(std::size_t(rows));
        for (std::size_t row = 0; row < grid.size(); ++row) std::cin >> grid[row];
        for (int cell = rows * columns - 1; cell >= 0; --cell) {
            const State state = {cell / columns, cell % columns, 0};
            firstCell[static_cast<unsigned char>(at(state.row, state.column, 0))] = state;
        }
        const int answer = solve();
        if (answer < 0) std::cout << "Impossible\n";
        else std::cout << answer << '\n';
    }
}
