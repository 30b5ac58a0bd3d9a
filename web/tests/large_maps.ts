// Large maps of each shape, with the places of their faces worked out here, from the manual's description alone.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, wayfield } from "./browser.js";

export interface LargeMap {
  /** For the command line: the map, and a source on it. */
  readonly args: string[];
  /** A place in each face, with y downward. For the first and the last face, it is the centre. */
  readonly places: Place[];
  /** All that is within this distance of a face's place is in that face. */
  readonly room: number;
}

type Place = readonly [number, number];

const height = Math.sqrt(3) / 2;

function lattice(grid: string, columns: number, rows: number, room: number, at: (col: number, row: number) => Place) {
  return (): LargeMap => {
    const file = join(scratch(), "map.txt");
    wayfield("generate", "--grid", grid, "--size", `${columns}x${rows}`, "-o", file);
    const places = Array.from({ length: columns * rows }, (_, face) => at(face % columns, Math.floor(face / columns)));
    return { args: [file, "--grid", grid, "--from", `${columns / 2},${rows / 2}`, "--snap", "9"], places, room };
  };
}

/** Crooked fields, far from the origin. Every third has a square hole, which another face fills. */
function polygons(): LargeMap {
  const [columns, rows] = [130, 79];
  const world = ([x, y]: Place) => [500_000 + 25 * x, 6_000_000 - 25 * y];
  const corner = (x: number, y: number): Place => [x + 0.05 * Math.sin(7 * x + y), y + 0.05 * Math.cos(x + 5 * y)];
  const ring = (at: (dx: number, dy: number) => Place) => [at(0, 0), at(1, 0), at(1, 1), at(0, 1), at(0, 0)].map(world);
  const faces = Array.from({ length: columns * rows }, (_, cell) => {
    const [col, row] = [cell % columns, Math.floor(cell / columns)];
    const outer = ring((dx, dy) => corner(col + dx, row + dy));
    const hole = ring((dx, dy) => [col + 0.35 + 0.3 * dx, row + 0.35 + 0.3 * dy]);
    const field = { place: [col + 0.2, row + 0.5] as const, rings: cell % 3 === 0 ? [outer, hole] : [outer] };
    const pond = { place: [col + 0.5, row + 0.5] as const, rings: [hole] };
    if (cell === 0) return [pond, field];
    return cell % 3 === 0 ? [field, pond] : [field];
  }).flat();
  const features = faces.map(({ rings }, face) => ({
    type: "Feature",
    properties: { cost: 1 + (face % 7) },
    geometry: { type: "Polygon", coordinates: rings },
  }));
  const file = join(scratch(), "fields.geojson");
  writeFileSync(file, JSON.stringify({ type: "FeatureCollection", features }));
  return { args: [file, "--from", "0"], places: faces.map(({ place }) => place), room: 0.14 };
}

export const largeMaps: Record<string, () => LargeMap> = {
  "600x400 pointy hexes": lattice("hex-odd-r", 600, 400, 0.5, (col, row) => [col + (row % 2) / 2, row * height]),
  "300x300 flat hexes": lattice("hex-even-q", 300, 300, 0.5, (col, row) => [col * height, row - (col % 2) / 2]),
  "700x300 triangles": lattice("triangle", 700, 300, height / 3, (col, row) => [
    col / 2,
    (row + ((col + row) % 2 === 0 ? 2 / 3 : 1 / 3)) * height,
  ]),
  "6000x40 squares": lattice("square4", 6000, 40, 0.5, (col, row) => [col, row]),
  "250x500 staggered squares": lattice("staggered-odd-r", 250, 500, Math.SQRT2 / 4, (col, row) => [
    col + (row % 2) / 2,
    row / 2,
  ]),
  "polygons with holes": polygons,
};
