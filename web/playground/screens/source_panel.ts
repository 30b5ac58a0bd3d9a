// Where the map comes from: a generator, or the user's files.
import { element, input, menu } from "../dom.js";
import { notify } from "../notices.js";
import { type Base, type Generated, type Grid, grids, mostFileBytes, styles, withBase } from "../state/state.js";
import type { Store } from "../state/store.js";
import { messageOf } from "../words.js";

/** Files that are maps only if nothing else is given, the least likely last. */
const companions = [/\.(tmx|tmj|json)$/i, /\.(png|bmp|p[bgpn]m)$/i, /\.(tsx|tsj|tx|tj|ldtkl|prj|mtl|tiled-project)$/i];

const gridsOfFiles = [["none", "as the file says"], ...grids] as const;

function mapFirst(files: readonly File[]): File[] {
  const rank = ({ name }: File) => companions.findIndex((pattern) => pattern.test(name));
  return files.toSorted((a, b) => rank(a) - rank(b));
}

export class SourcePanel {
  #shown: Base | undefined;
  readonly #style = menu("style", styles);
  readonly #fileGrid = menu("file-grid", gridsOfFiles);
  readonly #grid = menu("grid", gridsOfFiles, (grid) => {
    this.#reshape(grid);
  });

  constructor(readonly store: Store) {
    element("new-map").onsubmit = (event) => {
      event.preventDefault();
      this.#generate();
    };
    const picker = input("files");
    element("open").onclick = () => {
      picker.click();
    };
    picker.onchange = () => {
      void this.#open(Array.from(picker.files ?? [])).finally(() => (picker.value = ""));
    };
    document.ondragover = (event) => {
      event.preventDefault();
    };
    document.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#open(Array.from(event.dataTransfer.files));
    };
  }

  reflect(base: Base): void {
    if (base === this.#shown) return;
    this.#shown = base;
    this.#grid.value = base.grid;
    this.#grid.options[0]?.toggleAttribute("disabled", base.style !== "file");
    if (base.style !== "open" && base.style !== "file") this.#style.value = base.style;
    const sizes = base.style === "file" ? { columns: 48, rows: 32, seed: 1 } : base;
    for (const id of ["columns", "rows", "seed"] as const) input(id).valueAsNumber = sizes[id];
  }

  #generate(): void {
    const { state } = this.store;
    const base: Generated = {
      style: this.#style.value as Generated["style"],
      grid: state.base.grid === "none" ? "square8" : state.base.grid,
      columns: input("columns").valueAsNumber,
      rows: input("rows").valueAsNumber,
      seed: input("seed").valueAsNumber,
    };
    const isAgain = Object.entries(base).every(([key, value]) => Reflect.get(state.base, key) === value);
    notify("");
    this.store.commit(withBase(state, isAgain ? { ...base, seed: base.seed + 1 } : base));
  }

  /** Faces keep their columns and rows, and so their paint. Walls go, since their edges may be no more. */
  #reshape(grid: Grid | "none"): void {
    const { state } = this.store;
    if (grid === state.base.grid) return;
    const base = { ...state.base, grid } as Base;
    const edits = state.changes.edits.filter(([kind]) => kind !== "wall" && kind !== "no-wall");
    const reshaped = withBase(state, base, { ...state.changes, edits });
    this.store.commit(base.style === "open" || base.style === "terrain" ? { ...reshaped, ends: state.ends } : reshaped);
  }

  async #open(chosen: readonly File[]): Promise<void> {
    if (chosen.length === 0) return;
    try {
      const rules = chosen.find(({ name }) => /\.toml$/i.test(name));
      if (rules) {
        const command = `wayfield export MAP --rules ${rules.name} -o world.wayfield`;
        throw new Error(`${rules.name}: rules are opened as part of a saved map. Make one with: ${command}`);
      }
      if (chosen.reduce((sum, { size }) => sum + size, 0) > mostFileBytes) {
        throw new Error("the playground opens at most 64 MB of files");
      }
      const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      const files = await Promise.all(mapFirst(chosen).map(read));
      notify("");
      const grid = this.#fileGrid.value as Grid | "none";
      this.store.commit({ ...withBase(this.store.state, { style: "file", grid, files }), screen: "map" });
    } catch (error) {
      notify(messageOf(error));
    }
  }
}
