// What the viewer draws and picks, on geometry that the command line seldom makes.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setFaces, show, square, squares } from "./bare_viewer.js";
import { launch } from "./browser.js";
import { assertNear, type Stage } from "./stage.js";

const browser = await launch();
after(() => browser.close());

const place = ({ page }: Stage, x: number, y: number) =>
  page.evaluate(({ x, y }) => window.viewer.screenPoint(x, y), { x, y });

test("holes and hollows are drawn and picked, with tiny and huge coordinates", async (t) => {
  const stage = await show(t, browser, []);
  for (const [origin, unit] of [[0, 1e-12], [4e12, 1], [-1e30, 1e28]] as const) {
    const hollow = [-3, -3, 3, -3, 3, -1, -1, -1, -1, 1, 3, 1, 3, 3, -3, 3];
    const faces = [[square(3), square(2)], [square(1)], [hollow]].map((rings, face) => ({
      x: origin + (face === 2 ? 6 * unit : 0),
      y: origin,
      rings: rings.map((ring) => ring.map((length) => length * unit)),
    }));
    await setFaces(stage, faces);
    for (const [x, y, face] of [[0, 0, 1], [1.5, 0, -1], [2.5, 0, 0], [4, 0, 2], [7, 0, -1], [7, 2, 2]] as const) {
      const point = await place(stage, origin + x * unit, origin + y * unit);
      assert.equal(await stage.faceAt(point), face);
      assert.equal(await stage.opacity("faces", point), face < 0 ? 0 : 255);
    }
  }
});

test("lower floors and the marks of other floors are faded, and higher floors are hidden", async (t) => {
  const steps = [0, 1, 2].map((floor) => ({ x: 1.5 * floor, y: 0, rings: [square(1)], floor }));
  const stage = await show(t, browser, steps);
  assert.equal(await stage.page.evaluate(() => window.viewer.floor), 2);
  await stage.page.evaluate(() => {
    window.viewer.setMarks([{ glyph: "circle", colour: 0, at: [0, 0, 1.5, 0, 3, 0], floors: [0, 1, 2] }]);
  });
  await stage.page.getByRole("combobox", { name: "Floor" }).selectOption("Floor 1");
  const points = await Promise.all([0, 0.75, 1.5, 3].map((x) => place(stage, x, 0)));
  const looks = (sheet: "faces" | "marks") =>
    Promise.all(
      points.map(async (point) => {
        const opacity = await stage.opacity(sheet, point);
        return { 0: "none", 255: "whole" }[opacity] ?? "faded";
      }),
    );
  assert.deepEqual(await Promise.all(points.map((point) => stage.faceAt(point))), [0, 1, 1, -1]);
  assert.deepEqual(await looks("faces"), ["faded", "whole", "whole", "none"]);
  assert.deepEqual(await looks("marks"), ["faded", "none", "whole", "faded"]);
  await stage.keys("PageDown");
  await stage.drawn();
  assert.equal(await stage.page.locator(".wf-floor-list").inputValue(), "Floor 0");
});

test("a mark is left out while faces are small, and a line shows though its ends are far out of sight", async (t) => {
  const stage = await show(t, browser, squares);
  await stage.page.evaluate(() => {
    window.viewer.setMarks([
      { glyph: "square", colour: 0, at: [5, 3], leastFaceSize: 150 },
      { colour: 0, between: [6 - 1e6, 4 - 1e5, 6 + 1e6, 4 + 1e5] },
    ]);
  });
  assert.equal(await stage.opacity("marks", await place(stage, 5, 3)), 0);
  await stage.keys("+", "+");
  assert.equal(await stage.opacity("marks", await place(stage, 5, 3)), 255);
  assert.equal(await stage.opacity("marks", await place(stage, 7, 4.1)), 255);
});

test("the legend is rebuilt only when it changes, and the same geometry keeps the view", async (t) => {
  const stage = await show(t, browser, squares);
  const mark = (name: string, x: number) =>
    stage.page.evaluate(
      ({ name, x }) => {
        window.viewer.setGeometry(window.geometry);
        window.viewer.setMarks([{ glyph: "star", colour: 0, at: [x, 0], name }]);
        window.viewer.setPointerMarks([{ glyph: "cross", colour: 0, at: [x, 1], name: "unlisted" }]);
      },
      { name, x },
    );
  await mark("goal", 1);
  await stage.keys("+");
  const spacing = await stage.spacing();
  const entry = await stage.page.locator(".wf-entry").elementHandle();
  await mark("goal", 2);
  assert.equal(await stage.spacing(), spacing);
  assert.equal(await entry.isVisible(), true);
  await mark("<b>end</b>", 2);
  assert.deepEqual(await stage.legend(), ["<b>end</b>"]);
});

test("linked viewers share their view, and one that is disposed of goes", async (t) => {
  const stage = await show(t, browser, squares);
  const second = await stage.page.evaluateHandle(() => {
    document.body.style.display = "flex";
    const viewer = new window.bundle.Viewer(document.body);
    viewer.setGeometry(window.geometry);
    viewer.linkTo(window.viewer);
    return viewer;
  });
  const fitted = await stage.spacing();
  await stage.wheel(await stage.centerOf(14), -300);
  assert.ok((await stage.spacing()) > 1.5 * fitted);
  const [left, right] = [await stage.centerOf(40), await second.evaluate((viewer) => viewer.centerOf(40))];
  assertNear(right.x - left.x, 640, 1e-6);
  assertNear(right.y, left.y, 1e-6);

  await second.evaluate((viewer) => {
    const drawn = viewer.drawn();
    viewer.dispose();
    return drawn;
  });
  assert.equal(await stage.page.locator(".wf-stage").count(), 1);
  assert.equal(await stage.page.locator("style").count(), 1);
});
