// Where the map comes from: a generator, or the user's files.
import { element, input, menu } from "../dom.js";
import { notify } from "../notices.js";
import {
  type Base,
  type Generated,
  type Grid,
  grids,
  mostFileBytes,
  type Opened,
  styles,
  withBase,
} from "../state/state.js";
import type { Store } from "../state/store.js";
import { messageOf } from "../words.js";

const gridsOfFiles = [["none", "as the file says"], ...grids] as const;
/** Files that go with a map, but that it does not name. */
const sidecars = /\.(scen|prj|mtl|tiled-project)$/i;

/** The map is the file that no other names. */
function mapFirst(files: Opened["files"]): Opened["files"] {
  if (files.length === 1) return files;
  const texts = files.map(({ name, bytes }) => (sidecars.test(name) ? "" : new TextDecoder().decode(bytes)));
  const isMap = ({ name }: { name: string }, at: number) =>
    !sidecars.test(name) && texts.every((text, other) => other === at || !text.includes(name));
  return [...files.filter(isMap), ...files.filter((file, at) => !isMap(file, at))];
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
    this.#grid.value = base.grid;
    this.#grid.options[0]?.toggleAttribute("disabled", base.style !== "file");
  }

  /** Only for a map that has been made, so that a size that is refused stays to be corrected. */
  show(base: Base): void {
    if (base === this.#shown) return;
    this.#shown = base;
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

  /** Faces keep their columns and rows, and so all that was drawn on them. */
  #reshape(grid: Grid | "none"): void {
    const { state } = this.store;
    if (grid === state.base.grid) return;
    const base = { ...state.base, grid } as Base;
    const reshaped = withBase(state, base, state.changes);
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
      const files = mapFirst(await Promise.all(chosen.map(read)));
      notify("");
      const grid = this.#fileGrid.value as Grid | "none";
      this.#fileGrid.value = "none";
      this.store.commit({ ...withBase(this.store.state, { style: "file", grid, files }), screen: "map" });
    } catch (error) {
      notify(messageOf(error));
    }
  }
}
