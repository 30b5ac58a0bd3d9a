// The elements round the map: title, caption, read-out, legend and buttons.

import { button, element, write } from "./dom.js";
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
  private readonly floors = element("div", "wf-floors");
  private floorButtons: HTMLElement[] = [];

  constructor(
    steering: Steering,
    private readonly chooseFloor: (floor: number) => void,
  ) {
    addStyleSheet();
    Object.assign(this.stage, { tabIndex: 0, role: "application", ariaLabel: `Map. ${keysHint}` });
    Object.assign(this.floors, { role: "group", ariaLabel: "Floor" });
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
    const tools = element("div", "wf-tools", this.legend.toggle, this.floors, zoom);
    this.stage.append(this.hint);
    this.layout.append(head, this.stage, element("div", "wf-foot", this.readout, tools), this.legend.list);
    this.root.append(this.layout);
  }

  /** People count floors from 1. */
  showFloors(count: number, chosen: number): void {
    const wanted = count > 1 ? count : 0;
    if (wanted !== this.floorButtons.length) {
      this.floorButtons = Array.from({ length: wanted }, (_, floor) =>
        button("wf-floor", `Floor ${floor + 1}`, `${floor + 1}`, () => {
          this.chooseFloor(floor);
        }),
      );
      const label = wanted > 0 ? [element("span", "wf-floors-label", "Floor")] : [];
      this.floors.replaceChildren(...label, ...this.floorButtons);
      write(this.hint, keysHint + (wanted > 0 ? floorKeysHint : ""));
    }
    this.floorButtons.forEach((choice, floor) => (choice.ariaPressed = String(floor === chosen)));
  }

  /** While something is held, a caption or legend that changes its size must not move the map under the hand. */
  showHolding(isHolding: boolean): void {
    if (isHolding === this.stage.classList.contains("wf-holding")) return;
    this.stage.classList.toggle("wf-holding", isHolding);
    const { gridTemplateRows = "", gridTemplateColumns = "" } = isHolding ? getComputedStyle(this.layout) : {};
    Object.assign(this.layout.style, { gridTemplateRows, gridTemplateColumns });
  }
}
