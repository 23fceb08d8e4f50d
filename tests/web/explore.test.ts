// What a student does in the page: lessons, drawing, racing and playing.
import { expect } from "@playwright/test";
import { readdirSync, statSync } from "node:fs";
import { address, download, drag, hashOf, locateCells, mazebench } from "./support";
import { open, press, savedRows, status, test, text } from "./support";

const field = `# mazebench maze
# solvers: astar
0 0 0 0 0
1 0 0 0 2
0 0 0 0 0
`;

test("it is one file of at most 2 MB", () => {
  expect(statSync(address).size).toBeLessThanOrEqual(2_000_000);
});

test("each lesson asks its question first, and a clicker goes on to the next", async ({ page }) => {
  await open(page);
  const lessons = readdirSync(new URL("../mazes/lessons", address)).length;
  for (let lesson = 1; lesson <= lessons; ++lesson) {
    const question = (await text(page)).split("\n")[1];
    await expect(page.getByLabel("Lesson", { exact: true })).toHaveValue(`${lesson}`);
    expect(question).toContain("?");
    await page.keyboard.press("End");
    expect(await text(page)).not.toContain(question);
    await page.keyboard.press("PageDown");
  }
  await open(page, "#lesson=3");
  await expect(page.getByLabel("Lesson", { exact: true })).toHaveValue("3");
  expect(await text(page)).toContain(": 0 expanded");
});

test("keys, buttons and the timeline play, step and scrub", async ({ page }) => {
  await open(page, hashOf(field));
  expect(await text(page)).toContain("4 moves (fewest: 4)");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await press(page, "Step");
  expect(await text(page)).toContain("astar: 2 expanded");
  await page.keyboard.press("ArrowLeft");
  expect(await text(page)).toContain("astar: 1 expanded");
  await page.getByLabel("Timeline").fill("3");
  expect(await text(page)).toContain("astar: 3 expanded");
  await press(page, "Faster");
  await page.keyboard.press("Space"); // plays, and does not press Faster again
  await expect(status(page)).toContainText("4 moves (fewest: 4)");
  await expect(page.locator("#speed")).toHaveText("speed 2×");
});

test("the mouse draws walls and terrain and drags the ends, with undo", async ({ page }) => {
  await open(page, hashOf(field));
  await page.keyboard.press("Home");
  const cell = await locateCells(page, [0, 1]);
  await drag(page, cell(2, 0), cell(2, 1));
  await drag(page, cell(0, 1), cell(0, 0));
  expect(await savedRows(page)).toEqual(["1 0 3 0 0", "0 0 3 0 2", "0 0 0 0 0"]);
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+Z");
  await page.getByLabel("The weight of terrain").selectOption("9");
  await drag(page, cell(2, 2));
  await page.keyboard.press("End");
  expect(await text(page)).toContain("6 moves (fewest: 6), cost 14");
});

test("the lists choose rules, a heuristic, and up to four solvers", async ({ page }) => {
  await open(page, hashOf(field));
  await press(page, "Solvers");
  await page.getByLabel("Diagonal moves").check();
  await page.getByLabel("Cost").first().selectOption("octile");
  await page.getByLabel("euclidean").click();
  const solver = (name: string) => page.getByRole("checkbox", { name: new RegExp(`^${name} `) });
  for (const name of ["jps", "dfs", "greedy"]) await solver(name).check();
  await expect(solver("bfs")).toBeDisabled();
  const lines = (await text(page)).split("\n");
  expect(lines[0]).toMatch(/8 moves.*octile/);
  const panes = lines.slice(2).map((line) => line.split(": ")[0]);
  expect(panes).toEqual(["astar:h=euclidean", "jps", "dfs", "greedy"]);
});

test("a generated maze is the one that the program makes from that seed", async ({ page }) => {
  await open(page);
  await press(page, "New maze");
  await page.getByLabel("Kind").selectOption("wilson");
  await page.getByLabel("Width").fill("2");
  await press(page, "Make it");
  await expect(page.getByRole("alert")).toContainText("cells a side");
  await page.getByLabel("Width").fill("15");
  await page.getByLabel("Seed").fill("18446744073709551615");
  await press(page, "Make it");
  const words = "generate --generator wilson --size 15x21 --seed 18446744073709551615".split(" ");
  const rows = mazebench(words).text.trim().split("\n");
  expect(await savedRows(page)).toEqual(rows.filter((row) => !row.startsWith("#")));
});

test("it answers a key while lee-naive is still searching a large maze", async ({ page }) => {
  const maze = mazebench("generate --generator backtracker --size 256".split(" ")).text;
  await page.goto(address.href + hashOf(`# mazebench maze\n# solvers: lee-naive\n${maze}`));
  await expect(status(page)).toContainText("256×256");
  // Within one task the worker cannot answer, so the page has shown this frame without it.
  const isShownFirst = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    await new Promise(requestAnimationFrame);
    const { ariaBusy, textContent } = document.querySelector("#status")!;
    return ariaBusy === "true" && textContent.includes("8 moves");
  });
  expect(isShownFirst).toBe(true);
  await page.keyboard.press("Delete");
  expect(await text(page)).toMatch(/lee-naive: .* (\d+) moves \(fewest: \1\)/);
});

test("a saved picture has two pixels for each of the page's", async ({ page }) => {
  await open(page);
  const png = await download(page, "Save a picture");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(2 * page.viewportSize()!.width);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });

  test("everything fits its width, and the picture is sharp", async ({ page }) => {
    await open(page, "#lesson=2");
    await expect(page.locator("canvas")).toHaveAttribute("width", "1080");
    for (const name of ["New maze", "Open", "Solvers", "Share", "Help"]) {
      await press(page, name);
      const outside = await page.evaluate(() =>
        [...document.querySelectorAll("body *")]
          .filter((each) => each.getBoundingClientRect().right > 360)
          .map((each) => each.outerHTML.slice(0, 60)),
      );
      expect(outside).toEqual([]);
      await press(page, "Close");
    }
  });

  test("a finger drags an end, draws once it has a tool, and pinches", async ({ page }) => {
    await open(page, hashOf(field));
    await page.keyboard.press("Home");
    const cell = await locateCells(page, [0, 1]);
    const screen = await page.context().newCDPSession(page);
    type Points = { x: number; y: number }[];
    const swipe = async (from: Points, to: Points) => {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
      await page.waitForTimeout(200); // at rest, so that the page is not flung
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([cell(1, 0)], [cell(3, 0)]);
    await swipe([cell(4, 1)], [cell(4, 2)]);
    await page.getByRole("radio", { name: "Walls" }).tap();
    await swipe([cell(2, 2)], [cell(2, 1)]);
    await swipe([cell(1, 0), cell(3, 0)], [cell(0.5, 0), cell(3.5, 0)]);
    const zoomed = await locateCells(page, [0, 1]);
    expect(zoomed(0, 2).y).not.toBe(cell(0, 2).y);
    expect(await savedRows(page)).toEqual(["0 0 0 0 0", "1 0 3 0 0", "0 0 3 0 2"]);
  });
});
