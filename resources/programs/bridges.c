// The block with switches. Reads a Gridwave document and prints a line a map.

enum { MOST_LINKS = 512, MOST_BLOCKS = 1 << 14 };
const int MOVES = 8; // The last four are the second cube's.
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

typedef struct {
    int row, column;
} Cell;

typedef struct {
    Cell from, to;
    char action; // The first letter of what it does.
} Link;

typedef struct {
    Cell cells[2]; // The same if it stands, neighbours if it lies, or else two cubes.
    char isSwitched[MOST_LINKS]; // A bridge has the place of the first link to it.
} Block;

Link links[MOST_LINKS];
Block blocks[MOST_BLOCKS];    // By plane, with the first cell moved to (0, 0).
int planeAt[2 * MOST_BLOCKS]; // A hash table of those planes, each plus 1.
int linkCount, blockCount;

char tileAt(Cell cell)
{
    return at(cell.row, cell.column, '#');
}

int movesBetween(Cell one, Cell other)
{
    return abs(one.row - other.row) + abs(one.column - other.column);
}

Cell ahead(Cell cell, int move)
{
    return (Cell){cell.row + DOWN[move % 4], cell.column + RIGHT[move % 4]};
}

void sortCells(Cell* cells)
{
    const Cell first = cells[0], last = cells[1];
    if (first.row < last.row || (first.row == last.row && first.column <= last.column)) return;
    cells[0] = last;
    cells[1] = first;
}

State stateOf(Block block)
{
    sortCells(block.cells);
    const Cell first = block.cells[0];
    block.cells[0] = (Cell){0, 0};
    block.cells[1] = (Cell){block.cells[1].row - first.row, block.cells[1].column - first.column};
    unsigned hash = (unsigned)(block.cells[1].row * 1009 + block.cells[1].column);
    for (int i = 0; i < linkCount; ++i) hash = hash * 31 + (unsigned)block.isSwitched[i];
    for (;; ++hash) {
        int* plane = &planeAt[hash % (2 * MOST_BLOCKS)];
        if (*plane == 0) {
            needRoom(blockCount < MOST_BLOCKS);
            blocks[blockCount++] = block;
            *plane = blockCount;
        }
        if (memcmp(&blocks[*plane - 1], &block, sizeof block) == 0)
            return (State){first.row, first.column, *plane - 1};
    }
}

Block blockOf(State state)
{
    Block block = blocks[state.plane];
    for (int i = 0; i < 2; ++i)
        block.cells[i] = (Cell){block.cells[i].row + state.row, block.cells[i].column + state.column};
    return block;
}

int firstLinkTo(Cell cell)
{
    for (int i = 0; i < linkCount; ++i)
        if (movesBetween(links[i].to, cell) == 0) return i;
    return -1;
}

int bears(Cell cell, const Block* block)
{
    const char tile = tileAt(cell);
    if (tile != '#' && tile != '=' && tile != '_') return 1;
    const int link = firstLinkTo(cell);
    return (tile == '=') != (link >= 0 && block->isSwitched[link]);
}

State findStart(void)
{
    const Cell first = {find('X').row, find('X').column};
    Block block = {{first, first}, {0}};
    if (at(first.row + 1, first.column, '#') == 'X') ++block.cells[1].row;
    if (at(first.row, first.column + 1, '#') == 'X') ++block.cells[1].column;
    return stateOf(block);
}

// It tips over its leading edge, and covers as many cells ahead as it was tall.
void tip(Cell* cells, int move)
{
    const Cell one = ahead(cells[0], move), other = ahead(cells[1], move);
    const int stood = movesBetween(cells[0], cells[1]) == 0;
    const Cell first = movesBetween(one, cells[1]) == 0 ? other : one;
    cells[1] = stood ? ahead(one, move) : movesBetween(other, cells[0]) == 0 ? one : other;
    cells[0] = first;
    sortCells(cells);
}

void press(Cell cell, Block* block)
{
    for (int i = 0, cubes = 0; i < linkCount; ++i) {
        if (movesBetween(links[i].from, cell) != 0) continue;
        char* isSwitched = &block->isSwitched[firstLinkTo(links[i].to)];
        if (links[i].action == 's') block->cells[cubes++ % 2] = links[i].to;
        else if (links[i].action == 't') *isSwitched = !*isSwitched;
        else *isSwitched = (links[i].action == 'e') != (tileAt(links[i].to) == '=');
    }
}

int moves(State state)
{
    (void)state;
    return MOVES;
}

int step(State from, int move, State* to)
{
    Block block = blockOf(from);
    const int split = movesBetween(block.cells[0], block.cells[1]) > 1;
    if (move >= 4 && !split) return 0;
    if (split) block.cells[move / 4] = ahead(block.cells[move / 4], move);
    else tip(block.cells, move);
    const Cell first = block.cells[move / 4], last = block.cells[split ? move / 4 : 1];
    const int isOneCell = movesBetween(first, last) == 0, stands = isOneCell && !split;
    if (!bears(first, &block) || !bears(last, &block) || (stands && tileAt(first) == 'E')) return 0;
    if (stands || tileAt(first) == 'P') press(first, &block);
    if (!isOneCell && tileAt(last) == 'P') press(last, &block);
    *to = stateOf(block);
    return bears(block.cells[0], &block) && bears(block.cells[1], &block);
}

// What it costs to move into a state. In this puzzle every move costs the same.
int cost(State state)
{
    (void)state;
    return 1;
}

int isGoal(State state)
{
    const Cell* cells = blocks[state.plane].cells;
    return movesBetween(cells[0], cells[1]) == 0 && at(state.row, state.column, '#') == 'O';
}

int rollsTo(int place, int one, int other)
{
    return ((abs(place - one) > abs(place - other) ? abs(place - one) : abs(place - other)) + 1) / 2;
}

// To the target or to a splitter. Cubes may be anywhere, and need a move at least. A roll brings
// the block's farther end at most two rows nearer, or two columns.
int estimate(State state)
{
    const Block block = blockOf(state);
    const Cell first = block.cells[0], last = block.cells[1];
    int least = movesBetween(first, last) > 1 ? 1 : rows + columns;
    for (int cell = 0; cell < rows * columns; ++cell) {
        if (grid[cell] != 'O' && grid[cell] != 'Y') continue;
        const int rolls = (grid[cell] == 'Y') + rollsTo(cell / columns, first.row, last.row)
            + rollsTo(cell % columns, first.column, last.column);
        if (rolls < least) least = rolls;
    }
    return least;
}

void readLinks(const char* line)
{
    Link link;
    int length = 0;
    if (sscanf(line, "link %d %d %c%*s%n", &link.from.row, &link.from.column, &link.action, &length) < 3)
        return;
    --link.from.row, --link.from.column;
    while (sscanf(line += length, "%d %d%n", &link.to.row, &link.to.column, &length) == 2) {
        --link.to.row, --link.to.column;
        needRoom(linkCount < MOST_LINKS);
        links[linkCount++] = link;
    }
}

void solveEveryMap(int (*solve)(void))
{
    static char line[MOST];
    for (int row = 0; fgets(line, sizeof line, stdin);) {
        if (sscanf(line, "map %*s %d %d", &rows, &columns) == 2) {
            needRoom(rows * columns <= MOST);
            memset(planeAt, 0, sizeof planeAt);
            row = linkCount = blockCount = 0;
        } else if (line[0] >= 'a') {
            readLinks(line);
        } else if (line[0] > ' ' && row < rows) {
            memcpy(grid + row * columns, line, (size_t)columns);
            if (++row == rows) printAnswer(solve);
        }
    }
}
