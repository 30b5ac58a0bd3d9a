// From a page's data to what the viewer shows.

import type { Colouring, Geometry, Layer } from "../viewer/scene.js";
import { at, ifAny, integers, reals } from "./data.js";
import type { PackedLayer, PageData, Places } from "./data.js";

export type Centres = Pick<Geometry, "x" | "y" | "floorOf">;

export async function unpackCentres(places: Places): Promise<Centres> {
  const floorOf = await ifAny(integers, places.storey);
  const storeys = floorOf && { floorOf };
  if ("centres" in places) {
    const centres = await reals(places.centres);
    return { x: centres.filter((_, i) => i % 2 === 0), y: centres.filter((_, i) => i % 2 === 1), ...storeys };
  }
  const [u, v, frame] = [await integers(places.u), await integers(places.v), await reals(places.frame)];
  const floor = await ifAny(integers, places.floor);
  const [x, y] = [new Float64Array(u.length), new Float64Array(u.length)];
  for (let face = 0; face < u.length; face++) {
    const origin = 4 + 2 * (floor?.[face] ?? 0);
    x[face] = at(frame, origin) + (at(u, face) * at(frame, 0) + at(v, face) * at(frame, 2));
    y[face] = at(frame, origin + 1) + (at(u, face) * at(frame, 1) + at(v, face) * at(frame, 3));
  }
  return { x, y, ...storeys };
}

export async function unpackGeometry({ places, shapes }: PageData): Promise<Geometry> {
  const corners = await reals(shapes.corners);
  let corner = 0;
  const rings = Array.from(await integers(shapes.cornerCounts), (count) =>
    Array.from(corners.subarray(corner, (corner += 2 * count))),
  );
  let ring = 0;
  return {
    ...(await unpackCentres(places)),
    shapeOf: await integers(shapes.shapeOf),
    shapes: Array.from(await integers(shapes.ringCounts), (count) => rings.slice(ring, (ring += count))),
  };
}

export async function unpackColouring({ colouring }: PageData): Promise<Colouring> {
  return { ...colouring, colours: new Uint32Array((await integers(colouring.colours)).buffer) };
}

export async function unpackLayer(packed: PackedLayer): Promise<Layer> {
  const { glyph, colour, size, leastFaceSize, isDashed, isHaloed, hasHead, name, texts } = packed;
  const points = await reals(packed.points);
  const floors = await ifAny(integers, packed.floors);
  const marks = { colour, leastFaceSize, ...(name !== undefined && { name }), ...(floors && { floors }) };
  if (glyph === "line") return { ...marks, between: points, width: size, isDashed, isHaloed, hasHead };
  const headings = await ifAny(reals, packed.headings);
  return { ...marks, glyph, at: points, size, ...(texts && { texts }), ...(headings && { headings }) };
}
