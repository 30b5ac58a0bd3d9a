// A viewer on a blank page, with made-up geometry, and handlers that write down what they are told.

import type { TestContext } from "node:test";
import { buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import type { Geometry } from "../viewer/scene.js";
import type { Viewer } from "../viewer/viewer.js";
import { newPage } from "./browser.js";
import { devices, type Means, Stage } from "./stage.js";

declare global {
  interface Window {
    bundle: { Viewer: typeof Viewer };
    geometry: Geometry;
    /** Calls of the handlers, such as "grab 3". */
    calls: string[];
  }
}

export interface Face {
  readonly x: number;
  readonly y: number;
  readonly rings: number[][];
  readonly floor?: number;
}

export const square = (half: number): number[] => [-half, -half, half, -half, half, half, -half, half];

export function grid(columns: number, rows: number, face: (col: number, row: number) => Face): Face[] {
  return Array.from({ length: columns * rows }, (_, i) => face(i % columns, Math.floor(i / columns)));
}

export const squares = grid(12, 8, (x, y) => ({ x, y, rings: [square(0.5)] }));
/** The one face that can be taken hold of. */
export const handle = 27;

const bundle = buildSync({ entryPoints: ["web/viewer/viewer.ts"], bundle: true, write: false, globalName: "bundle" });

export async function show(t: TestContext, browser: Browser, faces: Face[], means: Means = "mouse"): Promise<Stage> {
  const page = await newPage(t, browser, devices[means]);
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
    <body style="margin: 0; height: 100vh">`);
  await page.addScriptTag({ content: bundle.outputFiles[0]?.text ?? "" });
  await page.evaluate((handle) => {
    window.calls = [];
    const note = (name: string) => (spot?: { face: number }) => window.calls.push(spot ? `${name} ${spot.face}` : name);
    window.viewer = new window.bundle.Viewer(document.body, {
      point: note("point"),
      tap: note("tap"),
      grab(spot) {
        if (spot.face !== handle) return undefined;
        note("grab")(spot);
        return { move: note("move"), end: note("end"), cancel: note("cancel") };
      },
    });
  }, handle);
  const stage = new Stage(page, means);
  await setFaces(stage, faces);
  return stage;
}

export function setFaces({ page }: Stage, faces: Face[]): Promise<void> {
  return page.evaluate((faces) => {
    window.geometry = {
      x: Float64Array.from(faces, ({ x }) => x),
      y: Float64Array.from(faces, ({ y }) => y),
      shapeOf: Int32Array.from(faces.keys()),
      shapes: faces.map(({ rings }) => rings),
      floorOf: Int32Array.from(faces, ({ floor }) => floor ?? 0),
    };
    window.viewer.setGeometry(window.geometry);
    return window.viewer.drawn();
  }, faces);
}

/** The calls since this was last asked, without those of `point`. */
export async function takeCalls({ page }: Stage): Promise<string[]> {
  return (await page.evaluate(() => window.calls.splice(0))).filter((call) => !call.startsWith("point"));
}
