"""A program for one problem: breadth-first search with 4 moves.

Test it with: mazebench check -- python3 one_shot.py
"""

import sys
from collections import deque

Cell = tuple[int, int]


def solve(rows: list[str], start: Cell, goal: Cell) -> list[Cell]:
    """Return the cells from start to goal, both included, or [] if there is no path."""
    width, height = len(rows[0]), len(rows)
    parent = {start: start}
    queue = deque([start])
    while queue and goal not in parent:
        x, y = queue.popleft()
        for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            inside = 0 <= nx < width and 0 <= ny < height
            if inside and rows[ny][nx] == "." and (nx, ny) not in parent:
                parent[nx, ny] = (x, y)
                queue.append((nx, ny))
    if goal not in parent:
        return []
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return path[::-1]


def main() -> None:
    words = sys.stdin.read().split()
    _width, _height, start_x, start_y, goal_x, goal_y = map(int, words[:6])
    path = solve(words[6:], (start_x, start_y), (goal_x, goal_y))
    print("\n".join(f"{x} {y}" for x, y in path) if path else "none")


if __name__ == "__main__":
    main()
