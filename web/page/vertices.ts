// The faces of a dual are the vertices of the map that is seen, so a spot on a face stands for a corner of it.

import { ink } from "../viewer/colours.js";
import type { Layer, Spot } from "../viewer/scene.js";
import { at, integers } from "./data.js";
import type { PackedVertices } from "./data.js";
import { unpackCentres } from "./unpack.js";
import type { Centres } from "./unpack.js";

export class Vertices {
  readonly centres: Centres;
  readonly #starts: Int32Array;
  readonly #corners: Int32Array;
  #lastTap: { spot: Spot; rank: number } | undefined;

  static async unpack({ places, starts, corners }: PackedVertices): Promise<Vertices> {
    return new Vertices(await unpackCentres(places), await integers(starts), await integers(corners));
  }

  private constructor(centres: Centres, starts: Int32Array, corners: Int32Array) {
    this.centres = centres;
    this.#starts = starts;
    this.#corners = corners;
  }

  nearest(spot: Spot): number | undefined {
    return this.#byDistance(spot).at(0);
  }

  /** Another tap on the very same spot gives the next corner, since a keyboard's cursor stays on centres. */
  tapped(spot: Spot): number | undefined {
    const last = this.#lastTap;
    const rank = last?.spot.x === spot.x && last.spot.y === spot.y ? last.rank + 1 : 0;
    this.#lastTap = { spot, rank };
    const corners = this.#byDistance(spot);
    return corners.at(rank % corners.length);
  }

  mark(vertex: number): Layer {
    const { x, y } = this.centres;
    return { glyph: "circle", colour: ink, size: 0.6, at: [at(x, vertex), at(y, vertex)] };
  }

  #byDistance(spot: Spot): number[] {
    const { x, y } = this.centres;
    const distance = (vertex: number) => Math.hypot(at(x, vertex) - spot.x, at(y, vertex) - spot.y);
    const corners = this.#corners.subarray(this.#starts[spot.face], this.#starts[spot.face + 1]);
    return Array.from(corners).sort((a, b) => distance(a) - distance(b));
  }
}
