// Where a viewer looks. A camera is measured from the fitted view, so that it survives a change of size and can be
// shared by viewers of different sizes. A view is what one stage sees through it at one moment.

import type { Faces } from "./faces.js";
import type { Box } from "./shapes.js";

export interface Place {
  readonly x: number;
  readonly y: number;
}

const fitMargin = 14;
const leastZoom = 0.5;
/** Zooming stops when the smallest face is so many pixels across. */
const largestFace = 400;
/** The share of the stage by which the map's edge may be pulled past the middle. */
const overshoot = 0.4;
/** In CSS pixels: how far inside the stage a face is brought to be seen. */
const revealMargin = 48;

/** Turns the picture's units into CSS pixels from the stage's corner, and back. */
export class View implements Box {
  readonly right: number;
  readonly bottom: number;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Device pixels in a CSS pixel. */
    readonly ratio: number,
    /** CSS pixels in one of the picture's units. */
    readonly scale: number,
    readonly left: number,
    readonly top: number,
    readonly floor: number,
  ) {
    this.right = left + width / scale;
    this.bottom = top + height / scale;
  }

  screenX(x: number): number {
    return (x - this.left) * this.scale;
  }

  screenY(y: number): number {
    return (y - this.top) * this.scale;
  }

  placeAt(screenX: number, screenY: number): Place {
    return { x: this.left + screenX / this.scale, y: this.top + screenY / this.scale };
  }

  /** They differ in pan and zoom at most. */
  isLike(other: View): boolean {
    return (["width", "height", "ratio", "floor"] as const).every((key) => this[key] === other[key]);
  }

  equals(other: View): boolean {
    return this.isLike(other) && this.scale === other.scale && this.left === other.left && this.top === other.top;
  }
}

export class Camera {
  floor = 0;
  /** From the middle of the map to the middle of the stage, in the picture's units. */
  private x = 0;
  private y = 0;
  private zoom = 1;

  view({ bounds }: Faces, width: number, height: number): View {
    const room = (pixels: number) => Math.max(1, pixels - 2 * fitMargin);
    const fitted = Math.min(room(width) / (bounds.right - bounds.left), room(height) / (bounds.bottom - bounds.top));
    const scale = fitted * this.zoom;
    const left = (bounds.left + bounds.right) / 2 + this.x - width / 2 / scale;
    const top = (bounds.top + bounds.bottom) / 2 + this.y - height / 2 / scale;
    return new View(width, height, Math.min(devicePixelRatio, 2), scale, left, top, this.floor);
  }

  fit(): void {
    this.x = this.y = 0;
    this.zoom = 1;
  }

  /** Moves the map by so many pixels, but never out of sight. */
  pan(faces: Faces, view: View, dx: number, dy: number): void {
    const { bounds } = faces;
    const reachX = (bounds.right - bounds.left) / 2 + (overshoot * view.width) / view.scale;
    const reachY = (bounds.bottom - bounds.top) / 2 + (overshoot * view.height) / view.scale;
    this.x = clamp(this.x - dx / view.scale, -reachX, reachX);
    this.y = clamp(this.y - dy / view.scale, -reachY, reachY);
  }

  /** What is under `about`, in pixels from the stage's corner, stays there. */
  magnify(faces: Faces, view: View, factor: number, about: Place): void {
    const mostZoom = Math.max(4, (this.zoom * largestFace) / (faces.leastSize * view.scale));
    const held = view.placeAt(about.x, about.y);
    this.zoom = clamp(this.zoom * factor, leastZoom, mostZoom);
    const zoomed = this.view(faces, view.width, view.height);
    this.pan(faces, zoomed, about.x - zoomed.screenX(held.x), about.y - zoomed.screenY(held.y));
  }

  /** Chooses the face's floor, and pans no further than it takes to see its centre. */
  reveal(faces: Faces, view: View, face: number): void {
    const shift = (place: number, low: number, high: number, length: number) => {
      const margin = Math.min(revealMargin, length / 4);
      const isAllInSight = low >= 0 && high <= length;
      return isAllInSight ? 0 : clamp(place, margin, length - margin) - place;
    };
    const { left, top, right, bottom } = faces.bounds;
    const dx = shift(view.screenX(faces.x(face)), view.screenX(left), view.screenX(right), view.width);
    const dy = shift(view.screenY(faces.y(face)), view.screenY(top), view.screenY(bottom), view.height);
    this.pan(faces, view, dx, dy);
    this.floor = faces.floor(face);
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
