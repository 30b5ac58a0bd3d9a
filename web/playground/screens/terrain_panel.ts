// The terrains: which one the brush paints, and what each costs.
import { shortNumber } from "../../viewer/numbers.js";
import { css } from "../../viewer/style.js";
import type { MapAnswer, TerrainRow } from "../answers.js";
import { element, fill, make } from "../dom.js";
import { notify } from "../notices.js";
import type { Store } from "../state/store.js";

const written = (price: number): string => (Number.isNaN(price) ? "" : price === Infinity ? "inf" : shortNumber(price));

function parsePrice(text: string): number | undefined {
  if (/^(inf|infinity|∞)$/i.test(text)) return Infinity;
  return /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

export class TerrainPanel {
  constructor(
    readonly store: Store,
    readonly choose: (name: string) => void,
  ) {}

  show({ terrains, unpriced }: MapAnswer, brush: string): void {
    // New rows would take the focus from a price that is being typed, so only the prices are set anew.
    const names = terrains.map(({ name }) => name);
    fill("terrains", names, () => terrains.map((row) => this.#row(row)));
    terrains.forEach(({ name, colour, price }, at) => {
      const row = element("terrains").children[at];
      const [radio, box] = row?.querySelectorAll("input") ?? [];
      row?.querySelector("span")?.style.setProperty("background", css(colour));
      if (!radio || !box) return;
      radio.checked = name === brush;
      box.value = box.defaultValue === written(price) && box === document.activeElement ? box.value : written(price);
      box.defaultValue = written(price);
    });
    element("unpriced").hidden = unpriced.length === 0;
    element("price-rest").onclick = () => {
      this.#setPrices(unpriced, 1);
      element("terrains").querySelector("input")?.focus({ preventScroll: true });
    };
  }

  #setPrices(names: readonly string[], price: number): void {
    const { state } = this.store;
    const prices = [...new Map([...state.changes.prices, ...names.map((name) => [name, price] as const)])];
    this.store.commit({ ...state, changes: { ...state.changes, prices } });
  }

  #row({ name }: TerrainRow): HTMLElement {
    const radio = make("input", { type: "radio", name: "brush", title: `Paint ${name}` });
    radio.onclick = () => {
      this.choose(name);
    };
    // Space does not click a radio button that is checked already.
    radio.onkeydown = ({ key }) => {
      if (key === " ") this.choose(name);
    };
    const box = make("input", { title: `Price of ${name}`, placeholder: "none", autocapitalize: "off" });
    box.onchange = () => {
      const price = parsePrice(box.value.trim());
      notify(price === undefined ? `'${box.value}' is not a price. Give a number such as 0.5, or inf.` : "");
      if (price !== undefined) this.#setPrices([name], price);
      box.value = box.defaultValue;
    };
    const label = make("label", {}, radio, make("span", { className: "swatch" }), name);
    return make("div", { className: "terrain" }, label, box);
  }
}
