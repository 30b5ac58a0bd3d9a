// What the tests in Chromium share: the browser, real touches, and the command line to compare with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { TestContext } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** In client coordinates. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const desktop = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;

export const phone = {
  viewport: { width: 375, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
} satisfies BrowserContextOptions;

/** Starts the Chromium that is on the PATH, without a GPU and without its own traffic. */
export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  assert.ok(executablePath, "These tests need chromium on the PATH.");
  const unwanted = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return chromium.launch({ executablePath, args: ["--no-first-run", ...unwanted.map((part) => `--disable-${part}`)] });
}

/** Gathers the page's uncaught errors and console errors, from now on. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return errors;
}

/** A page in a context of its own, which is closed when the test ends. Any error on it fails the test. */
export async function newPage(t: TestContext, browser: Browser, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const errors = watchErrors(page);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], "errors on the page");
  });
  return page;
}

const restMs = 120;

/** Puts fingers down at the first of `moments`, moves them through the others, and lifts them. */
export async function touch(page: Page, moments: readonly (readonly Point[])[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [i, fingers] of moments.entries()) {
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    const type = fingers.length > (moments[i - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Chromium merges the moves of one frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  // Fingers that leave in motion start a fling, and Chromium drops the tap that stops one.
  await page.waitForTimeout(restMs);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** One finger goes down on the first point, through the others, and up. */
export function touchDrag(page: Page, points: readonly Point[]): Promise<void> {
  const moments = points.map((point) => [point]);
  return touch(page, moments);
}

/** Two fingers, left and right of `center`, go from one gap to the other. Gaps are in CSS pixels. */
export function pinch(page: Page, center: Point, fromGap: number, toGap: number): Promise<void> {
  const gaps = [0, 0.25, 0.5, 0.75, 1].map((share) => fromGap + share * (toGap - fromGap));
  const moments = gaps.map((gap) => [-gap / 2, gap / 2].map((dx) => ({ x: center.x + dx, y: center.y })));
  return touch(page, moments);
}

/** What the command line prints with --json. It exits with 1 when there is no route, which is an answer too. */
export function wayfield(...args: string[]): unknown {
  const program = process.env.WAYFIELD_PROGRAM;
  assert.ok(program, "Set WAYFIELD_PROGRAM to the path of the wayfield program.");
  const run = spawnSync(program, [...args, "--json"], { encoding: "utf8", maxBuffer: 1 << 30 });
  assert.ok(run.status === 0 || run.status === 1, `wayfield ${args.join(" ")}: ${run.error?.message ?? run.stderr}`);
  return JSON.parse(run.stdout);
}

const scratchFolders: string[] = [];
process.once("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A new empty folder, which is removed when the process ends. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "wayfield-"));
  scratchFolders.push(folder);
  return folder;
}
