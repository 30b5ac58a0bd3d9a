// The present state, and the steps that undo and redo can take. Only the map, its prices and its ends have a history.
import { type State, withBase } from "./state.js";

const mostSteps = 500;

const differ = (a: State, b: State): boolean => a.base !== b.base || a.changes !== b.changes || a.ends !== b.ends;

interface Timeline {
  readonly past: readonly State[];
  readonly state: State;
  readonly future: readonly State[];
}

export class Store {
  /** While a drag is under way, its step is not yet made, and so none can be undone. */
  isHeld = false;
  #now: Timeline;
  readonly #listeners: (() => void)[] = [];

  constructor(state: State) {
    this.#now = { past: [], state, future: [] };
  }

  get state(): State {
    return this.#now.state;
  }

  get canUndo(): boolean {
    return this.#now.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#now.future.length > 0;
  }

  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Changes the state without a step to undo, as happens during a drag. */
  set(state: State): void {
    if (state !== this.state) this.#become({ ...this.#now, state });
  }

  /** Makes one step of all that has happened since an earlier state. */
  commit(state: State, since: State = this.state): void {
    if (differ(state, since)) this.#become({ past: [...this.#now.past.slice(-mostSteps), since], state, future: [] });
    else this.set(state);
  }

  undo(): void {
    const { past, state, future } = this.#now;
    const earlier = past.at(-1);
    if (earlier && !this.isHeld)
      this.#become({ past: past.slice(0, -1), state: this.#with(earlier), future: [...future, state] });
  }

  redo(): void {
    const { past, state, future } = this.#now;
    const later = future.at(-1);
    if (later && !this.isHeld)
      this.#become({ past: [...past, state], state: this.#with(later), future: future.slice(0, -1) });
  }

  /** Gives a function that returns to this moment, history and all. */
  checkpoint(): () => void {
    const now = this.#now;
    return () => {
      this.#become(now);
    };
  }

  #with({ base, changes, ends }: State): State {
    return { ...(base === this.state.base ? this.state : withBase(this.state, base)), changes, ends };
  }

  #become(now: Timeline): void {
    this.#now = now;
    for (const listener of this.#listeners) listener();
  }
}
