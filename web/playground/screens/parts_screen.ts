// The part under the pointer is shown while it is there. One that is clicked stays, and is in the link.
import type { Spot } from "../../viewer/scene.js";
import { Viewer } from "../../viewer/viewer.js";
import type { PartsAnswer } from "../answers.js";
import { element, fill, make, menu, radios, setText } from "../dom.js";
import { grids, type Parts, type Setting, type State } from "../state/state.js";
import { type App, draw, type Screen } from "./screen.js";

export class PartsScreen implements Screen {
  readonly viewers: readonly [Viewer];
  readonly #app: App;
  #pointed: { spot: Spot; isKept: boolean } | undefined;

  readonly #setting = menu<Setting>("parts-setting", [["map", "my map"], ...grids], (setting) => {
    this.#change({ setting, chosen: null });
  });
  readonly #checkPicks = radios<Parts["picks"]>("picks", (picks) => {
    this.#change({ picks });
  });

  constructor(app: App) {
    this.#app = app;
    const point = (spot: Spot | undefined, isKept: boolean) => {
      if (!this.#pointed?.isKept) this.#pointed = spot && { spot, isKept };
      app.refresh();
    };
    const viewer = new Viewer(element("parts-view"), {
      point: (spot) => {
        point(spot, false);
      },
      tap: (spot) => {
        point(spot, true);
      },
    });
    this.viewers = [viewer];
  }

  reflect({ parts, screen }: State): void {
    if (screen !== "parts") this.#pointed = undefined;
    this.#setting.value = parts.setting;
    this.#checkPicks(parts.picks);
  }

  async show(state: State): Promise<void> {
    const { engine } = this.#app;
    const { setting, lit } = state.parts;
    const pointed = this.#pointed;
    if (pointed?.isKept) this.#pointed = undefined;
    if (setting === "map") await engine.share(state);
    const chosen = pointed ? await engine.ask("partAt", state.parts, pointed.spot) : state.parts.chosen;
    if (pointed?.isKept) this.#change({ chosen });
    const answer = await engine.ask("parts", { ...state.parts, chosen });
    draw(this.viewers[0], `The parts of ${setting === "map" ? "my map" : setting}`, answer.picture);
    setText("part-name", `${answer.part.kind} ${answer.part.name}`);
    fill("relationships", [answer.relationships, lit], () => this.#rows(answer, lit));
  }

  #rows({ relationships }: PartsAnswer, lit: string): HTMLElement[] {
    return relationships.map(({ name, parts }) => {
      const light = make("button", { title: `Light only ${name}`, ariaPressed: String(name === lit) }, name);
      light.onclick = () => {
        this.#change({ lit: name === lit ? "" : name });
      };
      const links = parts.map(({ kind, id, name: coordinate }) => {
        const link = make("button", { className: "code", title: `Go to ${kind} ${coordinate}` }, coordinate);
        link.onclick = () => {
          this.#change({ chosen: { kind, id } });
        };
        return link;
      });
      return make("div", {}, light, ...(links.length > 0 ? links : ["none"]));
    });
  }

  #change(change: Partial<Parts>): void {
    const { store } = this.#app;
    this.#pointed = undefined;
    store.set({ ...store.state, parts: { ...store.state.parts, ...change } });
  }
}
