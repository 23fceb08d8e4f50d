// Runs solver.js, for mazebench or alone. You need not read or change this file.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { dirname, resolve } = require("path");
const { pathToFileURL } = require("url");
const { compileFunction } = require("vm");

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];
const COSTS = { unit: [1, 1], "10-14": [10, 14], octile: [1, Math.SQRT2] };
const FREE_SIDES = { avoid: 2, cut: 1, squeeze: 0 };

let unsent = "";
let expanded = 0;
let isWatched = false;

// Node may put a pipe in a mode in which it fails, and does not wait, when it is not ready.
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (error.code !== "EAGAIN") {
        throw error;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
}

function writeAll(stream, text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) {
    sent += whenReady(() => fs.writeSync(stream, bytes, sent));
  }
  return true;
}

function flush() {
  writeAll(1, unsent);
  unsent = "";
}

function* requests() {
  const block = Buffer.alloc(65536);
  let rest = "";
  for (let size; (size = whenReady(() => fs.readSync(0, block))) > 0; ) {
    const lines = (rest + block.toString("latin1", 0, size)).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

class Maze {
  #rows;
  #cells;
  #freeSides = FREE_SIDES[process.env.MAZEBENCH_CORNERS ?? "avoid"];

  constructor(rows) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.moves = Number(process.env.MAZEBENCH_MOVES ?? 4);
    const cost = process.env.MAZEBENCH_COST ?? (this.moves === 8 ? "10-14" : "unit");
    [this.straightCost, this.diagonalCost] = COSTS[cost];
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
      if (weight && (i < 4 || !!this.#weight(toX, y) + !!this.#weight(x, toY) >= this.#freeSides)) {
        const cost = weight * (i < 4 ? this.straightCost : this.diagonalCost);
        found.push({ to: this.#cells[toY][toX], cost });
      }
    }
    return found;
  }
}

function fail(message) {
  writeAll(2, `${message}\n`);
  process.exit(1);
}

// A cell is {x, y}, or [x, y] as many libraries have it.
function pathLines(path) {
  const line = (cell) => {
    const [x, y] = [cell?.x ?? cell?.[0], cell?.y ?? cell?.[1]];
    return Number.isInteger(x) && Number.isInteger(y)
      ? `${x} ${y}\n`
      : fail(`solve returned a path with ${JSON.stringify(cell)} in it, which is not a cell`);
  };
  return Array.from(path ?? [], line).join("") || "none\n";
}

function preparedMaze(solver, rows) {
  const maze = new Maze(rows);
  solver.prepare?.(maze);
  return maze;
}

// Reads a maze as `mazebench check` or `generate` saves it, and takes the rules of its header.
function readProblem(name) {
  const text = fs.readFileSync(name, "utf8");
  for (const [, rule, value] of text.matchAll(/^# (moves|corners|cost): (\S+)/gm)) {
    process.env[`MAZEBENCH_${rule.toUpperCase()}`] = value;
  }
  let lines = text.split("\n").map((line) => line.trim());
  lines = lines.filter((line) => line && !line.startsWith("# "));
  if (lines[lines.length - 1].includes(" ")) {
    lines = lines.map((tiles) => tiles.replace(/(\d) */g, (_, tile) => ".SG#"[tile]));
  }
  const rows = lines.filter((line) => !line.includes(" "));
  const width = rows[0].length;
  const marked = [..."SG"].map((mark) => rows.join("").indexOf(mark));
  // The ends are on the second line, below the size, or else they are marked.
  const ends = lines[0].includes(" ")
    ? lines[1].split(" ").map(Number)
    : marked.flatMap((place) => [place % width, Math.floor(place / width)]);
  const isRow = (row) => row.length === width && /^[#.2-9SG]+$/.test(row);
  if (!rows.every(isRow) || !ends.every((number) => number >= 0)) {
    throw new Error();
  }
  return { rows: rows.map((row) => row.replace(/[SG]/g, ".")), ends };
}

function runAlone(solver) {
  let problem;
  try {
    problem = readProblem(process.argv[2]);
  } catch {
    fail("Give the name of a maze file that `mazebench check` or `generate` has saved.");
  }
  const maze = preparedMaze(solver, problem.rows);
  const [startX, startY, goalX, goalY] = problem.ends;
  expanded = 0;
  const path = solver.solve(maze, maze.cell(startX, startY), maze.cell(goalX, goalY));
  console.log(`${pathLines(path)}expanded ${expanded}`);
}

// The file's own syntax says which kind of module it is, whatever a package.json above it says.
async function load(filename) {
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  let define;
  try {
    define = compileFunction(fs.readFileSync(filename, "utf8"), names, { filename });
  } catch {
    const loaded = await import(pathToFileURL(filename));
    return loaded.default ?? loaded;
  }
  const loaded = { exports: {} };
  define(loaded.exports, createRequire(filename), loaded, filename, dirname(filename));
  return loaded.exports;
}

async function serve(folder) {
  // mazebench keeps the real stream, and whatever the solver prints goes to standard error.
  // Node's own streams would queue it until the event loop next runs.
  const errors = { write: (text) => writeAll(2, text) };
  Object.defineProperties(process, { stdout: { value: errors }, stderr: { value: errors } });
  globalThis.console = new console.Console({ stdout: errors, ignoreErrors: false });

  const solver = await load(resolve(folder, "solver.js"));
  unsent = `mazebench 1 terrain warm-up=0.5 ${solver.DECLARES ?? ""}\n`;
  flush();

  const lines = requests();
  let maze;
  for (const request of lines) {
    const words = request.split(" ");
    if (words[0] === "maze") {
      const rows = Array.from({ length: Number(words[2]) }, () => lines.next().value);
      isWatched = false;
      const began = process.hrtime.bigint();
      maze = preparedMaze(solver, rows);
      unsent = `ready ${process.hrtime.bigint() - began}\n`;
    } else {
      const [startX, startY, goalX, goalY] = words.slice(1, 5).map(Number);
      const [start, goal] = [maze.cell(startX, startY), maze.cell(goalX, goalY)];
      expanded = 0;
      isWatched = words[5] === "watch";
      const began = process.hrtime.bigint();
      const path = solver.solve(maze, start, goal);
      const took = process.hrtime.bigint() - began;
      // A search that never calls `neighbours` cannot be counted.
      const count = expanded > 0 || start === goal ? `expanded ${expanded}\n` : "";
      unsent += `${pathLines(path)}${count}time ${took}\nend\n`;
    }
    flush();
  }
}

module.exports = { runAlone };

if (require.main === module) {
  const given = process.argv[2] ?? __dirname;
  if (fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    serve(given);
  } else {
    load(resolve(__dirname, "solver.js")).then(runAlone);
  }
}
