// What is on the stage, as four sheets: the faces, their borders, the marks, and what follows the pointer. Setting one
// thing spoils only the sheets that show it.

import { drawBorders, drawOutline, smoothEdges } from "./borders.js";
import type { View } from "./camera.js";
import { Faces, noFace } from "./faces.js";
import { drawMarks } from "./marks.js";
import { Raster } from "./raster.js";
import type { Colouring, Layer } from "./scene.js";
import { Sheet } from "./sheet.js";

export interface Content {
  readonly faces: Faces;
  readonly colouring: Colouring | undefined;
  readonly marks: readonly Layer[];
  readonly pointerMarks: readonly Layer[];
  readonly outlined: number;
}

const plainColour = 0xe4e7eb;
const nothing = { x: new Float64Array(), y: new Float64Array(), shapeOf: new Int32Array(), shapes: [] };

export class Picture {
  content: Content = { faces: Faces.of(nothing), colouring: undefined, marks: [], pointerMarks: [], outlined: noFace };
  private readonly raster = new Raster();

  private readonly ground = new Sheet("wf-faces", (context, view) => {
    const { faces, colouring } = this.content;
    const colours = colouring?.colours ?? new Uint32Array(faces.count).fill(plainColour);
    this.raster.paint(context, faces, view, colours);
    smoothEdges(context, faces, view, colours);
  });
  private readonly borders = new Sheet("wf-borders", (context, view) => {
    drawBorders(context, this.content.faces, view);
  });
  private readonly marks = new Sheet("wf-marks", (context, view) => {
    drawMarks(context, this.content.marks, view, this.content.faces.usualWidth * view.scale);
  });
  private readonly pointer = new Sheet(
    "wf-pointer",
    (context, view) => {
      const { faces, outlined, pointerMarks } = this.content;
      if (outlined !== noFace && faces.floor(outlined) <= view.floor) drawOutline(context, faces, view, outlined);
      drawMarks(context, pointerMarks, view, faces.usualWidth * view.scale);
    },
    { canBeSlow: false },
  );

  private readonly sheets = [this.ground, this.borders, this.marks, this.pointer];
  private readonly sheetsThatShow: Record<keyof Content, readonly Sheet[]> = {
    faces: this.sheets,
    colouring: [this.ground],
    marks: [this.marks],
    pointerMarks: [this.pointer],
    outlined: [this.pointer],
  };

  constructor(
    stage: HTMLElement,
    private readonly onChange: () => void,
  ) {
    stage.prepend(...this.sheets.map(({ canvas }) => canvas));
  }

  set<Key extends keyof Content>(key: Key, value: Content[Key]): void {
    if (this.content[key] === value) return;
    this.content = { ...this.content, [key]: value };
    for (const sheet of this.sheetsThatShow[key]) sheet.invalidate();
    this.onChange();
  }

  /** False if a sheet was put off because the view is moving. */
  refresh(view: View, isMoving: boolean): boolean {
    if (view.width === 0 || view.height === 0) return true;
    return this.sheets.map((sheet) => sheet.refresh(view, isMoving)).every(Boolean);
  }
}
