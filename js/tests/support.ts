import assert from "node:assert/strict";
import { FaceGraph, FaceMap, load, type Status, WayfieldError } from "wayfield";

await load();

export function openGraph(columns: number, rows: number): FaceGraph {
  using map = new FaceMap("square4", columns, rows);
  return new FaceGraph(map);
}

/** Its prices vary, so that an index has work to do. */
export function roughGraph(side: number): FaceGraph {
  const prices = Array.from({ length: side * side }, (_, face) => 1 + ((face * face) % 7));
  using map = new FaceMap("square4", side, side).setPrices(prices);
  return new FaceGraph(map);
}

export function fails(work: () => unknown, status: Status, message: RegExp): void {
  assert.throws(work, (error) => {
    assert(error instanceof WayfieldError, String(error));
    assert.match(error.message, message);
    assert.equal(error.status, status);
    return true;
  });
}
