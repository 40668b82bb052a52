// A heap of rows. The least priority leaves first; of equals the least tie-breaker, and then the oldest.
typedef struct {
    int priority, tieBreaker, row;
} Place;
Place heap[MOST + 1]; // From 1.
int heapSize;

int isBefore(Place one, Place other)
{
    if (one.priority != other.priority) return one.priority < other.priority;
    if (one.tieBreaker != other.tieBreaker) return one.tieBreaker < other.tieBreaker;
    return one.row < other.row;
}

void put(int row, int priority, int tieBreaker)
{
    const Place place = {priority, tieBreaker, row};
    int i = ++heapSize;
    for (; i > 1 && isBefore(place, heap[i / 2]); i /= 2) heap[i] = heap[i / 2];
    heap[i] = place;
}

int takeLeast(void)
{
    const Place least = heap[1], last = heap[heapSize--];
    int i = 1;
    for (int child = 2; child <= heapSize; i = child, child *= 2) {
        if (child < heapSize && isBefore(heap[child + 1], heap[child])) ++child;
        if (!isBefore(heap[child], last)) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return least.row;
}

// A state that was put in again has given up its old place.
int isEmpty(void)
{
    while (heapSize > 0 && latest[id(table[heap[1].row].state)] != heap[1].row) takeLeast();
    return heapSize == 0;
}
