// How a world looks before any question: its terrains' colours, its walls and its portals.
import type { FaceGraph } from "wayfield";
import type { Colour, Colouring, Layer } from "../../viewer/scene.js";
import type { TerrainRow } from "../answers.js";
import { along, blockedColour, brushes, ink, portalColour, sandToPine } from "../palette.js";
import type { Changes } from "../state/state.js";
import { shortNumber } from "../words.js";
import { colourBands } from "./bands.js";
import type { PlacedMap } from "./placed_map.js";

type Pair = readonly [number, number];

export interface Look {
  readonly prices: Float64Array;
  readonly colouring: Colouring;
  readonly layers: readonly Layer[];
  readonly terrains: readonly TerrainRow[];
  readonly walls: readonly Pair[];
  readonly portals: readonly Pair[];
}

/** More are taken for a raster of prices, and not for names. */
const mostNamed = 400;
const mostInLegend = 16;
/** The engine's name for the terrain of a face that an edit has blocked. */
const blockedName = "price inf";

/** The least price of each terrain's faces, since a gate may block some. Nothing if there are too many. */
function pricesByTerrain(terrains: Uint32Array, prices: Float64Array): Map<number, number> | undefined {
  const least = new Map<number, number>();
  for (let face = 0; face < terrains.length && least.size <= mostNamed; face++) {
    const [terrain, price] = [terrains[face] ?? 0, prices[face] ?? 0];
    if (!(price >= (least.get(terrain) ?? NaN))) least.set(terrain, price);
  }
  return least.size <= mostNamed ? least : undefined;
}

function colourTerrains(graph: FaceGraph, prices: Float64Array): { colouring: Colouring; rows: TerrainRow[] } {
  using map = graph.map();
  const terrains = map.terrains();
  const priced = pricesByTerrain(terrains, prices);
  if (!priced) return { colouring: colourBands("price", prices, () => blockedColour, sandToPine), rows: [] };

  // By rank, so that one very dear terrain does not make the others look alike.
  const named = [...priced].map(([id, price]) => ({ id, price, name: map.terrainName(id) }));
  const ranks = [...new Set(named.filter(({ name }) => !brushes.has(name)).map(({ price }) => price))]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const colourOf = (name: string, price: number): Colour =>
    brushes.get(name)?.colour ??
    (price === Infinity ? blockedColour : along(sandToPine, ranks.indexOf(price) / Math.max(2, ranks.length - 1)));
  const rows: TerrainRow[] = [];
  const byId: { open: Colour; shut: Colour }[] = [];
  for (const { id, name, price } of named.sort((a, b) => a.price - b.price || a.name.localeCompare(b.name, "en"))) {
    const colour = colourOf(name, price);
    byId[id] = { open: colour, shut: price === Infinity ? colour : blockedColour };
    if (name !== blockedName && rows.every((row) => row.name !== name)) rows.push({ name, colour, price });
  }
  const colours = terrains.map((id, face) => (prices[face] === Infinity ? byId[id]?.shut : byId[id]?.open) ?? ink);
  const shown = rows.filter(({ colour }) => colour !== blockedColour);
  const legend =
    shown.length <= mostInLegend
      ? shown.map(({ name, colour, price }) => ({ colour, label: `${name}: ${shortNumber(price)}` }))
      : ranks
          .filter((_, rank) => rank % Math.ceil(ranks.length / mostInLegend) === 0)
          .map((price) => ({ colour: colourOf("", price), label: shortNumber(price) }));
  if (colours.includes(blockedColour)) legend.push({ colour: blockedColour, label: "blocked" });
  return { colouring: { colours, title: "terrain: price", legend }, rows };
}

/** A pair that is listed both ways counts once. */
function byWays(pairs: readonly Pair[]): { bothWays: Pair[]; oneWay: Pair[] } {
  const all = new Set(pairs.map(String));
  const hasTwin = ([from, to]: Pair) => all.has(String([to, from]));
  return {
    bothWays: pairs.filter((pair) => hasTwin(pair) && pair[0] < pair[1]),
    oneWay: pairs.filter((pair) => !hasTwin(pair)),
  };
}

function barriers(placed: PlacedMap, barred: readonly Pair[]): Layer[] {
  const { bothWays, oneWay } = byWays(barred);
  const edges = (pairs: readonly Pair[]) => ({
    between: pairs.flatMap(([from, to]) => placed.segment(placed.map.edgeBetween(from, to))),
    ...placed.floors(pairs.map(([from]) => from)),
  });
  const allowed = oneWay.filter((pair) => !placed.crossesSeam(...pair)).map(([from, to]): Pair => [to, from]);
  return [
    { name: "wall", colour: ink, ...edges(bothWays) },
    { colour: ink, width: 0.4, ...edges(oneWay) },
    { name: "one way", colour: ink, width: 0.4, hasHead: true, ...placed.betweenFaces(allowed) },
  ];
}

/** Without the empty ones, which would have entries in the legend. */
export function present(layers: readonly Layer[]): Layer[] {
  return layers.filter((layer) => ("at" in layer ? layer.at : layer.between).length > 0);
}

/** The map's own terrains, and then the brushes. A row must not move when its price changes. */
function byName(a: TerrainRow, b: TerrainRow): number {
  const place = ({ name }: TerrainRow) => [...brushes.keys()].indexOf(name);
  return place(a) - place(b) || a.name.localeCompare(b.name, "en", { numeric: true });
}

export function lookOf(placed: PlacedMap, graph: FaceGraph, unpriced: readonly string[], set: Changes["prices"]): Look {
  const prices = graph.prices();
  const { colouring, rows } = colourTerrains(graph, prices);
  const chosen = new Map(set);
  const extra = [...unpriced.map((name) => [name, { price: NaN, colour: along(sandToPine, 0) }] as const), ...brushes];
  const absent = extra.filter(([name]) => rows.every((row) => row.name !== name));
  const terrains = [
    ...rows.map((row) => (unpriced.includes(row.name) ? { ...row, price: NaN } : row)),
    ...absent.map(([name, { price, colour }]) => ({ name, colour, price: chosen.get(name) ?? price })),
  ].sort(byName);

  const walls = graph.barredMoves().map(({ from, to }): Pair => [from, to]);
  const portals = graph.portals().map(({ from, to }): Pair => [from, to]);
  const links = byWays(portals);
  const layers = present([
    ...barriers(placed, walls),
    { colour: portalColour, width: 0.5, isDashed: true, ...placed.betweenFaces(links.bothWays) },
    { colour: portalColour, width: 0.5, isDashed: true, hasHead: true, ...placed.betweenFaces(links.oneWay) },
    { name: "portal", glyph: "diamond", colour: portalColour, ...placed.onFaces(portals.map(([from]) => from)) },
  ]);
  return { prices, colouring, layers, terrains, walls, portals };
}
