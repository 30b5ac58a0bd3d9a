// The keyboard: a cursor that steps from face to face, and does there what a pointer would.

import type { View } from "./camera.js";
import { type Faces, noFace } from "./faces.js";
import { type Hand, type Steering, zoomStep } from "./hand.js";
import { Rows } from "./rows.js";
import type { Spot } from "./scene.js";

export const keysHint = "Arrows move (Shift: ten) · Enter clicks · Space holds · Esc cancels · + − 0 zoom";
export const floorKeysHint = " · PgUp PgDn floor";

/** What the cursor needs of its viewer. */
export interface Surroundings extends Steering {
  faces(): Faces;
  view(): View;
  showFloor(floor: number): void;
  /** Shows the face's floor, and pans until its centre is in sight. */
  reveal(face: number): void;
}

const longStride = 10;

export class Keys {
  private face = noFace;
  /** Going up and down keeps to this x, as in a text editor, or the cursor would drift on offset rows. */
  private column = 0;
  /** While the hand points at this, it is the keyboard that put it there. */
  private shown: Spot | undefined;
  private knownRows: Rows | undefined;

  constructor(
    stage: HTMLElement,
    private readonly hand: Hand,
    private readonly around: Surroundings,
  ) {
    stage.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.obey(event)) event.preventDefault();
    });
    stage.addEventListener("pointerup", () => {
      if (hand.spot) this.rest(hand.spot.face);
    });
    stage.addEventListener("blur", () => {
      hand.cancel();
      if (hand.spot === this.shown) hand.point(undefined);
    });
  }

  /** Puts the cursor on a face, or on `noFace`, without showing it. */
  rest(face: number): void {
    this.face = face;
    this.column = this.around.faces().x(face);
  }

  /** Puts the cursor on a face and points at it. */
  moveTo(face: number): void {
    this.rest(face);
    this.show();
  }

  /** Whether the key is one of ours. */
  private obey({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { hand, around } = this;
    const stride = shiftKey ? longStride : 1;
    if (key === "ArrowLeft" || key === "ArrowRight") this.walk(key === "ArrowLeft" ? -1 : 1, 0, stride);
    else if (key === "ArrowUp" || key === "ArrowDown") this.walk(0, key === "ArrowUp" ? -1 : 1, stride);
    else if (key === "Enter" || key === " ") {
      if (!repeat) this.press(key === " ");
    } else if (key === "Escape" && hand.isHolding) hand.cancel();
    else if (key === "Escape" && hand.spot) hand.point(undefined);
    else if (key === "+" || key === "=") this.zoom(zoomStep);
    else if (key === "-" || key === "_") this.zoom(1 / zoomStep);
    else if (key === "0") around.fit();
    else if ((key === "PageUp" || key === "PageDown") && around.faces().floorCount > 1) {
      around.showFloor(around.view().floor + (key === "PageUp" ? 1 : -1));
      if (this.face !== noFace && this.settle()) this.show();
    } else return false;
    return true;
  }

  /** The first press of an arrow only brings the cursor out. */
  private walk(dx: number, dy: number, stride: number): void {
    const steps = this.face === noFace ? 0 : stride;
    if (!this.settle()) return;
    for (let step = 0; step < steps; step++) {
      const next = dx === 0 ? this.rows().across(this.face, dy, this.column) : this.rows().beside(this.face, dx);
      if (next === noFace) break;
      if (this.hand.isHolding && step > 0) this.show(); // A brush must touch the faces on the way.
      if (dx === 0) this.face = next;
      else this.rest(next);
    }
    this.show();
  }

  private press(keepsHold: boolean): void {
    if (this.hand.isHolding) {
      this.hand.release();
    } else if (this.face !== noFace || this.settle()) {
      const spot = this.show();
      if (!this.hand.grab(spot)) this.hand.tap(spot);
      else if (!keepsHold) this.hand.release();
    }
  }

  private zoom(factor: number): void {
    this.around.zoom(factor);
    if (this.shown && this.shown === this.hand.spot) this.around.reveal(this.face);
  }

  /** Brings the cursor onto the chosen floor, near where it was or else mid-stage. False if that floor is empty. */
  private settle(): boolean {
    const [faces, view] = [this.around.faces(), this.around.view()];
    if (this.face !== noFace && faces.floor(this.face) === view.floor) return true;
    const middle = view.placeAt(view.width / 2, view.height / 2);
    const { x, y } = this.face === noFace ? middle : { x: faces.x(this.face), y: faces.y(this.face) };
    this.rest(this.rows().nearest(x, y));
    return this.face !== noFace;
  }

  private show(): Spot {
    const { face, around } = this;
    around.reveal(face);
    const spot = { face, x: around.faces().x(face), y: around.faces().y(face), pixel: 1 / around.view().scale };
    this.shown = spot;
    this.hand.point(spot);
    return spot;
  }

  private rows(): Rows {
    const [faces, { floor }] = [this.around.faces(), this.around.view()];
    if (this.knownRows?.faces !== faces || this.knownRows.floor !== floor) this.knownRows = new Rows(faces, floor);
    return this.knownRows;
  }
}
