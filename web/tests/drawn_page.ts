// Pages that the command line writes, opened as a user would: from a file, with no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { newPage, scratch, wayfield } from "./browser.js";
import { devices, type Means, Stage } from "./stage.js";

export interface Drawing {
  readonly file: string;
  /** What the same command printed. */
  readonly answer: {
    status?: string;
    cost?: number;
    path?: [number, number][];
    arrival_turn?: number;
    length_unit?: string;
    max_cost?: number;
  };
}

export const island = ["data/island.txt", "--rules", "data/island.toml"];
export const onIsland = (col: number, row: number): number => 24 * row + col;

export function draw(...args: string[]): Drawing {
  const file = join(scratch(), "page.html");
  return { file, answer: wayfield(...args, "--draw", file) as Drawing["answer"] };
}

/** With each face's cost, as the command line writes it. */
export function drawField(...args: string[]): Drawing & { readonly costs: number[] } {
  const table = join(scratch(), "costs.csv");
  const drawing = draw("field", ...args, "-o", table);
  const cells = readFileSync(table, "utf8").trim().split(/[,\n]/);
  return { ...drawing, costs: cells.map((cell) => (cell.trim() === "inf" ? Infinity : Number(cell))) };
}

/** The test fails if the page asks for anything but its own file. */
export async function open(t: TestContext, browser: Browser, { file }: Drawing, means: Means): Promise<Stage> {
  const page = await newPage(t, browser, { ...devices[means], offline: true });
  const address = pathToFileURL(file).href;
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  t.after(() => {
    assert.deepEqual(requests, [address]);
  });
  await page.goto(address);
  await page.waitForSelector("body[data-ready]");
  const stage = new Stage(page, means);
  await stage.drawn();
  return stage;
}

/** The cost that a read-out or caption gives. The page has nine digits, and the command line at least as many. */
export function assertCost(text: string, cost: number | undefined): void {
  const said = text.endsWith(" · blocked") ? "unreached" : /cost (unreached|[-\d.e+]*\d)/.exec(text)?.[1];
  const isClose = Math.abs(Number(said) - Number(cost)) <= 1e-8 * Number(cost);
  assert.ok(cost === Infinity ? said === "unreached" : isClose, `"${text}" should give the cost ${String(cost)}`);
}
