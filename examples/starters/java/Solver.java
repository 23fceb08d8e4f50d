// Your pathfinder. In this folder, try:
//
//   mazebench check --program . --view failure.txt    # test it, and save a maze that it fails
//   javac *.java && java Solver failure.txt           # run it alone on that maze
//
// A Cell has x, which runs right, and y, which runs down, from 0. It can be a key. The Maze has:
//
//   neighbours(cell)             the legal moves from a cell, each with `to` and a double `cost`
//   straightCost, diagonalCost   of a move onto plain ground, for a heuristic
//   moves                        4 or 8
//   width, height, isFree(cell), weight(cell)
//
// Each call of `neighbours` counts as expanding that cell. Print whatever you like.
// If you define `static void prepare(Maze)`, it is called once for each maze, before its searches.

import java.util.*;

public class Solver {
    // Returns the cells from start to goal, both included, or an empty list if there is no path.
    static List<Cell> solve(Maze maze, Cell start, Cell goal) {
        // Example begins: a breadth-first search. Replace it with your own.
        Map<Cell, Cell> parent = new HashMap<>();
        parent.put(start, null);
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (cell.equals(goal)) {
                List<Cell> path = new ArrayList<>();
                for (Cell step = goal; step != null; step = parent.get(step)) {
                    path.add(step);
                }
                Collections.reverse(path);
                return path;
            }
            for (Move move : maze.neighbours(cell)) {
                if (!parent.containsKey(move.to)) {
                    parent.put(move.to, cell);
                    queue.add(move.to);
                }
            }
        }
        // Example ends.
        return new ArrayList<>();
    }

    public static void main(String[] arguments) throws Throwable {
        Runner.runAlone(arguments);
    }
}
