// The search from one end.
typedef struct {
    int (*go)(State from, int move, State* to);
    int front, rear;
    Row queue[MOST];
    int rowOf[MOST]; // By id. It counts only if that row has the state, so it needs no clearing.
} Side;
Side one, two;
State goals[MOST];

int has(const Side* side, State state)
{
    const int row = side->rowOf[id(state)];
    return row < side->rear && id(side->queue[row].state) == id(state);
}

int depthOf(const Side* side, State state)
{
    return side->queue[side->rowOf[id(state)]].depth;
}

void add(Side* side, State state, int depth)
{
    side->rowOf[id(state)] = side->rear;
    side->queue[side->rear++] = (Row){state, depth, side->front - 1};
}

int size(const Side* side)
{
    return side->rear - side->front;
}

void begin(Side* side, const State* ends, int count)
{
    side->front = side->rear = 0;
    for (int i = 0; i < count; ++i) add(side, ends[i], 0);
}

// Breadth-first search from both ends: the fewest moves to a goal, or -1.
int search(void)
{
    State start = findStart(), to;
    // many: State to;
    one.go = step;
    two.go = stepBack;
    begin(&one, &start, 1); // @start
    // many: begin(&one, starts, findStarts()); // @start
    begin(&two, goals, findGoals(goals)); // @start
    Side *my = &one, *other = &two; // @start
    while (size(my) > 0 && size(other) > 0) { // @loop
        for (int i = size(my); i > 0; --i) { // @take
            State now = my->queue[my->front].state; // @take
            int n = my->queue[my->front++].depth; // @take
            if (has(other, now)) // @goal
                return n + depthOf(other, now); // @goal
            for (int m = 0; m < moves(now); ++m) { // @moves
                if (!my->go(now, m, &to)) continue; // @refused
                if (has(my, to)) continue; // @seen
                add(my, to, n + 1); // @queued
            } // @close
        } // @close
        Side* was = my; my = other; other = was; // @loop
    } // @close
    return -1; // @end
}

int main(void)
{
    solveEveryCase(search);
    return 0;
}
