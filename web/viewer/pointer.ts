// Mouse, pen and fingers. A press either takes hold of something or pans; if it does not travel, it is a tap. A second
// finger turns any press into a pinch.

import type { Place } from "./camera.js";
import type { Hand, Steering } from "./hand.js";
import type { Spot } from "./scene.js";

/** In CSS pixels: how far a press may stray and still be a tap. */
const [mouseSlop, fingerSlop] = [4, 9];
/** The pixels in a wheel's unit, for each `deltaMode`: a pixel, a line, a page. */
const wheelUnits = [1, 33, 400];
/** Zoom for each pixel of a wheel's turn, as a logarithm. A trackpad's pinch comes as a small turn with Ctrl. */
const [wheelRate, trackpadRate] = [0.002, 0.01];

export class Pointers {
  /** Where each pointer that is down was last acted on. */
  private readonly down = new Map<number, Place>();
  private gesture: "tap" | "drag" | "pan" = "pan";
  /** For the last two presses: whether a handler used it. */
  private wereUsed = [false, false];

  constructor(
    private readonly stage: HTMLElement,
    private readonly hand: Hand,
    private readonly steering: Steering,
    private readonly spotAt: (client: Place) => Spot | undefined,
  ) {
    stage.addEventListener("pointerdown", this.press);
    stage.addEventListener("pointermove", this.move);
    // A move waits for the next frame, so its answer would miss that one. Where a browser has it, this comes at once.
    stage.addEventListener("pointerrawupdate", (event) => {
      if (this.down.size > 0 && this.gesture === "drag") this.move(event as PointerEvent);
    });
    stage.addEventListener("pointerup", this.lift);
    stage.addEventListener("pointercancel", this.lose);
    stage.addEventListener("lostpointercapture", this.lose);
    stage.addEventListener("pointerleave", this.leave);
    stage.addEventListener("wheel", this.turn, { passive: false });
    stage.addEventListener("dblclick", () => {
      if (!this.wereUsed.includes(true)) steering.fit();
    });
  }

  private readonly press = (event: PointerEvent): void => {
    if (event.button > 1) return;
    if (event.button === 1) event.preventDefault(); // It would start the browser's own scrolling.
    this.stage.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, placeOf(event));
    this.hand.cancel();
    this.gesture = this.down.size > 1 || event.button === 1 || event.shiftKey ? "pan" : "tap";
    const spot = this.spotAt(placeOf(event));
    if (this.gesture === "tap" && spot) {
      this.hand.point(spot);
      if (this.hand.grab(spot)) this.gesture = "drag";
    }
    this.wereUsed = [this.wereUsed[1] ?? false, this.gesture === "drag"];
  };

  private readonly move = (event: PointerEvent): void => {
    const [from, to] = [this.down.get(event.pointerId), placeOf(event)];
    if (!from || this.gesture === "drag") {
      this.hand.point(this.spotAt(to));
      return;
    }
    const slop = event.pointerType === "mouse" ? mouseSlop : fingerSlop;
    if (this.gesture === "tap" && distance(from, to) <= slop) return;
    this.gesture = "pan";
    this.stage.classList.add("wf-panning");
    this.down.set(event.pointerId, to);
    const other = [...this.down.values()].find((place) => place !== to);
    if (other) this.pinch(other, from, to);
    else this.steering.pan(to.x - from.x, to.y - from.y);
  };

  /** Fingers that move together are reported one at a time. */
  private pinch(resting: Place, from: Place, to: Place): void {
    const middle = { x: (resting.x + to.x) / 2, y: (resting.y + to.y) / 2 };
    this.steering.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.steering.zoom(Math.max(1, distance(resting, to)) / Math.max(1, distance(resting, from)), middle);
  }

  private readonly lift = (event: PointerEvent): void => {
    const pressed = this.forget(event);
    if (pressed && this.gesture === "drag") this.hand.release();
    if (!pressed || this.gesture !== "tap") return;
    const spot = this.spotAt(pressed);
    if (spot) this.wereUsed[1] = this.hand.tap(spot);
    else this.hand.point(undefined);
  };

  private readonly lose = (event: PointerEvent): void => {
    if (this.forget(event)) this.hand.cancel();
  };

  /** A finger leaves whenever it is lifted, and what it tapped must stay to be read. */
  private readonly leave = (event: PointerEvent): void => {
    if (event.pointerType === "mouse") this.hand.point(undefined);
  };

  private readonly turn = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (wheelUnits[event.deltaMode] ?? 1);
    this.steering.zoom(Math.exp(-pixels * (event.ctrlKey ? trackpadRate : wheelRate)), placeOf(event));
  };

  private forget({ pointerId }: PointerEvent): Place | undefined {
    const place = this.down.get(pointerId);
    this.down.delete(pointerId);
    this.stage.classList.remove("wf-panning");
    return place;
  }
}

function placeOf(event: MouseEvent): Place {
  return { x: event.clientX, y: event.clientY };
}

function distance(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
