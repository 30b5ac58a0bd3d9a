import type { Colouring, Geometry, Handlers } from "../../viewer/scene.js";
import { Viewer } from "../../viewer/viewer.js";
import type { MapAnswer } from "../answers.js";
import { element, input, radios, setText, showOnly } from "../dom.js";
import { mapRecipe } from "../recipes.js";
import type { Base, Question, State } from "../state/state.js";
import { Race } from "./race.js";
import { type App, draw, Readout, type Screen } from "./screen.js";
import { SourcePanel } from "./source_panel.js";
import { TerrainPanel } from "./terrain_panel.js";
import { hints, type ToolName, Tools } from "./tools.js";

function titleOf(base: Base): string {
  return base.style === "file" ? (base.files[0]?.name ?? "") : `${base.columns}×${base.rows} ${base.grid}`;
}

export class MapScreen implements Screen {
  readonly #app: App;
  readonly #viewer: Viewer;
  readonly #race: Race;
  readonly #tools: Tools;
  readonly #readout: Readout;
  readonly #source: SourcePanel;
  readonly #terrains: TerrainPanel;
  #shown: { base: Base; geometry: Geometry; ground: Colouring; answer: MapAnswer } | undefined;

  readonly #checkView = radios<Question["view"]>("view", (view) => {
    this.#ask({ view });
  });
  readonly #checkTool = radios<ToolName>("tool", (tool) => {
    this.#use(tool);
  });

  constructor(app: App) {
    this.#app = app;
    this.#tools = new Tools(app.store);
    this.#readout = new Readout(app.engine);
    this.#viewer = new Viewer(
      element("map-view"),
      this.#handlers(() => this.#viewer),
    );
    this.#race = new Race(app.store, (viewer) => this.#handlers(viewer));
    this.#source = new SourcePanel(app.store);
    this.#terrains = new TerrainPanel(app.store, (name) => {
      this.#tools.brush = name;
      this.#use("paint");
    });
    this.#use("move");
    onNumber("budget", (budget) => {
      this.#ask({ budget });
    });
    onNumber("radius", (radius) => {
      this.#ask({ radius });
    });
    onNumber("portal-cost", (cost) => (this.#tools.portalCost = cost));
  }

  get viewers(): readonly Viewer[] {
    return this.#race.viewers.length > 0 ? this.#race.viewers : [this.#viewer];
  }

  reflect(state: State): void {
    this.#checkView(state.question.view);
    showOnly("view", state.question.view);
    for (const id of ["budget", "radius"] as const) {
      if (input(id) !== document.activeElement) input(id).value = String(state.question[id]);
    }
    this.#race.reflect(state);
    this.#source.reflect(state.base);
  }

  async show(state: State): Promise<void> {
    const { engine, store } = this.#app;
    await engine.share(state);
    const answer = await engine.ask("map", state.ends, state.question, state.lab.formula);
    const geometry = answer.picture.geometry ?? this.#shown?.geometry;
    const ground = answer.picture.colouring ?? this.#shown?.ground;
    if (!geometry || !ground) throw new Error("the engine has sent no map");
    this.#shown = { base: state.base, geometry, ground, answer };

    element("map-view").hidden = answer.runs.length > 0;
    element("race-views").hidden = answer.runs.length === 0;
    draw(this.#viewer, titleOf(state.base), answer.picture);
    if (answer.picture.geometry) this.#viewer.showFloor(geometry.floorOf?.[answer.ends.start] ?? 0);
    this.#race.show({ geometry, ground, layers: answer.picture.layers, runs: answer.runs });
    if (answer.terrains.every(({ name }) => name !== this.#tools.brush)) this.#tools.brush = "forest";
    this.#terrains.show(answer, this.#tools.brush);
    this.#source.show(state.base);
    setText("map-notes", answer.notes);
    const recipe = mapRecipe(state, answer);
    setText("map-command", recipe.command);
    setText("map-cpp", recipe.cpp);
    if (!store.state.ends && store.state.base === state.base) store.set({ ...store.state, ends: answer.ends });
    await this.#readout.update();
  }

  #ask(change: Partial<Question>): void {
    const { store } = this.#app;
    store.set({ ...store.state, question: { ...store.state.question, ...change } });
  }

  #use(tool: ToolName): void {
    this.#tools.name = tool;
    this.#tools.forgetPortal();
    for (const viewer of this.viewers) viewer.setPointerMarks([]);
    this.#checkTool(tool);
    showOnly("tool", tool);
    setText("tool-hint", hints[tool]);
  }

  #handlers(viewer: () => Viewer): Handlers {
    // While another map is being made, the old one's faces mean nothing.
    const current = () => (this.#shown?.base === this.#app.store.state.base ? this.#shown : undefined);
    return {
      point: (spot) => {
        this.#readout.point(viewer(), spot);
      },
      grab: (spot) => {
        const shown = current();
        return shown && this.#tools.grab({ ...shown, viewer: viewer() }, spot);
      },
      tap: (spot) => {
        if (current()) this.#tools.tap(spot);
      },
    };
  }
}

/** The browser marks a number that is not valid, and the last good one holds. */
function onNumber(id: string, take: (number: number) => void): void {
  const box = input(id);
  box.oninput = () => {
    if (box.value !== "" && box.reportValidity()) take(box.valueAsNumber);
  };
}
