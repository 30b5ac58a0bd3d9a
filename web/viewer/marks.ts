// Layers of marks, put on the screen. Marks that are out of sight are left out, and so are those of a crowded layer
// that would fall on a spot already covered: the work is bounded by the size of the stage, not of the map.

import { clamp, type View } from "./camera.js";
import { crowd, drawGlyphs, type Stamp } from "./glyphs.js";
import type { Layer, Lines, Points } from "./scene.js";
import { drawStrokes } from "./strokes.js";

/** In CSS pixels: how far beyond the stage a mark can stand and still show. */
const margin = 60;
/** In CSS pixels: a line that is longer is cut to the stage, for even its unseen dashes take time. */
const longestLine = 5000;
const fadedOpacity = 0.28;

type Filter = (mark: number) => boolean;

/** `faceWidth` is in CSS pixels. Marks of other floors go beneath all those of the chosen one. */
export function drawMarks(
  context: CanvasRenderingContext2D,
  layers: readonly Layer[],
  view: View,
  faceWidth: number,
): void {
  const radius = clamp(0.36 * faceWidth, 6, 9);
  const width = clamp(0.2 * faceWidth, 2.5, 4);
  for (const isChosenFloor of [false, true]) {
    context.globalAlpha = isChosenFloor ? 1 : fadedOpacity;
    for (const layer of layers) {
      const { floors } = layer;
      if (faceWidth < (layer.leastFaceSize ?? 0) || (!floors && !isChosenFloor)) continue;
      const isWanted: Filter = (mark) => !floors || (floors[mark] === view.floor) === isChosenFloor;
      if ("glyph" in layer) {
        const size = radius * (layer.size ?? 1);
        drawGlyphs(context, layer.glyph, layer.colour, size, placePoints(layer, view, size, isWanted));
      } else {
        drawStrokes(context, layer, width * (layer.width ?? 1), placeLines(layer, view, isWanted));
      }
    }
  }
}

function placePoints({ at, texts, headings }: Points, view: View, radius: number, isWanted: Filter): Stamp[] {
  const count = at.length >> 1;
  const isFirstHere = count > crowd ? firstComer(view, Math.max(2, 1.4 * radius)) : undefined;
  const stamps: Stamp[] = [];
  for (let i = 0; i < count; i++) {
    const x = view.screenX(at[2 * i] ?? 0);
    const y = view.screenY(at[2 * i + 1] ?? 0);
    if (isBeyond(x, x, view.width) || isBeyond(y, y, view.height) || !isWanted(i)) continue;
    if (isFirstHere?.(x, y) ?? true) stamps.push({ x, y, heading: headings?.[i] ?? 0, text: texts?.[i] ?? "" });
  }
  return stamps;
}

function placeLines({ between }: Lines, view: View, isWanted: Filter): number[] {
  const count = between.length >> 2;
  const spot = 2;
  const isFirstHere = count > crowd ? firstComer(view, spot) : undefined;
  const ends: number[] = [];
  for (let i = 0; i < count; i++) {
    const x1 = view.screenX(between[4 * i] ?? 0);
    const y1 = view.screenY(between[4 * i + 1] ?? 0);
    const x2 = view.screenX(between[4 * i + 2] ?? 0);
    const y2 = view.screenY(between[4 * i + 3] ?? 0);
    if (isBeyond(x1, x2, view.width) || isBeyond(y1, y2, view.height) || !isWanted(i)) continue;
    if (isFirstHere && Math.abs(x2 - x1) < spot && Math.abs(y2 - y1) < spot && !isFirstHere(x1, y1)) continue;
    if (Math.abs(x2 - x1) + Math.abs(y2 - y1) > longestLine) ends.push(...cutToStage(view, x1, y1, x2, y2));
    else ends.push(x1, y1, x2, y2);
  }
  return ends;
}

function cutToStage(view: View, x1: number, y1: number, x2: number, y2: number): number[] {
  const [start, change, length] =
    Math.abs(x2 - x1) > Math.abs(y2 - y1) ? [x1, x2 - x1, view.width] : [y1, y2 - y1, view.height];
  const shares = [-margin, length + margin].map((edge) => clamp((edge - start) / change, 0, 1));
  return shares.sort((a, b) => a - b).flatMap((share) => [x1 + share * (x2 - x1), y1 + share * (y2 - y1)]);
}

function isBeyond(a: number, b: number, length: number): boolean {
  return Math.max(a, b) < -margin || Math.min(a, b) > length + margin;
}

/** Says yes once for each square of the stage that is `side` pixels across. */
function firstComer(view: View, side: number): (x: number, y: number) => boolean {
  const columns = Math.ceil((view.width + 2 * margin) / side) + 1;
  const isTaken = new Uint8Array(columns * (Math.ceil((view.height + 2 * margin) / side) + 1));
  return (x, y) => {
    const square = Math.floor((y + margin) / side) * columns + Math.floor((x + margin) / side);
    if (isTaken[square] !== 0) return false;
    isTaken[square] = 1;
    return true;
  };
}
