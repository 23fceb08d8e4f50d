// Speaks mazebench's protocol for Solver.java. You need not read or change this file.

import java.io.*;
import java.util.*;

final class Cell {
    final int x;
    final int y;

    Cell(int x, int y) {
        this.x = x;
        this.y = y;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell && ((Cell) other).x == x && ((Cell) other).y == y;
    }

    @Override
    public int hashCode() {
        return y * 16411 + x;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}

final class Move {
    final Cell to;
    final double cost;

    Move(Cell to, double cost) {
        this.to = to;
        this.cost = cost;
    }
}

final class Maze {
    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1};

    final int width;
    final int height;
    final int moves = Integer.parseInt(rule("MAZEBENCH_MOVES", "4"));
    final double straightCost;
    final double diagonalCost;
    private final int freeSides;
    private final String[] rows;
    long expanded;
    PrintWriter watcher;

    Maze(String[] rows) {
        this.rows = rows;
        width = rows[0].length();
        height = rows.length;
        String cost = rule("MAZEBENCH_COST", "unit");
        straightCost = cost.equals("10-14") ? 10 : 1;
        diagonalCost = cost.equals("10-14") ? 14 : cost.equals("octile") ? Math.sqrt(2) : 1;
        String corners = rule("MAZEBENCH_CORNERS", "avoid");
        freeSides = corners.equals("avoid") ? 2 : corners.equals("cut") ? 1 : 0;
    }

    private static String rule(String name, String otherwise) {
        return System.getenv().getOrDefault(name, otherwise);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    private int weight(int x, int y) {
        char symbol = contains(x, y) ? rows[y].charAt(x) : '#';
        return symbol == '#' ? 0 : symbol == '.' ? 1 : symbol - '0';
    }

    // 1 to 9; or 0 for a wall, and outside the maze.
    int weight(Cell cell) {
        return weight(cell.x, cell.y);
    }

    boolean isFree(Cell cell) {
        return weight(cell) > 0;
    }

    List<Move> neighbours(Cell cell) {
        if (!contains(cell.x, cell.y)) {
            throw new IndexOutOfBoundsException("the cell " + cell + " is outside the maze");
        }
        expanded++;
        if (watcher != null) {
            watcher.append(Runner.line(new StringBuilder("expand "), cell));
        }
        List<Move> found = new ArrayList<>(moves);
        for (int i = 0; i < moves; i++) {
            int x = cell.x + DX[i];
            int y = cell.y + DY[i];
            int weight = weight(x, y);
            if (weight > 0 && (i < 4
                    || Math.min(weight(x, cell.y), 1) + Math.min(weight(cell.x, y), 1) >= freeSides)) {
                found.add(new Move(new Cell(x, y), weight * (i < 4 ? straightCost : diagonalCost)));
            }
        }
        return found;
    }
}

// It joins no strings with +, whose first use takes longer than most searches.
public class Runner {
    static StringBuilder line(StringBuilder text, Cell cell) {
        return text.append(cell.x).append(' ').append(cell.y).append('\n');
    }

    private static String declared() throws IllegalAccessException {
        try {
            return (String) Solver.class.getDeclaredField("DECLARES").get(null);
        } catch (NoSuchFieldException absent) {
            return "";
        }
    }

    private static Cell cellAt(String[] words, int first) {
        return new Cell(Integer.parseInt(words[first]), Integer.parseInt(words[first + 1]));
    }

    public static void main(String[] arguments) throws Exception {
        // The protocol keeps the real streams, and whatever the solver prints goes to standard error.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter replies = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        new Maze(new String[] {".."}).neighbours(new Cell(0, 0)); // loads the classes off the clock
        replies.append("mazebench 1 terrain ").append(declared()).append('\n').flush();

        Maze maze = null;
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            StringBuilder reply = new StringBuilder();
            if (words[0].equals("maze")) {
                String[] rows = new String[Integer.parseInt(words[2])];
                for (int y = 0; y < rows.length; y++) {
                    rows[y] = requests.readLine();
                }
                long began = System.nanoTime();
                maze = new Maze(rows);
                reply.append("ready ").append(System.nanoTime() - began).append('\n');
            } else {
                maze.expanded = 0;
                maze.watcher = request.endsWith("watch") ? replies : null;
                long began = System.nanoTime();
                List<Cell> path = Solver.solve(maze, cellAt(words, 1), cellAt(words, 3));
                long took = System.nanoTime() - began;
                if (path == null || path.isEmpty()) {
                    reply.append("none\n");
                } else {
                    for (Cell cell : path) {
                        line(reply, cell);
                    }
                }
                reply.append("expanded ").append(maze.expanded);
                reply.append("\ntime ").append(took).append("\nend\n");
            }
            replies.append(reply).flush();
        }
    }
}
