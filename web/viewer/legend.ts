// The legend: the named layers of marks, then the colours of the faces. Its keys are drawn by the code that draws the
// marks themselves, so the two cannot differ.

import { button, element } from "./dom.js";
import { drawGlyphs } from "./glyphs.js";
import type { Colouring, Layer } from "./scene.js";
import { drawStrokes } from "./strokes.js";
import { css } from "./style.js";

const [keyWidth, keyHeight, keyRatio] = [24, 18, 2];

export class Legend {
  readonly list = element("div", "wf-legend");
  readonly toggle = button("wf-fold", "Show or hide the legend", "Legend", () => {
    // Until it is first used, the style sheet folds the legend by the room there is.
    this.list.dataset.fold = this.list.offsetParent ? "closed" : "open";
    this.describeFold();
  });
  private shown = "";

  constructor() {
    this.list.role = "group";
    this.list.ariaLabel = "Legend";
    this.show(undefined, []);
  }

  show(colouring: Colouring | undefined, layers: readonly Layer[]): void {
    const named = new Map(layers.filter(({ name }) => name).map((layer) => [JSON.stringify(looks(layer)), layer]));
    const { title = "", legend = [] } = colouring ?? {};
    const wanted = JSON.stringify([[...named.keys()], title, legend]);
    if (wanted === this.shown) return;
    this.shown = wanted;

    const marks = [...named.values()].map((layer) => entry(keyOf(layer), layer.name ?? ""));
    const colours = legend.map(({ colour, label }) => entry(swatch(colour), label));
    if (colours.length > 0 && title !== "") colours.unshift(element("div", "wf-legend-title", title));
    const groups = [marks, colours].filter((group) => group.length > 0);
    this.list.replaceChildren(...groups.map((group) => element("div", "wf-group", ...group)));
    this.toggle.hidden = groups.length === 0;
  }

  describeFold(): void {
    this.toggle.ariaExpanded = String(this.list.offsetParent !== null);
  }
}

/** All that an entry depends on. */
function looks(layer: Layer): unknown[] {
  const own = "glyph" in layer ? [layer.glyph, layer.size] : [layer.width, layer.isDashed, layer.hasHead];
  return [layer.name, layer.colour, ...own];
}

function entry(key: HTMLElement, label: string): HTMLElement {
  return element("div", "wf-entry", key, element("span", "wf-label", label));
}

function swatch(colour: number): HTMLElement {
  const key = element("span", "wf-swatch");
  key.style.background = css(colour);
  return key;
}

function keyOf(layer: Layer): HTMLElement {
  const key = element("canvas", "wf-key");
  Object.assign(key, { width: keyWidth * keyRatio, height: keyHeight * keyRatio });
  const context = key.getContext("2d");
  if (!context) return key;
  context.scale(keyRatio, keyRatio);
  const [x, y] = [keyWidth / 2, keyHeight / 2];
  if ("glyph" in layer) {
    const radius = Math.max(3, 6 * Math.min(1, layer.size ?? 1));
    const text = layer.glyph === "label" ? "ab" : "";
    drawGlyphs(context, layer.glyph, layer.colour, radius, [{ x, y, heading: 0, text }]);
  } else {
    drawStrokes(context, layer, Math.min(6, 3 * (layer.width ?? 1)), [3, y, keyWidth - 4, y]);
  }
  return key;
}
