// Keeps the screen up with the state. The engine gets one question at a time, and always the latest, so a fast drag
// skips positions and never falls behind. A state that the engine refuses is taken back.
import { element } from "./dom.js";
import { Stopped } from "./engine.js";
import { notify, whileWorking } from "./notices.js";
import type { Screen } from "./screens/screen.js";
import { type ScreenName, screens as names, type State } from "./state/state.js";
import type { Store } from "./state/store.js";
import { messageOf } from "./words.js";

export class Presenter {
  #running: Promise<void> | undefined;
  #isStale = false;
  #lastGood: { state: State; restore: () => void };
  #hasShown = false;

  constructor(
    readonly store: Store,
    readonly screens: Record<ScreenName, Screen>,
  ) {
    this.#lastGood = { state: store.state, restore: store.checkpoint() };
  }

  get screen(): Screen {
    return this.screens[this.store.state.screen];
  }

  refresh(): void {
    const { state } = this.store;
    for (const name of names) {
      element(`${name}-screen`).hidden = name !== state.screen;
      this.screens[name].reflect(state);
    }
    this.#isStale = true;
    this.#running ??= this.#catchUp();
  }

  /** When the present state is on the screen. */
  async settled(): Promise<void> {
    while (this.#running) await this.#running;
    await Promise.all(this.screen.viewers.map((viewer) => viewer.drawn()));
  }

  async #catchUp(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const attempt = { state: this.store.state, restore: this.store.checkpoint() };
      try {
        await whileWorking(this.screen.show(attempt.state));
        this.#lastGood = attempt;
        this.#hasShown = true;
      } catch (error) {
        if (error instanceof Stopped) this.#stopped();
        else this.#refused(attempt.state, error);
      }
    }
    this.#running = undefined;
  }

  /** What was typed or painted stays, and is asked about again at the next change. */
  #stopped(): void {
    this.#isStale = false;
    if (this.#hasShown && this.store.state.base !== this.#lastGood.state.base) {
      this.#lastGood.restore();
      return;
    }
    for (const viewer of this.screen.viewers) viewer.setCaption("Stopped", "Any change starts the work again.");
  }

  #refused(state: State, error: unknown): void {
    notify(messageOf(error));
    if (state !== this.#lastGood.state) this.#lastGood.restore();
  }
}
