// How a world looks before any question: its terrains, and the walls, portals and keys on them.
import type { FaceGraph, Move } from "wayfield";
import { ink } from "../../viewer/colours.js";
import type { Layer } from "../../viewer/scene.js";
import { blue, portalColour, yellow } from "../palette.js";
import type { PlacedMap } from "./placed_map.js";
import { type SetPrices, type TerrainLook, terrainLookOf } from "./terrain_look.js";

type Pair = readonly [number, number];

export interface Look extends TerrainLook {
  readonly prices: Float64Array;
  readonly layers: readonly Layer[];
  readonly walls: readonly Pair[];
  readonly portals: readonly Pair[];
}

const pairOf = ({ from, to }: Move): Pair => [from, to];

/** A pair that is listed both ways counts once. */
function byWays(pairs: readonly Pair[]): { bothWays: Pair[]; oneWay: Pair[] } {
  const all = new Set(pairs.map(String));
  const hasTwin = ([from, to]: Pair) => all.has(String([to, from]));
  return {
    bothWays: pairs.filter((pair) => hasTwin(pair) && pair[0] < pair[1]),
    oneWay: pairs.filter((pair) => !hasTwin(pair)),
  };
}

function barriers(placed: PlacedMap, barred: readonly Pair[], tolled: readonly Pair[]): Layer[] {
  const { bothWays, oneWay } = byWays(barred);
  const edges = (pairs: readonly Pair[]) => ({
    between: pairs.flatMap(([from, to]) => placed.segment(placed.map.edgeBetween(from, to))),
    ...placed.floors(pairs.map(([from]) => from)),
  });
  const allowed = oneWay.filter((pair) => !placed.crossesSeam(...pair)).map(([from, to]): Pair => [to, from]);
  return [
    { name: "edge cost", colour: blue, isDashed: true, ...edges(Object.values(byWays(tolled)).flat()) },
    { name: "wall", colour: ink, ...edges(bothWays) },
    { colour: ink, width: 0.4, ...edges(oneWay) },
    { name: "one way", colour: ink, width: 0.4, hasHead: true, ...placed.betweenFaces(allowed) },
  ];
}

/** Without the empty ones, which would have entries in the legend. */
export function present(layers: readonly Layer[]): Layer[] {
  return layers.filter((layer) => ("at" in layer ? layer.at : layer.between).length > 0);
}

export function lookOf(placed: PlacedMap, graph: FaceGraph, set: SetPrices): Look {
  const prices = graph.prices();
  const crossings = graph.crossings();
  const walls = crossings.filter(({ cost }) => cost === Infinity).map(pairOf);
  const portals = graph.portals().map(pairOf);
  const links = byWays(portals);
  const name = placed.info.floorCount > 1 ? "stairway or portal" : "portal";
  const layers = present([
    ...barriers(placed, walls, crossings.filter(({ cost }) => cost !== Infinity).map(pairOf)),
    { colour: portalColour, width: 0.5, isDashed: true, ...placed.betweenFaces(links.bothWays) },
    { colour: portalColour, width: 0.5, isDashed: true, hasHead: true, ...placed.betweenFaces(links.oneWay) },
    { name, glyph: "diamond", colour: portalColour, ...placed.onFaces(portals.map(([from]) => from)) },
    { name: "key", glyph: "square", colour: yellow, size: 0.7, ...placed.onFaces(Array.from(graph.keyFaces())) },
  ]);
  return { ...terrainLookOf(graph, prices, set), prices, layers, walls, portals };
}
