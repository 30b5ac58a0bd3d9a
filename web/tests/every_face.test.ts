// Every face of large maps is drawn and picked rightly. The zoomed view steps over the map. At each face's place, the
// canvas must have the colour that the legend gives to the command line's cost, and picking must give that face. As
// neighbours often share a colour, each face is then given one of its own, and looked at again.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { assertCost, drawField, open } from "./drawn_page.js";
import { type LargeMap, largeMaps } from "./large_maps.js";
import type { Stage } from "./stage.js";

const browser = await launch();
after(() => browser.close());

/** In pixels. With this much room, the pixel at a face's place lies wholly in the face. */
const leastRoom = 1.6;

interface Survey extends Omit<LargeMap, "args"> {
  /** For each face, the colours that it may have. */
  readonly colours: number[][];
}

/** Runs in the page, and takes a `Survey` as JSON, which is much the fastest way in. */
async function survey(json: string): Promise<{ checked: number; faults: string[] }> {
  const { places, room, colours } = JSON.parse(json) as Survey;
  const { viewer } = window;
  const canvas = document.querySelector<HTMLCanvasElement>("canvas.wf-faces");
  const context = canvas?.getContext("2d");
  if (!canvas || !context) throw new Error("There is no canvas.");
  const last = places.length - 1;
  const [[firstX, firstY] = [0, 0], [lastX] = [0, 0]] = [places[0], places[last]];
  const faults: string[] = [];
  let checked = 0;

  const walkOverMap = async (check: (face: number, colour: number, x: number, y: number, reach: number) => boolean) => {
    const isDone = new Uint8Array(places.length);
    for (let next = 0; next >= 0; next = isDone.indexOf(0, next + 1)) {
      viewer.moveCursor(last); // Coming back from the far corner leaves the next face at the near one.
      viewer.moveCursor(next);
      await viewer.drawn();
      const box = canvas.getBoundingClientRect();
      const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
      const bytes = new DataView(data.buffer);
      const origin = viewer.centerOf(0);
      const scale = (viewer.centerOf(last).x - origin.x) / (lastX - firstX);
      places.forEach((place, face) => {
        const x = origin.x + (place[0] - firstX) * scale;
        const y = origin.y + (place[1] - firstY) * scale;
        if (isDone[face] || x < box.x + 5 || y < box.y + 5 || x > box.x + width - 5 || y > box.y + height - 5) return;
        const rgba = bytes.getUint32(4 * (Math.floor(y - box.y) * width + Math.floor(x - box.x)));
        const colour = (rgba & 0xff) === 0xff ? rgba >>> 8 : -1;
        if (!check(face, colour, x, y, 0.95 * room * scale)) faults.push(`face ${face}, of colour ${colour}`);
        isDone[face] = 1;
        checked++;
      });
    }
  };

  await walkOverMap((face, colour, x, y) => colours[face]?.includes(colour) === true && viewer.faceAt(x, y) === face);
  viewer.setColouring({ colours: Uint32Array.from(places.keys()), title: "", legend: [] });
  await walkOverMap((face, colour, x, y, reach) => {
    return colour === face && viewer.faceAt(x + reach * Math.cos(face), y + reach * Math.sin(face)) === face;
  });
  return { checked, faults: faults.slice(0, 10) };
}

/** The colours that the legend allows for a cost. One on the edge of a band may have been rounded into the other. */
async function readLegend(stage: Stage): Promise<(cost: number) => number[]> {
  const entries = await stage.page.locator(".wf-entry:has(.wf-swatch)").evaluateAll((all) =>
    all.map((entry) => [entry.textContent, entry.querySelector("span")?.style.backgroundColor ?? ""] as const),
  );
  const bands = entries.map(([label, rgb]) => {
    const [low = NaN, high = NaN] = /^(blocked|unreached)$/.test(label)
      ? [Infinity, Infinity]
      : label.split(" to < ").map(Number);
    return { low, high, colour: (rgb.match(/\d+/g) ?? []).reduce((sum, byte) => 256 * sum + Number(byte), 0) };
  });
  return (cost) => bands.filter(({ low, high }) => low <= cost && cost <= high).map(({ colour }) => colour);
}

for (const [name, make] of Object.entries(largeMaps)) {
  test(`every face of ${name} is drawn and picked`, async (t) => {
    const { args, places, room } = make();
    const field = drawField(...args);
    assert.equal(field.costs.length, places.length);
    assert.ok(field.costs.filter(Number.isFinite).length > places.length / 2);
    const stage = await open(t, browser, field, "mouse");
    const colours = field.costs.map(await readLegend(stage));

    const span = (await stage.centerOf(places.length - 1)).x - (await stage.centerOf(0)).x;
    const fittedRoom = (room * span) / ((places.at(-1)?.[0] ?? NaN) - (places[0]?.[0] ?? NaN));
    const middle = await stage.middle();
    const zoomTo = (factor: number) => stage.wheel(middle, -500 * Math.log(factor));
    await zoomTo(leastRoom / fittedRoom);

    for (const factor of [1, 3.7, 9.1, 1 / 3.7 / 9.1]) {
      await zoomTo(factor);
      const gaps = (await stage.pixels("faces", middle, 40)).filter((pixel) => pixel[3] !== 255);
      assert.equal(gaps.length, 0, "pixels between faces");
    }

    const found = await stage.page.evaluate(survey, JSON.stringify({ places, room, colours } satisfies Survey));
    assert.deepEqual(found, { checked: 2 * places.length, faults: [] });

    for (const face of [0, places.length >> 1, places.length - 1]) {
      await stage.moveCursor(face);
      assertCost(await stage.text("readout"), field.costs[face]);
    }
  });
}
