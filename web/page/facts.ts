// What the page says of the face that is pointed at.

import { routeColour } from "../viewer/colours.js";
import { shortNumber } from "../viewer/numbers.js";
import type { Layer } from "../viewer/scene.js";
import { at, ifAny, integers, reals } from "./data.js";
import type { PackedFacts } from "./data.js";
import type { Centres } from "./unpack.js";

export type Facts = Awaited<ReturnType<typeof unpackFacts>>;

export async function unpackFacts(packed: PackedFacts) {
  const notes = new Map<number, Set<string>>();
  (await integers(packed.notedFaces)).forEach((face, i) => {
    notes.set(face, (notes.get(face) ?? new Set<string>()).add(packed.notes[i] ?? ""));
  });
  return {
    ...packed,
    notes,
    price: await reals(packed.price),
    col: await ifAny(integers, packed.col),
    row: await ifAny(integers, packed.row),
    floor: await ifAny(integers, packed.floor),
    letter: await ifAny(integers, packed.letter),
    terrain: await ifAny(integers, packed.terrain),
    shading: await ifAny(reals, packed.shading),
    cost: await ifAny(reals, packed.cost),
    next: await ifAny(integers, packed.next),
    jumps: await ifAny(integers, packed.jumps),
    isBeyondBudget: await ifAny(integers, packed.isBeyondBudget),
  };
}

function nameOf({ noun, col, row, floor, letter }: Facts, face: number): string {
  if (!col || !row) return `${noun} ${String(face)}`;
  const parts: (number | string)[] = [at(col, face), at(row, face)];
  if (floor) parts.push(at(floor, face));
  if (letter?.[face]) parts.push(String.fromCharCode(letter[face]));
  return parts.join(",");
}

function costOf(facts: Facts, cost: number, face: number): string {
  if (Number.isFinite(cost)) return `${shortNumber(cost)} ${facts.unit}`.trimEnd();
  return facts.isBeyondBudget?.[face] ? "beyond the budget" : "unreached";
}

function valueOf({ categories }: Facts, value: number): string {
  if (!Number.isFinite(value)) return "none";
  return categories?.[value] ?? shortNumber(value);
}

export function describe(facts: Facts, face: number): string {
  const { terrain, terrains, price, cost, shading } = facts;
  const parts = [nameOf(facts, face)];
  if (terrain && terrains) parts.push(`terrain ${terrains[at(terrain, face)] ?? ""}`);
  const isOpen = Number.isFinite(price[face]);
  parts.push(isOpen ? `price ${shortNumber(at(price, face))}` : "blocked");
  // A unit with a permission may reach a face that is blocked to others.
  if (cost && (isOpen || Number.isFinite(cost[face]))) parts.push(`cost ${costOf(facts, at(cost, face), face)}`);
  if (shading) parts.push(`value ${valueOf(facts, at(shading, face))}`);
  return [...parts, ...(facts.notes.get(face) ?? [])].join(" · ");
}

/** The route from a face down the field. A thin line leads through a portal or across a seam. */
export function trace({ next, jumps }: Facts, { x, y, floorOf }: Centres, start: number): Layer[] {
  if (!next || !jumps) return [];
  const steps = { between: [] as number[], floors: [] as number[] };
  const leaps = { between: [] as number[], floors: [] as number[] };
  for (let face = start; next[face] !== face; face = at(next, face)) {
    const after = at(next, face);
    const { between, floors } = jumps[face] ? leaps : steps;
    for (const floor of new Set([floorOf?.[face] ?? 0, floorOf?.[after] ?? 0])) {
      between.push(at(x, face), at(y, face), at(x, after), at(y, after));
      floors.push(floor);
    }
  }
  return [
    { ...steps, colour: routeColour, isHaloed: true },
    { ...leaps, colour: routeColour, width: 0.3 },
  ].filter(({ between }) => between.length > 0);
}

/** The highest floor that the field or the route touches, since those above it would only hide them. */
export function topFloorOfAnswer({ cost }: Facts, { floorOf }: Centres, layers: readonly Layer[]): number | undefined {
  const reached = floorOf?.filter((_, face) => Number.isFinite(cost?.[face])) ?? [];
  const marked = layers.filter(({ name = "" }) => ["route", "start", "goal"].includes(name));
  const floors = new Set([...reached, ...marked.flatMap(({ floors }) => Array.from(floors ?? []))]);
  return floors.size > 0 ? Math.max(...floors) : undefined;
}
