// The colours that the viewer, the page and the playground have in common.
import type { Colour } from "./scene.js";

export const ink: Colour = 0x1b1f24;
export const paper: Colour = 0xffffff;
export const routeColour: Colour = 0xd55e00;
