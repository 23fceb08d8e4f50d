"""Runs solver.py, for mazebench or alone. You need not read or change this file."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterable
from types import ModuleType, TracebackType

Cell = tuple[int, int]

DIAGONAL = (1, 1), (-1, 1), (-1, -1), (1, -1)
COSTS = {"unit": (1, 1), "10-14": (10, 14), "octile": (1, math.sqrt(2))}
FREE_SIDES = {"avoid": 2, "cut": 1, "squeeze": 0}
WEIGHTS = bytes.maketrans(b"#.23456789", bytes(range(10)))


class Maze:
    def __init__(self, rows: list[bytes]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.moves = int(os.environ.get("MAZEBENCH_MOVES", "4"))
        cost = os.environ.get("MAZEBENCH_COST", "10-14" if self.moves == 8 else "unit")
        self.straight_cost, self.diagonal_cost = COSTS[cost]
        self._free_sides = FREE_SIDES[os.environ.get("MAZEBENCH_CORNERS", "avoid")]
        # A wall weighs 0. One more ends each row and column, and is found at -1 too.
        self._weights = [row.translate(WEIGHTS) + b"\0" for row in rows] + [bytes(self.width + 1)]
        self._expanded = 0
        self._watcher: Callable[[str], object] | None = None

    def weight(self, cell: Cell) -> int:
        """1 to 9; or 0 for a wall, and outside the maze."""
        x, y = cell
        return self._weights[y][x] if 0 <= x < self.width and 0 <= y < self.height else 0

    def is_free(self, cell: Cell) -> bool:
        return self.weight(cell) > 0

    def neighbours(self, cell: Cell) -> list[tuple[Cell, float]]:
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"the cell {cell} is outside the maze")
        self._expanded += 1
        if self._watcher:
            self._watcher(f"expand {x} {y}\n")
        weights = self._weights
        row, cost = weights[y], self.straight_cost
        found: list[tuple[Cell, float]] = []
        if weight := row[x + 1]:
            found.append(((x + 1, y), cost * weight))
        if weight := weights[y + 1][x]:
            found.append(((x, y + 1), cost * weight))
        if weight := row[x - 1]:
            found.append(((x - 1, y), cost * weight))
        if weight := weights[y - 1][x]:
            found.append(((x, y - 1), cost * weight))
        for dx, dy in DIAGONAL if self.moves == 8 else ():
            weight = weights[y + dy][x + dx]
            if weight and (weights[y][x + dx] > 0) + (weights[y + dy][x] > 0) >= self._free_sides:
                found.append(((x + dx, y + dy), self.diagonal_cost * weight))
        return found


def path_lines(path: Iterable[Cell]) -> str:
    try:
        return "".join(f"{x:d} {y:d}\n" for x, y in path) or "none\n"
    except (TypeError, ValueError):
        sys.exit(f"solve returned {path!r:.80}, which is not a list of (x, y) in whole numbers")


def prepared_maze(solver: ModuleType, rows: list[bytes]) -> Maze:
    maze = Maze(rows)
    # A function of that name with other parameters is one of the solver's own.
    code = getattr(getattr(solver, "prepare", None), "__code__", None)
    if code and code.co_argcount == 1:
        solver.prepare(maze)
    return maze


def read_problem(name: str) -> tuple[list[bytes], Cell, Cell]:
    """Read a maze as `mazebench check` or `generate` saves it, and take the rules of its header."""
    lines = []
    with open(name, encoding="utf-8-sig") as file:
        for words in filter(None, map(str.split, file)):
            if words[0] != "#" or len(words) == 1:
                lines.append(words)
            elif words[1] in ("moves:", "corners:", "cost:"):
                os.environ["MAZEBENCH_" + words[1][:-1].upper()] = words[2]
    if len(lines[-1]) > 1:  # tiles
        lines = [["".join(words).translate(str.maketrans("0123", ".SG#"))] for words in lines]
    rows = [words[0] for words in lines if len(words) == 1]
    if len(lines[0]) > 1:  # a line with the size, and one with the ends
        start_x, start_y, goal_x, goal_y = map(int, lines[1])
    else:
        start_y, start_x = divmod("".join(rows).index("S"), len(rows[0]))
        goal_y, goal_x = divmod("".join(rows).index("G"), len(rows[0]))
    if any(len(row) != len(rows[0]) or row.strip("#.23456789SG") for row in rows):
        raise ValueError
    rows = [row.replace("S", ".").replace("G", ".") for row in rows]
    return [row.encode() for row in rows], (start_x, start_y), (goal_x, goal_y)


def run_alone() -> None:
    try:
        rows, start, goal = read_problem(sys.argv[1])
    except (OSError, ValueError, IndexError):
        sys.exit("Give the name of a maze file that `mazebench check` or `generate` has saved.")
    solver = sys.modules["__main__"]
    maze = prepared_maze(solver, rows)
    maze._expanded = 0
    path = solver.solve(maze, start, goal)
    print(f"{path_lines([] if path is None else path)}expanded {maze._expanded}")


def show_error(kind: type[BaseException], error: BaseException, at: "TracebackType | None") -> None:
    """Print the traceback from where it enters the solver."""
    while at and at.tb_frame.f_globals is globals():
        at = at.tb_next
    sys.__excepthook__(kind, error.with_traceback(at), at)


def main() -> None:
    sys.excepthook = show_error
    # mazebench keeps the real streams, and whatever the solver prints goes to standard error.
    requests = open(os.dup(0), "rb")
    replies = open(os.dup(1), "w", encoding="ascii", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    sys.modules["runner"] = sys.modules[__name__]
    sys.path[:0] = sys.argv[1:]  # the solver's folder, if it is not this one
    solver = __import__("solver")
    print("mazebench 1 terrain", getattr(solver, "DECLARES", ""), file=replies, flush=True)

    for request in requests:
        words = request.split()
        if words[0] == b"maze":
            rows = [requests.readline().strip() for _ in range(int(words[2]))]
            began = time.perf_counter_ns()
            maze = prepared_maze(solver, rows)
            replies.write(f"ready {time.perf_counter_ns() - began}\n")
        else:
            start_x, start_y, goal_x, goal_y = map(int, words[1:5])
            start, goal = (start_x, start_y), (goal_x, goal_y)
            maze._expanded = 0
            maze._watcher = replies.write if words[-1] == b"watch" else None
            began = time.perf_counter_ns()
            path = solver.solve(maze, start, goal)
            took = time.perf_counter_ns() - began
            replies.write(path_lines([] if path is None else path))
            # A search that never calls `neighbours` cannot be counted.
            if maze._expanded or start == goal:
                replies.write(f"expanded {maze._expanded}\n")
            replies.write(f"time {took}\nend\n")
        replies.flush()


if __name__ == "__main__":
    main()
