// The data that io/pictures/page.cpp puts in a page, and how its arrays are unpacked.

import type { Colouring, Glyph } from "../viewer/scene.js";

/** Deflated bytes in base64. `Integers` holds the difference of each from the one before. */
type Integers = string;
type Reals = string;

/** The faces' centres: listed, or on a lattice as multiples of two axes from their floor's origin. */
export type Places = { readonly storey?: Integers } & (
  | { readonly centres: Reals }
  | {
      readonly u: Integers;
      readonly v: Integers;
      /** The x and y of the two axes, and then of each floor's origin. */
      readonly frame: Reals;
      readonly floor?: Integers;
    }
);

export interface Shapes {
  readonly shapeOf: Integers;
  /** For each shape. */
  readonly ringCounts: Integers;
  /** For each ring. */
  readonly cornerCounts: Integers;
  readonly corners: Reals;
}

export interface PackedLayer {
  readonly glyph: Glyph | "line";
  readonly colour: number;
  readonly size: number;
  readonly leastFaceSize: number;
  readonly isDashed: boolean;
  readonly isHaloed: boolean;
  readonly hasHead: boolean;
  readonly points: Reals;
  readonly name?: string;
  readonly floors?: Integers;
  readonly texts?: readonly string[];
  readonly headings?: Reals;
}

/** What is known of each face of the graph. Those of a dual are the vertices of the map that is seen. */
export interface PackedFacts {
  readonly noun: string;
  readonly unit: string;
  readonly price: Reals;
  readonly notedFaces: Integers;
  readonly notes: readonly string[];
  readonly col?: Integers;
  readonly row?: Integers;
  readonly floor?: Integers;
  readonly letter?: Integers;
  readonly terrain?: Integers;
  readonly terrains?: readonly string[];
  readonly shading?: Reals;
  readonly categories?: readonly string[];
  readonly cost?: Reals;
  /** The face itself where the field leads no further. */
  readonly next?: Integers;
  /** Whether that step goes through a portal or across a seam. */
  readonly jumps?: Integers;
  readonly isBeyondBudget?: Integers;
}

/** For a dual that lies over its original: where its vertices are, and which are the corners of each face. */
export interface PackedVertices {
  readonly places: Places;
  readonly starts: Integers;
  readonly corners: Integers;
}

export interface PageData {
  readonly title: string;
  readonly caption: string;
  readonly places: Places;
  readonly shapes: Shapes;
  readonly colouring: Omit<Colouring, "colours"> & { readonly colours: Integers };
  readonly layers: readonly PackedLayer[];
  readonly facts: PackedFacts;
  readonly vertices?: PackedVertices;
}

/** Precondition: the index is in range. */
export function at(values: ArrayLike<number>, index: number): number {
  return values[index] ?? NaN;
}

function inflate(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

export async function reals(packed: Reals): Promise<Float64Array> {
  return new Float64Array(await inflate(packed));
}

export async function integers(packed: Integers): Promise<Int32Array> {
  const values = new Int32Array(await inflate(packed));
  for (let i = 1; i < values.length; i++) values[i] = at(values, i) + at(values, i - 1);
  return values;
}

/** Unpacks an array that the page may lack. */
export async function ifAny<Values>(
  unpack: (packed: string) => Promise<Values>,
  packed: string | undefined,
): Promise<Values | undefined> {
  return packed === undefined ? undefined : unpack(packed);
}
