// How lines look: their halo, dashes and arrowheads. Lengths are in CSS pixels.

import { batchSize, crowd } from "./glyphs.js";
import type { Lines } from "./scene.js";
import { css, paper } from "./style.js";

const halo = 1.25;

/** `ends` holds x1, y1, x2, y2 for each line, on the screen. */
export function drawStrokes(
  context: CanvasRenderingContext2D,
  lines: Lines,
  width: number,
  ends: readonly number[],
): void {
  const pass = (colour: string, rim: number) => {
    context.strokeStyle = context.fillStyle = colour;
    context.lineWidth = width + 2 * rim;
    context.setLineDash(lines.isDashed ? [1.5 * width + 2, 2 * width + 2] : []);
    strokeShafts(context, ends);
    context.setLineDash([]);
    context.lineWidth = 1 + 2 * rim;
    if (lines.hasHead) fillHeads(context, ends, 4 + 2 * width);
  };
  const isCrowded = ends.length > 4 * crowd;
  // Round ends cost several times as much, and on thin lines nobody sees them.
  const isRound = width > 1.5 && !isCrowded;
  context.lineCap = isRound ? "round" : "butt";
  context.lineJoin = isRound ? "round" : "bevel";
  if (lines.isHaloed && !isCrowded) pass(paper, halo);
  pass(css(lines.colour), 0);
}

/** A line that begins where the last one ended continues it, so that dashes run on round corners. */
function strokeShafts(context: CanvasRenderingContext2D, ends: readonly number[]): void {
  for (let first = 0; first < ends.length; first += 4 * batchSize) {
    context.beginPath();
    for (let i = first; i < Math.min(ends.length, first + 4 * batchSize); i += 4) {
      const continues = i > first && ends[i] === ends[i - 2] && ends[i + 1] === ends[i - 1];
      if (!continues) context.moveTo(ends[i] ?? 0, ends[i + 1] ?? 0);
      context.lineTo(ends[i + 2] ?? 0, ends[i + 3] ?? 0);
    }
    context.stroke();
  }
}

function fillHeads(context: CanvasRenderingContext2D, ends: readonly number[], longest: number): void {
  for (let i = 0; i < ends.length; i += 4) {
    const [x, y] = [ends[i + 2] ?? 0, ends[i + 3] ?? 0];
    const [dx, dy] = [x - (ends[i] ?? 0), y - (ends[i + 1] ?? 0)];
    const share = Math.min(0.5, longest / Math.hypot(dx, dy));
    const [alongX, alongY] = [dx * share, dy * share];
    context.beginPath();
    context.moveTo(x + 0.2 * alongX, y + 0.2 * alongY);
    context.lineTo(x - 0.8 * alongX - 0.45 * alongY, y - 0.8 * alongY + 0.45 * alongX);
    context.lineTo(x - 0.8 * alongX + 0.45 * alongY, y - 0.8 * alongY - 0.45 * alongX);
    context.closePath();
    context.fill();
    context.stroke();
  }
}
