// What is drawn of faces as paths, once they are large: smooth edges, borders, and the outline of the one pointed at.

import { clamp, type View } from "./camera.js";
import type { Faces } from "./faces.js";
import { css, ink, paper } from "./style.js";

/** In CSS pixels. */
const leastBorderedFace = 8;
const leastOutline = 9;
const leastSmoothedFace = 12;
/** More would make a new colouring slow. */
const mostSmoothedFaces = 1500;

/** Paints over the raster's steps, which show on a coarse screen. The raster beneath keeps the seams closed. */
export function smoothEdges(context: CanvasRenderingContext2D, faces: Faces, view: View, colours: Uint32Array): void {
  if (view.ratio >= 2 || faces.usualWidth * view.scale < leastSmoothedFace) return;
  const visible = faces.within(view, view.floor);
  if (visible.length > mostSmoothedFaces) return;
  for (const face of visible.filter((face) => faces.floor(face) === view.floor)) {
    context.fillStyle = css(colours[face] ?? 0);
    fill(context, faces, view, face);
  }
}

export function drawBorders(context: CanvasRenderingContext2D, faces: Faces, view: View): void {
  if (faces.mostSize * view.scale < leastBorderedFace) return;
  const large = faces.within(view, view.floor).filter((face) => {
    return faces.shape(face).size * view.scale >= leastBorderedFace;
  });
  // Lines of one device pixel are many times faster than wider ones. Borders fade in as faces grow.
  context.lineWidth = 1 / view.ratio;
  context.strokeStyle = "black"; // Ink would be lost on the dark end of a scale.
  const strength = clamp((faces.usualWidth * view.scale) / 220, 0.05, 0.13) * view.ratio;
  for (let floor = 0; floor <= view.floor; floor++) {
    const ofFloor = faces.floorCount > 1 ? large.filter((face) => faces.floor(face) === floor) : large;
    if (floor > 0) rubOut(context, faces, view, ofFloor);
    context.globalAlpha = floor < view.floor ? strength / 2 : strength;
    context.beginPath();
    for (const face of ofFloor) trace(context, faces, view, face);
    context.stroke();
  }
}

export function drawOutline(context: CanvasRenderingContext2D, faces: Faces, view: View, face: number): void {
  context.beginPath();
  if (faces.shape(face).size * view.scale >= leastOutline) trace(context, faces, view, face);
  else context.arc(view.screenX(faces.x(face)), view.screenY(faces.y(face)), leastOutline / 2, 0, 2 * Math.PI);
  context.lineJoin = context.lineCap = "round";
  context.strokeStyle = paper;
  context.lineWidth = 4;
  context.stroke();
  context.strokeStyle = ink;
  context.lineWidth = 2;
  context.stroke();
}

/** A floor hides the borders beneath it. */
function rubOut(context: CanvasRenderingContext2D, faces: Faces, view: View, covering: Int32Array): void {
  context.globalAlpha = 1;
  context.globalCompositeOperation = "destination-out";
  for (const face of covering) fill(context, faces, view, face);
  context.globalCompositeOperation = "source-over";
}

function fill(context: CanvasRenderingContext2D, faces: Faces, view: View, face: number): void {
  context.beginPath();
  trace(context, faces, view, face);
  context.fill("evenodd");
}

function trace(path: CanvasPath, faces: Faces, view: View, face: number): void {
  faces.shape(face).trace(path, view.screenX(faces.x(face)), view.screenY(faces.y(face)), view.scale);
}
