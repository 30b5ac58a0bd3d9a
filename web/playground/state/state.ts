// All that a link restores. A state never changes, so parts of two can be compared by identity.
import type { GridKind, PartKind } from "wayfield";

export const grids = [
  ...["square4", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", "hex-axial"],
  ...["triangle", "triangle-q", "triangle-rhombus"],
  ...["staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q"],
] as const satisfies readonly GridKind[];
export const screens = ["map", "lab", "parts"] as const;
export const styles = ["terrain", "rooms", "maze", "open"] as const;
export const views = ["route", "range", "field", "regions", "sight", "search"] as const;
/** "formula" is A* with the lab's formula. */
export const racers = ["dijkstra", "astar", "bfs", "jps", "auto", "formula"] as const;
export const partKinds = ["face", "edge", "vertex"] as const satisfies readonly PartKind[];

export type Grid = (typeof grids)[number];
export type ScreenName = (typeof screens)[number];
export type Racer = (typeof racers)[number];

export const mostFaces = 2048 * 2048;
export const mostFileBytes = 64 << 20;

export interface Generated {
  readonly style: (typeof styles)[number];
  readonly grid: Grid;
  readonly columns: number;
  readonly rows: number;
  readonly seed: number;
}

export interface Opened {
  readonly style: "file";
  /** "none" leaves it to the file. */
  readonly grid: Grid | "none";
  /** The map, and then the files that it names. */
  readonly files: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

/** The map before any edit. */
export type Base = Generated | Opened;

export type Edit =
  | readonly ["terrain", face: number, name: string]
  | readonly ["block", face: number]
  | readonly ["wall" | "no-wall", a: number, b: number]
  | readonly ["portal", from: number, to: number, cost: number];

export interface Changes {
  readonly edits: readonly Edit[];
  /** By the names of terrains. */
  readonly prices: readonly (readonly [name: string, price: number])[];
}

export interface Ends {
  readonly start: number;
  readonly goal: number;
}

export interface Question {
  readonly view: (typeof views)[number];
  readonly budget: number;
  readonly radius: number;
  readonly racers: readonly Racer[];
}

/** Open ground of one kind, or the user's own map. */
export type Setting = Grid | "map";

export interface Lab {
  readonly setting: Setting;
  readonly formula: string;
  /** The centre of the rings, as a face of the picture. Null leaves it to the engine. */
  readonly goal: number | null;
}

export interface Part {
  readonly kind: PartKind;
  readonly id: number;
}

export interface Parts {
  readonly setting: Setting;
  readonly picks: PartKind | "any";
  readonly chosen: Part | null;
  /** The one relationship that is lit, or empty for the three plain ones. */
  readonly lit: string;
}

export interface State {
  readonly screen: ScreenName;
  readonly base: Base;
  readonly changes: Changes;
  /** Null until the engine has found two open faces. */
  readonly ends: Ends | null;
  readonly question: Question;
  readonly lab: Lab;
  readonly parts: Parts;
}

/** Another map. What named the parts of the old one is dropped. */
export function withBase(state: State, base: Base, changes: Changes = { edits: [], prices: [] }): State {
  const lab = state.lab.setting === "map" ? { ...state.lab, goal: null } : state.lab;
  const parts = state.parts.setting === "map" ? { ...state.parts, chosen: null } : state.parts;
  return { ...state, base, changes, ends: null, lab, parts };
}

/** What an edit erases, as the start of the edit that would have drawn it. */
function erasedBy([kind, a, b, cost]: Edit): unknown[] | undefined {
  if (kind === "no-wall") return ["wall", a, b];
  return kind === "portal" && cost === Infinity ? [kind, a, b] : undefined;
}

/** Erasing what the user drew takes that edit away, so that what the map itself has there comes back. */
export function withEdits(state: State, added: readonly Edit[]): State {
  if (added.length === 0) return state;
  let edits = [...state.changes.edits];
  for (const edit of added) {
    const erased = erasedBy(edit);
    const kept = erased ? edits.filter((old) => erasedBy(old) ?? erased.some((part, at) => part !== old[at])) : edits;
    if (kept.length === edits.length) edits.push(edit);
    else edits = kept;
  }
  return { ...state, changes: { ...state.changes, edits } };
}
