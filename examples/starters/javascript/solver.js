// Your pathfinder. In this folder, try:
//
//   mazebench check --program . --view failure.txt    # test it, and save a maze that it fails
//   node solver.js failure.txt                        # run it alone on that maze
//
// A cell has x, which runs right, and y, which runs down, from 0. There is one object for each
// cell of a maze, so cells can be compared with === and be the keys of a Map. The maze has:
//
//   neighbours(cell)             the legal moves from a cell, each with `to` and `cost`
//   straightCost, diagonalCost   of a move onto plain ground, for a heuristic
//   moves                        4 or 8
//   width, height, cell(x, y), isFree(cell), weight(cell)
//
// Each call of `neighbours` counts as expanding that cell. Print whatever you like.
// If you export `prepare(maze)`, it is called once for each maze, before its searches.

// Returns the cells from start to goal, both included, or [] if there is no path.
function solve(maze, start, goal) {
  // Example begins: a breadth-first search. Replace it with your own.
  const parent = new Map([[start, null]]);
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    if (cell === goal) {
      const path = [];
      for (let step = goal; step !== null; step = parent.get(step)) {
        path.push(step);
      }
      return path.reverse();
    }
    for (const { to, cost } of maze.neighbours(cell)) {
      if (!parent.has(to)) {
        parent.set(to, cell);
        queue.push(to);
      }
    }
  }
  // Example ends.
  return [];
}

module.exports = { solve };

if (require.main === module) {
  require("./runner.cjs").runAlone(module.exports);
}
