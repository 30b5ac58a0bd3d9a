// The page of `--draw F.html`: pointing, zooming and floors, by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, pinch, touchDrag } from "./browser.js";
import { assertCost, draw, drawField, island, onIsland, open } from "./drawn_page.js";
import { allMeans, assertNear } from "./stage.js";

const browser = await launch();
after(() => browser.close());

const knight = [...island, "--traveller", "knight"];
const field = drawField(...knight, "--from", "3,10");
const route = draw("path", ...knight, "--from", "3,10", "--to", "12,5");
const loft = drawField("data/loft.obj", "--from", "0");
const bridge = onIsland(12, 5);

for (const means of allMeans) {
  test(`a face tells its cost, is outlined, and has its route traced, by ${means}`, async (t) => {
    const stage = await open(t, browser, field, means);
    const box = await stage.box();
    for (const [col, row] of [[3, 10], [22, 11], [7, 2], [20, 2]] as const) {
      await stage.pointAt(onIsland(col, row));
      const readout = await stage.text("readout");
      assert.ok(readout.startsWith(`${col},${row} `), readout);
      assertCost(readout, field.costs[onIsland(col, row)]);
    }
    assert.equal(await stage.opacity("pointer", await stage.centerOf(bridge)), 255, "the route crosses the bridge");

    await stage.pointAt(onIsland(22, 11));
    const { x, y } = await stage.centerOf(onIsland(22, 11));
    assert.equal(await stage.opacity("pointer", { x: x + (await stage.spacing()) / 2, y }), 255, "the outline");
    assert.equal(await stage.opacity("pointer", await stage.centerOf(bridge)), 0, "the last route has gone");
    assert.deepEqual(await stage.box(), box, "the read-out does not move the map");
  });

  test(`zooming enlarges the faces, and neither the legend nor the marks, by ${means}`, async (t) => {
    const stage = await open(t, browser, route, means);
    const [fitted, legend, map] = [await stage.spacing(), await stage.box(".wf-legend"), await stage.box()];
    assert.ok(legend.x >= map.x + map.width || legend.y >= map.y + map.height, "the legend is clear of the map");
    const goalArea = async () => stage.inked("marks", await stage.centerOf(bridge), 20);

    await stage.zoomInOn(bridge);
    const [zoomed, area] = [await stage.spacing(), await goalArea()];
    assertNear(zoomed / fitted, 2.7, 0.2);
    await stage.zoomInOn(bridge);
    assertNear((await stage.spacing()) / zoomed, 2.7, 0.2);
    assert.ok(area > 100);
    assertNear(await goalArea(), area, 0.15 * area, "the goal's area");
    assert.deepEqual(await stage.box(".wf-legend"), legend);

    const { x, y } = await stage.centerOf(bridge);
    assert.equal(await stage.inked("borders", { x, y }, 2), 0);
    assert.ok((await stage.inked("borders", { x: x + (await stage.spacing()) / 2, y }, 2)) > 0, "a border");

    await stage.pressButton("Fit the map");
    assertNear(await stage.spacing(), fitted, 1e-6);
    await stage.pressButton("Zoom in");
    assert.ok((await stage.spacing()) > 1.2 * fitted);
    await stage.pressButton("Zoom out");
    assertNear(await stage.spacing(), fitted, 1e-6);
  });

  test(`each floor of a mesh can be seen and read, by ${means}`, async (t) => {
    const stage = await open(t, browser, loft, means);
    const [ground, above] = [0, 4];
    const covered = await stage.centerOf(ground);
    const choose = (floor: number) =>
      means === "keyboard" ? stage.keys(floor === 0 ? "PageDown" : "PageUp") : stage.pressButton(`Floor ${floor}`);
    assert.deepEqual(await stage.page.locator(".wf-floor").allTextContents(), ["0", "1"]);
    await choose(1);
    assert.equal(await stage.faceAt(covered), above);
    const upperColour = await stage.pixels("faces", covered);

    await choose(0);
    assert.equal(await stage.faceAt(covered), ground);
    assert.notDeepEqual(await stage.pixels("faces", covered), upperColour);
    assert.equal(await stage.opacity("faces", covered), 255);
    await stage.pointAt(ground);
    assertCost(await stage.text("readout"), loft.costs[ground]);

    await choose(1);
    await stage.pointAt(above);
    assertCost(await stage.text("readout"), loft.costs[above]);
    assert.equal(await stage.page.locator(".wf-floor[aria-pressed=true]").textContent(), "1");
  });
}

test("the wheel zooms about the pointer, as far as it is turned; a drag pans; leaving clears", async (t) => {
  const stage = await open(t, browser, field, "mouse");
  const { mouse } = stage.page;
  const [fitted, held] = [await stage.spacing(), await stage.centerOf(onIsland(5, 4))];
  const growth = async (pixels: number) => {
    const before = await stage.spacing();
    await stage.wheel(held, pixels);
    return Math.log((await stage.spacing()) / before);
  };
  const little = await growth(-30);
  assert.ok(little > 0.01);
  assertNear(await growth(-300), 10 * little, 1e-6);
  assertNear(await growth(60), -2 * little, 1e-6);

  await mouse.down();
  await mouse.move(held.x + 120, held.y + 70, { steps: 3 });
  await mouse.up();
  const moved = await stage.centerOf(onIsland(5, 4));
  assertNear(moved.x, held.x + 120, 1);
  assertNear(moved.y, held.y + 70, 1);
  assert.ok((await stage.spacing()) > fitted);

  assert.match(await stage.text("readout"), /^5,4 /);
  assert.ok((await stage.inked("pointer", moved, 50)) > 0);
  await mouse.move(5, 5);
  assert.equal(await stage.text("readout"), "");
  assert.equal(await stage.inked("pointer", moved, 50), 0);
});

test("on a phone, fingers zoom and pan the map and not the page, and all of it fits", async (t) => {
  const stage = await open(t, browser, field, "touch");
  const [fitted, held] = [await stage.spacing(), await stage.centerOf(bridge)];
  await pinch(stage.page, held, 60, 240);
  assertNear((await stage.spacing()) / fitted, 4, 0.05);
  await touchDrag(stage.page, [held, { x: held.x - 30, y: held.y + 20 }, { x: held.x - 80, y: held.y + 50 }]);
  const moved = await stage.centerOf(bridge);
  assertNear(moved.x, held.x - 80, 1);
  assertNear(moved.y, held.y + 50, 1);
  const sizes = await stage.page.evaluate(() => [visualViewport?.scale, document.documentElement.scrollWidth, scrollY]);
  assert.deepEqual(sizes, [1, 375, 0]);

  await stage.pointAt(bridge);
  await stage.pressButton("Zoom out");
  assertCost(await stage.text("readout"), field.costs[bridge]);
  for (const name of [".wf-zoom-in", ".wf-zoom-out", ".wf-fit", ".wf-fold"]) {
    const { x, y, width, height } = await stage.box(name);
    assert.ok(width >= 40 && height >= 40 && x + width <= 375 && y + height <= 700, name);
  }
  const unfolded = await stage.box();
  await stage.pressButton("Show or hide the legend");
  assert.equal(await stage.page.locator(".wf-legend").isVisible(), false);
  assert.ok((await stage.box()).height > unfolded.height);
});

test("Tab reaches the map and shows its keys, and the arrows read costs from face to face", async (t) => {
  const stage = await open(t, browser, field, "keyboard");
  const hint = stage.page.locator(".wf-hint");
  assert.equal(await hint.isVisible(), false);
  await stage.page.keyboard.press("Tab");
  assert.equal(await hint.isVisible(), true);
  const fitted = await stage.spacing();
  await stage.keys("+", "+", "+", "ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft", "Shift+ArrowLeft");
  assert.match(await stage.text("readout"), /^0,0 /);
  assert.equal(await stage.faceAt(await stage.centerOf(0)), 0, "the view follows");
  await stage.keys("Shift+ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp");
  assert.match(await stage.text("readout"), /^3,8 /);
  assertCost(await stage.text("readout"), field.costs[onIsland(3, 8)]);
  await stage.keys("0");
  assertNear(await stage.spacing(), fitted, 1e-6);
  await stage.keys("-");
  assert.ok((await stage.spacing()) < fitted);
  await stage.keys("Escape");
  assert.equal(await stage.text("readout"), "");
});
