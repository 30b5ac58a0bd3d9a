// What a press on the map does. Each drag is one step to undo.
import type { Drag, Geometry, Spot } from "../../viewer/scene.js";
import type { Viewer } from "../../viewer/viewer.js";
import type { MapAnswer } from "../answers.js";
import { portalColour } from "../palette.js";
import { type Edit, type Ends, type State, withEdits } from "../state/state.js";
import type { Store } from "../state/store.js";
import { facesAlong, nearestSide, placeOf, type Side, sidesAlong } from "./strokes.js";

export const hints = {
  move: "Drag the circle or the star, or click where it should go. Dragging elsewhere pans.",
  paint: "Drag to paint with the terrain that is chosen below.",
  block: "Drag to block faces. They also hide the view.",
  wall: "Click an edge, or drag along or across edges.",
  portal: "Drag from one face to another, or click both. It leads both ways.",
  erase: "Drag over walls and the ends of portals. To open a face, paint it.",
};

export type ToolName = keyof typeof hints;

/** What is on show where the press came. */
export interface Pressed {
  readonly viewer: Viewer;
  readonly geometry: Geometry;
  readonly answer: MapAnswer;
}

const fingerPixels = 24;

/** A drag that makes a new state at each spot. */
export function dragging(store: Store, step: (state: State, spot: Spot) => State): Drag {
  const before = store.state;
  store.isHeld = true;
  return {
    move(spot) {
      if (store.state.base === before.base) store.set(step(store.state, spot));
    },
    end() {
      store.isHeld = false;
      store.commit(store.state, before);
    },
    cancel() {
      store.isHeld = false;
      if (store.state.base === before.base) store.set(before);
    },
  };
}

/** The keyboard's cursor stands on the very centre of a face, and means that face alone. */
function isKeyed(geometry: Geometry, { face, x, y }: Spot): boolean {
  return x === geometry.x[face] && y === geometry.y[face];
}

export function isWithinReach(geometry: Geometry, face: number, spot: Spot): boolean {
  const [x, y] = placeOf(geometry, face);
  const reach = isKeyed(geometry, spot) ? 0 : fingerPixels * spot.pixel;
  return face === spot.face || Math.hypot(x - spot.x, y - spot.y) <= reach;
}

export class Tools {
  name: ToolName = "move";
  brush = "forest";
  portalCost = 1;
  #firstEnd: { face: number; geometry: Geometry } | undefined;

  constructor(readonly store: Store) {}

  grab(pressed: Pressed, spot: Spot): Drag | undefined {
    if (this.name === "move") return this.#grabEnd(pressed, spot);
    if (this.name === "portal") return this.#drawPortal(pressed, spot);
    const made = new Set<string>();
    let last = isKeyed(pressed.geometry, spot) ? spot : undefined;
    const stroke = dragging(this.store, (state, to) => {
      const edits = this.#edits(pressed, last, to).filter((edit) => made.size < made.add(String(edit)).size);
      last = to;
      return withEdits(state, edits);
    });
    stroke.move(spot);
    return stroke;
  }

  /** Moves the end that the question is about. */
  tap({ face }: Spot): void {
    const { state } = this.store;
    const end = state.question.view === "range" || state.question.view === "sight" ? "start" : "goal";
    if (state.ends) this.store.commit({ ...state, ends: { ...state.ends, [end]: face } });
  }

  forgetPortal(): void {
    this.#firstEnd = undefined;
  }

  #grabEnd({ geometry }: Pressed, spot: Spot): Drag | undefined {
    const { ends, question } = this.store.state;
    if (!ends) return undefined;
    const distance = (end: keyof Ends) => {
      const [x, y] = placeOf(geometry, ends[end]);
      return ends[end] === spot.face ? 0 : Math.hypot(x - spot.x, y - spot.y);
    };
    const end = question.view === "range" || distance("start") < distance("goal") ? "start" : "goal";
    if (!isWithinReach(geometry, ends[end], spot)) return undefined;
    return dragging(this.store, (state, { face }) =>
      state.ends?.[end] === face ? state : { ...state, ends: { ...ends, [end]: face } },
    );
  }

  #edits(pressed: Pressed, from: Spot | undefined, to: Spot): Edit[] {
    const faces = facesAlong(pressed, from ?? to, to);
    if (this.name === "paint") return faces.map((face) => ["terrain", face, this.brush]);
    if (this.name === "block") return faces.map((face) => ["block", face]);
    const sides = from ? sidesAlong(pressed, from, to) : nearestSide(pressed, to);
    if (this.name === "wall") return sides.map((side) => ["wall", ...side]);
    const { walls, portals } = pressed.answer;
    const isBarred = (side: Side) => walls.some((wall) => wall.every((face) => side.includes(face)));
    return [
      ...sides.filter(isBarred).map((side): Edit => ["no-wall", ...side]),
      ...portals
        .filter((portal) => portal.some((face) => faces.includes(face)))
        .map((portal): Edit => ["portal", ...portal, Infinity]),
    ];
  }

  #drawPortal({ viewer, geometry }: Pressed, spot: Spot): Drag {
    let [from, to] = [spot.face, spot.face];
    const mark = (faces: number[]) => {
      const at = faces.flatMap((face) => placeOf(geometry, face));
      const line = faces.length === 2 ? [{ colour: portalColour, width: 0.45, isDashed: true, between: at }] : [];
      viewer.setPointerMarks([...line, { glyph: "diamond", colour: portalColour, at }]);
    };
    mark([from]);
    return {
      move({ face }) {
        mark([from, (to = face)]);
      },
      end: () => {
        const first = this.#firstEnd?.geometry === geometry ? this.#firstEnd.face : undefined;
        const isFirstClick = from === to && first === undefined;
        if (from === to) from = first ?? from;
        this.#firstEnd = isFirstClick ? { face: from, geometry } : undefined;
        mark(isFirstClick ? [from] : []);
        if (from === to) return;
        const portal = (a: number, b: number): Edit => ["portal", a, b, this.portalCost];
        this.store.commit(withEdits(this.store.state, [portal(from, to), portal(to, from)]));
      },
      cancel: () => {
        this.forgetPortal();
        mark([]);
      },
    };
  }
}
