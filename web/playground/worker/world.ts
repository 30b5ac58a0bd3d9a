// The user's map, compiled. New edits are applied in place; an undo or a new price compiles it again.
import { Edits, FaceGraph, type FaceMap, NONE, PathFinder, Rules } from "wayfield";
import { brushes } from "../palette.js";
import type { Base, Changes, Edit } from "../state/state.js";
import { type Look, lookOf } from "./look.js";
import { type MadeMap, makeMap } from "./make_map.js";
import { PlacedMap } from "./placed_map.js";
import type { SetPrices } from "./terrain_look.js";

interface Compiled {
  readonly graph: FaceGraph;
  readonly finder: PathFinder;
  /** The terrains that have no price yet. They count as 1 so that the map can be shown, but get no answers. */
  readonly unpriced: readonly string[];
  readonly setPrices: SetPrices;
}

function addEdit(edits: Edits, map: FaceMap, edit: Edit): void {
  if (edit[0] === "terrain") edits.terrain(edit[1], edit[2]);
  else if (edit[0] === "block") edits.block(edit[1]);
  else if (edit[0] === "portal") edits.portal(edit[1], edit[2], edit[3]);
  else {
    const [kind, a, b] = edit;
    const cost = kind === "wall" ? Infinity : 0;
    const edge = map.edgeBetween(a, b);
    // It may have been drawn on another grid. The kind hides the view, and the cost bars the way.
    if (edge !== NONE) edits.text("edge", edge, "kind", kind === "wall" ? kind : "").edgeCost(a, b, cost, cost);
  }
}

const mostUnpriced = 300;

/** Gives 1 to each terrain that has no price, and lists them. */
function priceTheRest(map: FaceMap, rules: Rules): string[] {
  const names: string[] = [];
  for (let name = map.unpriced(rules, 0); name !== ""; name = map.unpriced(rules, 0)) {
    if (names.push(name) > mostUnpriced) {
      throw new RangeError(`over ${mostUnpriced} terrains have no price; save the map with its rules, and open that`);
    }
    rules.cost(name, 1);
  }
  return names;
}

const same = (a: readonly unknown[], b?: readonly unknown[]): boolean => a.every((item, at) => item === b?.[at]);

export class World {
  readonly placed: PlacedMap;
  readonly #made: MadeMap;
  /** The brushes that the map has no terrain for. Its own keep their prices. */
  readonly #newBrushes: Set<string>;
  #compiled: Compiled | undefined;
  #prices = "";
  #applied: readonly Edit[] = [];
  #look: Look | undefined;

  constructor(base: Base) {
    this.#made = makeMap(base);
    const { map } = this.#made;
    this.placed = new PlacedMap(map);
    this.#newBrushes = new Set(brushes.keys());
    for (const terrain of new Set(map.terrains())) this.#newBrushes.delete(map.terrainName(terrain));
  }

  get compiled(): Compiled {
    if (!this.#compiled) throw new Error("the map has not been compiled");
    return this.#compiled;
  }

  get look(): Look {
    return (this.#look ??= lookOf(this.placed, this.compiled.graph, this.compiled.setPrices));
  }

  change({ edits, prices }: Changes): void {
    const painted = new Set(edits.map((edit) => (edit[0] === "terrain" ? edit[2] : "")));
    const usual = [...brushes].filter(([name]) => painted.has(name) && this.#newBrushes.has(name));
    const all = [...usual.map(([name, { price }]) => [name, price] as const), ...prices];
    const key = JSON.stringify(all);
    if (key !== this.#prices || !this.#applied.every((edit, at) => same(edit, edits[at]))) this.#compile(all);
    this.#prices = key;
    this.#look = undefined;

    using batch = new Edits();
    for (const edit of edits.slice(this.#applied.length)) addEdit(batch, this.placed.map, edit);
    if (edits.length > this.#applied.length) this.compiled.graph.apply(batch);
    this.#applied = edits;
  }

  free(): void {
    this.#release();
    this.#made.map.free();
    this.#made.files?.free();
  }

  #compile(prices: Changes["prices"]): void {
    const { map } = this.placed;
    using rules = this.#made.files?.readRules(this.#made.name) ?? new Rules();
    for (const [name, price] of prices) rules.cost(name, price);
    const unpriced = priceTheRest(map, rules);
    const setPrices = new Map([...prices, ...unpriced.map((name) => [name, NaN] as const)]);
    const graph = new FaceGraph(map, rules);
    this.#release();
    this.#compiled = { graph, finder: new PathFinder(graph), unpriced, setPrices };
    this.#applied = [];
  }

  #release(): void {
    this.#compiled?.finder.free();
    this.#compiled?.graph.free();
  }
}
