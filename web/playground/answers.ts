// What the worker gives the page. It is all ready to be shown.
import type { Colour, Colouring, Geometry, Layer } from "../viewer/scene.js";
import type { Ends, Part, Racer } from "./state/state.js";

/** The large members are left out while they are those of the screen's last picture. */
export interface Picture {
  readonly geometry?: Geometry | undefined;
  readonly colouring?: Colouring | undefined;
  readonly layers: readonly Layer[];
  readonly caption: string;
}

export interface TerrainRow {
  readonly name: string;
  readonly colour: Colour;
  /** NaN while it has none. */
  readonly price: number;
}

/** One search of a race. */
export interface Run {
  readonly racer: Racer;
  /** Why it cannot run on this map. */
  readonly refusal?: string;
  readonly method: string;
  readonly cost: number;
  readonly expanded: number;
  readonly order: Uint32Array;
  readonly route: readonly Layer[];
}

export interface MapAnswer {
  readonly picture: Picture;
  readonly ends: Ends;
  /** The ends, as the command line takes them. */
  readonly labels: { readonly start: string; readonly goal: string };
  readonly terrains: readonly TerrainRow[];
  readonly unpriced: readonly string[];
  /** Pairs of faces, for the eraser. */
  readonly walls: readonly (readonly [number, number])[];
  readonly portals: readonly (readonly [number, number])[];
  readonly notes: string;
  readonly runs: readonly Run[];
}

export interface Verdict {
  readonly exact: boolean;
  readonly admissible: boolean;
  readonly consistent: boolean;
  readonly pairs: number;
  readonly overestimates: number;
  readonly underestimates: number;
  readonly inconsistencies: number;
  /** How many goals were checked, or 0 for all. */
  readonly samples: number;
  /** A sentence for each kind of fault. The first is the one on the map. */
  readonly counterexamples: readonly string[];
}

export interface LabAnswer {
  readonly picture: Picture;
  readonly goal: number;
  /** Or why there is none. */
  readonly verdict: Verdict | string;
}

export interface NamedPart extends Part {
  readonly name: string;
}

export interface PartsAnswer {
  readonly picture: Picture;
  readonly part: NamedPart;
  readonly relationships: readonly { readonly name: string; readonly parts: readonly NamedPart[] }[];
}
