// Files and links, and the page beside the native program.
import { expect, type Page } from "@playwright/test";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { address, hashOf, mazebench, open, press, program, status, test, text } from "./support";

async function choose(page: Page, name: string, content: string | Buffer) {
  await press(page, "Open");
  const file = { name, mimeType: "", buffer: Buffer.from(content) };
  await page.getByLabel("Maze file").setInputFiles(file);
}

function receive(page: Page, how: "paste" | "drop", content: string) {
  return page.evaluate(
    ([how, content]) => {
      const data = new DataTransfer();
      if (how === "drop") data.items.add(new File([content], "dropped.txt"));
      else data.setData("text/plain", content);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
    },
    [how, content],
  );
}

type Answer = Record<"moves" | "cost" | "expanded" | "generated" | "scanned", number> & {
  solver: string;
};

// The second maze is large enough for the worker.
for (const [generate, rules] of [
  ["--family medium --size 31x21 --terrain", "--moves 4"],
  ["--family easy --size 90x70", "--moves 8"],
]) {
  test(`each solver has the native counts on ${generate} ${rules}`, async ({ page }) => {
    const maze = mazebench(`generate ${generate}`.split(" ")).text;
    const solved = mazebench(`solve - --solver all --json ${rules}`.split(" "), maze);
    const { answers } = JSON.parse(solved.text) as { answers: Answer[] };
    expect(answers.length).toBeGreaterThanOrEqual(10);
    await open(page);
    for (let first = 0; first < answers.length; first += 4) {
      const four = answers.slice(first, first + 4);
      const solvers = four.map(({ solver }) => solver).join(", ");
      const header = `# mazebench maze\n# moves: ${rules.at(-1)}\n# solvers: ${solvers}\n`;
      await page.goto(address.href + hashOf(header + maze.replace("# mazebench maze\n", "")));
      await expect(status(page)).toContainText(`${four[0].solver}: `);
      const shown = (await text(page)).replaceAll(/(\d),(\d)/g, "$1$2");
      for (const { solver, expanded, generated, scanned, moves, cost } of four) {
        const line = shown.split("\n").find((each) => each.startsWith(`${solver}: `));
        expect(line).toContain(
          `: ${expanded} expanded, ${generated} generated, ${scanned} scanned`,
        );
        expect(line).toMatch(new RegExp(` ${moves} moves .* cost ${cost} `));
      }
    }
  });
}

test("it opens a picture, a dropped file, pasted text and a typed grid", async ({ page }) => {
  await open(page);
  const png = mazebench("generate --family hard --size 13x9 --format png".split(" ")).bytes;
  await choose(page, "maze.png", png);
  await expect(status(page)).toContainText(/maze\.png.*13×9/);
  await receive(page, "drop", "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n");
  await expect(status(page)).toContainText(/dropped\.txt.*4×2/);
  await receive(page, "paste", "[[1, 0, 0], [3, 3, 0], [2, 0, 0]]");
  await expect(status(page)).toContainText("3×3");
  await receive(page, "paste", `elsewhere.html${hashOf("1 0 0 0 0 0 2")}`);
  await expect(status(page)).toContainText("7×1");
  await press(page, "Open");
  const typed = page.getByLabel("Maze text");
  await typed.fill((await typed.getAttribute("placeholder"))!.replace(/.*\n/, ""));
  await press(page, "Open this text");
  await expect(status(page)).toContainText("5×3");
});

test("it asks what unclear symbols mean", async ({ page }) => {
  await open(page);
  await choose(page, "grid.txt", "p q r\nz q z\nz z z\n");
  const role = (symbol: string) => page.getByRole("combobox", { name: new RegExp(`^${symbol}`) });
  await press(page, "Open the grid");
  await expect(page.getByRole("alert")).toContainText("wall");
  await role("q").selectOption("wall");
  await role("p").selectOption("start");
  await role("r").selectOption("goal");
  await press(page, "Open the grid");
  await expect(status(page)).toContainText("6 moves (fewest: 6)");
});

test("a bad file or link gets a message, and a drawing is never lost unasked", async ({ page }) => {
  await open(page, hashOf("1 3 2\n0 0 0\n"));
  await page.keyboard.press("Delete");
  const drawing = await text(page);
  const bomb = gzipSync(Buffer.alloc(65 << 20));
  for (const [hash, message] of [
    ["#maze=%%%", "damaged"],
    [hashOf(gzipSync("1 0 2").subarray(0, 15)), "damaged"],
    [hashOf(bomb), "damaged"],
    [hashOf("1 0 0\n0 2\n"), "Linked maze:2"],
    ["#lesson=99", "no lesson 99"],
  ]) {
    await page.goto(address.href + hash);
    await expect(page.getByRole("alert")).toContainText(message);
    await press(page, "OK");
  }
  await choose(page, "cut.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"));
  await expect(page.getByRole("alert")).toContainText("cut.png");
  await press(page, "Close");
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await Promise.all([asked, press(page, "Next lesson")]);
  expect(await text(page)).toBe(drawing);
});

test("text from a file or a link stays text", async ({ page }) => {
  const markup = "</script><img/src=x/onerror=alert(1)>";
  await open(
    page,
    hashOf(`# mazebench maze\n# caption: ${markup}\n# solvers: bfs, ${markup}\n1 2`),
  );
  expect(await text(page)).toContain(markup);
  await press(page, "Solvers");
  await press(page, "Close");
  await choose(page, markup, "nothing");
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const size of ["9", "128"]) {
  test(`a copied link holds the whole scene, at size ${size}`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, hashOf(mazebench(`generate --family easy --size ${size}`.split(" ")).text));
    await page.keyboard.press("d");
    await press(page, "Share");
    await page.getByLabel("Caption").fill("Größe: 迷路");
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#maze=[\w-]+$/);
    await press(page, "Copy link");
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.length).toBeLessThan(8000);
    const other = await context.newPage();
    await other.goto(link);
    await expect(status(other)).toContainText(/8 moves.*Größe: 迷路/s);
    expect(await text(other)).toBe(await text(page));
  });
}

test("the maze that check saves shows the student's own search", async ({ page }) => {
  const file = test.info().outputPath("failure.txt");
  const checked = mazebench([
    "check",
    "--expect",
    "astar",
    "--view",
    file,
    "--program",
    `'${program}' serve greedy`,
  ]);
  expect(checked.status, checked.errors).toBe(1);
  await open(page);
  await choose(page, "failure.txt", readFileSync(file));
  await expect(status(page)).toContainText(/yours[^\n]*: [1-9]\d* expanded.*\nastar: /s);
});

test("solve writes the page with its scene in it", async ({ page }) => {
  const folder = test.info().outputPath("bin");
  mkdirSync(folder, { recursive: true });
  copyFileSync(program, `${folder}/mazebench`);
  copyFileSync(address, `${folder}/mazebench.html`);
  const words = ["solve", "hard", "--solver", "dfs,bfs", "-o", `${folder}/race.html`];
  expect(mazebench(words, "", `${folder}/mazebench`).status).toBe(0);
  await page.goto(pathToFileURL(`${folder}/race.html`).href);
  await expect(status(page)).toContainText(/31×21.*\ndfs: [1-9].*\nbfs: .* moves/s);
});
