// The faces and edges that a stroke passes, however far the pointer has jumped between two events.
import type { Geometry, Spot } from "../../viewer/scene.js";
import type { Viewer } from "../../viewer/viewer.js";

interface Surface {
  readonly viewer: Viewer;
  readonly geometry: Geometry;
}

/** The two faces of an edge, the lower first. */
export type Side = readonly [number, number];

export function placeOf({ x, y }: Geometry, face: number): [number, number] {
  return [x[face] ?? 0, y[face] ?? 0];
}

function faceAt(viewer: Viewer, x: number, y: number): number {
  const point = viewer.screenPoint(x, y);
  return viewer.faceAt(point.x, point.y);
}

function spotsAlong({ viewer }: Surface, from: Spot, to: Spot): Spot[] {
  const steps = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / to.pixel);
  const before = Array.from({ length: steps }, (_, step) => {
    const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
    return { ...to, x, y, face: faceAt(viewer, x, y) };
  });
  return [...before.filter(({ face }) => face >= 0), to];
}

export function facesAlong(surface: Surface, from: Spot, to: Spot): number[] {
  return [...new Set(spotsAlong(surface, from, to).map(({ face }) => face))];
}

/** The edge of the spot's face whose middle is nearest, unless that is on the rim or beyond so many of its lengths. */
export function nearestSide({ viewer, geometry }: Surface, spot: Spot, reach = Infinity): Side[] {
  const [centerX, centerY] = placeOf(geometry, spot.face);
  const sides = (geometry.shapes[geometry.shapeOf[spot.face] ?? 0] ?? []).flatMap((ring) =>
    Array.from({ length: ring.length / 2 }, (_, corner) => {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [0, 1, 2, 3].map((at) => ring[(2 * corner + at) % ring.length]);
      const [x, y] = [centerX + (x1 + x2) / 2, centerY + (y1 + y2) / 2];
      return { x, y, dx: x2 - x1, dy: y2 - y1, distance: Math.hypot(x - spot.x, y - spot.y) };
    }),
  );
  const { x, y, dx, dy, distance } = sides.reduce((near, side) => (side.distance < near.distance ? side : near));
  if (distance > reach * Math.hypot(dx, dy)) return [];
  const beside = [1e-3, -1e-3].map((hair) => faceAt(viewer, x + hair * dy, y - hair * dx));
  const other = beside.find((face) => face >= 0 && face !== spot.face);
  return other === undefined ? [] : [[Math.min(spot.face, other), Math.max(spot.face, other)]];
}

export function sidesAlong(surface: Surface, from: Spot, to: Spot): Side[] {
  return spotsAlong(surface, from, to).flatMap((spot) => nearestSide(surface, spot, 0.24));
}
