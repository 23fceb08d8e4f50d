// Breadth-first search with 4 moves. Test it with:
//   javac Solver.java && mazebench check -- java Solver

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Solver {
    static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    // A cell is {x, y}. Returns those from start to goal, both included; none if there is no path.
    static Deque<int[]> solve(String[] rows, int[] start, int[] goal) {
        int width = rows[0].length();
        int height = rows.length;
        int[][][] parent = new int[height][width][];
        parent[start[1]][start[0]] = start;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty() && parent[goal[1]][goal[0]] == null) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int x = cell[0] + step[0];
                int y = cell[1] + step[1];
                boolean inside = x >= 0 && x < width && y >= 0 && y < height;
                if (inside && rows[y].charAt(x) == '.' && parent[y][x] == null) {
                    parent[y][x] = cell;
                    queue.add(new int[] {x, y});
                }
            }
        }
        Deque<int[]> path = new ArrayDeque<>();
        if (parent[goal[1]][goal[0]] != null) {
            int[] cell = goal;
            path.addFirst(cell);
            while (cell[0] != start[0] || cell[1] != start[1]) {
                cell = parent[cell[1]][cell[0]];
                path.addFirst(cell);
            }
        }
        return path;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        String[] ends = input.readLine().split(" ");
        int[] start = {Integer.parseInt(ends[0]), Integer.parseInt(ends[1])};
        int[] goal = {Integer.parseInt(ends[2]), Integer.parseInt(ends[3])};
        String[] rows = new String[Integer.parseInt(size[1])];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = input.readLine();
        }

        StringBuilder output = new StringBuilder();
        for (int[] cell : solve(rows, start, goal)) {
            output.append(cell[0]).append(' ').append(cell[1]).append('\n');
        }
        System.out.print(output.length() == 0 ? "none\n" : output);
    }
}
