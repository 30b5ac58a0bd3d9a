// What the page can ask of the worker.
import type { Spot } from "../../viewer/scene.js";
import type { LabAnswer, MapAnswer, PartsAnswer, Picture } from "../answers.js";
import type { Base, Changes, Ends, Grid, Lab, Part, Parts, Question, Setting } from "../state/state.js";
import { answerLab, type Bench, benchOn, openBench } from "./lab_answer.js";
import { answerMap } from "./map_answer.js";
import { answerParts, partAt, smallGrid } from "./parts_answer.js";
import type { PlacedMap } from "./placed_map.js";
import { World } from "./world.js";

let opened: World | undefined;
let describe: ((face: number) => string) | undefined;
let ownBench: Bench | undefined;
const benches = new Map<Grid, Bench>();
const smallGrids = new Map<Grid, PlacedMap>();
const lastPictures = new Map<string, Picture>();

function world(): World {
  if (!opened) throw new Error("no map is open");
  return opened;
}

function kept<T>(all: Map<Grid, T>, grid: Grid, make: (grid: Grid) => T): T {
  const value = all.get(grid) ?? make(grid);
  all.set(grid, value);
  return value;
}

const partsMap = (setting: Setting): PlacedMap =>
  setting === "map" ? world().placed : kept(smallGrids, setting, smallGrid);

/** Leaves out what the screen has already, which would take longer to send than a search takes. */
function lightened<Answer extends { picture: Picture }>(screen: string, answer: Answer): Answer {
  const { picture } = answer;
  const last = lastPictures.get(screen);
  lastPictures.set(screen, picture);
  const geometry = picture.geometry === last?.geometry ? undefined : picture.geometry;
  const colouring = picture.colouring === last?.colouring ? undefined : picture.colouring;
  return { ...answer, picture: { ...picture, geometry, colouring } };
}

export const service = {
  open(base: Base): void {
    const next = new World(base);
    opened?.free();
    opened = next;
  },

  change(changes: Changes): void {
    ownBench = describe = undefined;
    world().change(changes);
  },

  map(ends: Ends | null, question: Question, formula: string): MapAnswer {
    const found = answerMap(world(), ends, question, formula);
    describe = found.describe;
    return lightened("map", found.answer);
  },

  lab(lab: Lab): LabAnswer {
    const bench = lab.setting === "map" ? (ownBench ??= benchOn(world())) : kept(benches, lab.setting, openBench);
    const found = answerLab(bench, lab);
    describe = found.describe;
    return lightened("lab", found.answer);
  },

  parts(parts: Parts): PartsAnswer {
    return lightened("parts", answerParts(partsMap(parts.setting), parts));
  },

  partAt(parts: Parts, spot: Spot): Part {
    return partAt(partsMap(parts.setting), spot, parts.picks);
  },

  /** A face of the last picture of a map or a lab. */
  describe(face: number): string {
    return describe?.(face) ?? "";
  },

  /** The map and its rules, as a saved map. */
  save(): Uint8Array {
    const { graph, unpriced } = world().compiled;
    if (unpriced.length > 0) throw new RangeError("Give each terrain a price before you download the map.");
    return graph.write();
  },
};

export type Service = typeof service;
