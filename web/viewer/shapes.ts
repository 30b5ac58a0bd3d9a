// The shape of a face, as a table of its sloping edges. Picking and rasterising both ask it the same question, where a
// level line crosses it, so what is drawn at a place is what is picked there.

/** A rectangle, with y growing downward. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** All places are measured from the face's centre. */
export class Shape implements Box {
  readonly left: number = Infinity;
  readonly top: number = Infinity;
  readonly right: number = -Infinity;
  readonly bottom: number = -Infinity;
  /** For each edge that is not level: its top, its bottom, x at its top, and x gained in a unit of y. */
  private readonly edges: number[] = [];

  constructor(readonly rings: readonly (readonly number[])[]) {
    for (const ring of rings) {
      for (let i = 0; i < ring.length; i += 2) {
        const next = (i + 2) % ring.length;
        const [x, y, nextX, nextY] = [ring[i] ?? 0, ring[i + 1] ?? 0, ring[next] ?? 0, ring[next + 1] ?? 0];
        this.left = Math.min(this.left, x);
        this.top = Math.min(this.top, y);
        this.right = Math.max(this.right, x);
        this.bottom = Math.max(this.bottom, y);
        const slope = (nextX - x) / (nextY - y);
        if (y < nextY) this.edges.push(y, nextY, x, slope);
        else if (nextY < y) this.edges.push(nextY, y, nextX, slope);
      }
    }
    if (this.left > this.right) this.left = this.top = this.right = this.bottom = 0;
  }

  /** The longer side of its box. */
  get size(): number {
    return Math.max(this.right - this.left, this.bottom - this.top);
  }

  /** Writes the x of each crossing of the line at `y`, from left to right, and counts them. Each pair is inside. */
  cross(y: number, crossings: number[]): number {
    const { edges } = this;
    let count = 0;
    for (let i = 0; i < edges.length; i += 4) {
      const top = edges[i] ?? 0;
      if (y < top || y >= (edges[i + 1] ?? 0)) continue;
      const x = (edges[i + 2] ?? 0) + (y - top) * (edges[i + 3] ?? 0);
      let place = count++;
      for (; place > 0 && (crossings[place - 1] ?? 0) > x; place--) crossings[place] = crossings[place - 1] ?? 0;
      crossings[place] = x;
    }
    return count;
  }

  contains(x: number, y: number): boolean {
    if (x < this.left || x > this.right || y < this.top || y > this.bottom) return false;
    const crossings: number[] = [];
    this.cross(y, crossings);
    return crossings.filter((crossing) => crossing <= x).length % 2 === 1;
  }

  /** Adds its rings to a path, enlarged by `scale` and with the centre at x, y. */
  trace(path: CanvasPath, x: number, y: number, scale: number): void {
    for (const ring of this.rings) {
      const [firstX, firstY] = [x + (ring[0] ?? 0) * scale, y + (ring[1] ?? 0) * scale];
      path.moveTo(firstX, firstY);
      for (let i = 2; i < ring.length; i += 2) path.lineTo(x + (ring[i] ?? 0) * scale, y + (ring[i + 1] ?? 0) * scale);
      path.lineTo(firstX, firstY); // Chromium's closePath takes longer the longer the path is.
    }
  }
}
