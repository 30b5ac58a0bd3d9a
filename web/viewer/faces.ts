// A geometry made ready for questions: which face is at a place, and which faces are in a box. Viewers that show the
// same geometry share the work.

import { Buckets } from "./buckets.js";
import type { Geometry } from "./scene.js";
import { type Box, Shape } from "./shapes.js";

export const noFace = -1;

const noShape = new Shape([]);
const prepared = new WeakMap<Geometry, Faces>();

export class Faces {
  readonly count: number;
  readonly floorCount: number;
  /** Never without an area. */
  readonly bounds: Box;
  /** Of the median shape. */
  readonly usualWidth: number;
  readonly usualHeight: number;
  readonly leastSize: number;
  readonly mostSize: number;
  private readonly shapes: readonly Shape[];
  private readonly buckets: Buckets;
  private readonly box = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  private readonly isListed: Uint8Array;
  private readonly listed: Int32Array;

  static of(geometry: Geometry): Faces {
    const faces = prepared.get(geometry) ?? new Faces(geometry);
    prepared.set(geometry, faces);
    return faces;
  }

  private constructor(readonly geometry: Geometry) {
    this.count = geometry.x.length;
    this.floorCount = 1 + (geometry.floorOf?.reduce((a, b) => Math.max(a, b), 0) ?? 0);
    this.shapes = geometry.shapes.map((rings) => new Shape(rings));
    this.usualWidth = median(this.shapes.map((shape) => shape.right - shape.left));
    this.usualHeight = median(this.shapes.map((shape) => shape.bottom - shape.top));
    this.leastSize = this.shapes.reduce((least, shape) => Math.min(least, shape.size || least), this.usualWidth);
    this.mostSize = this.shapes.reduce((most, shape) => Math.max(most, shape.size), 0);
    this.bounds = this.measure();
    this.buckets = new Buckets(this.bounds, this.count, (face) => this.boxOf(face));
    this.isListed = new Uint8Array(this.count);
    this.listed = new Int32Array(this.count);
  }

  x(face: number): number {
    return this.geometry.x[face] ?? 0;
  }

  y(face: number): number {
    return this.geometry.y[face] ?? 0;
  }

  floor(face: number): number {
    return this.geometry.floorOf?.[face] ?? 0;
  }

  shape(face: number): Shape {
    return this.shapes[this.geometry.shapeOf[face] ?? 0] ?? noShape;
  }

  /** The highest face at a place that is not above `floor`, or `noFace`. */
  at(x: number, y: number, floor: number): number {
    const face = this.exactlyAt(x, y, floor);
    // Rounding can leave a place on a shared edge outside both faces.
    const nudge = this.usualWidth * 1e-6;
    return face === noFace ? this.exactlyAt(x + nudge, y + nudge / Math.PI, floor) : face;
  }

  /** The faces in or near a box that are not above `floor`, lowest floor first. The next call overwrites them. */
  within(box: Box, floor: number): Int32Array {
    const { isListed, listed } = this;
    let count = 0;
    for (const list of this.buckets.near(box)) {
      for (let i = list.length - 1; i >= 0; i--) {
        const face = list[i] ?? 0;
        if (isListed[face] === 1 || this.floor(face) > floor) continue;
        isListed[face] = 1;
        listed[count++] = face;
      }
    }
    isListed.fill(0);
    const faces = listed.subarray(0, count);
    return this.floorCount > 1 ? faces.sort((a, b) => this.floor(a) - this.floor(b)) : faces;
  }

  private exactlyAt(x: number, y: number, floor: number): number {
    let found = noFace;
    for (const list of this.buckets.near({ left: x, top: y, right: x, bottom: y })) {
      for (const face of list) {
        if (this.floor(face) > floor || (found !== noFace && this.floor(face) <= this.floor(found))) continue;
        if (this.shape(face).contains(x - this.x(face), y - this.y(face))) found = face;
      }
    }
    return found;
  }

  private boxOf(face: number): Box {
    const { box } = this;
    const shape = this.shape(face);
    box.left = this.x(face) + shape.left;
    box.top = this.y(face) + shape.top;
    box.right = this.x(face) + shape.right;
    box.bottom = this.y(face) + shape.bottom;
    return box;
  }

  private measure(): Box {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let face = 0; face < this.count; face++) {
      const box = this.boxOf(face);
      left = Math.min(left, box.left);
      top = Math.min(top, box.top);
      right = Math.max(right, box.right);
      bottom = Math.max(bottom, box.bottom);
    }
    return left < right && top < bottom ? { left, top, right, bottom } : { left: 0, top: 0, right: 1, bottom: 1 };
  }
}

/** Of the lengths that are not zero, or 1 if there are none. */
function median(lengths: number[]): number {
  const sorted = Float64Array.from(lengths.filter((length) => length > 0)).sort();
  return sorted[sorted.length >> 1] ?? 1;
}
