import { shortNumber } from "../../viewer/numbers.js";
import type { Colour, Colouring } from "../../viewer/scene.js";
import { along, viridis } from "../palette.js";

/** 1, 2 or 5 times a power of ten, and at least so much. */
export function roundStep(least: number): number {
  if (!(least > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
}

export function summarise(values: Float64Array): { finite: number; highest: number } {
  let [finite, highest] = [0, 0];
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- an iterator takes several times as long
  for (let face = 0; face < values.length; face++) {
    const value = values[face] ?? Infinity;
    if (value === Infinity) continue;
    finite++;
    if (value > highest) highest = value;
  }
  return { finite, highest };
}

/** Bands of equal width from 0 up. `otherwise` colours the faces whose value is infinite. */
export function colourBands(
  title: string,
  values: Float64Array,
  otherwise: (face: number) => Colour,
  scale: readonly Colour[] = viridis,
): Colouring & { finite: number; highest: number } {
  const { finite, highest } = summarise(values);
  const width = roundStep(highest / 12);
  const last = Math.floor(highest / width);
  const bands = Uint32Array.from({ length: last + 1 }, (_, band) => along(scale, band / Math.max(1, last)));
  const colours = new Uint32Array(values.length);
  for (let face = 0; face < values.length; face++) {
    const value = values[face] ?? Infinity;
    colours[face] = value === Infinity ? otherwise(face) : (bands[(value / width) | 0] ?? 0);
  }
  const label = (band: number) =>
    band * width === highest
      ? shortNumber(highest)
      : `${shortNumber(band * width)} to < ${shortNumber((band + 1) * width)}`;
  const legend = Array.from(bands, (colour, band) => ({ colour, label: label(band) }));
  return { colours, title, legend, finite, highest };
}
