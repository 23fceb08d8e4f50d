// Runs Solver.java, for mazebench or alone. You need not read or change this file.

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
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
        String cost = rule("MAZEBENCH_COST", moves == 8 ? "10-14" : "unit");
        straightCost = cost.equals("10-14") ? 10 : 1;
        diagonalCost = cost.equals("10-14") ? 14 : cost.equals("octile") ? Math.sqrt(2) : 1;
        String corners = rule("MAZEBENCH_CORNERS", "avoid");
        freeSides = corners.equals("avoid") ? 2 : corners.equals("cut") ? 1 : 0;
    }

    private static String rule(String name, String otherwise) {
        return System.getProperty(name, System.getenv().getOrDefault(name, otherwise));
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

    private static StringBuilder pathLines(List<Cell> path) {
        StringBuilder text = new StringBuilder();
        if (path == null || path.isEmpty()) {
            return text.append("none\n");
        }
        for (Cell cell : path) {
            line(text, Objects.requireNonNull(cell, "solve returned a path with null in it"));
        }
        return text;
    }

    private static Object declared() throws IllegalAccessException {
        try {
            Field field = Solver.class.getDeclaredField("DECLARES");
            field.setAccessible(true);
            return field.get(null);
        } catch (NoSuchFieldException absent) {
            return "";
        }
    }

    // Null if the solver has none.
    private static Method findPrepare() {
        try {
            Method method = Solver.class.getDeclaredMethod("prepare", Maze.class);
            method.setAccessible(true);
            return Modifier.isStatic(method.getModifiers()) ? method : null;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    private static Maze preparedMaze(Method prepare, String[] rows) throws Throwable {
        Maze maze = new Maze(rows);
        try {
            if (prepare != null) {
                prepare.invoke(null, maze);
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        return maze;
    }

    private static Cell cellAt(String[] words, int first) {
        return new Cell(Integer.parseInt(words[first]), Integer.parseInt(words[first + 1]));
    }

    // Reads a maze as `mazebench check` or `generate` saves it, and takes the rules of its header.
    // Returns its rows, and adds the start and the goal to `ends`.
    private static String[] readProblem(String name, List<Cell> ends) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get(name))) {
            String[] words = line.trim().split(":? +");
            if (line.matches("# (moves|corners|cost): .+")) {
                System.setProperty("MAZEBENCH_" + words[1].toUpperCase(Locale.ROOT), words[2]);
            } else if (!line.startsWith("# ") && !words[0].isEmpty()) {
                lines.add(line.trim());
            }
        }
        if (lines.get(lines.size() - 1).contains(" ")) {
            lines.replaceAll(tiles -> tiles.replace(" ", "")
                    .replace('0', '.').replace('1', 'S').replace('2', 'G').replace('3', '#'));
        }
        boolean isMarked = !lines.get(0).contains(" "); // or the size and the ends come first
        List<String> rows = lines.subList(isMarked ? 0 : 2, lines.size());
        int width = rows.get(0).length();
        for (int end = 0; end < 2; end++) {
            int place = String.join("", rows).indexOf("SG".charAt(end));
            ends.add(isMarked ? new Cell(place % width, Math.floorDiv(place, width))
                    : cellAt(lines.get(1).split(" "), 2 * end));
        }
        if (ends.get(0).y < 0 || ends.get(1).y < 0
                || !rows.stream().allMatch(row -> row.matches("[#.2-9SG]{" + width + "}"))) {
            throw new IOException();
        }
        return rows.stream().map(row -> row.replaceAll("[SG]", ".")).toArray(String[]::new);
    }

    static void runAlone(String[] arguments) throws Throwable {
        List<Cell> ends = new ArrayList<>();
        String[] rows = null;
        try {
            rows = readProblem(arguments[0], ends);
        } catch (IOException | RuntimeException unreadable) {
            System.err.println(
                    "Give the name of a maze file that `mazebench check` or `generate` has saved.");
            System.exit(1);
        }
        Maze maze = preparedMaze(findPrepare(), rows);
        maze.expanded = 0;
        List<Cell> path = Solver.solve(maze, ends.get(0), ends.get(1));
        System.out.println(pathLines(path).append("expanded ").append(maze.expanded));
    }

    public static void main(String[] arguments) throws Throwable {
        // mazebench keeps the real streams, and whatever the solver prints goes to standard error.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter replies = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        new Maze(new String[] {".."}).neighbours(new Cell(0, 0)); // loads the classes off the clock
        Method prepare = findPrepare();
        replies.append("mazebench 1 terrain warm-up=1 ").append(String.valueOf(declared()));
        replies.append('\n').flush();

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
                maze = preparedMaze(prepare, rows);
                reply.append("ready ").append(System.nanoTime() - began).append('\n');
            } else {
                Cell start = cellAt(words, 1);
                Cell goal = cellAt(words, 3);
                maze.expanded = 0;
                maze.watcher = request.endsWith("watch") ? replies : null;
                long began = System.nanoTime();
                List<Cell> path = Solver.solve(maze, start, goal);
                long took = System.nanoTime() - began;
                reply.append(pathLines(path));
                // A search that never calls `neighbours` cannot be counted.
                if (maze.expanded > 0 || start.equals(goal)) {
                    reply.append("expanded ").append(maze.expanded).append('\n');
                }
                reply.append("time ").append(took).append("\nend\n");
            }
            replies.append(reply).flush();
        }
    }
}
