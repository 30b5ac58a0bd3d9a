// What JavaScript without types can pass. WebAssembly by itself would coerce nearly all of it.
/* eslint-disable @typescript-eslint/no-unsafe-never -- these values are of wrong types on purpose */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as wf from "wayfield";
import { fails, openGraph } from "./support.js";

const graph = openGraph(3, 3);
const finder = new wf.PathFinder(graph);

function refusesEach(values: unknown[], work: (value: never) => unknown, message: RegExp): void {
  for (const value of values) fails(() => work(value as never), "invalid-argument", message);
}

test("numbers are not coerced", () => {
  const noFaces = [0.5, -1, 2 ** 32, NaN, "1", 1n, true, null, undefined, [1], Object.create(null), Symbol()];
  refusesEach(noFaces, (face) => finder.find(0, face), /^to must be a whole number from 0 to 4294967295, not /);
  refusesEach(noFaces, (face) => finder.findAny(0, [1, face]), /^goals\[\] must be a whole number/);
  refusesEach([2 ** 31, 1.5], (columns) => new wf.FaceMap("square4", columns, 1), /^columns /);
  refusesEach(["2", null, 2n], (price) => new wf.Edits().price(0, price), /^price must be a number/);
  refusesEach([1, "false"], (counts) => new wf.Rules().touching(counts), /^counts must be true or false/);
  refusesEach([-1, 0.5, 2 ** 53, -1n, 2n ** 64n], (seed) => new wf.Crowd(graph, [], seed), /^seed /);
});

test("lists are checked", () => {
  const lists = ["12", 1, null, { length: 0 }, new Set([1]), new DataView(new ArrayBuffer(4))];
  refusesEach(lists, (goals) => finder.findAny(0, goals), /^goals must be an array/);
  refusesEach([Int32Array.of(-1), Float64Array.of(0.5), Array(1)], (goals) => finder.findAny(0, goals), /whole/);
  refusesEach([[1], "ab", new Uint16Array(1)], (bytes) => wf.FaceGraph.read(bytes), /^bytes must be a Uint8Array/);
  refusesEach([{ face: 1 }, 1, null], (source) => new wf.Field(graph, [source]), /^sources\[\](\.cost)? must/);
  fails(() => finder.findAny(0, Array<number>(2 ** 30)), "out-of-memory", /4294967296 bytes/);
});

test("texts and choices are checked", () => {
  refusesEach([1, null, "a\0b", "\ud800"], (name) => new wf.Rules().block(name), /^terrain must be/);
  refusesEach([0, "hex", "toString"], (kind) => new wf.FaceMap(kind, 1, 1), /^kind must be one of square4, /);
});

test("options are checked", () => {
  refusesEach([{ or_nearest: true }, { size: 4 }], (options) => finder.find(0, 1, options), /^unknown option /);
  refusesEach([{ budget: "3" }, { budget: null }], (options) => finder.find(0, 1, options), /^budget must be/);
  refusesEach([3, [], new wf.Obstacles()], (options) => finder.find(0, 1, options), /^options must be a plain/);
  refusesEach([1, {}], (progress) => new wf.SearchIndex(graph, progress), /^progress must be a function/);
});

test("an object must be of its class, and not freed", () => {
  const others = [finder, null, 8, {}, Object.create(wf.FaceGraph.prototype)];
  refusesEach(others, (other) => new wf.PathFinder(other), /^graph must be an instance of FaceGraph/);
  const freed = openGraph(1, 1);
  freed.free();
  freed.free();
  fails(() => freed.price(0), "invalid-argument", /the FaceGraph has been freed/);
  fails(() => finder.useGraph(freed), "invalid-argument", /the FaceGraph has been freed/);
});

test("the library's own refusals come with their messages, and leave it working", () => {
  // If each failure kept its part of the stack, that would run out.
  for (let round = 0; round < 20_000; round++) fails(() => finder.find(0, 99), "bad-input", /99/);
  assert.equal(finder.find(0, 8).cost, 4);
});
