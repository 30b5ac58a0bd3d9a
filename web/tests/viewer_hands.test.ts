// What the viewer tells its handlers, and where the keyboard's cursor can go.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { type Face, grid, handle, setFaces, show, square, squares, takeCalls } from "./bare_viewer.js";
import { launch, touch, touchDrag } from "./browser.js";
import { assertNear } from "./stage.js";

const browser = await launch();
after(() => browser.close());

test("the mouse drags, taps, and pans with Shift or the middle button", async (t) => {
  const stage = await show(t, browser, squares);
  const { mouse, keyboard } = stage.page;
  const [from, to] = [await stage.centerOf(handle), await stage.centerOf(30)];
  const dragAway = async (button: "left" | "middle") => {
    await stage.pointAt(handle);
    await mouse.down({ button });
    await mouse.move(to.x, to.y);
  };
  await dragAway("left");
  await mouse.move(2, 2);
  await mouse.up();
  assert.deepEqual(await takeCalls(stage), ["grab 27", "move 30", "end"]);
  await dragAway("left");
  await keyboard.press("Escape");
  await mouse.up();
  assert.deepEqual(await takeCalls(stage), ["grab 27", "move 30", "cancel"]);
  await mouse.click(to.x, to.y);
  assert.deepEqual(await takeCalls(stage), ["tap 30"]);
  assert.deepEqual(await stage.centerOf(handle), from);

  await dragAway("middle");
  await mouse.up({ button: "middle" });
  assertNear((await stage.centerOf(handle)).x, to.x, 1);
  await mouse.dblclick(to.x, to.y);
  assert.deepEqual(await takeCalls(stage), ["grab 27", "end", "grab 27", "end"]);
  assertNear((await stage.centerOf(handle)).x, to.x, 1, "a double click that is used does not fit");
  await mouse.dblclick(20, 300);
  assert.deepEqual(await stage.centerOf(handle), from);

  await keyboard.down("Shift");
  await dragAway("left");
  await mouse.up();
  assertNear((await stage.centerOf(handle)).x, to.x, 1);
  assert.deepEqual(await takeCalls(stage), []);
});

test("a finger drags and taps, and a second finger cancels", async (t) => {
  const stage = await show(t, browser, squares, "touch");
  const [from, to] = [await stage.centerOf(handle), await stage.centerOf(30)];
  await touchDrag(stage.page, [from, to]);
  assert.deepEqual(await takeCalls(stage), ["grab 27", "move 30", "end"]);
  await touchDrag(stage.page, [to]);
  assert.deepEqual(await takeCalls(stage), ["tap 30"]);

  const both = (dy: number) => [from, to].map(({ x, y }) => ({ x, y: y + dy }));
  const spacing = await stage.spacing();
  await touch(stage.page, [[from], both(0), both(30), both(60)]);
  assert.deepEqual(await takeCalls(stage), ["grab 27", "cancel"]);
  assertNear((await stage.centerOf(handle)).y, from.y + 60, 1);
  assertNear(await stage.spacing(), spacing, 0.1);
});

test("the keyboard holds, clicks and cancels, and leaves the browser's keys alone", async (t) => {
  const stage = await show(t, browser, squares, "keyboard");
  await stage.moveCursor(handle);
  await stage.keys("Space", "ArrowRight", "ArrowDown", "Enter", "Enter");
  assert.deepEqual(await takeCalls(stage), ["grab 27", "move 28", "move 40", "end", "tap 40"]);
  await stage.keys("ArrowLeft", "ArrowUp", "Enter", "Space", "Shift+ArrowUp", "Escape");
  assert.deepEqual(await takeCalls(stage), ["grab 27", "end", "grab 27", "move 15", "move 3", "cancel"]);
  await stage.keys("Control+ArrowRight", "Meta+ArrowRight", "Enter");
  assert.deepEqual(await takeCalls(stage), ["tap 3"]);
});

test("a caption that grows during a drag does not move the map under the hand", async (t) => {
  const stage = await show(t, browser, squares, "keyboard");
  const before = await stage.box();
  await stage.moveCursor(handle);
  await stage.keys("Space");
  await stage.page.evaluate(() => {
    window.viewer.setCaption("A title", "and a caption");
  });
  assert.deepEqual(await stage.box(), before);
  await stage.keys("Space");
  assert.ok((await stage.box()).y > before.y);
});

test("wheels that count lines, and trackpads, zoom in proportion too", async (t) => {
  const stage = await show(t, browser, squares);
  const growth = async (wheel: { deltaY: number; deltaMode?: number; ctrlKey?: boolean }) => {
    const before = await stage.spacing();
    const map = stage.page.locator(".wf-stage");
    await map.evaluate((map, wheel) => map.dispatchEvent(new WheelEvent("wheel", wheel)), wheel);
    return Math.log((await stage.spacing()) / before);
  };
  const notch = await growth({ deltaY: -100 });
  assertNear(await growth({ deltaY: -3, deltaMode: 1 }), notch, notch / 10);
  assertNear(await growth({ deltaY: 20, ctrlKey: true }), -notch, notch / 10);
});

const height = Math.sqrt(3) / 2;
const polygon = (corners: number, radius: number, turn: number) =>
  Array.from({ length: corners }, (_, i) => 2 * Math.PI * (turn + i / corners)).flatMap((angle) => [
    radius * Math.cos(angle),
    radius * Math.sin(angle),
  ]);
const hex = (turn: number) => [polygon(6, 0.5 / height, turn)];

const mazes: Record<string, Face[]> = {
  "pointy hexes": grid(7, 6, (col, row) => ({ x: col + (row % 2) / 2, y: row * height, rings: hex(1 / 4) })),
  "flat hexes": grid(7, 6, (col, row) => ({ x: col * height, y: row + (col % 2) / 2, rings: hex(0) })),
  triangles: grid(9, 5, (col, row) => {
    const isUp = (col + row) % 2 === 0;
    const rings = [polygon(3, 0.5 / height, isUp ? 3 / 4 : 1 / 4)];
    return { x: col / 2, y: (row + (isUp ? 2 / 3 : 1 / 3)) * height, rings };
  }),
  "floors side by side, with gaps": squares
    .filter(({ x, y }) => y !== 3 && (x * y) % 5 !== 2)
    .map((face) => (face.x < 6 ? face : { ...face, x: face.x + 20 })),
  "scattered polygons, two with one centre": [
    ...grid(8, 6, (col, row) => ({
      x: 3 * col + Math.sin(col * row),
      y: 3 * row + Math.cos(col + 2 * row),
      rings: [polygon(3 + (col % 4), 0.1 + 0.07 * row, col / 9)],
    })),
    { x: -9, y: 4, rings: [square(4), square(1)] },
    { x: -9, y: 4, rings: [square(1)] },
  ],
  "floors over one another": squares.map((face, i) => ({ ...face, x: face.x % 4, floor: Math.floor((i % 12) / 4) })),
};

test("the keys reach every face", async (t) => {
  const stage = await show(t, browser, [], "keyboard");
  await stage.keys("ArrowLeft", "Enter");
  assert.deepEqual(await takeCalls(stage), [], "on an empty map");
  for (const [name, faces] of Object.entries(mazes)) {
    await setFaces(stage, faces);
    const reachedCount = await stage.page.evaluate(() => {
      const reached = new Set([0]);
      for (const face of reached) {
        for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown"]) {
          window.viewer.moveCursor(face);
          document.querySelector(".wf-stage")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
          reached.add(Number(window.calls.at(-1)?.split(" ")[1]));
        }
      }
      return reached.size;
    });
    assert.equal(reachedCount, faces.length, name);
  }
});
