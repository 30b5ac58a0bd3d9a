import assert from "node:assert/strict";
import { test } from "node:test";
import * as wf from "wayfield";
import { fails, openGraph, roughGraph } from "./support.js";

const graph = roughGraph(100);
const small = openGraph(4, 4);
const sources = [{ face: 0, cost: 0 }];

test("progress is told, and can cancel", () => {
  const shares: number[] = [];
  new wf.SearchIndex(graph, (share) => shares.push(share)).free();
  assert(shares.length > 0 && shares.every((share) => share >= 0 && share <= 1));
  fails(() => new wf.Field(graph, sources, null, null, () => false), "cancelled", /cancel/);
});

test("what a callback throws comes out of the call, and it is not called again", () => {
  const thrown = new SyntaxError("from a callback");
  let calls = 0;
  const thrower = () => {
    calls++;
    throw thrown;
  };
  const isThrown = (error: unknown) => error === thrown;
  assert.throws(() => new wf.SearchIndex(graph, thrower), isThrown);
  assert.throws(() => small.auditFunction(thrower), isThrown);
  assert.throws(() => small.auditFunction(() => 0, null, thrower), isThrown);
  assert.equal(calls, 3);
  assert(small.auditFunction(() => 0).admissible);
});

test("an estimate must be a number", () => {
  fails(() => small.auditFunction(() => "0" as never), "invalid-argument", /an estimate must be a number/);
});

test("a callback may call the library, even with a callback", () => {
  using finder = new wf.PathFinder(small);
  using tiny = openGraph(2, 1);
  const audit = small.auditFunction((from, to) => {
    assert(!tiny.auditFunction(() => 5).admissible);
    return finder.findAny(from, [to], { algorithm: "dijkstra" }).cost;
  });
  assert.deepEqual([audit.exact, audit.pairs], [true, 256]);
});

test("a callback cannot free or change what is in use", () => {
  using index = new wf.SearchIndex(small);
  using sameGraph = index.graph();
  using edits = new wf.Edits().block(0);
  const during = (meddle: () => void) => () => small.audit("manhattan", null, meddle);
  fails(during(small.free.bind(small)), "invalid-argument", /cannot free the FaceGraph/);
  fails(during(sameGraph.apply.bind(sameGraph, edits)), "invalid-argument", /cannot change any FaceGraph/);
  assert.equal(small.price(0), 1);
});
