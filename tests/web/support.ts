// Opens the built page from its file, and reads it as a user or a screen reader would.
import { test as base, expect, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const address = new URL("../../dist/mazebench.html", import.meta.url);
export const program = process.env.MAZEBENCH ?? "mazebench";

// Any error in the page, and any request for something outside it, fails the test.
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (to) => /^(file|blob|data):/.test(to.url()) || faults.push(to.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function mazebench(words: string[], input = "", command = program) {
  const { status, stdout, stderr } = spawnSync(command, words, { input, maxBuffer: 1 << 26 });
  return { status, bytes: stdout, text: stdout.toString(), errors: stderr.toString() };
}

export const status = (page: Page) => page.getByRole("status");
export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const hashOf = (maze: string | Buffer) => `#maze=${Buffer.from(maze).toString("base64url")}`;

export async function open(page: Page, hash = "") {
  await page.goto(address.href + hash);
  await expect(status(page)).toContainText("expanded");
}

// Once the page has caught up, and its searches are recorded.
export async function text(page: Page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(status(page)).toHaveAttribute("aria-busy", "false");
  return (await status(page).textContent()) ?? "";
}

export async function download(page: Page, button: string) {
  await press(page, "Share");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  await press(page, "Close");
  return readFileSync(await file.path());
}

export async function savedRows(page: Page) {
  const lines = (await download(page, "Save the maze")).toString().trim().split("\n");
  return lines.filter((line) => !line.startsWith("# "));
}

// Finds the cells of a one-pane picture, from the green square of its start.
export async function locateCells(page: Page, start: [number, number]) {
  await text(page);
  const { left, top, side } = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    let best = { at: 0, length: 0 };
    for (let i = 0, length = 0; i < pixels.length; ++i) {
      length = pixels[i] === 0xff5f8700 ? length + 1 : 0;
      if (length > best.length) best = { at: i + 1 - length, length };
    }
    const box = canvas.getBoundingClientRect();
    const scale = box.width / canvas.width;
    return {
      left: box.left + scale * (best.at % canvas.width),
      top: box.top + scale * Math.floor(best.at / canvas.width),
      side: scale * best.length,
    };
  });
  return (x: number, y: number) => ({
    x: left + side * (x - start[0] + 0.5),
    y: top + side * (y - start[1] + 0.5),
  });
}

export async function drag(page: Page, from: { x: number; y: number }, to = from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}
