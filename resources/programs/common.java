import java.util.*;
import java.util.function.*;

// Written in Java 8.
static final class State {
    final int row, column, plane; // The plane is whatever else tells two states apart.

    State(int row, int column, int plane) {
        this.row = row;
        this.column = column;
        this.plane = plane;
    }

    @Override
    public boolean equals(Object any) {
        if (!(any instanceof State)) return false;
        State other = (State) any;
        return row == other.row && column == other.column && plane == other.plane;
    }

    @Override
    public int hashCode() {
        return (plane * 10007 + row) * 10007 + column;
    }
}

static int rows, columns;
static final List<String> grid = new ArrayList<>();
static final State[] firstCell = new State[256]; // Where each kind of tile first occurs.

static State find(char tile) {
    return firstCell[tile];
}

// Outside the map there is only `outside`.
static char at(int row, int column, char outside) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return outside;
    return grid.get(row).charAt(column);
}

static void printAnswer(IntSupplier solve) {
    Arrays.fill(firstCell, null);
    for (int cell = rows * columns - 1; cell >= 0; --cell)
        firstCell[at(cell / columns, cell % columns, '#')] = new State(cell / columns, cell % columns, 0);
    int answer = solve.getAsInt();
    System.out.println(answer < 0 ? "Impossible" : String.valueOf(answer));
}

static void solveEveryCase(IntSupplier solve) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextInt() && (rows = input.nextInt()) > 0) {
        columns = input.nextInt();
        grid.clear();
        while (grid.size() < rows) grid.add(input.next());
        printAnswer(solve);
    }
}
