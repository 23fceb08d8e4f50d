// Speaks mazebench's protocol for solver.js. You need not read or change this file.
"use strict";

const fs = require("fs");
const { resolve } = require("path");
const { pathToFileURL } = require("url");

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];
const COSTS = { unit: [1, 1], "10-14": [10, 14], octile: [1, Math.SQRT2] };
const FREE_SIDES = { avoid: 2, cut: 1, squeeze: 0 }[process.env.MAZEBENCH_CORNERS ?? "avoid"];

let unsent = "";
let expanded = 0;
let isWatched = false;

function flush() {
  const bytes = Buffer.from(unsent);
  for (let sent = 0; sent < bytes.length; ) {
    sent += fs.writeSync(1, bytes, sent);
  }
  unsent = "";
}

function* requests() {
  const block = Buffer.alloc(65536);
  let rest = "";
  for (let size; (size = fs.readSync(0, block)) > 0; ) {
    const lines = (rest + block.toString("latin1", 0, size)).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

class Maze {
  #rows;
  #cells;

  constructor(rows) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.moves = Number(process.env.MAZEBENCH_MOVES ?? 4);
    [this.straightCost, this.diagonalCost] = COSTS[process.env.MAZEBENCH_COST ?? "unit"];
    this.#rows = rows;
    this.#cells = rows.map((row, y) => Array.from(row, (_, x) => ({ x, y })));
  }

  #weight(x, y) {
    const symbol = this.#rows[y]?.[x] ?? "#";
    return symbol === "#" ? 0 : symbol === "." ? 1 : Number(symbol);
  }

  // Undefined outside the maze.
  cell(x, y) {
    return this.#cells[y]?.[x];
  }

  // 1 to 9; or 0 for a wall, and outside the maze.
  weight({ x, y }) {
    return this.#weight(x, y);
  }

  isFree(cell) {
    return this.weight(cell) > 0;
  }

  neighbours({ x, y }) {
    if (!this.cell(x, y)) {
      throw new RangeError(`the cell ${x},${y} is outside the maze`);
    }
    expanded++;
    if (isWatched && (unsent += `expand ${x} ${y}\n`).length > 8192) {
      flush();
    }
    const found = [];
    for (let i = 0; i < this.moves; i++) {
      const toX = x + DX[i];
      const toY = y + DY[i];
      const weight = this.#weight(toX, toY);
      if (weight && (i < 4 || !!this.#weight(toX, y) + !!this.#weight(x, toY) >= FREE_SIDES)) {
        const cost = weight * (i < 4 ? this.straightCost : this.diagonalCost);
        found.push({ to: this.#cells[toY][toX], cost });
      }
    }
    return found;
  }
}

// A cell is {x, y}, or [x, y] as many libraries have it.
function pathLines(path) {
  const line = (cell) => `${cell.x ?? cell[0]} ${cell.y ?? cell[1]}\n`;
  return Array.from(path ?? [], line).join("") || "none\n";
}

async function main() {
  // The protocol keeps the real stream, and whatever the solver prints goes to standard error.
  // Node's own streams would queue it until the event loop next runs.
  const errors = { write: (text) => fs.writeSync(2, text) >= 0 };
  Object.defineProperty(process, "stdout", { value: errors });
  globalThis.console = new console.Console({ stdout: errors, ignoreErrors: false });

  const loaded = await import(pathToFileURL(resolve(process.argv[2] ?? __dirname, "solver.js")));
  const solver = loaded.default ?? loaded;
  unsent = `mazebench 1 terrain ${solver.DECLARES ?? ""}\n`;
  flush();

  const lines = requests();
  let maze;
  for (const request of lines) {
    const words = request.split(" ");
    if (words[0] === "maze") {
      const rows = Array.from({ length: Number(words[2]) }, () => lines.next().value);
      const began = process.hrtime.bigint();
      maze = new Maze(rows);
      unsent = `ready ${process.hrtime.bigint() - began}\n`;
    } else {
      const [startX, startY, goalX, goalY] = words.slice(1, 5).map(Number);
      expanded = 0;
      isWatched = words[5] === "watch";
      const began = process.hrtime.bigint();
      const path = solver.solve(maze, maze.cell(startX, startY), maze.cell(goalX, goalY));
      const took = process.hrtime.bigint() - began;
      unsent += `${pathLines(path)}expanded ${expanded}\ntime ${took}\nend\n`;
    }
    flush();
  }
}

main();
