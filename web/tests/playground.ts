// Serves build-playground, and drives it as a user would, with any of the three hands.
import { once } from "node:events";
import { mkdtemp, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import type { Locator, Page } from "playwright-core";
import type { Presenter } from "../playground/presenter.js";
import { desktop, phone, type Point, scratch, touchDrag, wayfield } from "./browser.js";

declare global {
  interface Window {
    playground: Presenter;
  }
}

const downloads = scratch();
const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Gives its address, which lies in a folder, as it may on any site. */
export async function serve(): Promise<string> {
  const server = createServer(({ url = "" }, response) => {
    const name = url.endsWith("/") ? "index.html" : basename(url);
    readFile(join("build-playground", name)).then(
      (bytes) => response.setHeader("Content-Type", types[extname(name)] ?? "application/wasm").end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/demo/`;
}

export const hands = { mouse: desktop, touch: phone, keyboard: desktop };
export type Hand = keyof typeof hands;
export const allHands = Object.keys(hands) as Hand[];

/** A column and a row. */
export type Position = readonly [number, number];

export const numbersIn = (text: string): number[] => (text.match(/\d[\d,]*(\.\d+)?/g) ?? []).map(plainNumber);
const plainNumber = (digits: string): number => Number(digits.replaceAll(",", ""));
/** As the page rounds it. */
export const rounded = (value: number): number => Number(value.toPrecision(9));

export class Visitor {
  /** Of the map on show; the first visit's at first. */
  columns = 30;

  constructor(
    readonly page: Page,
    readonly hand: Hand = "mouse",
  ) {}

  async open(address: string): Promise<this> {
    await this.page.goto(address);
    await this.page.waitForFunction(() => "playground" in window);
    await this.settled();
    return this;
  }

  settled(): Promise<void> {
    return this.page.evaluate(() => window.playground.settled());
  }

  /** The visible ones. */
  find(selector: string): Locator {
    return this.page.locator(`${selector} >> visible=true`);
  }

  async text(selector: string): Promise<string> {
    await this.settled();
    return (await this.find(selector).allTextContents()).join("\n");
  }

  caption(): Promise<string> {
    return this.text(".wf-caption");
  }

  async press(selector: string): Promise<void> {
    const control = this.find(selector).first();
    if (this.hand === "keyboard") await control.press("Space");
    else await (this.hand === "touch" ? control.tap() : control.click());
    await this.settled();
  }

  choose(name: string, value: string): Promise<void> {
    return this.press(`input[name=${name}][value=${value}]`);
  }

  async type(selector: string, text: string): Promise<void> {
    await this.find(selector).fill(text);
    await this.find(selector).blur();
    await this.settled();
  }

  async select(selector: string, value: string): Promise<void> {
    await this.find(selector).selectOption(value);
    await this.settled();
  }

  centerOf([col, row]: Position): Promise<Point> {
    const center = (face: number) => window.playground.screen.viewers[0]?.centerOf(face) ?? { x: NaN, y: NaN };
    return this.page.evaluate(center, row * this.columns + col);
  }

  async click(at: Position): Promise<void> {
    const { x, y } = await this.centerOf(at);
    if (this.hand === "keyboard") {
      await this.#cursorOn(at);
      await this.page.keyboard.press("Enter");
    } else await (this.hand === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settled();
  }

  /** Along a row, where all three hands pass the same faces. */
  async drag(from: Position, columns: number): Promise<void> {
    const [start, end] = [await this.centerOf(from), await this.centerOf([from[0] + columns, from[1]])];
    const { keyboard, mouse } = this.page;
    if (this.hand === "touch") await touchDrag(this.page, [start, { x: (start.x + end.x) / 2, y: end.y }, end]);
    else if (this.hand === "mouse") {
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 2 });
      await mouse.up();
    } else {
      await this.#cursorOn(from);
      const arrows = Array<string>(Math.abs(columns)).fill(columns < 0 ? "ArrowLeft" : "ArrowRight");
      for (const key of ["Space", ...arrows, "Space"]) await keyboard.press(key);
    }
    await this.settled();
  }

  async generate(grid: string, style: string, columns: number, rows: number): Promise<void> {
    await this.select("#grid", grid);
    await this.select("#style", style);
    await this.type("#columns", String(columns));
    await this.type("#rows", String(rows));
    await this.press("#generate");
    this.columns = columns;
  }

  async openFiles(...files: (string | { name: string; text: string })[]): Promise<void> {
    const given = files.map(async (file) => ({
      name: basename(typeof file === "string" ? file : file.name),
      mimeType: "application/octet-stream",
      buffer: typeof file === "string" ? await readFile(file) : Buffer.from(file.text),
    }));
    await this.page.locator("#files").setInputFiles(await Promise.all(given));
    await this.page.waitForFunction(() => document.querySelector<HTMLInputElement>("#files")?.value === "");
    await this.settled();
  }

  /** Gives the path of the saved map. */
  async download(): Promise<string> {
    const recipe = "details:has([data-download])";
    if ((await this.find(recipe).getAttribute("open")) === null) await this.press(`${recipe} summary`);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press("[data-download]")]);
    const path = join(await mkdtemp(join(downloads, "map-")), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  /** What the page's own command lines print, on the file that it downloads. */
  async commandLine<Answer>(screen: "map" | "lab" = "map"): Promise<Answer[]> {
    await this.settled();
    const commands = (await this.page.locator(`#${screen}-command`).textContent()) ?? "";
    const saved = commands.includes("world.wayfield") ? await this.download() : "";
    return commands.split("\n").map((command) => {
      const words = (command.match(/(?:[^ ']|'[^']*')+/g) ?? []).map((word) => word.replaceAll("'", ""));
      return wayfield(...words.slice(1).map((word) => (word === "world.wayfield" ? saved : word))) as Answer;
    });
  }

  /** The viewer's own tests show that the arrows reach every face. */
  async #cursorOn([col, row]: Position): Promise<void> {
    await this.find(".wf-stage").first().focus();
    await this.page.evaluate((face) => window.playground.screen.viewers[0]?.moveCursor(face), row * this.columns + col);
  }
}
