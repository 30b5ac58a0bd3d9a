// A coarse grid over a map, that lists in each bucket the faces whose boxes touch it. The lists lie end to end in one
// array, so that four million faces need no four million objects.

import type { Box } from "./shapes.js";

/** A box for each face. One object is filled again and again. */
export type BoxOf = (face: number) => Box;

const facesPerBucket = 32;
const mostEntriesPerFace = 16;

export class Buckets {
  private side: number;
  private columns = 1;
  private rows = 1;
  private readonly starts: Int32Array;
  private readonly entries: Int32Array;

  /** `bounds` must have an area. */
  constructor(
    private readonly bounds: Box,
    private readonly faceCount: number,
    private readonly boxOf: BoxOf,
  ) {
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const wanted = Math.max(1, faceCount / facesPerBucket);
    this.side = Math.max(Math.sqrt(width / wanted) * Math.sqrt(height), Math.max(width, height) / wanted);
    // Long slivers each touch many buckets, and then the buckets must be larger.
    for (; ; this.side *= 2) {
      this.columns = Math.floor(width / this.side) + 1;
      this.rows = Math.floor(height / this.side) + 1;
      if (!(this.entryCount() > faceCount * mostEntriesPerFace)) break;
    }

    const starts = new Int32Array(this.columns * this.rows + 1);
    this.forEachEntry((bucket) => (starts[bucket] = (starts[bucket] ?? 0) + 1));
    for (let i = 1; i < starts.length; i++) starts[i] = (starts[i] ?? 0) + (starts[i - 1] ?? 0);
    const entries = new Int32Array(starts.at(-1) ?? 0);
    this.forEachEntry((bucket, face) => (entries[(starts[bucket] = (starts[bucket] ?? 0) - 1)] = face));
    this.starts = starts;
    this.entries = entries;
  }

  /** Lists that between them hold every face that touches the box, some more than once, and some that are only near. */
  *near(box: Box): Generator<Int32Array> {
    const [first, last] = [this.column(box.left), this.column(box.right)];
    for (let row = this.row(box.top); row <= this.row(box.bottom); row++) {
      yield this.entries.subarray(this.starts[row * this.columns + first], this.starts[row * this.columns + last + 1]);
    }
  }

  private column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, Math.floor((x - this.bounds.left) / this.side)));
  }

  private row(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor((y - this.bounds.top) / this.side)));
  }

  private entryCount(): number {
    let count = 0;
    for (let face = 0; face < this.faceCount; face++) {
      const box = this.boxOf(face);
      count += (this.column(box.right) - this.column(box.left) + 1) * (this.row(box.bottom) - this.row(box.top) + 1);
    }
    return count;
  }

  private forEachEntry(visit: (bucket: number, face: number) => void): void {
    for (let face = 0; face < this.faceCount; face++) {
      const box = this.boxOf(face);
      const first = this.column(box.left);
      const last = this.column(box.right);
      for (let row = this.row(box.top), lastRow = this.row(box.bottom); row <= lastRow; row++) {
        for (let column = first; column <= last; column++) visit(row * this.columns + column, face);
      }
    }
  }
}
