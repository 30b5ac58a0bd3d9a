// A map's parts as places in a picture.
import type { FaceMap, MapInfo, PartKind, Point } from "wayfield";
import type { Geometry } from "../../viewer/scene.js";

export class PlacedMap {
  readonly info: MapInfo;
  readonly geometry: Geometry;
  readonly #scale: Point;

  constructor(readonly map: FaceMap) {
    this.info = map.describe();
    const latitude = ((this.info.min.y + this.info.max.y) * Math.PI) / 360;
    // A degree of longitude is shorter than one of latitude.
    this.#scale = { x: map.isGeographic() ? Math.max(0.1, Math.cos(latitude)) : 1, y: map.isYUp() ? -1 : 1 };

    const centers = map.centers("face");
    const [x, y] = [new Float64Array(this.info.faceCount), new Float64Array(this.info.faceCount)];
    for (let face = 0; face < x.length; face++) {
      x[face] = (centers[2 * face] ?? 0) * this.#scale.x;
      y[face] = (centers[2 * face + 1] ?? 0) * this.#scale.y;
    }
    const floorOf = map.storeys();
    this.geometry = { x, y, ...this.#shapes(x, y), ...(floorOf.some((floor) => floor > 0) && { floorOf }) };
  }

  place(kind: PartKind, part: number): [number, number] {
    if (kind === "face") return [this.geometry.x[part] ?? 0, this.geometry.y[part] ?? 0];
    const { x, y } = this.map.center(kind, part);
    return [x * this.#scale.x, y * this.#scale.y];
  }

  /** Points on these faces, and their floors. */
  onFaces(faces: readonly number[]): { at: number[]; floors?: number[] } {
    return { at: faces.flatMap((face) => this.place("face", face)), ...this.floors(faces) };
  }

  /** Lines between the centres of these pairs of faces. */
  betweenFaces(pairs: readonly (readonly [number, number])[]): { between: number[]; floors?: number[] } {
    return { between: this.onFaces(pairs.flat()).at, ...this.floors(pairs.map(([from]) => from)) };
  }

  floors(faces: readonly number[]): { floors?: number[] } {
    const { floorOf } = this.geometry;
    return floorOf ? { floors: faces.map((face) => floorOf[face] ?? 0) } : {};
  }

  /** Both ends of an edge. On a seam, they are moved to the side of the map where its middle is. */
  segment(edge: number): number[] {
    const [midX, midY] = this.place("edge", edge);
    const distance = ([x, y]: [number, number]) => Math.hypot(x - midX, y - midY);
    const ends = Array.from(this.map.related("endpoints", edge), (vertex) => this.place("vertex", vertex));
    const [x, y] = ends.reduce((near, end) => (distance(end) < distance(near) ? end : near));
    return [x, y, 2 * midX - x, 2 * midY - y];
  }

  crossesSeam(from: number, to: number): boolean {
    if (this.info.wrap === "none") return false;
    const [a, b] = [this.map.location(from), this.map.location(to)];
    return Math.abs(a.col - b.col) > 2 || Math.abs(a.row - b.row) > 2;
  }

  #shapes(x: Float64Array, y: Float64Array): Pick<Geometry, "shapes" | "shapeOf"> {
    const { kind } = this.info;
    const shapes: number[][][] = [];
    const numbers = new Map<number, number>();
    const shapeOf = Int32Array.from(x, (centerX, face) => {
      const key = kind === "none" ? face : kind.startsWith("triangle") ? this.#parity(face) : 0;
      if (!numbers.has(key)) numbers.set(key, shapes.push(this.#rings(face, centerX, y[face] ?? 0)) - 1);
      return numbers.get(key) ?? 0;
    });
    return { shapes, shapeOf };
  }

  /** Triangles whose columns and rows are alike in parity point the same way. */
  #parity(face: number): number {
    const { col, row } = this.map.location(face);
    return (col & 1) * 2 + (row & 1);
  }

  #rings(face: number, centerX: number, centerY: number): number[][] {
    const rings: number[][] = [];
    for (let ring = this.map.outline(face); ring.length > 0; ring = this.map.outline(face, rings.length)) {
      rings.push(ring.flatMap(({ x, y }) => [x * this.#scale.x - centerX, y * this.#scale.y - centerY]));
    }
    return rings;
  }
}
