// The elements round the map: title, caption, read-out, legend and buttons.

import { button, element, write } from "./dom.js";
import { FloorChoice } from "./floors.js";
import { type Steering, zoomStep } from "./hand.js";
import { floorKeysHint, keysHint } from "./keys.js";
import { Legend } from "./legend.js";
import { addStyleSheet } from "./style.js";

export class Panel {
  readonly root = element("div", "wf-viewer");
  readonly stage = element("div", "wf-stage");
  readonly title = element("div", "wf-title");
  readonly caption = element("div", "wf-caption");
  readonly readout = element("div", "wf-readout");
  readonly legend = new Legend();
  private readonly layout = element("div", "wf-layout");
  private readonly hint = element("div", "wf-hint", keysHint);
  private readonly floors: FloorChoice;

  constructor(steering: Steering, chooseFloor: (floor: number) => void) {
    addStyleSheet();
    Object.assign(this.stage, { tabIndex: 0, role: "application", ariaLabel: `Map. ${keysHint}` });
    this.floors = new FloorChoice(chooseFloor);
    this.readout.role = "status";
    const zoomBy = (factor: number) => () => {
      steering.zoom(factor);
    };
    const zoom = element(
      "div",
      "wf-zoom",
      button("wf-zoom-out", "Zoom out", "−", zoomBy(1 / zoomStep)),
      button("wf-zoom-in", "Zoom in", "+", zoomBy(zoomStep)),
      button("wf-fit", "Fit the map", "Fit", steering.fit.bind(steering)),
    );
    const head = element("div", "wf-head", this.title, this.caption);
    const tools = element("div", "wf-tools", this.legend.toggle, this.floors.root, zoom);
    this.stage.append(this.hint);
    this.layout.append(head, this.stage, element("div", "wf-foot", this.readout, tools), this.legend.list);
    this.root.append(this.layout);
  }

  showFloors(count: number, chosen: number): void {
    this.floors.show(count, chosen);
    write(this.hint, keysHint + (count > 1 ? floorKeysHint : ""));
  }

  /** While something is held, a caption or legend that changes its size must not move the map under the hand. */
  showHolding(isHolding: boolean): void {
    if (isHolding === this.stage.classList.contains("wf-holding")) return;
    this.stage.classList.toggle("wf-holding", isHolding);
    const { gridTemplateRows = "", gridTemplateColumns = "" } = isHolding ? getComputedStyle(this.layout) : {};
    Object.assign(this.layout.style, { gridTemplateRows, gridTemplateColumns });
  }
}
