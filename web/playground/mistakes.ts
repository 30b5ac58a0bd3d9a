// Formulas that people publish, beside the right ones.
import type { Grid } from "./state/state.js";

/** The first and the last column and row of the open ground on which they are tried. */
export const labWindow = [-8, 7] as const;

export const examples: readonly (readonly [grid: Grid, name: string, formula: string])[] = [
  ["hex-odd-r", "Manhattan on offset hexes", "abs(dx) + abs(dy)"],
  ["hex-odd-r", "The axial formula on columns and rows", "max(abs(dx), abs(dy), abs(dx + dy))"],
  ["hex-odd-r", "Half the rows, without their parity", "max(abs(dy), abs(dx) + abs(dy) / 2)"],
  ["hex-odd-r", "Shifting by the start's row alone", "row-shift"],
  ["hex-odd-r", "Parity by %, on negative rows", "parity-remainder"],
  ["hex-odd-r", "Right for hexes", "max(abs(du), abs(dv), abs(du + dv))"],
  ["triangle", "Triangles, whichever way they point", "abs(du) + abs(dv) + abs(du + dv)"],
  ["triangle", "Triangles, with the side as an axis", "abs(du) + abs(dv) + abs(ds)"],
  ["triangle", "Manhattan on triangles", "abs(dx) + abs(dy)"],
  ["triangle", "Right for triangles", "abs(du) + abs(dv) + abs(du + dv + ds)"],
  ["square8", "Manhattan with diagonal moves", "abs(dx) + abs(dy)"],
];
