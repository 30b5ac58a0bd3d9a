import type { Geometry } from "../../viewer/scene.js";
import { Viewer } from "../../viewer/viewer.js";
import type { Verdict } from "../answers.js";
import { element, fill, input, make, menu, setText } from "../dom.js";
import { examples } from "../mistakes.js";
import { labRecipe } from "../recipes.js";
import { grids, type Lab, type Setting, type State } from "../state/state.js";
import { counted } from "../words.js";
import { type App, draw, Readout, type Screen } from "./screen.js";
import { dragging, isWithinReach } from "./tools.js";

const withLab = (state: State, change: Partial<Lab>): State => ({ ...state, lab: { ...state.lab, ...change } });

function badges(verdict: Verdict): HTMLElement[] {
  return (["exact", "admissible", "consistent"] as const).map((property) => {
    if (!verdict[property]) return make("li", { className: "no" }, `✗ not ${property}`);
    return make("li", {}, verdict.samples > 0 ? `? may be ${property}` : `✓ ${property}`);
  });
}

function findings({ pairs, overestimates, underestimates, samples, counterexamples }: Verdict): HTMLElement[] {
  const [high, low] = [overestimates.toLocaleString("en"), underestimates.toLocaleString("en")];
  const sample = ` Only ${counted(samples, "goal")} were checked, which can show a fault but proves nothing.`;
  const counts = `Of ${counted(pairs, "pair")}, ${high} are too high and ${low} too low.${samples > 0 ? sample : ""}`;
  return [counts, ...counterexamples].map((sentence) => make("p", {}, sentence));
}

export class LabScreen implements Screen {
  readonly viewers: readonly [Viewer];
  readonly #app: App;
  readonly #readout: Readout;
  #shown: { geometry: Geometry | undefined; goal: number } | undefined;

  readonly #setting = menu<Setting>("lab-setting", [["map", "my map"], ...grids], (setting) => {
    this.#change({ setting, goal: null });
  });
  readonly #examples = examples.map(([setting, name, formula]) => {
    const button = make("button", {}, name, make("code", {}, formula));
    button.onclick = () => {
      this.#change({ setting, formula, goal: null });
    };
    return { button, setting, formula };
  });

  constructor(app: App) {
    this.#app = app;
    this.#readout = new Readout(app.engine);
    const viewer: Viewer = new Viewer(element("lab-view"), {
      point: (spot) => {
        this.#readout.point(viewer, spot);
      },
      grab: (spot) => {
        if (!this.#shown?.geometry || !isWithinReach(this.#shown.geometry, this.#shown.goal, spot)) return undefined;
        return dragging(app.store, (state, { face }) =>
          state.lab.goal === face ? state : withLab(state, { goal: face }),
        );
      },
      tap: ({ face }) => {
        this.#change({ goal: face });
      },
    });
    this.viewers = [viewer];
    element("examples").append(...this.#examples.map(({ button }) => button));
    input("formula").oninput = () => {
      this.#change({ formula: input("formula").value });
    };
  }

  reflect({ lab }: State): void {
    if (input("formula").value !== lab.formula) input("formula").value = lab.formula;
    this.#setting.value = lab.setting;
    element("lab-download").hidden = lab.setting !== "map";
    for (const { button, setting, formula } of this.#examples) {
      button.ariaPressed = String(setting === lab.setting && formula === lab.formula);
    }
  }

  async show(state: State): Promise<void> {
    const { engine } = this.#app;
    const { setting, formula } = state.lab;
    if (setting === "map") await engine.share(state);
    const { picture, goal, verdict } = await engine.ask("lab", state.lab);
    this.#shown = { geometry: picture.geometry ?? this.#shown?.geometry, goal };
    draw(this.viewers[0], `${formula} on ${setting === "map" ? "my map" : setting}`, picture);

    const isFault = typeof verdict === "string";
    setText("formula-fault", isFault ? verdict : "");
    input("formula").ariaInvalid = String(isFault);
    fill("verdicts", verdict, () => (isFault ? [] : badges(verdict)));
    fill("counterexamples", verdict, () => (isFault ? [] : findings(verdict)));
    const recipe = labRecipe(state.lab, isFault ? 0 : verdict.samples);
    setText("lab-command", recipe.command);
    setText("lab-cpp", recipe.cpp);
    await this.#readout.update();
  }

  #change(change: Partial<Lab>): void {
    this.#app.store.set(withLab(this.#app.store.state, change));
  }
}
