// Searches side by side. All are played at the same number of faces a second, so the one that does least ends first.
import { shortNumber } from "../../viewer/numbers.js";
import type { Colouring, Geometry, Handlers, Layer } from "../../viewer/scene.js";
import { Viewer } from "../../viewer/viewer.js";
import type { Run } from "../answers.js";
import { element, fill, input, make } from "../dom.js";
import { along } from "../palette.js";
import { type Racer, racers, type State } from "../state/state.js";
import type { Store } from "../state/store.js";
import { counted } from "../words.js";

const names: Record<Racer, string> = {
  dijkstra: "Dijkstra",
  astar: "A*",
  bfs: "BFS",
  jps: "JPS",
  auto: "Default",
  formula: "Lab formula",
};
const earlyToLate = Uint32Array.from({ length: 32 }, (_, at) => along([0xa9a9ee, 0x7478d8, 0x30349a], (at / 31) ** 2));
const playMs = 5000;

interface Track {
  readonly geometry: Geometry;
  readonly ground: Colouring;
  readonly layers: readonly Layer[];
  readonly runs: readonly Run[];
}

const nameOf = ({ racer, method }: Run): string => names[racer] + (racer === "auto" && method ? ` (${method})` : "");
const costOf = ({ cost }: Run): string => (cost === Infinity ? "no route" : shortNumber(cost));

export class Race {
  readonly viewers: Viewer[] = [];
  #track: Track | undefined;
  #animation = 0;
  readonly #slider = input("progress");
  readonly #boxes = racers.map((value) => make("input", { type: "checkbox", value }));

  constructor(
    store: Store,
    readonly handlersOf: (viewer: () => Viewer) => Handlers,
  ) {
    element("racers").append(...this.#boxes.map((box) => make("label", {}, box, names[box.value as Racer])));
    element("racers").onchange = () => {
      const chosen = racers.filter((_, at) => this.#boxes[at]?.checked);
      store.set({ ...store.state, question: { ...store.state.question, racers: chosen } });
    };
    this.#slider.oninput = () => {
      this.#pause();
      this.#draw();
    };
    element("play").onclick = () => {
      if (this.#animation === 0) this.#play();
      else this.#pause();
    };
  }

  reflect({ question }: State): void {
    for (const box of this.#boxes) box.checked = question.racers.includes(box.value as Racer);
  }

  show(track: Track): void {
    this.#track = track;
    if (track.runs.length === 0) this.#pause();
    this.#setPanes(track.runs.length);
    const rows = track.runs.map((run) =>
      run.refusal === undefined
        ? [nameOf(run), costOf(run), run.expanded.toLocaleString("en")]
        : [nameOf(run), "–", "–"],
    );
    fill("race-rows", rows, () => rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell)))));
    this.#draw();
  }

  #setPanes(count: number): void {
    const host = element("race-views");
    host.style.setProperty("--abreast", String(count > 4 && host.clientWidth > 700 ? 3 : Math.min(count, 2)));
    for (const viewer of this.viewers.splice(count)) {
      viewer.dispose();
      host.lastChild?.remove();
    }
    while (this.viewers.length < count) {
      const viewer: Viewer = new Viewer(
        host.appendChild(make("div")),
        this.handlersOf(() => viewer),
      );
      if (this.viewers[0]) viewer.linkTo(this.viewers[0]);
      this.viewers.push(viewer);
    }
  }

  #play(): void {
    const whole = Number(this.#slider.max);
    const from = this.#slider.valueAsNumber % whole;
    const began = performance.now();
    const frame = () => {
      this.#slider.valueAsNumber = Math.round(from + (whole * (performance.now() - began)) / playMs);
      this.#draw();
      if (this.#slider.valueAsNumber < whole) this.#animation = requestAnimationFrame(frame);
      else this.#pause();
    };
    element("play").textContent = "Pause";
    frame();
  }

  #pause(): void {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    element("play").textContent = "Play";
  }

  #draw(): void {
    if (!this.#track) return;
    const { geometry, ground, layers, runs } = this.#track;
    const most = Math.max(...runs.map(({ expanded }) => expanded));
    const reached = Math.round((most * this.#slider.valueAsNumber) / Number(this.#slider.max));
    runs.forEach((run, at) => {
      const colours = ground.colours.slice();
      const order = run.order.subarray(0, Math.round((reached * run.order.length) / run.expanded));
      order.forEach((face, step) => {
        colours[face] = earlyToLate[Math.floor((earlyToLate.length * step) / order.length)] ?? 0;
      });
      const isDone = reached >= run.expanded;
      const work = `${counted(Math.min(reached, run.expanded), "face")} expanded`;
      const outcome = isDone ? `${run.cost === Infinity ? "No route" : `Cost ${costOf(run)}`}; ${work}.` : `${work}…`;
      const isUnseen = run.order.length === 0 && run.expanded > 0;
      const viewer = this.viewers[at];
      viewer?.setGeometry(geometry);
      viewer?.setColouring({ colours, title: "", legend: [] });
      viewer?.setMarks([...(isDone ? run.route : []), ...layers]);
      viewer?.setCaption(nameOf(run), run.refusal ?? outcome + (isUnseen ? " Its steps cannot be watched." : ""));
    });
  }
}
