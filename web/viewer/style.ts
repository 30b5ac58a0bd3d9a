// The viewer's looks. It is laid out by the room its host gives it, not by the size of the window, for a page may hold
// six side by side.

import * as colours from "./colours.js";
import type { Colour } from "./scene.js";

export const ink = css(colours.ink);
export const paper = css(colours.paper);
export const font = `system-ui, -apple-system, "Segoe UI", Roboto, sans-serif`;

export function css(colour: Colour): string {
  return `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;
}

const [quiet, rule, ground, focus] = ["#57606a", "#d8dde3", "#f6f7f9", "#0072b2"];

const rules = `
.wf-viewer { container: wf / size; width: 100%; height: 100%; min-height: 220px; overflow: hidden; --wf-button: 28px;
  background: ${paper}; color: ${ink}; font: 13px/18px ${font}; text-align: left; }
.wf-viewer * { box-sizing: border-box; }
.wf-layout { display: grid; height: 100%;
  grid-template: "head head" auto "stage legend" minmax(0, 1fr) "foot foot" auto / minmax(0, 1fr) auto; }
.wf-head { grid-area: head; overflow: hidden; padding: 0 14px; overflow-wrap: anywhere; }
.wf-title { margin: 10px 0 8px; font-size: 16px; line-height: 20px; font-weight: 650; }
.wf-caption { margin: 8px 0; max-height: 20cqh; overflow-y: auto; color: ${quiet}; }
.wf-title:not(:empty) + .wf-caption { margin-top: -6px; }
.wf-title:empty, .wf-caption:empty, .wf-legend:empty, .wf-floors:empty, .wf-viewer [hidden] { display: none; }

.wf-stage { grid-area: stage; position: relative; overflow: hidden; background: ${ground}; outline: none;
  cursor: crosshair; touch-action: none; user-select: none; -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent; }
.wf-panning { cursor: grabbing; }
.wf-stage canvas { position: absolute; left: 0; top: 0; transform-origin: 0 0; pointer-events: none; }
.wf-stage:focus-visible::after { content: ""; position: absolute; inset: 0; border: 2px solid ${focus}; }
.wf-hint { display: none; position: absolute; inset: auto 8px 6px; width: fit-content; margin: auto; padding: 2px 10px;
  border-radius: 6px; background: ${ink}d9; color: ${paper}; font-size: 12px; text-align: center; }
.wf-stage:focus-visible .wf-hint { display: block; }

.wf-foot { grid-area: foot; display: flex; align-items: center; gap: 0 12px; padding: 4px 8px 4px 14px; }
.wf-readout { flex: 1 1 0; min-width: 0; height: 36px; align-content: center; overflow: hidden auto;
  overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
.wf-tools { display: flex; align-items: center; gap: 8px; min-width: 0; }
.wf-zoom, .wf-floors { display: flex; align-items: center; gap: 3px; }
.wf-zoom { margin-left: auto; }
.wf-floors { min-width: 0; }
.wf-floors-label { margin-right: 3px; font-weight: 600; }
.wf-viewer .wf-button { flex: none; min-width: var(--wf-button); height: var(--wf-button); min-height: 0; margin: 0;
  padding: 0 8px; border: 1px solid ${rule}; border-radius: 6px; background: ${paper}; color: inherit; font: inherit;
  cursor: pointer; touch-action: manipulation; }
.wf-viewer .wf-button:focus-visible { outline: 2px solid ${focus}; outline-offset: -2px; }
.wf-viewer .wf-fold[aria-expanded="true"] { background: ${ground}; }
.wf-viewer .wf-floor[aria-pressed="true"] { border-color: ${ink}; background: ${ink}; color: ${paper}; }
.wf-viewer .wf-zoom-in, .wf-viewer .wf-zoom-out { padding: 0; font-size: 17px; }
.wf-viewer .wf-floor-list { flex: 0 1 auto; width: auto; padding: 0 4px; border-color: ${ink}; }
.wf-fold { display: none; }
@media (hover: hover) { .wf-viewer .wf-button:hover { border-color: ${quiet}; } }
@media (any-pointer: coarse) { .wf-viewer { --wf-button: 40px; } }

.wf-legend { grid-area: legend; display: flex; flex-direction: column; gap: 14px; width: 184px; padding: 10px 14px;
  overflow-y: auto; }
.wf-group { display: flex; flex-direction: column; gap: 4px; }
.wf-legend-title { font-weight: 600; overflow-wrap: anywhere; }
.wf-entry { display: flex; gap: 6px; }
.wf-label { min-width: 0; overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
.wf-key { flex: none; width: 24px; height: 18px; }
.wf-swatch { flex: none; width: 18px; height: 14px; margin: 2px 3px; border-radius: 3px;
  box-shadow: inset 0 0 0 1px ${ink}26; }

@container wf (width < 700px) {
  .wf-layout { grid-template: "head" auto "stage" minmax(0, 1fr) "foot" auto "legend" auto / minmax(0, 1fr); }
  .wf-title { font-size: 14px; }
  .wf-foot { flex-wrap: wrap; padding: 2px 14px 6px; }
  .wf-readout, .wf-tools { flex-basis: 100%; }
  .wf-fold { display: block; }
  .wf-legend { gap: 4px; width: auto; max-height: 22cqh; padding: 2px 14px 8px; font-size: 12px; }
  .wf-legend[data-fold="closed"] { display: none; }
  .wf-group { flex-flow: row wrap; gap: 2px 10px; }
  .wf-entry { gap: 3px; }
}
@container wf (width < 700px) and (height < 480px) {
  .wf-legend:not([data-fold="open"]) { display: none; }
  .wf-title { margin: 6px 0; }
  .wf-caption { margin-bottom: 4px; font-size: 12px; line-height: 16px; }
  .wf-readout { height: 32px; font-size: 12px; line-height: 16px; }
}`;

let sheet: HTMLStyleElement | undefined;

/** It goes before the page's own, which can then overrule it. */
export function addStyleSheet(): void {
  sheet ??= Object.assign(document.createElement("style"), { textContent: rules });
  if (!sheet.isConnected) document.head.prepend(sheet);
}
