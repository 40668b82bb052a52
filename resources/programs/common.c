#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Written in C99.
typedef struct {
    int row, column, plane; // The plane is whatever else tells two states apart.
} State;

// A row of the textbook's table.
typedef struct {
    State state;
    int depth;
    int parent; // The index of the row from which it was found, or -1 for a start.
} Row;

enum { MOST = 1 << 21, MOST_PLANES = 1 << 16 };
int rows, columns;
char grid[MOST];
State firstCell[256]; // Where each kind of tile first occurs.
int visited[MOST];    // By id. It is -1 until it is set.
int endOfPlane[MOST_PLANES], idCount, tableSize;

void needRoom(int isThere)
{
    if (isThere) return;
    fputs("This map is too large for the program's arrays.\n", stderr);
    exit(1);
}

State find(unsigned char tile)
{
    return firstCell[tile];
}

// Outside the map there is only `outside`.
char at(int row, int column, char outside)
{
    if (row < 0 || row >= rows || column < 0 || column >= columns) return outside;
    return grid[row * columns + column];
}

// A state's place in an array. A plane takes room once it is used.
int id(State state)
{
    if (endOfPlane[state.plane] == 0) {
        needRoom(idCount + rows * columns <= MOST);
        for (int cell = 0; cell < rows * columns; ++cell) visited[idCount++] = -1;
        endOfPlane[state.plane] = idCount;
    }
    return endOfPlane[state.plane] - (rows - state.row) * columns + state.column;
}

Row table[MOST];
int latest[MOST]; // By id: the state's last row.
int addRow(State state, int parent)
{
    needRoom(tableSize < MOST);
    table[tableSize] = (Row){state, parent < 0 ? 0 : table[parent].depth + 1, parent};
    latest[id(state)] = tableSize;
    return tableSize++;
}

void printAnswer(int (*solve)(void))
{
    memset(endOfPlane, 0, sizeof endOfPlane);
    idCount = tableSize = 0;
    for (int cell = rows * columns - 1; cell >= 0; --cell)
        firstCell[(unsigned char)grid[cell]] = (State){cell / columns, cell % columns, 0};
    const int answer = solve();
    if (answer < 0) puts("Impossible");
    else printf("%d\n", answer);
}

void solveEveryCase(int (*solve)(void))
{
    while (scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
        needRoom(columns <= MOST / rows);
        for (int cell = 0; cell < rows * columns; ++cell)
            if (scanf(" %c", &grid[cell]) != 1) return;
        printAnswer(solve);
    }
}
