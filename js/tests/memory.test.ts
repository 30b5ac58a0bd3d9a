import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import * as wf from "wayfield";
import { fails, openGraph } from "./support.js";

const numbers = new Float64Array(4096 * 2048);
const heavyMap = () => new wf.FaceMap("square4", 4096, 2048).setNumbers("face", "depth", numbers);

test("answers outlast the growth of memory, also within a call", () => {
  using graph = openGraph(400, 400);
  using finder = new wf.PathFinder(graph);
  finder.find(0, 2);
  const faces = finder.faces();
  let ballast: wf.FaceMap | undefined;
  using field = new wf.Field(graph, [{ face: 0, cost: 0 }], null, null, () => (ballast ??= heavyMap()));
  assert(ballast);
  ballast.free();
  const distances = Float64Array.from({ length: 400 * 400 }, (_, face) => (face % 400) + Math.floor(face / 400));
  assert.deepEqual(field.costs(), distances);
  assert.deepEqual(faces, Uint32Array.of(0, 1, 2));
});

test("objects may be freed in any order", () => {
  const graph = openGraph(5, 5);
  using finder = new wf.PathFinder(graph);
  graph.free();
  openGraph(2, 2).free();
  assert.equal(finder.find(0, 24).cost, 8);
});

function fillMemory(): wf.FaceMap[] {
  const maps: wf.FaceMap[] = [];
  const fill = () => {
    while (maps.length < 40) maps.push(heavyMap());
  };
  fails(fill, "out-of-memory", /memory/);
  return maps;
}

test("full memory is an error, and both freeing and collecting garbage give it back", async () => {
  const freed = fillMemory();
  for (const map of freed) map.free();
  assert(fillMemory().length >= freed.length - 1);
  assert(gc, "run Node with --expose-gc");
  for (let round = 0; round < 3; round++) {
    await setImmediate();
    gc();
  }
  for (const map of [heavyMap(), heavyMap(), heavyMap()]) map.free();
});
