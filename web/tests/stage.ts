// Looking at a viewer, and working it by mouse, touch or keyboard. The page keeps it in `window.viewer`.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Viewer } from "../viewer/viewer.js";
import { desktop, phone, pinch, type Point } from "./browser.js";

declare global {
  interface Window {
    viewer: Viewer;
  }
}

export const devices = { mouse: desktop, touch: phone, keyboard: desktop };
export type Means = keyof typeof devices;
export const allMeans = Object.keys(devices) as Means[];

export type SheetName = "faces" | "borders" | "marks" | "pointer";

export function assertNear(actual: number, expected: number, tolerance: number, what = ""): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not within ${tolerance} of ${expected}`);
}

export class Stage {
  constructor(
    readonly page: Page,
    readonly means: Means = "mouse",
  ) {}

  async text(part: "title" | "caption" | "readout"): Promise<string> {
    await this.drawn();
    return (await this.page.locator(`.wf-${part}`).textContent()) ?? "";
  }

  async legend(): Promise<string[]> {
    await this.drawn();
    return this.page.locator(".wf-legend .wf-label").allTextContents();
  }

  drawn(): Promise<void> {
    return this.page.evaluate(() => window.viewer.drawn());
  }

  async box(selector = ".wf-stage"): Promise<Point & { width: number; height: number }> {
    await this.drawn();
    const box = await this.page.locator(selector).first().boundingBox();
    assert.ok(box, `${selector} is not shown`);
    return box;
  }

  async middle(): Promise<Point> {
    const { x, y, width, height } = await this.box();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  async centerOf(face: number): Promise<Point> {
    await this.drawn();
    return this.page.evaluate((face) => window.viewer.centerOf(face), face);
  }

  faceAt(point: Point): Promise<number> {
    return this.page.evaluate(({ x, y }) => window.viewer.faceAt(x, y), point);
  }

  /** The pixels between the first two faces, which tell the zoom. */
  async spacing(): Promise<number> {
    const [a, b] = [await this.centerOf(0), await this.centerOf(1)];
    return Math.hypot(a.x - b.x, a.y - b.y);
  }

  /** Red, green, blue and alpha of each pixel of a sheet that is within `reach` of a point, along either axis. */
  pixels(sheet: SheetName, point: Point, reach = 0): Promise<number[][]> {
    const read = async ({ sheet, point, reach }: { sheet: string; point: Point; reach: number }) => {
      await window.viewer.drawn();
      const canvas = document.querySelector<HTMLCanvasElement>(`canvas.wf-${sheet}`);
      if (!canvas) throw new Error(`There is no sheet of ${sheet}.`);
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const side = Math.round(2 * reach * ratio) + 1;
      const [left, top] = [(point.x - reach - box.left) * ratio, (point.y - reach - box.top) * ratio];
      const copy = new OffscreenCanvas(side, side).getContext("2d");
      copy?.drawImage(canvas, -Math.floor(left), -Math.floor(top));
      return copy?.getImageData(0, 0, side, side).data.join() ?? "";
    };
    return this.page.evaluate(read, { sheet, point, reach }).then((text) => {
      const bytes = text.split(",").map(Number);
      return Array.from({ length: bytes.length / 4 }, (_, i) => bytes.slice(4 * i, 4 * i + 4));
    });
  }

  /** How many of those pixels have anything on them. */
  async inked(sheet: SheetName, point: Point, reach: number): Promise<number> {
    return (await this.pixels(sheet, point, reach)).filter((pixel) => pixel[3] !== 0).length;
  }

  /** From 0 to 255. */
  async opacity(sheet: SheetName, point: Point): Promise<number> {
    return (await this.pixels(sheet, point))[0]?.[3] ?? NaN;
  }

  async keys(...keys: string[]): Promise<void> {
    await this.page.locator(".wf-stage").first().focus();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Hovers over a face, taps it, or puts the cursor on it and presses Enter. */
  async pointAt(face: number): Promise<void> {
    const { x, y } = await this.centerOf(face);
    if (this.means === "mouse") await this.page.mouse.move(x, y);
    else if (this.means === "touch") await this.page.touchscreen.tap(x, y);
    else {
      await this.moveCursor(face);
      await this.keys("Enter");
    }
  }

  moveCursor(face: number): Promise<void> {
    return this.page.evaluate((face) => {
      window.viewer.moveCursor(face);
    }, face);
  }

  async pressButton(name: string): Promise<void> {
    const button = this.page.getByRole("button", { name, exact: true }).first();
    if (this.means === "keyboard") await button.press("Enter");
    else await (this.means === "touch" ? button.tap() : button.click());
  }

  /** Waits until the page has had the event, which Chromium hands over in its own time. */
  async wheel(at: Point, pixels: number): Promise<void> {
    await this.page.mouse.move(at.x, at.y);
    const arrival = await this.page.evaluateHandle(() => ({
      done: new Promise((resolve) => {
        addEventListener("wheel", resolve, { once: true });
      }),
    }));
    await this.page.mouse.wheel(0, pixels);
    await arrival.evaluate(({ done }) => done.then(() => undefined));
  }

  /** To between two and a half and three times the size, with the face kept in sight. */
  async zoomInOn(face: number): Promise<void> {
    const center = await this.centerOf(face);
    if (this.means === "mouse") await this.wheel(center, -500);
    else if (this.means === "touch") await pinch(this.page, center, 40, 110);
    else {
      await this.moveCursor(face);
      await this.keys("+", "+");
    }
  }
}
