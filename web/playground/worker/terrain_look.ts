// The colours of a world's terrains, and their rows in the list of prices.
import type { FaceGraph } from "wayfield";
import { ink } from "../../viewer/colours.js";
import { shortNumber } from "../../viewer/numbers.js";
import type { Colour, Colouring } from "../../viewer/scene.js";
import type { TerrainRow } from "../answers.js";
import { along, blockedColour, brushes, categories, mix, sandToPine } from "../palette.js";
import { colourBands } from "./bands.js";

export interface TerrainLook {
  readonly colouring: Colouring;
  readonly terrains: readonly TerrainRow[];
}

/** The prices that the playground has set, by name. NaN stands for one that is still to be given. */
export type SetPrices = ReadonlyMap<string, number>;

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

/** Shades go by rank, so that one very dear terrain does not make the others look alike. Equals get a tint each. */
function rowsOf(prices: ReadonlyMap<string, number>): TerrainRow[] {
  const rankOf = (price: number) => (Number.isNaN(price) ? -1 : price);
  const sorted = [...prices].sort(([a, x], [b, y]) => rankOf(x) - rankOf(y) || a.localeCompare(b, "en"));
  const own = sorted.filter(([name, price]) => !brushes.has(name) && price !== Infinity);
  const ranks = [...new Set(own.map(([, price]) => rankOf(price)))];
  return sorted.map(([name, price]) => {
    const fixed = brushes.get(name)?.colour ?? (price === Infinity ? blockedColour : undefined);
    if (fixed !== undefined) return { name, price, colour: fixed };
    const shade = along(sandToPine, ranks.indexOf(rankOf(price)) / Math.max(2, ranks.length - 1));
    const place = own.filter(([, other]) => Object.is(other, price)).findIndex(([other]) => other === name);
    const tint = categories[place % categories.length] ?? shade;
    const strength = 0.2 + 0.12 * (Math.floor(place / categories.length) % 4);
    return { name, price, colour: place === 0 ? shade : mix(shade, tint, strength) };
  });
}

function legendOf(rows: readonly TerrainRow[]): { colour: Colour; label: string }[] {
  const open = rows.filter(({ colour }) => colour !== blockedColour);
  return open
    .filter((_, at) => at % Math.ceil(open.length / mostInLegend) === 0)
    .map(({ name, colour, price }) => ({
      colour,
      label: `${name}: ${Number.isNaN(price) ? "none" : shortNumber(price)}`,
    }));
}

/** The map's own terrains, and then the brushes. A row must not move when its price changes. */
function byName(a: TerrainRow, b: TerrainRow): number {
  const place = ({ name }: TerrainRow) => [...brushes.keys()].indexOf(name);
  return place(a) - place(b) || a.name.localeCompare(b.name, "en", { numeric: true });
}

function colourNamed(graph: FaceGraph, prices: Float64Array, set: SetPrices): TerrainLook | undefined {
  using map = graph.map();
  const terrains = map.terrains();
  const priced = pricesByTerrain(terrains, prices);
  if (!priced) return undefined;
  const named = [...priced].map(([id, price]) => ({ id, price, name: map.terrainName(id) }));
  const dearestFirst = named.toSorted((a, b) => b.price - a.price);
  const rows = rowsOf(new Map(dearestFirst.map(({ name, price }) => [name, set.get(name) ?? price])));

  const byId: { open: Colour; shut: Colour }[] = [];
  for (const { id, name } of named) {
    const { colour = ink, price } = rows.find((row) => row.name === name) ?? {};
    byId[id] = { open: colour, shut: price === Infinity ? colour : blockedColour };
  }
  const colours = terrains.map((id, face) => (prices[face] === Infinity ? byId[id]?.shut : byId[id]?.open) ?? ink);
  const legend = legendOf(rows);
  const title = rows.length > mostInLegend ? "some terrains: price" : "terrain: price";
  if (colours.includes(blockedColour)) legend.push({ colour: blockedColour, label: "blocked" });
  return { colouring: { colours, title, legend }, terrains: rows.filter(({ name }) => name !== blockedName) };
}

export function terrainLookOf(graph: FaceGraph, prices: Float64Array, set: SetPrices): TerrainLook {
  const { colouring, terrains } = colourNamed(graph, prices, set) ?? {
    colouring: colourBands("price", prices, () => blockedColour, sandToPine),
    terrains: [],
  };
  const absent = [...new Set([...set.keys(), ...brushes.keys()])]
    .filter((name) => terrains.every((row) => row.name !== name))
    .map((name) => {
      const { price = NaN, colour = along(sandToPine, 0) } = brushes.get(name) ?? {};
      return { name, colour, price: set.get(name) ?? price };
    });
  return { colouring, terrains: [...terrains, ...absent].sort(byName) };
}
