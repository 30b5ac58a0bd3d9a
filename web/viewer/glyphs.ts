// How points look: the outline of each glyph, its rim, and the text on it. Lengths are in CSS pixels.

import type { Colour, Glyph } from "./scene.js";
import { css, font, ink, paper } from "./style.js";

/** A point, placed on the screen. */
export interface Stamp {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly text: string;
}

/** A canvas fills one long path far more slowly than several short ones. */
export const batchSize = 128;
/** In a layer of more marks than this, rims and halos would only blur, and take most of the time. */
export const crowd = 8000;
const leastRimmedRadius = 2.5;
const textHeight = 11;
/** Below the point. It centres capitals and digits. */
const baseline = 0.36 * textHeight;

const star = Array.from({ length: 10 }, (_, i) => {
  const [angle, radius] = [(i * Math.PI) / 5, i % 2 === 0 ? 1.35 : 0.62];
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}).flat();

const [waist, near, far] = [0.36, 0.62, 0.98];
/** x, y, x, y... for a radius of 1. They look about as heavy as the circle. */
const corners: Record<Exclude<Glyph, "circle" | "label">, readonly number[]> = {
  square: [-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88],
  diamond: [0, -1.22, 1.22, 0, 0, 1.22, -1.22, 0],
  up: [0, -1.25, 1.15, 0.8, -1.15, 0.8],
  down: [0, 1.25, -1.15, -0.8, 1.15, -0.8],
  arrow: [1.15, 0, -0.85, 0.85, -0.4, 0, -0.85, -0.85],
  cross: [
    ...[0, -waist, near, -far, far, -near, waist, 0, far, near, near, far],
    ...[0, waist, -near, far, -far, near, -waist, 0, -far, -near, -near, -far],
  ],
  star,
};

/** How much larger than a circle a glyph must be to hold the same text. */
const roomForText: Partial<Record<Glyph, number>> = { up: 1.3, down: 1.3, star: 1.3, cross: 1.4, arrow: 1.5 };

export function drawGlyphs(
  context: CanvasRenderingContext2D,
  glyph: Glyph,
  colour: Colour,
  radius: number,
  stamps: readonly Stamp[],
): void {
  context.lineJoin = "round";
  context.font = `600 ${textHeight}px ${font}`;
  context.textAlign = "center";
  if (glyph === "label") {
    for (const stamp of stamps) drawLabel(context, colour, stamp);
    return;
  }
  const contrast = isLight(colour) ? ink : paper;
  const paint = (size: number) => {
    context.strokeStyle = contrast;
    context.lineWidth = Math.min(isLight(colour) ? 2 : 2.6, size / (glyph === "arrow" ? 6 : 2.5));
    if (size >= leastRimmedRadius && stamps.length <= crowd) context.stroke();
    context.fillStyle = css(colour);
    context.fill();
  };
  const plain = stamps.filter(({ text }) => text === "");
  for (let first = 0; first < plain.length; first += batchSize) {
    context.beginPath();
    for (const stamp of plain.slice(first, first + batchSize)) trace(context, glyph, radius, stamp);
    paint(radius);
  }
  for (const stamp of stamps.filter(({ text }) => text !== "")) {
    const needed = Math.hypot(context.measureText(stamp.text).width / 2, textHeight / 2) + 1.5;
    const grown = Math.max(radius, needed * (roomForText[glyph] ?? 1));
    context.beginPath();
    trace(context, glyph, grown, stamp);
    paint(grown);
    context.strokeStyle = css(colour); // Where the glyph is too slender, the text brings its own ground.
    context.lineWidth = 3.5;
    context.strokeText(stamp.text, stamp.x, stamp.y + baseline);
    drawText(context, contrast, stamp);
  }
}

function trace(path: CanvasPath, glyph: Exclude<Glyph, "label">, radius: number, { x, y, heading }: Stamp): void {
  if (radius < 1.5) {
    path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  } else if (glyph === "circle") {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  } else {
    const ring = corners[glyph];
    const [cos, sin] = [radius * Math.cos(heading), radius * Math.sin(heading)];
    for (let i = 0; i < ring.length; i += 2) {
      const [along, across] = [ring[i] ?? 0, ring[i + 1] ?? 0];
      path[i === 0 ? "moveTo" : "lineTo"](x + along * cos - across * sin, y + along * sin + across * cos);
    }
    path.closePath();
  }
}

function drawLabel(context: CanvasRenderingContext2D, colour: Colour, stamp: Stamp): void {
  if (stamp.text === "") return;
  const [width, height] = [context.measureText(stamp.text).width + 7, textHeight + 4];
  context.beginPath();
  context.roundRect(stamp.x - width / 2, stamp.y - height / 2, width, height, 4);
  context.fillStyle = `${isLight(colour) ? ink : paper}e0`;
  context.fill();
  drawText(context, css(colour), stamp);
}

function drawText(context: CanvasRenderingContext2D, colour: string, { x, y, text }: Stamp): void {
  context.fillStyle = colour;
  context.fillText(text, x, y + baseline);
}

function isLight(colour: Colour): boolean {
  return 0.299 * ((colour >> 16) & 0xff) + 0.587 * ((colour >> 8) & 0xff) + 0.114 * (colour & 0xff) > 150;
}
