// The user's map, compiled. New edits are applied in place; an undo or a new price compiles it again.
import { Edits, FaceGraph, type FaceMap, PathFinder, type Rules } from "wayfield";
import { brushes } from "../palette.js";
import type { Base, Changes, Edit } from "../state/state.js";
import { type Look, lookOf } from "./look.js";
import { makeMap } from "./make_map.js";
import { PlacedMap } from "./placed_map.js";

interface Compiled {
  readonly graph: FaceGraph;
  readonly finder: PathFinder;
  /** The terrains that have no price yet. They count as 1 so that the map can be shown, but get no answers. */
  readonly unpriced: readonly string[];
}

function addEdit(edits: Edits, map: FaceMap, edit: Edit): void {
  if (edit[0] === "terrain") edits.terrain(edit[1], edit[2]);
  else if (edit[0] === "block") edits.block(edit[1]);
  else if (edit[0] === "portal") edits.portal(edit[1], edit[2], edit[3]);
  else {
    const [kind, a, b] = edit;
    const cost = kind === "wall" ? Infinity : 0;
    // The kind hides the view, and the cost bars the way.
    edits.text("edge", map.edgeBetween(a, b), "kind", kind === "wall" ? kind : "").edgeCost(a, b, cost, cost);
  }
}

const same = (a: readonly unknown[], b?: readonly unknown[]): boolean => a.every((item, at) => item === b?.[at]);

export class World {
  readonly placed: PlacedMap;
  readonly #ownRules: () => Rules;
  /** The brushes that the map has no terrain for. Its own keep their prices. */
  readonly #newBrushes: Set<string>;
  #compiled: Compiled | undefined;
  #prices = "";
  #applied: readonly Edit[] = [];
  #look: Look | undefined;
  #userPrices: Changes["prices"] = [];

  constructor(base: Base) {
    const { map, ownRules } = makeMap(base);
    this.placed = new PlacedMap(map);
    this.#ownRules = ownRules;
    this.#newBrushes = new Set(brushes.keys());
    for (const terrain of new Set(map.terrains())) this.#newBrushes.delete(map.terrainName(terrain));
  }

  get compiled(): Compiled {
    if (!this.#compiled) throw new Error("the map has not been compiled");
    return this.#compiled;
  }

  get look(): Look {
    return (this.#look ??= lookOf(this.placed, this.compiled.graph, this.compiled.unpriced, this.#userPrices));
  }

  change({ edits, prices }: Changes): void {
    const painted = new Set(edits.map((edit) => (edit[0] === "terrain" ? edit[2] : "")));
    const usual = [...brushes].filter(([name]) => painted.has(name) && this.#newBrushes.has(name));
    const all = [...usual.map(([name, { price }]) => [name, price] as const), ...prices];
    const key = JSON.stringify(all);
    if (key !== this.#prices || !this.#applied.every((edit, at) => same(edit, edits[at]))) this.#compile(all);
    this.#prices = key;
    this.#userPrices = prices;
    this.#look = undefined;

    using batch = new Edits();
    for (const edit of edits.slice(this.#applied.length)) addEdit(batch, this.placed.map, edit);
    if (edits.length > this.#applied.length) this.compiled.graph.apply(batch);
    this.#applied = edits;
  }

  free(): void {
    this.#release();
    this.placed.map.free();
  }

  #compile(prices: Changes["prices"]): void {
    const { map } = this.placed;
    using rules = this.#ownRules();
    for (const [name, price] of prices) rules.cost(name, price);
    const unpriced: string[] = [];
    for (let name = map.unpriced(rules, 0); name !== ""; name = map.unpriced(rules, unpriced.length)) {
      unpriced.push(name);
    }
    for (const name of unpriced) rules.cost(name, 1);
    const graph = new FaceGraph(map, rules);
    this.#release();
    this.#compiled = { graph, finder: new PathFinder(graph), unpriced };
    this.#applied = [];
  }

  #release(): void {
    this.#compiled?.finder.free();
    this.#compiled?.graph.free();
  }
}
