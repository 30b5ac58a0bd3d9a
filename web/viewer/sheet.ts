// One of the canvases that lie over one another on the stage. It is drawn again only when its own content or the view
// has changed. If it is slow to draw, then while the view is moving it is mostly stretched instead.

import type { View } from "./camera.js";
import { element } from "./dom.js";

/** Draws in CSS pixels, on an empty canvas. */
type Draw = (context: CanvasRenderingContext2D, view: View) => void;

/** In milliseconds. */
const affordable = 10;
/** During a gesture a slow sheet rests for so many times as long as it took. */
const restPerWork = 5;

export class Sheet {
  readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private isStale = true;
  private shown: View | undefined;
  private restsUntil = 0;

  constructor(
    className: string,
    private readonly draw: Draw,
    /** A sheet that can be slow is drawn in memory and at once, so that its time can be taken. */
    private readonly options = { canBeSlow: true },
  ) {
    this.canvas = element("canvas", className);
    const context = this.canvas.getContext("2d", { willReadFrequently: options.canBeSlow });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.context = context;
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** False if it was only stretched, and must be refreshed again. */
  refresh(view: View, isMoving: boolean): boolean {
    const { shown } = this;
    const began = performance.now();
    if (!this.isStale && shown?.isLike(view) && (shown.equals(view) || (isMoving && began < this.restsUntil))) {
      const [x, y, scale] = [view.screenX(shown.left), view.screenY(shown.top), view.scale / shown.scale];
      this.canvas.style.transform = shown.equals(view) ? "" : `translate(${x}px, ${y}px) scale(${scale})`;
      return shown.equals(view);
    }
    this.clear(view);
    this.context.save();
    this.context.scale(view.ratio, view.ratio);
    this.draw(this.context, view);
    this.context.restore();
    if (this.options.canBeSlow) this.context.getImageData(0, 0, 1, 1); // A canvas puts off its work until it is read.
    const ended = performance.now();
    this.restsUntil = ended - began > affordable ? ended + restPerWork * (ended - began) : 0;
    this.shown = view;
    this.isStale = false;
    return true;
  }

  private clear(view: View): void {
    const { canvas } = this;
    const [width, height] = [Math.ceil(view.width * view.ratio), Math.ceil(view.height * view.ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else this.context.clearRect(0, 0, width, height);
    canvas.style.width = `${width / view.ratio}px`;
    canvas.style.height = `${height / view.ratio}px`;
    canvas.style.transform = "";
  }
}
