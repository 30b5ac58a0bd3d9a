// The marks that several screens share.
import { paper, routeColour } from "../../viewer/colours.js";
import type { Layer } from "../../viewer/scene.js";
import { present } from "./look.js";
import type { PlacedMap } from "./placed_map.js";

export function startMark(placed: PlacedMap, face: number, name = "start"): Layer {
  return { name, glyph: "circle", colour: paper, size: 1.25, ...placed.onFaces([face]) };
}

export function goalMark(placed: PlacedMap, face: number, name = "goal"): Layer {
  return { name, glyph: "star", colour: routeColour, size: 1.5, ...placed.onFaces([face]) };
}

/** A thin line leads through a portal or across a seam. */
export function routeMarks(
  placed: PlacedMap,
  faces: Uint32Array,
  portals: readonly (readonly [number, number])[] = [],
): Layer[] {
  const entrances = new Map<number, number[]>();
  for (const [from, to] of portals) entrances.set(from, [to, ...(entrances.get(from) ?? [])]);
  const steps: [number, number][] = [];
  const jumps: [number, number][] = [];
  faces.subarray(1).forEach((to, before) => {
    const from = faces[before] ?? to;
    (entrances.get(from)?.includes(to) || placed.crossesSeam(from, to) ? jumps : steps).push([from, to]);
  });
  return present([
    { colour: routeColour, width: 0.6, isDashed: true, isHaloed: true, ...placed.betweenFaces(jumps) },
    { name: "route", colour: routeColour, isHaloed: true, ...placed.betweenFaces(steps) },
  ]);
}
