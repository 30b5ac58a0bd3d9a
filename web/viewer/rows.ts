// The faces of one floor, set out like lines of text for the arrow keys. Left and right run along a row, and up and
// down go to the next row, so every face can be reached whatever its shape and whatever gaps lie between.

import { type Faces, noFace } from "./faces.js";

/**
 * The share of a face's height within which centres are of one row. It joins triangles that point up and down (a
 * third apart) and the zigzag of flat hexes (a half), and parts the rows of pointy hexes (three quarters).
 */
const rowDepth = 0.6;

export class Rows {
  /** For each row, the least y of its centres. */
  private readonly tops: number[] = [];
  private readonly rows: number[][];

  constructor(
    readonly faces: Faces,
    readonly floor: number,
  ) {
    const levels = new Set<number>();
    for (let face = 0; face < faces.count; face++) if (faces.floor(face) === floor) levels.add(faces.y(face));
    for (const y of Float64Array.from(levels).sort()) {
      if (y > (this.tops.at(-1) ?? -Infinity) + rowDepth * faces.usualHeight) this.tops.push(y);
    }
    this.rows = this.tops.map(() => []);
    for (let face = 0; face < faces.count; face++) {
      if (faces.floor(face) === floor) this.rows[this.rowOf(face)]?.push(face);
    }
  }

  /** The next face to the left (-1) or right (1). Past the end of its row, the nearest that lies that way, if any. */
  beside(face: number, side: number): number {
    const { faces } = this;
    const row = this.rows[this.rowOf(face)]?.sort((a, b) => faces.x(a) - faces.x(b) || a - b) ?? [];
    const [x, y] = [faces.x(face), faces.y(face)];
    const liesThatWay = (other: number) => side * (faces.x(other) - x) > 1.1 * Math.abs(faces.y(other) - y);
    return row[row.indexOf(face) + side] ?? this.nearest(x, y, liesThatWay);
  }

  /** The face nearest to `x` in the row above (-1) or below (1), if there is such a row. */
  across(face: number, side: number, x: number): number {
    const row = this.rows[this.rowOf(face) + side] ?? [];
    return least([row], (other) => Math.abs(this.faces.x(other) - x));
  }

  nearest(x: number, y: number, isAllowed: (face: number) => boolean = () => true): number {
    const { faces } = this;
    return least(this.rows, (face) => (isAllowed(face) ? Math.hypot(faces.x(face) - x, faces.y(face) - y) : Infinity));
  }

  private rowOf(face: number): number {
    const y = this.faces.y(face);
    let low = 0;
    for (let high = this.tops.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((this.tops[middle] ?? 0) <= y) low = middle;
      else high = middle;
    }
    return low;
  }
}

function least(rows: readonly number[][], measure: (face: number) => number): number {
  let [best, bestMeasure] = [noFace, Infinity];
  for (const row of rows) {
    for (const face of row) {
      const measured = measure(face);
      if (measured < bestMeasure) [best, bestMeasure] = [face, measured];
    }
  }
  return best;
}
