// The choice of floor: a button for each if they fit on a phone, and else a list. Floors count from 0, as in positions.

import { button, element } from "./dom.js";

const mostButtons = 2;

export class FloorChoice {
  readonly root = Object.assign(element("div", "wf-floors"), { role: "group", ariaLabel: "Floors" });
  private readonly list = Object.assign(element("select", "wf-button wf-floor-list"), { ariaLabel: "Floor" });
  private buttons: HTMLElement[] = [];
  private count = 1;

  constructor(private readonly choose: (floor: number) => void) {
    this.list.addEventListener("change", () => {
      choose(this.list.selectedIndex);
    });
  }

  show(count: number, chosen: number): void {
    if (count !== this.count) this.root.replaceChildren(...this.build(count));
    this.count = count;
    this.buttons.forEach((choice, floor) => (choice.ariaPressed = String(floor === chosen)));
    if (count > mostButtons && this.list.selectedIndex !== chosen) this.list.selectedIndex = chosen;
  }

  private build(count: number): HTMLElement[] {
    if (count === 1) return [];
    const floors = [...Array(count).keys()];
    if (count > mostButtons) {
      this.list.replaceChildren(...floors.map((floor) => new Option(`Floor ${floor}`)));
      return [this.list];
    }
    this.buttons = floors.map((floor) =>
      button("wf-floor", `Floor ${floor}`, `${floor}`, () => {
        this.choose(floor);
      }),
    );
    return [element("span", "wf-floors-label", "Floor"), ...this.buttons];
  }
}
