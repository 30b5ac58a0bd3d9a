// What mouse, finger and keyboard have in common: each points at faces, and takes hold of one thing at a time.

import type { Place } from "./camera.js";
import type { Drag, Handlers, Spot } from "./scene.js";

/** How a gesture moves the view. Places are client coordinates. */
export interface Steering {
  pan(dx: number, dy: number): void;
  /** About the middle of the stage, if no place is given. */
  zoom(factor: number, about?: Place): void;
  fit(): void;
}

/** The factor of one press of a key or button. */
export const zoomStep = 1.6;

export class Hand {
  /** What is pointed at. */
  spot: Spot | undefined;
  private drag: Drag | undefined;

  constructor(
    private readonly handlers: Handlers,
    private readonly onChange: () => void,
  ) {}

  get isHolding(): boolean {
    return this.drag !== undefined;
  }

  /** What is held comes along, but stays behind when the pointer is on no face. */
  point(spot: Spot | undefined): void {
    if (!spot && !this.spot) return;
    this.spot = spot;
    this.onChange();
    if (spot) this.drag?.move(spot);
    this.handlers.point?.(spot);
  }

  /** Whether there was anything to take hold of. */
  grab(spot: Spot): boolean {
    this.release();
    this.drag = this.handlers.grab?.(spot);
    this.onChange();
    return this.isHolding;
  }

  /** Whether there is a handler for it. */
  tap(spot: Spot): boolean {
    this.handlers.tap?.(spot);
    return this.handlers.tap !== undefined;
  }

  release(): void {
    this.letGo()?.end();
  }

  cancel(): void {
    this.letGo()?.cancel();
  }

  private letGo(): Drag | undefined {
    const { drag } = this;
    this.drag = undefined;
    this.onChange();
    return drag;
  }
}
