// Each kind of parameter and result that the generator knows, with answers that are plain to see.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as wf from "wayfield";
import { fails, openGraph, roughGraph } from "./support.js";

test("the library has the package's version", () => {
  const manifest = readFileSync(new URL("../package.json", import.meta.resolve("wayfield")), "utf8");
  assert.equal(wf.version(), (JSON.parse(manifest) as { version: string }).version);
});

test("records, choices and negative numbers go both ways", () => {
  using map = new wf.FaceMap("hex-odd-r", 4, 3, { originCol: -2, floors: 2 });
  const { kind, columns, originCol, originRow, floorCount, faceCount, wrap } = map.describe();
  assert.deepEqual([kind, columns, originCol, originRow], ["hex-odd-r", 4, -2, 0]);
  assert.deepEqual([floorCount, faceCount, wrap], [2, 24, "none"]);
  assert.deepEqual(map.location(map.face(-1, 2, 1)), { col: -1, row: 2, floor: 1 });
  assert.equal(map.face(9, 9), wf.NONE);
});

test("lists of records make polygons, and a walk comes back as points", () => {
  const vertices = [0, 3].flatMap((y) => [0, 2, 4].map((x) => ({ x, y })));
  using map = wf.FaceMap.fromPolygons(vertices, Uint8Array.of(0, 1, 4, 3, 1, 2, 5, 4), [4, 4]);
  using graph = new wf.FaceGraph(map);
  using walker = new wf.Walker(graph);
  const walk = walker.walk({ x: 0, y: 0, face: wf.NONE }, graph.snap(4, 3));
  assert.deepEqual(walk, { length: 5, cost: 5, status: "found", isShortest: true, pointCount: 2 });
  assert.deepEqual(walker.points(), [vertices[0], vertices[5]]);
});

test("texts keep their characters", () => {
  const names = ["\uFEFFé水🌊", "long".repeat(30_000)];
  using map = new wf.FaceMap("square4", 2, 1).setTerrains([0, 1], names);
  assert.deepEqual([map.terrain(0), map.terrain(1)], names);
  fails(() => new wf.FaceGraph(map), "unpriced-terrain", /é水🌊/);
});

test("a view gives only its own part of a buffer", () => {
  using map = new wf.FaceMap("square4", 2, 1).setPrices(Float64Array.of(9, 1.5, Infinity, 9).subarray(1, 3));
  using graph = new wf.FaceGraph(map);
  assert.deepEqual([graph.price(0), graph.price(1)], [1.5, Infinity]);
});

test("a list of maps makes floors", () => {
  using floor = new wf.FaceMap("square4", 2, 1);
  using map = wf.FaceMap.fromFloors([floor, floor]).addStairways([{ from: 1, to: 3, cost: 5 }], "stairs");
  using graph = new wf.FaceGraph(map);
  using finder = new wf.PathFinder(graph);
  assert.equal(finder.find(2, 0).cost, 7);
});

test("bytes save a graph and its index", () => {
  using graph = roughGraph(40);
  using edits = new wf.Edits().price(1, 2.5);
  using copy = wf.FaceGraph.read(graph.apply(edits).write());
  assert(copy instanceof wf.FaceGraph);
  assert.deepEqual([graph.revision(), copy.price(1)], [1, 2.5]);
  using index = new wf.SearchIndex(graph);
  using read = wf.SearchIndex.read(copy, index.write().buffer as ArrayBuffer);
  using finder = new wf.PathFinder(copy);
  const unaided = finder.find(0, 1599);
  const { cost, method } = finder.useIndex(read).find(0, 1599);
  assert.deepEqual([cost, method], [unaided.cost, "index"]);
  fails(() => wf.FaceGraph.read(new Uint8Array(40)), "bad-input", /./);
});

test("options that are left out keep their defaults", () => {
  using graph = openGraph(5, 1);
  using finder = new wf.PathFinder(graph);
  assert.equal(finder.find(0, 4, { budget: undefined }).cost, 4);
  assert.equal(finder.find(0, 4, { budget: 3 }).status, "out-of-budget");
  assert.equal(finder.find(0, 4, { turnPoints: 3 }).pointsLeft, 2);
  assert.deepEqual(finder.turns().slice(1), Int32Array.of(1, 1, 1, 2));
  assert.equal(finder.find(0, 1, { rotationCost: 0.5, startFacing: "north" }).cost, 1.5);
  assert.deepEqual(finder.facings(), ["north", "east"]);
  using obstacles = new wf.Obstacles().addBlocked([2]);
  assert.equal(finder.find(0, 4, null, obstacles).status, "unreachable");
});

test("a search goes in slices", () => {
  using graph = openGraph(30, 30);
  using finder = new wf.PathFinder(graph).start(0, [899], { algorithm: "dijkstra" });
  assert.equal(finder.resume(10).status, "searching");
  assert.equal(finder.resume(1000).cost, 58);
});

test("nested records and a seed of 64 bits serve an audit", () => {
  using map = new wf.FaceMap("square8", 4, 4);
  using graph = new wf.FaceGraph(map);
  const { pairs, admissible, overestimates } = graph.audit("manhattan");
  assert.deepEqual([pairs, admissible, overestimates.worst.claimed], [256, false, 6]);
  assert(graph.audit("octile", { samples: 2, seed: 2n ** 64n - 1n }).sampled);
});

test("what is out of date says so", () => {
  using graph = openGraph(3, 1);
  using regions = new wf.Reachability(graph);
  using edits = new wf.Edits().block(1);
  graph.apply(edits);
  fails(() => regions.canReach(0, 2), "out-of-date", /update/);
  assert.equal(regions.update().canReach(0, 2), false);
});
