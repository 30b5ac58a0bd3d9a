import type { Spot } from "../../viewer/scene.js";
import type { Viewer } from "../../viewer/viewer.js";
import type { Picture } from "../answers.js";
import type { Engine } from "../engine.js";
import type { State } from "../state/state.js";
import type { Store } from "../state/store.js";

export interface App {
  readonly store: Store;
  readonly engine: Engine;
  /** Asks the engine again, for a change that is no part of the state. */
  readonly refresh: () => void;
}

export interface Screen {
  /** Those that are on show. */
  readonly viewers: readonly Viewer[];
  /** Sets the controls, at once. */
  reflect(state: State): void;
  /** Asks the engine, and shows its answer. */
  show(state: State): Promise<void>;
}

export function draw(viewer: Viewer, title: string, { geometry, colouring, layers, caption }: Picture): void {
  if (geometry) viewer.setGeometry(geometry);
  if (colouring) viewer.setColouring(colouring);
  viewer.setMarks(layers);
  viewer.setCaption(title, caption);
}

/** Keeps a viewer's read-out on the face under the pointer. */
export class Readout {
  #at: { viewer: Viewer; face: number } | undefined;

  constructor(readonly engine: Engine) {}

  point(viewer: Viewer, spot: Spot | undefined): void {
    if (this.#at?.viewer === viewer && this.#at.face === spot?.face) return;
    this.#at = spot && { viewer, face: spot.face };
    if (spot) void this.update();
    else viewer.setReadout("");
  }

  async update(): Promise<void> {
    const at = this.#at;
    if (!at) return;
    // The face may belong to a map that has just been replaced.
    const text = await this.engine.ask("describe", at.face).catch(() => "");
    if (at === this.#at) at.viewer.setReadout(text);
  }
}
